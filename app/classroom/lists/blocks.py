"""Where a table has its nouns: in one column, in blocks side by side, or in every cell."""

from collections.abc import Sequence
from itertools import islice

from app.classroom.lists.grids import Row
from app.classroom.lists.labels import is_header_line
from app.classroom.lists.limits import MAX_COLUMNS
from app.classroom.lists.recognition import SAMPLE_ROWS, Recogniser, sample

# The share of cells that must be dictionary nouns, and different ones, to count as more nouns.
_MOSTLY = 0.7


def width_of(rows: Sequence[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def column_evidence(recognise: Recogniser, rows: Sequence[Row]) -> list[float]:
    rows = sample(rows)
    columns = range(min(width_of(rows), MAX_COLUMNS))
    return [recognise.evidence(row.cell(column) for row in rows) for column in columns]


def evidence_of(recognise: Recogniser, rows: Sequence[Row]) -> float:
    """How many nouns the best reading of these rows finds."""
    if is_run(recognise, rows):
        return recognise.evidence(_words(recognise, rows))
    return max(column_evidence(recognise, rows), default=0)


def _words(recognise: Recogniser, rows: Sequence[Row]) -> list[str]:
    cells = (cell for row in rows for cell in row.cells if any(map(str.isalpha, cell)))
    return [cell for cell in islice(cells, 4 * SAMPLE_ROWS) if not recognise.is_grammar(cell)]


def _different_nouns(recognise: Recogniser, cells: Sequence[str]) -> bool:
    """False for translations, which are unknown, and for plurals and topics, which repeat."""
    known = {each.noun for each in map(recognise, cells) if each.known}
    return len(known) > max(1, _MOSTLY * len(cells))


def is_run(recognise: Recogniser, rows: Sequence[Row]) -> bool:
    """Whether the nouns simply follow one another: "Hund, Katze, Maus"."""
    if width_of(rows) < 2:
        return False
    rows = sample(rows)
    words = _words(recognise, rows)
    if len(rows) == 1 or width_of(rows) > MAX_COLUMNS:
        if _different_nouns(recognise, words):
            return True
        # Fewer than this could be one noun with its article, plural and translation.
        fewest = 3 if len(words) == len(rows[0].filled) else 6
        nouns = {recognise(word).noun for word in words}
        if fewest == 3 and recognise.language.capitalises_nouns and all(map(str.istitle, nouns)):
            fewest = 2
        return len(nouns) >= fewest or len(words) >= 8
    if is_header_line(recognise.language, rows[0].cells):
        return False
    widths = {len(row.cells) for row in rows}
    in_columns = widths == {2} or (len(widths) == 1 and len(words) < len(rows) * min(widths))
    several_a_row = len(words) >= 1.5 * len(rows)
    return several_a_row and not in_columns and _different_nouns(recognise, words)


def run_cells(recognise: Recogniser, row: Row) -> list[str]:
    """The entries of a run. In "Haus, das, Tisch, der" an article belongs to its neighbour."""
    entries: list[str] = []
    cells = row.filled
    # A topic before the first noun, as in "Tiere: Hund, Katze".
    if ": " in cells[0] and not any(": " in cell for cell in cells[1:]):
        cells[:1] = cells[0].split(": ", 1)
    leading = cells[0].lower() in recognise.language.articles.values()
    pending = ""
    for cell in cells:
        if leading and not pending and cell.lower() in recognise.language.determiners:
            pending = f"{cell} "
        elif entries and len(entries[-1]) < 100 and recognise.is_grammar(cell):
            entries[-1] += f", {cell}"
        else:
            entries.append(pending + cell)
            pending = ""
    return [*entries, pending.strip()] if pending else entries


def block_width(recognise: Recogniser, rows: Sequence[Row], header: Row | None, column: int) -> int:
    """The width after which the columns start again: noun, translation, noun, translation."""
    rows = sample(rows)
    width = max(width_of(rows), len(header.cells) if header else 0)
    for period in range(2, width // 2 + 1):
        if width % period:
            continue
        if header:
            if header.cells == header.cells[:period] * (width // period):
                return period
            continue
        blocks = [
            [row.cell(each) for row in rows if row.cell(each)]
            for each in range(column % period, width, period)
        ]
        nouns = [cell for block in blocks for cell in block]
        if all(_different_nouns(recognise, cells) for cells in (nouns, *blocks)):
            return period
    return width


def holds_other_nouns(recognise: Recogniser, rows: Sequence[Row], column: int, other: int) -> bool:
    pairs = [(row.cell(column), row.cell(other)) for row in sample(rows) if row.cell(column)]
    cells = [cell for noun, cell in pairs if recognise(noun).noun != recognise(cell).noun]
    return len(cells) > _MOSTLY * len(pairs) and _different_nouns(recognise, cells)
