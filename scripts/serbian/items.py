"""The corpus as arrays: one row for each form of its nouns."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from app.studies.serbian.declension.cells import CELLS
from app.studies.serbian.declension.corpus import Lemma
from app.studies.serbian.declension.inputs import Condition
from app.studies.serbian.declension.phonology import encode


@dataclass(frozen=True)
class Items:
    lemmas: Sequence[Lemma]
    # (lemma, cell) of every form, attested or not.
    forms: Sequence[tuple[Lemma, int]]
    # (forms, 7, 5): see phonology.encode.
    phonemes: NDArray[np.int64]
    trained: NDArray[np.bool_]
    tested: NDArray[np.bool_]
    unattested: NDArray[np.bool_]

    def genders(self) -> NDArray[np.str_]:
        return np.array([lemma.gender for lemma, _ in self.forms])

    def in_cell(self, key: str) -> NDArray[np.bool_]:
        return np.array([CELLS[cell].key == key for _, cell in self.forms])

    def lemma_units(self) -> NDArray[np.int64]:
        return np.array([lemma.unit for lemma, _ in self.forms])

    def other_units(self, condition: Condition) -> NDArray[np.float32]:
        return np.concatenate(
            [condition.encode([cell], lemma.gender, lemma.animate) for lemma, cell in self.forms]
        )

    def chances(self) -> NDArray[np.float64]:
        """How likely each form is on a trial: the paper's log(f + 1) / log(f_max), normalised."""
        weights = np.log1p([lemma.counts[cell] for lemma, cell in self.forms]) * self.trained
        chances: NDArray[np.float64] = weights / weights.sum()
        return chances


def items_of(lemmas: Sequence[Lemma], validating: bool = False) -> Items:
    """The test forms are never trained on. While `validating`, they are not scored either."""
    forms = [(lemma, cell) for lemma in lemmas for cell, form in enumerate(lemma.forms) if form]
    test = np.array([cell == lemma.withheld for lemma, cell in forms])
    validation = np.array([cell == lemma.validation for lemma, cell in forms])
    tested = validation if validating else test
    phonemes = np.stack([encode(lemma.forms[cell]) for lemma, cell in forms])
    unattested = np.array([not lemma.counts[cell] for lemma, cell in forms])
    return Items(lemmas, forms, phonemes, ~(test | tested | unattested), tested, unattested)
