"""Choosing the words to memorise: those that, with their compounds, mend the most errors."""

from dataclasses import dataclass

import numpy as np

from genus.sheets.cues import SHORTEST_FIRST_PART, SHORTEST_LAST_PART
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
        self._least = LEAST_SHARE if table.weighted else float(table.weights[0]) / 2
        allowed = table.teachable & (table.weights >= self._least)
        row_of = {table.words[row]: row for row in np.flatnonzero(allowed).tolist()}
        pairs, traps = [], []
        for row, word in enumerate(table.words):
            parts = table.families.last_parts(table.nouns[row]) if with_compounds else ()
            own = (word, *map(str.lower, parts))
            pairs += [(row, row_of[part], len(part)) for part in own if part in row_of]
            starts = range(SHORTEST_FIRST_PART, len(word) - SHORTEST_LAST_PART + 1)
            ends = (word[start:] for start in starts if with_compounds)
            traps += [(row, row_of[e], len(e)) for e in ends if e in row_of and e not in own]
        # Each noun with a word that settles it, or that it ends in by chance: Motor and Tor.
        self._nouns, self._words, self._lengths = np.array(pairs + traps, np.intp).reshape(-1, 3).T
        self._real = np.arange(len(self._nouns)) < len(pairs)
        self._agrees = table.genders[self._nouns] == table.genders[self._words]

    def best(self, predicted: Ints, weights: Floats, budget: int) -> Words:
        """Greedy, given what the cues predict. Of two last parts, the longer settles a noun.

        A word pays for the nouns that its letters would mislead a reader on, and earns nothing
        for those that it gets right by chance.
        """
        size = len(predicted)
        right = (predicted == self.table.genders).astype(float)
        settled_by, settled_length = np.full(size, -1), np.zeros(size, int)
        # Only a word that mends something can gain.
        mends = np.zeros(size, bool)
        mends[self._words[self._real & self._agrees & (right[self._nouns] == 0)]] = True
        mends[self._words[self._nouns == self._words]] |= self._breaks_a_last_part()
        useful = mends[self._words] & (self._real | ~self._agrees)
        columns = (self._nouns, self._words, self._lengths, self._agrees, self._real)
        nouns, words, lengths, agrees, real = (column[useful] for column in columns)
        weights = weights[nouns]
        rows: list[int] = []
        while True:
            free = lengths > settled_length[nouns]
            gains = np.bincount(words, free * weights * (agrees - right[nouns]), size)
            row = int(gains.argmax())
            if len(rows) == budget or gains[row] < self._least:
                return Words(tuple(rows), settled_by, max(float(gains[row]), self._least))
            rows.append(row)
            taken = free & real & (words == row)
            right[nouns[taken]] = agrees[taken]
            settled_by[nouns[taken]], settled_length[nouns[taken]] = row, lengths[taken]

    def _breaks_a_last_part(self) -> Mask:
        """Die Antwort may be needed once das Wort is chosen, though a cue had it right."""
        own = self._words[self._nouns == self._words]
        return np.isin(own, self._nouns[self._real & ~self._agrees])
