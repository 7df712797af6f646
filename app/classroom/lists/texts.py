"""Pasted text, and text, CSV and TSV files."""

import csv
import io
import math
import re
from collections.abc import Iterator
from itertools import islice
from operator import itemgetter
from typing import TYPE_CHECKING

from app.classroom.lists.blocks import evidence_of
from app.classroom.lists.grids import COMMENT, Grid, Row, filled_rows
from app.classroom.lists.limits import MAX_CELLS, too_long
from app.classroom.lists.recognition import SAMPLE_ROWS, Recogniser
from app.refusals import BadInput, TooLarge

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

_SAMPLE_CHARACTERS = 12_000
_LONGEST_ENTRY = 6
_WORD = re.compile(r"[^\x00-\x40]+")
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_LINE_END = re.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
_EXCEL_HINT = re.compile(r'\A"?sep=.?"?[,;\t]*$', re.IGNORECASE | re.MULTILINE)

# Between a noun and its translation in a list that was typed: "Haus - house", "Haus: house".
_GLOSS = re.compile(r"(?<=[^\s,])(?: ?[–—=→] | ?[=→]|(?<=\w)[–—](?=\w)| (?:-+>?|=>|/) | ?: |\t|  )")
_QUOTED = re.compile('"[^"]*"')
_SPACE = re.compile(" ")
_PUNCTUATED = re.compile("[,;:\t]")
_WHOLE_LINE = "\x1f"
Separator = str | re.Pattern[str]


def decode(recognise: Recogniser, content: bytes) -> str:
    """A word list is too short to tell code pages apart by statistics: the dictionary chooses."""
    from charset_normalizer import from_bytes

    encodings = ["utf_8", *recognise.language.encodings, "utf_16", "utf_16_le", "utf_16_be"]

    def plausibility(reading: "CharsetMatch") -> tuple[bool, float, int]:
        text = str(reading)
        words = islice(filter(_is_accented, map(itemgetter(0), _WORD.finditer(text))), SAMPLE_ROWS)
        known = sum(recognise(word).known for word in words)
        is_text = text.count("\0") <= len(text) // 20
        return is_text, known, -min(map(encodings.index, reading.could_be_from_charset))

    readings = from_bytes(content, cp_isolation=encodings, threshold=math.inf)
    text = str(max(readings, key=plausibility, default=""))
    start = text[:_SAMPLE_CHARACTERS]
    if not readings or len(_BINARY.findall(start)) > 2 + len(start) / 50:
        raise BadInput("This is not a text file. Choose a text, CSV, TSV or .xlsx file.")
    return text


def _is_accented(word: str) -> bool:
    return not word.isascii()


def split_text(recognise: Recogniser, text: str) -> Grid:
    """Cut lines into cells at whichever separator brings out the most nouns."""
    text = _EXCEL_HINT.sub("", _LINE_END.sub("\n", text.lstrip("\ufeff")))
    text = text.replace("\xa0", " ").replace("\u202f", " ")
    if text.count("\n") > 2 * MAX_CELLS:
        raise too_long()
    start = COMMENT.sub("", text.lstrip("\n")[:_SAMPLE_CHARACTERS])

    def evidence(separator: Separator) -> float:
        rows = _rows(recognise, start, separator)[:SAMPLE_ROWS]
        found = evidence_of(recognise, rows) / max(len(rows), 1)
        if separator is not _SPACE:
            return found
        # A space is the last resort: it is also inside pomme de terre, and between words of prose.
        entries = len(rows[0].filled) if len(rows) == 1 else 1
        return found / 2 if found > 0.6 * entries else 0

    found = {separator: evidence(separator) for separator in _separators(start)}
    # A less likely separator must do clearly better, not just find a noun in the title.
    separator = next(each for each in found if found[each] >= 0.85 * max(found.values()))
    if isinstance(separator, str) and text.count(separator) > 2 * MAX_CELLS:
        raise TooLarge(f"The list has more than {MAX_CELLS:,} cells: split it into parts.")
    rows = _rows(recognise, text, separator)
    return Grid(rows, separator=separator if isinstance(separator, str) else "")


def _separators(text: str) -> Iterator[Separator]:
    """Those that occur, likeliest first."""
    # A spreadsheet puts no space after a comma; a person who writes "Haus, das" does.
    typed_commas = text.count(", ") == text.count(",")
    saved = [mark for mark in ("\t;|" if typed_commas else "\t;|,") if mark in text]
    # A spreadsheet also puts its separator in every row; any other mark is then part of a cell.
    rows = [row for row in _QUOTED.sub("", text).split("\n")[:SAMPLE_ROWS] if row]
    yield from [mark for mark in saved if all(mark in row for row in rows)] or saved
    if _GLOSS.search(text):
        yield _GLOSS
    yield _WHOLE_LINE
    if typed_commas and "," in text:
        yield ","
    if "\n" in text.strip() or not _PUNCTUATED.search(text):
        yield _SPACE


def _rows(recognise: Recogniser, text: str, separator: Separator) -> list[Row]:
    lines = text.split("\n")
    if separator is _SPACE:
        # One line is a run of nouns; of several, each is a noun and then something else.
        run = "\n" not in text.strip()
        cut = (_at_spaces(recognise, line, run) for line in lines)
        return filled_rows(enumerate(cut, 1))
    if isinstance(separator, re.Pattern):
        return filled_rows(enumerate((separator.split(line.strip()) for line in lines), 1))
    try:
        return filled_rows(_records(text, separator))
    except csv.Error:
        # A quote that is never closed would swallow all the rows after it.
        cut = (line.split(separator) for line in lines)
        return filled_rows(enumerate((map(_unquoted, cells) for cells in cut), 1))


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    for cells in reader:
        yield line, cells
        line = reader.line_num + 1


def _unquoted(cell: str) -> str:
    cell = cell.strip()
    return cell[1:-1].replace('""', '"') if cell[:1] == cell[-1:] == '"' else cell


def _at_spaces(recognise: Recogniser, line: str, run: bool) -> list[str]:
    """Each word with the numbering and article before it."""
    words, cells, start = line.split(), [], 0
    if not run and len(words) > _LONGEST_ENTRY:
        return [line]
    for end, word in enumerate(words, 1):
        if any(map(str.isalpha, word)) and word.lower() not in recognise.language.determiners:
            cells.append(" ".join(words[start:end]))
            start = end
            if not run:
                break
    return [*cells, " ".join(words[start:])]
