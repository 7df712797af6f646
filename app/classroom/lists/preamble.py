"""Telling the title rows and the header from the list below them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from app.classroom.lists.blocks import column_evidence
from app.classroom.lists.grids import COMMENT, Row
from app.classroom.lists.labels import heading_kind, is_header_line, read_label
from app.classroom.lists.limits import PREAMBLE_ROWS
from app.classroom.lists.recognition import Recogniser, sample


class Parts(NamedTuple):
    titles: Sequence[Row]
    header: Row | None
    body: Sequence[Row]


def split_preamble(recognise: Recogniser, rows: Sequence[Row]) -> Parts:
    if len(rows) == 1 and is_header_line(recognise.language, rows[0].cells):
        return Parts((), rows[0], ())
    evidence = column_evidence(recognise, rows)
    column = evidence.index(max(evidence))
    # The last row is never a title or a header: alone, "Wort" is a noun.
    top = rows[: min(PREAMBLE_ROWS, len(rows) - 1)]
    usual_width = Counter(len(row.filled) for row in reversed(sample(rows))).most_common(1)[0][0]

    def is_title(index: int, above_header: bool) -> bool:
        row = rows[index]
        noun, known, weight = recognise(row.cell(column))
        narrow = len(row.filled) < usual_width
        apart = rows[index + 1].line > row.line + 1
        if COMMENT.match(row.filled[0]):
            return True
        if above_header:
            return narrow or apart or weight < 0.1 or (weight <= 0.5 and " " in row.cell(column))
        # With no header to mark where the list starts, keep whatever may be one of its rows.
        first = row.filled[0]
        is_text = first[0].isalpha() and (" " in first or len(row.filled) > 1)
        if known and weight > 0.5:
            return False
        if row.cell(column) and len(row.filled) == usual_width > 1:
            return False
        return is_text and (not noun or (apart and (narrow or " " in first)))

    for index, row in enumerate(top):
        if _is_header(recognise, row, rows[index + 1], column) and len(row.filled) >= min(
            2, usual_width
        ):
            if all(is_title(above, True) for above in range(index)):
                return Parts(rows[:index], row, rows[index + 1 :])
            break
    count = next((index for index in range(len(top)) if not is_title(index, False)), len(top))
    # Ten rows that are no nouns are not a title, but a file that is no word list.
    count = count if count < PREAMBLE_ROWS and recognise(rows[count].cell(column)).noun else 0
    return Parts(rows[:count], None, rows[count:])


def header_genders(recognise: Recogniser, row: Row) -> bool:
    """Whether the row heads a column for each gender: der, die, das."""
    language = recognise.language
    labels = [read_label(language, cell) for cell in row.filled]
    named = {
        each.genders or language.determiners[each.determiners[0]][0]
        for each in labels
        if each and (each.genders or each.determiners)
    }
    return len(named) == len(labels) > 1


def _is_header(recognise: Recogniser, row: Row, below: Row, column: int) -> bool:
    """Headings are nouns too: "Wort; word" is an entry, and "Wort; Bedeutung" a header."""
    language = recognise.language
    if header_genders(recognise, row) or is_header_line(language, row.cells):
        return True
    kinds = [kind for cell in row.filled if (kind := heading_kind(language, cell))]
    if len(kinds) != 1 or any(read_label(language, cell) for cell in row.filled):
        return False
    for cell, under in zip(row.cells, below.cells, strict=False):
        if heading_kind(language, cell) and (under[:1].isdigit() or read_label(language, under)):
            return True
    if own := heading_kind(language, row.cell(column)):
        return own in ("noun", language.name) and row.cell(column).lower() != "name"
    return not any(recognise(cell).known for cell in row.filled if not heading_kind(language, cell))
