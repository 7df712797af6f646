"""What the known nouns say about a word: those that end or begin like it, and those inside it.

Each noun stands on one sorted shelf twice, read forward and read backward, so that the nouns with
one beginning or one ending lie together and two binary searches count them.

A word that is itself known is left out of every answer. That is what lets a model train on the
same nouns that it consults.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from app.guesser.spellings import BACKWARD, BREAK, FORWARD, WIDTH, Indices, Spellings, as_keys

Numbers = NDArray[np.float32]

# The pieces of a word, at either end, that may be nouns themselves: the longest known noun, the
# next longest, and all up to the nearest hyphen or space.
LONGEST, NEXT_LONGEST, TO_BREAK = range(3)

_SIZES = np.arange(WIDTH + 1)
# Row n keeps the first n letters.
_KEEP = np.tri(WIDTH + 1, WIDTH, -1, np.uint8) * np.uint8(255)
# Sorts every backward reading after every forward one.
_MARK = np.zeros((2, WIDTH), np.uint8)
_MARK[BACKWARD, 0] = 128
_DIRECTIONS = np.array([[FORWARD], [BACKWARD]])
# Steps along the shelf to a word's neighbours; the second row steps over the word itself.
_NEARBY = np.array([[-3, -2, -1, 0, 1, 2], [-3, -2, -1, 1, 2, 3]])


@dataclass(frozen=True, slots=True)
class Relatives:
    """Sizes count letters from the start (FORWARD) or the end (BACKWARD).

    A gender is 1 + its index in `Language.genders`, and 0 stands for "not a known noun".
    """

    # (word, direction, size, gender): how many other nouns share that many letters.
    counts: Numbers
    # (word, direction, size): the same for any gender; the gender of the noun those letters spell.
    totals: Numbers
    spelled: NDArray[np.int8]
    # (word, direction): the most letters shared with any other noun.
    shared: Indices
    # (word, direction, piece); a piece that is not there has size 0.
    piece_sizes: Indices
    piece_genders: NDArray[np.int8]
    # (word, neighbour): the rows of the nouns next to it in the alphabet, and False where the
    # alphabet has ended instead.
    neighbours: NDArray[np.int32]
    is_neighbour: NDArray[np.bool_]


@cache
def one_hot(gender_count: int) -> Numbers:
    """Row n counts one noun of gender n, and row 0 none."""
    return np.eye(1 + gender_count, gender_count, -1, np.float32)


def _longest(found: NDArray[np.bool_]) -> Indices:
    sizes: Indices = (found * _SIZES).max(2)
    return sizes


class Kin:
    """The nouns that may be consulted. No two are spelled alike."""

    def __init__(self, nouns: Spellings, genders: NDArray[np.int8], gender_count: int) -> None:
        self._keys = keys = as_keys(nouns.codes | _MARK).ravel()
        order = keys.argsort()
        # In place, as a sorted copy would double the memory.
        keys.sort()
        self.gender_count = gender_count
        self.nouns, self.genders = nouns, genders
        self._alphabetical = (order[: len(nouns)] // 2).astype(np.int32)
        self._genders = genders[order // 2] + np.int8(1)
        self._one_hot = one_hot(gender_count)
        self._ones = np.ones(gender_count, np.float32)
        self._running = np.zeros((len(keys) + 1, gender_count), np.float32)
        self._one_hot[self._genders].cumsum(0, out=self._running[1:])

    def has(self, words: Spellings) -> NDArray[np.bool_]:
        return np.isin(as_keys(words.forward), as_keys(self.nouns.forward))

    def relatives(self, words: Spellings) -> Relatives:
        # One search for each size of each word, in both directions: (search, direction).
        owners, sizes = (words.lengths[:, None] >= _SIZES).nonzero()
        keep = _KEEP.take(sizes, 0)[:, None]
        starts = words.codes.take(owners, 0) & keep | _MARK
        lowest = as_keys(starts)
        first = self._keys.searchsorted(lowest)
        after = self._keys.searchsorted(as_keys(starts | ~keep), "right")
        found = self._genders.take(first, mode="clip") * (
            self._keys.take(first, mode="clip") == lowest
        )

        # A word's last search is for all of it, and finds its own entry if it has one.
        whole = (words.lengths + 1).cumsum() - 1
        own = found[whole, FORWARD]
        found[whole] = 0
        own_count = self._one_hot.take(own.take(owners), 0)[:, None]
        counts = np.zeros((len(words), 2, WIDTH + 1, self.gender_count), np.float32)
        counts[owners, :, sizes] = (
            self._running.take(after, 0) - self._running.take(first, 0) - own_count
        )
        # No letters at all are shared with no noun.
        counts[:, :, 0] = 0
        totals = counts @ self._ones
        spelled = np.zeros(totals.shape, np.int8)
        spelled[owners, :, sizes] = found

        pieces = np.empty((len(words), 2, 3), np.intp)
        is_noun = spelled > 0
        pieces[..., LONGEST] = longest = _longest(is_noun)
        pieces[..., NEXT_LONGEST] = _longest(is_noun & (longest[..., None] > _SIZES))
        pieces[..., TO_BREAK] = (words.codes == BREAK).argmax(2)
        piece_genders = spelled[np.arange(len(words))[:, None, None], _DIRECTIONS, pieces]

        places = first[whole, FORWARD, None] + _NEARBY.take(own, 0, mode="clip")
        neighbours = self._alphabetical.take(places, mode="clip")
        exist = (places >= 0) & (places < len(self._alphabetical))
        shared = _longest(totals > 0)
        return Relatives(counts, totals, spelled, shared, pieces, piece_genders, neighbours, exist)
