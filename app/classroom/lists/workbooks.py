"""An xlsx workbook, measured before it is opened.

The reader lays every sheet out in memory as a full rectangle and copies a shared text into each
cell that uses it, so a file of a few kilobytes can ask for gigabytes.
"""

import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Callable
from xml.parsers import expat

from app.classroom.lists.grids import Grid, filled_rows
from app.classroom.lists.limits import (
    MAX_CELLS,
    MAX_ROWS,
    MAX_SHEETS,
    MAX_UNPACKED_BYTES,
    MEGABYTE,
    PREAMBLE_ROWS,
    too_long,
)
from app.refusals import BadInput, TooLarge

_REFERENCE = re.compile(r"([A-Za-z]{1,3})(\d{1,7})")
# A member that gives away another zipped format -> what to do instead.
_OTHER_FORMATS = {
    "word/document.xml": "This is a Word document: copy the list out of it and paste it.",
    "content.xml": "This is an OpenDocument file: save it as .xlsx or CSV, or paste the list.",
    "xl/workbook.bin": "This is a binary Excel workbook (.xlsb): save it as .xlsx or CSV.",
    "index/document.iwa": "This is a Numbers or Pages file: export it as .xlsx or CSV.",
}
_DAMAGED = "The workbook is damaged: open it in your spreadsheet and save it again."


def read_workbook(content: bytes) -> list[Grid]:
    """Every worksheet that holds anything."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            _measure(archive)
    except BadInput:
        raise
    # Between them, zipfile and expat report damage in all of these ways.
    except (
        zipfile.BadZipFile, zlib.error, expat.ExpatError,
        EOFError, LookupError, OSError, RuntimeError, ValueError,
    ):  # fmt: skip
        raise BadInput(_DAMAGED) from None

    grids = []
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(content)) as workbook:
            if len(workbook.sheet_names) > MAX_SHEETS:
                raise TooLarge(f"The workbook has more than {MAX_SHEETS} sheets: split it.")
            for about in workbook.sheets_metadata:
                if about.typ != SheetTypeEnum.WorkSheet:
                    continue
                sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
                if sheet.start is None:
                    continue
                values = sheet.iter_rows(preserve_errors=True)
                lines = (map(_text, cells) for cells in values)
                grids.append(Grid(filled_rows(enumerate(lines, 1)), sheet=about.name))
                if sum(len(grid.rows) - PREAMBLE_ROWS for grid in grids) > MAX_ROWS:
                    raise too_long()
    except (CalamineError, OverflowError):
        raise BadInput(_DAMAGED) from None
    return [grid for grid in grids if grid.rows]


def _text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds")
    # An error, such as #N/A, has its text as a value.
    return str(getattr(value, "value", value))


def _measure(archive: zipfile.ZipFile) -> None:
    members = archive.infolist()
    names = {member.filename.lower() for member in members}
    for name, advice in _OTHER_FORMATS.items():
        if name in names:
            raise BadInput(advice)
    if "xl/workbook.xml" not in names:
        raise BadInput("This is a zip archive, not a workbook: unpack it and choose the list.")
    # An entry that unpacks to more than it declares fails its checksum when it is read below.
    if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        raise _too_large_unpacked()

    size = _Size()
    for member in sorted(members, key=lambda member: not _holds_texts(member)):
        xml = archive.read(member)
        if _holds_texts(member) or b"sheetData" in xml:
            size.add(xml)


def _holds_texts(member: zipfile.ZipInfo) -> bool:
    return member.filename.lower().endswith("sharedstrings.xml")


def _too_large_unpacked() -> TooLarge:
    return TooLarge(
        f"The workbook unpacks to more than {MAX_UNPACKED_BYTES // MEGABYTE} MB: "
        "save the sheet with the nouns as CSV."
    )


class _Size:
    """Adds up the cells and the text that opening a workbook would put in memory."""

    def __init__(self) -> None:
        self.shared_lengths: list[int] = []
        self.characters = self.cells = 0

    def add(self, xml: bytes) -> None:
        # The declared dimension is not used: writers get it wrong in both directions.
        self.row = self.column = self.height = self.width = 0
        self.shared = False
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._start
        self.parser.Parse(xml, True)
        self.cells += self.height * self.width

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        on_text: Callable[[str], None] | None = None
        match tag.rpartition(":")[2]:
            case "c":
                self.column += 1
                self.shared = attributes.get("t") == "s"
                if reference := attributes.get("r"):
                    self.row, self.column = _position(reference)
            case "v" | "is":
                self._include_cell()
                on_text = self._use_shared_text if self.shared else None
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "si":
                self.shared_lengths.append(0)
            case "t" if self.shared_lengths and not self.height:
                on_text = self._extend_shared_text
        self.parser.CharacterDataHandler = on_text

    def _include_cell(self) -> None:
        self.height, self.width = max(self.height, self.row), max(self.width, self.column)
        if self.cells + self.height * self.width > MAX_CELLS:
            raise TooLarge(
                f"The workbook reaches row {self.height:,} and column {self.width:,}, more than "
                f"{MAX_CELLS:,} cells in all: delete what lies outside the list."
            )

    def _extend_shared_text(self, text: str) -> None:
        self.shared_lengths[-1] += len(text)

    def _use_shared_text(self, index: str) -> None:
        if index.strip():
            self.characters += self.shared_lengths[int(index)]
        if self.characters > MAX_UNPACKED_BYTES:
            raise _too_large_unpacked()


def _position(reference: str) -> tuple[int, int]:
    """B7 is row 7, column 2."""
    match = _REFERENCE.fullmatch(reference)
    if not match:
        raise BadInput(_DAMAGED)
    column = 0
    for letter in match[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]), column
