"""From a grid of cells to a word list: which column says what."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from app.classroom.lists.blocks import (
    block_width,
    column_evidence,
    holds_other_nouns,
    is_run,
    run_cells,
    width_of,
)
from app.classroom.lists.cells import read_cell
from app.classroom.lists.grids import Grid, Row
from app.classroom.lists.labels import Label, heading_kind, read_label
from app.classroom.lists.limits import MAX_ROWS, check_shape, too_long
from app.classroom.lists.preamble import header_genders, split_preamble
from app.classroom.lists.recognition import Recogniser, sample
from app.refusals import BadInput

# What columns are called in a list without a header.
NOUN_HEADING, LABEL_HEADING, UNNAMED = "Your list", "Your article", "Column "


class Listed(NamedTuple):
    """One row of the user's list."""

    cells: tuple[str, ...]
    # The noun to look up, and the gender that the row gives it apart from a leading article.
    text: str
    label: Label | None
    # Its translation, where the list has one.
    gloss: str


@dataclass
class WordList:
    columns: list[str]
    rows: list[Listed]
    noun_column: int = 0
    title: str = ""
    # What was decided about the file, as sentences for the user.
    notes: list[str] = field(default_factory=list)
    separator: str = ""


def shortened(text: str, length: int = 60) -> str:
    return text if len(text) <= length else f"{text[: length - 1].rstrip()}…"


def _quoted(row: Row) -> str:
    return f"Row {row.line} (“{shortened(', '.join(row.filled))}”)"


def lay_out(recognise: Recogniser, grid: Grid, column: int | None = None) -> WordList:
    """`column` overrides the choice of the noun column. It counts from 0 and skips empty ones."""
    titles, header, rows = split_preamble(recognise, grid.rows)
    notes = [f"{_quoted(row)} was read as a title." for row in titles]
    if header and not rows:
        return WordList([], [], notes=[f"{_quoted(header)} is a header with no nouns below it."])
    if header:
        notes.append(f"{_quoted(header)} was read as the header.")
        entries = [row for row in rows if row.cells != header.cells]
        if entries and len(entries) < len(rows):
            notes.append(f"Rows that repeat the header were skipped: {len(rows) - len(entries)}.")
            rows = entries

    if header and header_genders(recognise, header):
        notes.append("Every cell was read as a noun, with the gender at the top of its column.")
        cells = ((row, place, cell) for row in rows for place, cell in enumerate(row.cells) if cell)
        rows = [Row(row.line, (header.cell(place), cell)) for row, place, cell in cells]
        header, column = None, 1
    elif not header and column is None and is_run(recognise, rows):
        if len(rows) > 1:
            notes.append("Every cell was read as a noun.")
        if sum(len(row.filled) for row in rows) > 3 * MAX_ROWS:
            raise too_long()
        rows = [Row(row.line, (cell,)) for row in rows for cell in run_cells(recognise, row)]

    check_shape(len(rows), max(width_of(rows), len(header.cells) if header else 0))
    header, rows = _without_empty_columns(header, rows)
    if column is None:
        column = _noun_column(recognise, header, rows)
        period = block_width(recognise, rows, header, column)
        if period < width_of(rows):
            notes.append(f"The columns were read as lists side by side, each {period} wide.")
            rows, column = _stacked(rows, period), column % period
            header = header and Row(header.line, header.cells[:period])
    elif column >= width_of(rows):
        raise BadInput(f"There is no column {column + 1}: the list has {width_of(rows)}.")

    words = _read_rows(recognise, header, rows, column)
    # Anki's own exports begin with lines such as #separator:tab.
    if titles and not (title := titles[0].filled[0].removeprefix("# ")).startswith("#"):
        words.title = shortened(title, 80)
    words.notes[:0] = notes
    words.separator = grid.separator
    return words


def _without_empty_columns(header: Row | None, rows: Sequence[Row]) -> tuple[Row | None, list[Row]]:
    everything = [header, *rows] if header else list(rows)
    width = width_of(everything)
    used = [each for each in range(width) if any(row.cell(each) for row in everything)]
    if len(used) < width:
        everything = [Row(row.line, tuple(map(row.cell, used))) for row in everything]
    return (everything[0], everything[1:]) if header else (None, everything)


