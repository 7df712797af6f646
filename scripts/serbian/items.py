"""The corpus as arrays: one row for each cell of its nouns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from genus.studies.serbian.declension.corpus import Corpus, Lemma
from genus.studies.serbian.declension.inputs import CELLS, Condition
from genus.studies.serbian.declension.phonology import encode

# Made by scripts.data.serbian.corpus.
CORPUS_FILE = Path(__file__).with_name("corpus.json")

Mask = NDArray[np.bool_]


def study_corpus() -> Corpus:
    return msgspec.json.decode(CORPUS_FILE.read_bytes(), type=Corpus)


@dataclass(frozen=True)
class Items:
    lemmas: Sequence[Lemma]
    # (lemma, cell) of every cell.
    forms: Sequence[tuple[Lemma, int]]
    # (forms, 7, 5): see phonology.encode.
    phonemes: NDArray[np.int64]
    # See Lemma.status; empty where the noun has no such form.
    statuses: NDArray[np.str_]

    def having(self, status: str) -> Mask:
        chosen: Mask = self.statuses == status
        return chosen

    def marked(self, chosen: Mask, status: str) -> "Items":
        return replace(self, statuses=np.where(chosen, status, self.statuses))

    def validating(self) -> "Items":
        chosen = np.array([cell == lemma.validation for lemma, cell in self.forms])
        return self.marked(chosen, "validation")

    def without_added_nouns(self) -> "Items":
        """The paper's preliminary corpus: only the nouns that were drawn at random."""
        return self.marked(np.array([lemma.drawn != "random" for lemma, _ in self.forms]), "")

    def genders(self) -> NDArray[np.str_]:
        return np.array([lemma.gender for lemma, _ in self.forms])

    def in_cell(self, key: str) -> Mask:
        return np.array([CELLS[cell].key == key for _, cell in self.forms])

    def lemma_units(self) -> NDArray[np.int64]:
        return np.array([lemma.unit for lemma, _ in self.forms])

    def other_units(self, condition: Condition) -> NDArray[np.float32]:
        return np.concatenate(
            [condition.encode([cell], lemma.gender, lemma.animate) for lemma, cell in self.forms]
        )

    def chances(self) -> NDArray[np.float64]:
        """How likely each form is on a trial: the paper's log(f + 1) / log(f_max), normalised."""
        counts = [lemma.counts[cell] for lemma, cell in self.forms]
        weights = np.log1p(counts) * self.having("trained")
        chances: NDArray[np.float64] = weights / weights.sum()
        return chances


def items_of(lemmas: Sequence[Lemma]) -> Items:
    forms = [(lemma, cell.index) for lemma in lemmas for cell in CELLS]
    phonemes = np.stack([encode(lemma.forms[cell] or lemma.noun) for lemma, cell in forms])
    statuses = np.array([lemma.forms[cell] and lemma.status(cell) for lemma, cell in forms])
    return Items(lemmas, forms, phonemes, statuses)
