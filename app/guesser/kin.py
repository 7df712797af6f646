"""What the known nouns say about a word: those that end or begin like it, and those inside it.

A word that is itself known is left out of every answer. That is what lets a model train on the
same nouns that it consults.
"""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from app.guesser.spellings import BREAK, WIDTH, Codes, Indices, Spellings, as_keys

# Row n keeps the first n letters of a word.
_KEEP = np.tri(WIDTH + 1, WIDTH, -1, np.uint8) * np.uint8(255)
_LENGTHS = np.arange(WIDTH + 1)
_NEARBY = np.array([-3, -2, -1, 0, 1, 2])


@dataclass(frozen=True, slots=True)
class Matches:
    """What is known about the first n letters of each word, read in one direction."""

    # (word, n, gender): how many other nouns start with them; (word, n): of any gender.
    counts: NDArray[np.float32]
    totals: NDArray[np.float32]
    # (word, n): 1 + the gender of the other noun that they spell, or 0.
    parts: NDArray[np.int8]
    # (word,): where the word belongs on the shelf, and whether it is there.
    places: Indices
    known: NDArray[np.bool_]


class Shelf:
    """Nouns in alphabetical order, so that those with one start lie together."""

    def __init__(self, codes: Codes, genders: NDArray[np.int8], gender_count: int) -> None:
        self.order = as_keys(codes).argsort()
        self._keys = as_keys(codes)[self.order]
        self._genders = genders[self.order]
        self._one_hot = np.eye(gender_count, dtype=np.float32)
        self._ones = np.ones(gender_count, np.float32)
        self._running = np.zeros((len(codes) + 1, gender_count), np.float32)
        self._one_hot[self._genders].cumsum(0, out=self._running[1:])

    def match(self, codes: Codes, lengths: Indices) -> Matches:
        words, sizes = (lengths[:, None] >= _LENGTHS).nonzero()
        keep = _KEEP[sizes]
        starts = codes[words] & keep
        first = self._keys.searchsorted(as_keys(starts))
        after = self._keys.searchsorted(as_keys(starts | ~keep), "right")
        is_noun = self._keys.take(first, mode="clip") == as_keys(starts)
        genders = self._genders.take(first, mode="clip")

        whole = sizes == lengths[words]
        known = is_noun[whole]
        own = self._one_hot[genders[whole]] * known[:, None]
        counts = np.zeros((len(codes), WIDTH + 1, len(self._one_hot)), np.float32)
        counts[words, sizes] = self._running[after] - self._running[first] - own[words]
        parts = np.zeros((len(codes), WIDTH + 1), np.int8)
        parts[words, sizes] = (genders + 1) * (is_noun & ~whole)
        return Matches(counts, counts @ self._ones, parts, first[whole], known)

    def nearby(self, matches: Matches) -> tuple[Indices, NDArray[np.bool_]]:
        """(word, neighbour): the nouns on either side, and False for places off the shelf."""
        places = matches.places[:, None] + _NEARBY + (matches.known[:, None] & (_NEARBY >= 0))
        return self.order.take(places, mode="clip"), (places >= 0) & (places < len(self.order))


class Part(IntEnum):
    """The pieces of a word that may be nouns themselves."""

    # The longest known noun that it ends in, the next longest, and what follows its last break.
    HEAD, SHORTER_HEAD, LAST_WORD = 0, 1, 2
    # The longest known noun that it begins with, and what precedes its first break.
    BASE, FIRST_WORD = 3, 4


@dataclass(frozen=True, slots=True)
class Relatives:
    endings: Matches
    beginnings: Matches
    # (word, Part): its length in letters or 0, and 1 + its gender or 0.
    sizes: Indices
    genders: NDArray[np.int8]


def longest(found: NDArray[np.bool_]) -> Indices:
    """(word, n) -> (word,): the largest n at which something was found, or 0."""
    sizes: Indices = (found * _LENGTHS).max(1)
    return sizes


class Kin:
    """The nouns that may be consulted. No two are spelled alike."""

    def __init__(self, nouns: Spellings, genders: NDArray[np.int8], gender_count: int) -> None:
        self.nouns = nouns
        self.genders = genders
        self.gender_count = gender_count
        self.by_beginning = Shelf(nouns.forward, genders, gender_count)
        self.by_ending = Shelf(nouns.backward, genders, gender_count)

    def has(self, words: Spellings) -> NDArray[np.bool_]:
        return np.isin(as_keys(words.forward), as_keys(self.nouns.forward))

    def relatives(self, words: Spellings) -> Relatives:
        endings = self.by_ending.match(words.backward, words.lengths)
        beginnings = self.by_beginning.match(words.forward, words.lengths)
        sizes = np.empty((len(words), len(Part)), np.intp)
        is_head = endings.parts > 0
        sizes[:, Part.HEAD] = head = longest(is_head)
        sizes[:, Part.SHORTER_HEAD] = longest(is_head & (head[:, None] > _LENGTHS))
        sizes[:, Part.LAST_WORD] = (words.backward == BREAK).argmax(1)
        sizes[:, Part.BASE] = longest(beginnings.parts > 0)
        sizes[:, Part.FIRST_WORD] = (words.forward == BREAK).argmax(1)
        rows = np.arange(len(words))[:, None]
        last, first = sizes[:, : Part.BASE], sizes[:, Part.BASE :]
        genders = np.concatenate([endings.parts[rows, last], beginnings.parts[rows, first]], 1)
        return Relatives(endings, beginnings, sizes, genders)
