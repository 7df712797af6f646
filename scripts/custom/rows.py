"""What a file of nouns says, whatever its format."""

from dataclasses import dataclass, field
from typing import NamedTuple


class NounRow(NamedTuple):
    line: int
    noun: str
    # As the file writes it.
    gender: str
    article: str = ""
    # Uses per million words.
    frequency: float = 0
    plurals: tuple[str, ...] = ()
    forms: tuple[str, ...] = ()
    meaning: str = ""
    ipa: str = ""
    # One for each of `NounFile.columns`.
    others: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()


class LeftOut(NamedTuple):
    line: int
    noun: str
    gender: str
    reason: str


@dataclass
class NounFile:
    rows: list[NounRow]
    # The headings of its further columns.
    columns: tuple[str, ...] = ()
    # Whether its genders are tags of running text, among which a few are always slips.
    is_treebank: bool = False
    left_out: list[LeftOut] = field(default_factory=list)

    def leave_out(self, row: NounRow, reason: str) -> None:
        self.left_out.append(LeftOut(row.line, row.noun, row.gender, reason))
