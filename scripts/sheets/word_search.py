"""Choosing the words to memorise: those that, with their compounds, mend the most errors."""

from dataclasses import dataclass

import numpy as np

from scripts.sheets.cue_search import Floats, Ints, Mask
from scripts.sheets.table import NounTable

# A word must mend this share of all noun uses to be worth remembering, and have as much by
# itself: Telefon is no reason to learn das Fon.
LEAST_SHARE = 1e-5


@dataclass(frozen=True)
class Words:
    rows: tuple[int, ...]
    # For each noun, the row of the word that settles it, or -1.
    settled_by: Ints
    # What the first word left out would have gained: the going price of a place on the list.
    price: float

    @property
    def open(self) -> Mask:
        """The nouns that are left to the cues."""
        return self.settled_by < 0


class WordSearch:
    def __init__(self, table: NounTable, with_compounds: bool) -> None:
        self.table = table
        allowed = table.teachable & (table.weights >= LEAST_SHARE)
        row_of = {table.nouns[row]: row for row in np.flatnonzero(allowed).tolist()}
        pairs = [
            (row, row_of[word], len(word))
            for row, noun in enumerate(table.nouns)
            for word in (noun, *(table.families.last_parts(noun) if with_compounds else ()))
            if word in row_of
        ]
        self._nouns, self._words, self._lengths = np.array(pairs).T
        self._agrees = table.genders[self._nouns] == table.genders[self._words]

    def best(self, predicted: Ints, weights: Floats, budget: int) -> Words:
        """Greedy, given what the cues predict. Of two last parts, the longer settles a noun."""
        size = len(predicted)
        right = (predicted == self.table.genders).astype(float)
        settled_by, settled_length = np.full(size, -1), np.zeros(size, int)
        # Only a word that mends something can gain.
        mends = np.zeros(size, bool)
        mends[self._words[self._agrees & (right[self._nouns] == 0)]] = True
        mends[self._words[self._nouns == self._words]] |= self._breaks_a_last_part()
        useful = mends[self._words]
        nouns, words, lengths, agrees = (
            column[useful] for column in (self._nouns, self._words, self._lengths, self._agrees)
        )
        weights = weights[nouns]
        rows: list[int] = []
        while True:
            free = lengths > settled_length[nouns]
            gains = np.bincount(words, free * weights * (agrees - right[nouns]), size)
            row = int(gains.argmax())
            if len(rows) == budget or gains[row] < LEAST_SHARE:
                return Words(tuple(rows), settled_by, max(float(gains[row]), LEAST_SHARE))
            rows.append(row)
            taken = free & (words == row)
            right[nouns[taken]] = agrees[taken]
            settled_by[nouns[taken]], settled_length[nouns[taken]] = row, lengths[taken]

    def _breaks_a_last_part(self) -> Mask:
        """Die Antwort may be needed once das Wort is chosen, though a cue had it right."""
        return np.isin(self._words[self._nouns == self._words], self._nouns[~self._agrees])