def _stacked(rows: Sequence[Row], period: int) -> list[Row]:
    starts = range(0, width_of(rows), period)
    blocks = (Row(row.line, row.cells[start : start + period]) for start in starts for row in rows)
    return [row for row in blocks if row.filled]


def _noun_column(recognise: Recogniser, header: Row | None, rows: Sequence[Row]) -> int:
    language, evidence = recognise.language, column_evidence(recognise, rows)
    for column, found in enumerate(evidence):
        kind = heading_kind(language, header.cell(column)) if header else ""
        # The heading decides where the dictionary cannot, as with a list of new words.
        if found and kind in ("noun", language.name):
            evidence[column] += 0.3 * len(sample(rows))
        elif kind:
            evidence[column] /= 2
    return evidence.index(max(evidence))


def _read_rows(
    recognise: Recogniser, header: Row | None, rows: Sequence[Row], column: int
) -> WordList:
    if len(rows) > MAX_ROWS:
        raise too_long()
    language = recognise.language
    width = max(width_of(rows), len(header.cells) if header else 0)
    headings = [header.cell(each) if header else "" for each in range(width)]
    # The nearest first, and of two equally near, the one before the noun.
    others = sorted(set(range(width)) - {column}, key=lambda each: (abs(each - column), each))
    labels = next((each for each in others if _holds_labels(recognise, rows, each)), width)
    glosses = next(
        (each for each in others if _holds_glosses(recognise, rows, column, each, headings[each])),
        width,
    )

    listed = []
    for row in rows:
        item = read_cell(language, row.cell(column))
        given = row.cell(labels)
        label = read_label(language, given) or item.label
        if not label and any(map(str.isalpha, given)):
            label = Label(shortened(given, 20), (), "", understood=False)
        listed.append(Listed(row.cells, item.text, label, row.cell(glosses)))
    if all(row.label.unsure for row in listed if row.label):
        listed = [row._replace(label=None) if row.label else row for row in listed]

    defaults = {column: NOUN_HEADING, labels: LABEL_HEADING}
    names = [name or defaults.get(n, f"{UNNAMED}{n + 1}") for n, name in enumerate(headings)]
    notes = [
        f"Column {other + 1} holds {language.name} nouns too; those of column {column + 1} "
        "were looked up. Choose the other column if you meant it."
        for other in sorted(others)
        if holds_other_nouns(recognise, rows, column, other)
    ]
    if width > 1 and not notes:
        notes.append(f"The nouns were taken from column {column + 1}.")
    return WordList(names, listed, column, notes=notes)


def _holds_labels(recognise: Recogniser, rows: Sequence[Row], column: int) -> bool:
    cells = [row.cell(column) for row in sample([row for row in rows if row.cell(column)])]
    labels = [label for cell in cells if (label := read_label(recognise.language, cell))]
    telling = any(not each.unsure and (each.genders or each.determiners) for each in labels)
    return telling and 2 * len(labels) > len(cells)


def _holds_glosses(
    recognise: Recogniser, rows: Sequence[Row], column: int, other: int, heading: str
) -> bool:
    """A translation may stand beside a question, so it must not give the gender away."""
    kind = heading_kind(recognise.language, heading)
    if kind == "translation" or kind[:1].isupper():
        return kind != recognise.language.name
    if kind not in ("", "noun"):
        return False
    pairs = [(row.cell(column), row.cell(other)) for row in sample(rows) if row.cell(other)]
    fit = set()
    for noun, cell in pairs:
        headword, same = recognise(noun).noun, recognise(cell).noun == recognise(noun).noun
        # Only a dictionary noun with its article, such as a feminine form, weighs more than 1.
        quotes_noun = same or headword.lower() in cell.lower() or recognise(cell).weight > 1
        if not (recognise.is_grammar(cell) or any(map(str.isdigit, cell)) or quotes_noun):
            fit.add(cell)
    return 2 * len(fit) >= len(pairs) > 0
