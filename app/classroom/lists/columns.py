"""What each column of a list holds."""

from dataclasses import dataclass, replace

from app.classroom.files import Grid, Row
from app.classroom.files.grids import sample
from app.classroom.lists.cells import has_article, is_grammar
from app.classroom.lists.evidence import MOSTLY, Evidence
from app.classroom.lists.labels import NO_LABEL, Label, column_genders, heading_kind, read_label

# How a heading weighs on the evidence that the nouns are below it.
_OWN_LANGUAGE, _NOUNS, _SOMETHING_ELSE = 20, 3, 0.4


@dataclass(frozen=True)
class Columns:
    # Column -> the gender at its top. The first is the main one; others hold the pair's other noun.
    nouns: dict[int, Label]
    labels: list[int]
    translation: int | None
    # Columns that hold nouns of the language too, and were not looked up.
    rivals: list[int]


def trimmed(grid: Grid) -> Grid:
    """Without empty columns and repeated headers."""
    header = grid.header
    rows = (
        [header, *(row for row in grid.rows if row.cells != header.cells)] if header else grid.rows
    )
    used = sorted({place for row in rows for place, cell in enumerate(row.cells) if cell})
    if len(used) < grid.width:
        rows = [Row(row.line, tuple(map(row.cell, used))) for row in rows]
    return replace(grid, header=header and rows[0], rows=rows[bool(header) :])


def _cells(grid: Grid, column: int) -> list[str]:
    return [cell for row in sample(grid.rows) if (cell := row.cell(column))]


def _kind(evidence: Evidence, grid: Grid, column: int) -> str:
    return heading_kind(evidence.language, grid.header.cell(column)) if grid.header else ""


def noun_column(evidence: Evidence, grid: Grid) -> int:
    """The one with the articles or marks, else with the most nouns."""
    weights = {"": 1, "noun": _NOUNS, evidence.language.name: _OWN_LANGUAGE}
    return max(
        range(grid.width),
        key=lambda column: (
            evidence.score(_cells(grid, column))
            * weights.get(_kind(evidence, grid, column), _SOMETHING_ELSE)
        ),
    )


def stacked(evidence: Evidence, grid: Grid, column: int) -> Grid | None:
    """Lists side by side (noun, translation, noun, translation), one below the other."""
    header, width = grid.header, grid.width
    for period in (each for each in range(2, width // 2 + 1) if width % each == 0):
        blocks = [_cells(grid, each) for each in range(column % period, width, period)]
        if (
            header.cells == header.cells[:period] * (width // period)
            if header
            else all(map(evidence.all_nouns, [*blocks, [c for block in blocks for c in block]]))
        ):
            starts = range(0, width, period)
            rows = (Row(row.line, row.cells[n : n + period]) for n in starts for row in grid.rows)
            header = header and Row(header.line, header.cells[:period])
            return replace(grid, header=header, rows=[row for row in rows if row.filled])
    return None


def roles(evidence: Evidence, grid: Grid, column: int, chosen: bool) -> Columns:
    """`chosen`: the user named the noun column, so no other is looked up."""
    language = evidence.language
    # The nearest first, and of two equally near, the one before the noun.
    others = sorted(set(range(grid.width)) - {column}, key=lambda each: (abs(each - column), each))
    rivals = [each for each in others if _holds_other_nouns(evidence, grid, column, each)]
    nouns = column_genders(language, grid.header.cells if grid.header else ())
    if chosen or not nouns:
        pairs = [] if chosen else [each for each in rivals if evidence.marked(_cells(grid, each))]
        nouns = {column: nouns.get(column, NO_LABEL)} | dict.fromkeys(pairs, NO_LABEL)
    labels = [each for each in others if each not in nouns and _holds_labels(evidence, grid, each)]
    free = [each for each in others if each not in nouns and each not in labels]
    named = (n for n in free if (kind := _kind(evidence, grid, n)) != language.name
             and (kind == "translation" or kind[:1].isupper()))  # fmt: skip
    unnamed = (each for each in free if _holds_translations(evidence, grid, column, each))
    translation = next(named, next(unnamed, None))
    return Columns(nouns, labels, translation, [each for each in rivals if each not in nouns])


def _holds_other_nouns(evidence: Evidence, grid: Grid, column: int, other: int) -> bool:
    """Not the plurals of the first, nor English words that are French too."""
    pairs = [(row.cell(column), row.cell(other)) for row in sample(grid.rows) if row.cell(other)]
    seen = [(cell, evidence(noun), evidence(cell)) for noun, cell in pairs]
    different = [cell for cell, one, other in seen if other.headword and other.noun != one.noun]
    return len(different) > MOSTLY * len(pairs) and evidence.all_nouns(different)


def _holds_labels(evidence: Evidence, grid: Grid, column: int) -> bool:
    cells, kind = _cells(grid, column), _kind(evidence, grid, column)
    # A gender's code may be a number, but most numbers are no gender.
    read = [cell for cell in cells if kind in ("gender", "class") or not cell.isdigit()]
    labels = [label for cell in read if (label := read_label(evidence.language, cell)).text]
    telling = any(label.gives_gender or label.word_class for label in labels)
    return (telling or kind == "gender") and 2 * len(labels) > len(cells)


def _holds_translations(evidence: Evidence, grid: Grid, column: int, other: int) -> bool:
    """A translation stands beside the question, so it must not give the gender away."""
    language = evidence.language
    if _kind(evidence, grid, other) not in ("", "noun"):
        return False
    pairs = [(row.cell(column), row.cell(other)) for row in sample(grid.rows) if row.cell(other)]
    fit = {
        cell
        for noun, cell in pairs
        if any(map(str.isalpha, cell))
        and not (is_grammar(language, cell) or cell[-1] in ".!?" or cell[-1].isdigit())
        and not (has_article(language, cell) and evidence(cell).known)
        and (evidence(noun).noun or noun).lower() not in f"{cell} {evidence(cell).noun}".lower()
    }
    return 2 * len(fit) >= len(pairs) > 0
