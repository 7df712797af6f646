"""How large a table may be. Below its limits, time and memory grow linearly."""

from dataclasses import dataclass

from genus.output.exhibits import exhibits
from genus.refusals import TooLarge

MEGABYTE = 1024 * 1024
# Title rows and the header are looked for in this many rows, which the row limit leaves out.
PREAMBLE_ROWS = 10
_REFUSALS = exhibits("classroom")["too-large"].labels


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
    tables: int = 300

    def check(self, what: str, count: float, detail: str = "") -> None:
        if count > (limit := getattr(self, what)):
            raise TooLarge(_REFUSALS[what].format(limit=limit, count=count, detail=detail))

    def check_bytes(self, count: int) -> None:
        self.check("megabytes", count / MEGABYTE)

    def check_shape(self, rows: int, columns: int) -> None:
        self.check("columns", columns)
        self.check("cells", rows * columns, f"reaches row {rows:,} and column {columns:,}, so it ")


# Those of a word list. A text's file may be as large: subtitles can be twenty times their speech.
LIMITS = Limits()
MAX_BYTES = LIMITS.megabytes * MEGABYTE
