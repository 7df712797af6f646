"""Your own word list: read it, annotate it, and hand it back in three forms.

bytes -> texts or workbooks -> grids -> layout -> annotation -> spreadsheet, worksheet, anki
"""

from collections.abc import Callable

from app.classroom.lists.anki import anki_deck
from app.classroom.lists.annotation import AnnotatedList, annotate
from app.classroom.lists.reader import read_list
from app.classroom.lists.spreadsheet import spreadsheet
from app.classroom.lists.worksheet import check_length, worksheet
from app.exports import Export
from app.refusals import BadInput
from app.sheets import DEFAULT_SIZE

# File ending -> media type.
KINDS = {"csv": "text/csv", "pdf": "application/pdf", "apkg": "application/octet-stream"}

__all__ = ["KINDS", "AnnotatedList", "annotate", "annotate_file", "read_list"]


def annotate_file(
    export: Export,
    content: bytes,
    kind: str = "csv",
    size: str = DEFAULT_SIZE,
    *,
    paper: str = "a4",
    alphabetical: bool = False,
    delimiter: str = ",",
    column: int | None = None,
    tell: Callable[[str], object] = lambda note: None,
) -> bytes:
    """The list in `content` as a file of this kind. `tell` hears how the list was read."""
    if kind not in KINDS:
        raise BadInput(f"A list can be saved as {', '.join(f'.{each}' for each in KINDS)}.")
    words = read_list(export, content, column)
    if kind == "pdf":
        check_length(words)
    annotated = annotate(export, words, size)
    for note in words.notes:
        tell(note)
    if unread := annotated.count(lambda row: not row.noun):
        tell(f"Rows in which no noun could be read: {unread:,}.")
    if kind == "csv":
        return spreadsheet(annotated, delimiter)
    return worksheet(annotated, paper, alphabetical) if kind == "pdf" else anki_deck(annotated)
