"""Rows of text cells: what a file of any format becomes before its layout is worked out."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from app.classroom.lists.limits import MAX_ROWS, PREAMBLE_ROWS, too_long

# Control characters and the invisible marks that come along with copied text.
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\ufeff]")
# A line drawn across the list is an empty row.
_RULE = re.compile(r"[-–—=_*:+|~ ]*|```\w*")
COMMENT = re.compile(r"^#[ a-z].*", re.MULTILINE)


class Row(NamedTuple):
    # As the user's editor or spreadsheet numbers it.
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Grid:
    rows: list[Row]
    sheet: str = ""
    separator: str = ""


def tidy(text: str) -> str:
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(text.split())


def filled_rows(lines: Iterable[tuple[int, Iterable[str]]]) -> list[Row]:
    """The rows that hold anything, without their empty cells at the end."""
    rows = (_trimmed(line, cells) for line, cells in lines)
    filled = list(islice((row for row in rows if row.cells), MAX_ROWS + PREAMBLE_ROWS + 1))
    if len(filled) > MAX_ROWS + PREAMBLE_ROWS:
        raise too_long()
    return filled


def _trimmed(line: int, cells: Iterable[str]) -> Row:
    texts = [cell and tidy(cell) for cell in cells]
    while texts and not texts[-1]:
        texts.pop()
    if texts and all(map(_RULE.fullmatch, texts)):
        texts = []
    return Row(line, tuple(texts))
