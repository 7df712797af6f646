"""A text: its nouns found, read in their sentences, and made into a gap-fill or a table."""

from genus.classroom.files import decode, is_workbook
from genus.classroom.files.limits import LIMITS, MAX_BYTES
from genus.classroom.texts.gap_fill import gap_fill
from genus.classroom.texts.reader import MAX_CHARACTERS, ReadText, read_text
from genus.classroom.texts.vocabulary import Vocabulary
from genus.languages import Language
from genus.output.printing import check_paper
from genus.refusals import BadInput, TooLarge
from genus.sheets import DEFAULT_SIZE

__all__ = ["KINDS", "MAX_BYTES", "MAX_CHARACTERS", "as_file", "read_text", "text_of"]

KINDS = {"csv": "text/csv", "json": "application/json", "pdf": "application/pdf"}


def text_of(language: Language, content: bytes, encoding: str | None = None) -> str:
    if is_workbook(content):
        raise BadInput("This is an Office, EPUB or ZIP file: save it as plain text, or paste it.")
    if len(content) > MAX_BYTES:
        raise TooLarge(
            f"That file is larger than {LIMITS.megabytes} MB, and a text may have up to "
            f"{MAX_CHARACTERS:,} characters: take it a chapter at a time."
        )
    return decode(content, language.encodings, encoding).text if content else ""


def as_file(
    read: ReadText,
    kind: str,
    size: str = DEFAULT_SIZE,
    paper: str = "a4",
    instructions: str = "english",
) -> bytes:
    """The gap-fill as a PDF, or the different nouns as CSV or JSON."""
    if kind == "pdf":
        return gap_fill(read, check_paper(paper), instructions)
    table = Vocabulary(read, size).table()
    return table.csv() if kind == "csv" else table.json()
