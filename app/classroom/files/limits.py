"""How large a table may be. Below its limits, time and memory grow linearly."""

from dataclasses import dataclass

from app.refusals import TooLarge

MEGABYTE = 1024 * 1024
# Title rows and the header are looked for in this many rows, which the row limit leaves out.
PREAMBLE_ROWS = 10
_KEEP = "keep the nouns and the columns that you need"


@dataclass(frozen=True)
class Limits:
    # Of the file, and of the text in a workbook's cells.
    megabytes: int = 5
    rows: int = 50_000
    columns: int = 100
    # Rows times columns, empty cells included.
    cells: int = 1_000_000
    # Excel's own limit.
    cell_characters: int = 32_767
    unpacked_megabytes: int = 40
    sheets: int = 100

    def check_bytes(self, count: int) -> None:
        if count > self.megabytes * MEGABYTE:
            raise TooLarge(f"The list is larger than {self.megabytes} MB: split it into parts.")

    def check_rows(self, count: int) -> None:
        if count > self.rows:
            raise TooLarge(f"The list has more than {self.rows:,} rows: split it into parts.")

    def check_cell(self, characters: int) -> None:
        if characters > self.cell_characters:
            raise TooLarge(
                f"A cell has more than {self.cell_characters:,} characters: "
                "put each noun in a row of its own."
            )

    def check_shape(self, rows: int, columns: int) -> None:
        if columns > self.columns:
            raise TooLarge(f"The list has {columns:,} columns, more than {self.columns}: {_KEEP}.")
        if rows * columns > self.cells:
            raise TooLarge(
                f"The list has {rows:,} rows of {columns} columns, "
                f"more than {self.cells:,} cells: {_KEEP}."
            )
