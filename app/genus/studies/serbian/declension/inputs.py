"""What each of the three networks is told of a form beside its lemma: its cell, and cues."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from genus.languages.serbian import CASES, SERBIAN

ANIMATE = "animate"
NUMBERS = ("singular", "plural")
# Where the plural begins.
PLURAL = len(CASES)


@dataclass(frozen=True)
class Cell:
    index: int
    # Its name in URLs and label tables, such as gen.pl.
    key: str
    case: str
    number: str

    @property
    def name(self) -> str:
        return f"{self.case} {self.number}"


# In the order of `Entry.paradigm`.
CELLS = tuple(
    Cell(row * PLURAL + column, f"{case[:3]}.{short}", case, number)
    for row, (number, short) in enumerate(zip(NUMBERS, ("sg", "pl"), strict=True))
    for column, case in enumerate(CASES)
)
CELL_BY_KEY = {cell.key: cell for cell in CELLS}


@dataclass(frozen=True)
class Condition:
    key: str
    name: str
    # Its input units beyond lemma, number and case.
    cues: tuple[str, ...]

    @property
    def units(self) -> tuple[str, ...]:
        return NUMBERS + CASES + self.cues

    @property
    def file(self) -> str:
        return f"production-{self.key}.onnx"

    def encode(self, cells: Sequence[int], gender: str, animate: bool) -> NDArray[np.float32]:
        """The state of its units for each of a noun's cells."""
        meaning = {gender, ANIMATE} if animate else {gender}
        active = [{CELLS[cell].number, CELLS[cell].case, *meaning} for cell in cells]
        states = [[unit in on for unit in self.units] for on in active]
        return np.array(states, dtype=np.float32).reshape(len(cells), len(self.units))


CONDITIONS = {
    condition.key: condition
    for condition in (
        Condition("gender", "Explicit gender", SERBIAN.genders),
        Condition("animacy", "Animacy", (ANIMATE,)),
        Condition("form", "Morphophonology only", ()),
    )
}
