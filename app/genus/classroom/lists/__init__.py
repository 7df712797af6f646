"""Your own word list: read it, annotate it, and hand it back as a file.

genus.classroom.files -> shapes -> columns -> cells -> choosing -> annotation ->
spreadsheet, worksheet, anki
"""

from collections.abc import Callable

from genus.classroom.lists.anki import anki_deck
from genus.classroom.lists.annotation import AnnotatedList, annotate
from genus.classroom.lists.reader import read_list, shortened
from genus.classroom.lists.spreadsheet import spreadsheet
from genus.classroom.lists.worksheet import worksheet
from genus.refusals import BadInput

# File ending -> media type.
KINDS = {
    "csv": "text/csv",
    "json": "application/json",
    "pdf": "application/pdf",
    "apkg": "application/octet-stream",
}

__all__ = ["KINDS", "AnnotatedList", "annotate", "as_file", "read_list"]


def as_file(
    annotated: AnnotatedList,
    kind: str = "csv",
    *,
    delimiter: str = ",",
    paper: str = "a4",
    alphabetical: bool = False,
    instructions: str = "english",
    script: str = "",
    tell: Callable[[str], object] = lambda note: None,
) -> bytes:
    """As a file of one of the KINDS. `tell` hears how the list was read."""
    for note in (annotated.words.summary, *annotated.words.doubts):
        tell(note)
    if left_out := annotated.left_out():
        tell(f"Rows that hold no noun: {len(left_out):,}.")
    if kind in ("csv", "json"):
        return spreadsheet(annotated, kind, delimiter)
    if not annotated.nouns():
        raise BadInput("No row of the list holds a noun.")
    if doubtful := annotated.in_doubt():
        if not annotated.settled():
            raise BadInput("Every noun of the list is in doubt: settle those marked “Check” first.")
        nouns = shortened(", ".join(row.noun for row in doubtful), 200)
        tell(f"Left out, as they are in doubt ({len(doubtful):,}): {nouns}. The CSV says why.")
    if kind == "apkg":
        return anki_deck(annotated)
    return worksheet(annotated, paper, alphabetical, instructions, script)
