"""How large a word list may be. Below these limits, time and memory grow linearly."""

from app.refusals import TooLarge

MEGABYTE = 1024 * 1024
MAX_BYTES = 5 * MEGABYTE
MAX_ROWS = 50_000
MAX_COLUMNS = 100
# Rows times columns, empty cells included.
MAX_CELLS = 1_000_000
# A workbook is a zip archive, and its cells may all point to one long text.
MAX_UNPACKED_BYTES = 40 * MEGABYTE
MAX_SHEETS = 100
MAX_WORKSHEET_NOUNS = 500
# Title rows and the header are looked for in this many rows, which do not count as nouns.
PREAMBLE_ROWS = 10


def too_heavy() -> TooLarge:
    return TooLarge(f"The list is larger than {MAX_BYTES // MEGABYTE} MB: split it into parts.")


def too_long() -> TooLarge:
    return TooLarge(f"The list has more than {MAX_ROWS:,} rows: split it into parts.")


def check_shape(rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise TooLarge(
            f"The list has {columns:,} columns, and Genus reads up to {MAX_COLUMNS}: "
            "keep the nouns and the columns that you need."
        )
    if rows * columns > MAX_CELLS:
        raise TooLarge(
            f"The list has {rows:,} rows of {columns} columns, more than {MAX_CELLS:,} cells: "
            "keep the nouns and the columns that you need."
        )
