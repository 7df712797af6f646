"""The nouns that sheets are fitted on: every classroom noun with a gender and a frequency."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from app.languages import Language
from app.lexicon import Entry, Lexicon
from app.sheets.cues import Cue
from scripts.sheets.cue_search import Floats, Ints, Mask, Pools
from scripts.sheets.families import Families
from scripts.sheets.inventory import candidate_cues, suits_a_sheet


@dataclass(frozen=True, eq=False)
class NounTable:
    language: Language
    # Commonest first.
    entries: Sequence[Entry]
    candidates: Sequence[Cue]
    families: Families

    @cached_property
    def nouns(self) -> list[str]:
        return [entry.noun for entry in self.entries]

    @cached_property
    def weights(self) -> Floats:
        """Each noun's share of all uses."""
        frequencies = np.array([entry.frequency for entry in self.entries])
        return np.asarray(frequencies / frequencies.sum())

    @cached_property
    def genders(self) -> Ints:
        return self.coded(entry.gender for entry in self.entries)

    @cached_property
    def simple(self) -> Mask:
        return np.array([not self.families.is_compound(noun) for noun in self.nouns])

    @cached_property
    def teachable(self) -> Mask:
        """Fit to be memorised. One article would mislead for le or la ministre."""
        return np.array(
            [e.kind != "either" and suits_a_sheet(self.language, e) for e in self.entries]
        )

    @cached_property
    def pools(self) -> Pools:
        words = [noun.lower() for noun in self.nouns]
        matches = [np.fromiter(map(bool, map(cue.test, words)), bool) for cue in self.candidates]
        return Pools(np.column_stack(matches), self.genders, self.simple)

    def recall(self, right: Mask) -> Floats:
        """The share of each gender's uses that is right."""
        won = np.bincount(self.genders, self.weights * right)
        return np.asarray(won / np.bincount(self.genders, self.weights))

    def coded(self, genders: Iterable[str]) -> Ints:
        return np.fromiter(map(self.language.genders.index, genders), np.intp)


def noun_table(lexicon: Lexicon) -> NounTable:
    entries = sorted(
        (entry for entry in lexicon if entry.frequency and entry.gender and entry.classroom),
        key=lambda entry: (-entry.frequency, entry.noun),
    )
    candidates = candidate_cues(lexicon.language, (entry.noun for entry in entries))
    return NounTable(lexicon.language, entries, candidates, Families(lexicon, candidates))
