"""A table that a page shows and a spreadsheet opens."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import orjson

from genus.languages import Gender
from genus.languages.letters import as_ending


@dataclass(frozen=True, slots=True)
class Cell:
    """A cell that shows as `text`, perhaps as a link, and downloads as `value` where it has one."""

    text: str
    value: str | float | None = None
    # A page links these to the noun's own page, or the ending's.
    noun: str = ""
    ending: str = ""
    # A link to anywhere else: a route's name and its values.
    link: tuple[str, Mapping[str, object]] | None = None
    gender: Gender | None = None
    # From 0 to 1: how dark the cell is in a matrix.
    shade: float | None = None


Value = str | int | float | Cell | None


@dataclass(frozen=True)
class Table:
    caption: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Value]]
    note: str = ""

    def csv(self) -> bytes:
        return to_csv([self.columns, *self.rows])

    def json(self) -> bytes:
        """A list with an object for each row."""
        rows = [dict(zip(self.columns, map(_value, row), strict=False)) for row in self.rows]
        return orjson.dumps(rows, option=orjson.OPT_SERIALIZE_NUMPY)

    def numeric_columns(self) -> list[bool]:
        """Which columns hold numbers, and so are set flush right."""
        cells = zip(*self.rows, strict=True) if self.rows else [()] * len(self.columns)
        return [number > 0 and any(map(_is_number, each)) for number, each in enumerate(cells)]


def _is_number(cell: Value) -> bool:
    return isinstance(cell.value if isinstance(cell, Cell) else cell, int | float)


def isolated(text: str) -> str:
    """Fenced off if it runs right to left, so that it keeps its hyphen and its place."""
    leftward = any(unicodedata.bidirectional(each) in ("R", "AL") for each in text)
    return f"\u2067{text}\u2069" if leftward else text


def gender_cell(gender: Gender, text: str = "") -> Cell:
    return Cell(text or gender.name, gender=gender)


def ending_cell(ending: str) -> Cell:
    """It downloads without its hyphen, which a spreadsheet would take for a minus."""
    return Cell(as_ending(ending), ending, ending=ending)


def share_text(share: float) -> str:
    """A whole percentage that says 100% or 0% only when there is no exception."""
    if 0 < share <= 0.005:
        return "<1%"
    return f"{min(share, 0.999):.1%}" if 0.995 <= share < 1 else f"{share:.0%}"


def percent(share: float | None, digits: int = 1) -> Cell | None:
    if share is None:
        return None
    return Cell(f"{share:.{digits}%}" if digits else share_text(share), round(share, 6))


def decimal(number: float | None, digits: int = 3) -> Cell | None:
    if number is None:
        return None
    return Cell(f"{number:,.{digits}f}".replace("-", "−"), round(number, digits + 3))


_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?")


def _value(cell: Value) -> str | float | None:
    return (cell.text if cell.value is None else cell.value) if isinstance(cell, Cell) else cell


def _spreadsheet_value(cell: Value) -> str | float | None:
    value = _value(cell)
    if isinstance(value, str) and _FORMULA.match(value) and not _NUMBER.fullmatch(value):
        return f"'{value}"
    return value


def to_csv(rows: Iterable[Sequence[Value]], delimiter: str = ",", *, bom: bool = True) -> bytes:
    """CSV in which no text can run as a formula. Excel needs the byte order mark; R minds it."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    # Most cells are plain text that begins with a letter, and need no second look.
    writer.writerows(
        [
            cell
            if type(cell) is str and (not cell or cell[0].isalpha())
            else _spreadsheet_value(cell)
            for cell in row
        ]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig" if bom else "utf-8")
