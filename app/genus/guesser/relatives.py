"""What the known words say about a word: those that end or begin like it, and those inside it.

Words are rows of bytes, so that a whole batch is compared and hashed without a Python loop.
Each known word is in one sorted array twice, read forward and read backward, so that the words
with one beginning or one ending lie together and binary searches count them.

A word's `kind` is its gender's index or, after the genders, one of OTHER_KINDS.
"""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# This many letters are kept of either end of a word.
WIDTH = 16
FORWARD, BACKWARD = 0, 1
# 0 pads a row, and 1 sorts just after the padding. A space and a hyphen are the same BREAK.
BREAK, FOREIGN, _FIRST_LETTER = 2, 3, 4
# Codes leave a byte's highest bit free. In a larger script, rare characters share a code.
_MOST_LETTERS = 128 - _FIRST_LETTER
BREAKS = " -"

OTHER_KINDS = ("verb", "adjective")
# A word is cut before each of its last letters, up to this many. Cut 0 leaves it whole.
CUTS = 13
# Two more, for a word of several: after its first word, and after the hyphen that follows.
ALL_CUTS = 1 + CUTS + 2
# How a known word can match one side of a cut: by being it, or by beginning or ending so.
IS, EXTENDS = 0, 1
NEIGHBOURS = 6

Codes = NDArray[np.uint8]
Kinds = NDArray[np.int8]
# Sorts every backward reading after every forward one.
MARK = np.zeros((2, WIDTH), np.uint8)
MARK[BACKWARD, 0] = 128
# Row n keeps the first n letters.
_KEEP = np.tri(WIDTH, WIDTH, -1, np.uint8) * np.uint8(255)
# What follows them in a key just before those letters, just after, and after all that begin so.
_BOUNDS = ~_KEEP[:, None] & np.array([[0], [1], [127]], np.uint8)
_BOUNDS[0] = 0
_AROUND = np.arange(NEIGHBOURS) - NEIGHBOURS // 2


class Alphabet(dict[int, int]):
    """Code point -> code, as `str.translate` wants it."""

    def __init__(self, letters: str) -> None:
        self.letters = letters
        self.size = _FIRST_LETTER + min(len(letters), _MOST_LETTERS)
        self.update({ord(c): _FIRST_LETTER + n % _MOST_LETTERS for n, c in enumerate(letters)})
        self.update(dict.fromkeys(map(ord, BREAKS), BREAK))

    def __missing__(self, point: int) -> int:
        """Another language's accent is read as the bare letter."""
        return self.get(ord(unicodedata.normalize("NFD", chr(point))[0]), FOREIGN)

    def spell(self, word: str) -> bytes:
        return word.lower().translate(self).encode("ascii")


def both_ends(word: bytes) -> bytes:
    """Its first letters, then its last letters read backward."""
    return word[:WIDTH].ljust(WIDTH, b"\0") + word[: -WIDTH - 1 : -1].ljust(WIDTH, b"\0")


def as_keys(codes: Codes) -> NDArray[np.bytes_]:
    """Each row as one string, which numpy can sort and search."""
    return codes.view(f"S{WIDTH}")[..., 0]


def _searchable(*sizes: int) -> bytes:
    return bytes(size if 0 < size < WIDTH else 0 for size in sizes)


# For a word of each length, the sizes of the two sides of each cut. 0 matches nothing.
_SIDES = [
    b"".join(_searchable(length - cut, cut * (cut <= length)) for cut in range(1 + CUTS))
    for length in range(WIDTH + CUTS + 1)
]


def _row(word: bytes) -> bytes:
    length, first = min(len(word), WIDTH + CUTS), word.find(BREAK)
    last = len(word) - 1 - word.rfind(BREAK)
    parts = _searchable(first, last, first + 1, last + 1) if first > 0 else bytes(4)
    return both_ends(word) + _SIDES[length] + parts + bytes((length,))


class Relatives(NamedTuple):
    # (word, direction, WIDTH) and (word, 1)
    codes: Codes
    lengths: Codes
    # (word, 1): whether it has a space or a hyphen.
    is_several: NDArray[np.bool_]
    # (word, cut, direction, match, kind): how many other words match that side of the cut.
    counts: NDArray[np.int32]
    # (word, NEIGHBOURS, WIDTH) and (word, NEIGHBOURS): the words next to it in the alphabet.
    neighbours: Codes
    neighbour_kinds: Kinds


class KnownWords:
    """The words that may be consulted."""

    def __init__(self, readings: Codes, kinds: Kinds, gender_count: int) -> None:
        """`readings` are sorted, and `kinds` has one for each."""
        self.readings, self.kinds, self.gender_count = readings, kinds, gender_count
        self._keys = as_keys(readings)
        self._one_hot = np.eye(gender_count + len(OTHER_KINDS), dtype=np.int32)
        self._running = np.zeros((len(kinds) + 1, len(self._one_hot)), np.int32)
        for kind, column in enumerate(self._running[1:].T):
            np.cumsum(kinds == kind, out=column)

    def relatives(self, words: Sequence[bytes], own: Kinds | None = None) -> Relatives:
        """`own` gives the genders of words that are known themselves, to leave each one out.

        That is what lets a model train on the same nouns that it consults.
        """
        rows = np.frombuffer(b"".join(map(_row, words)), np.uint8).reshape(len(words), -1)
        codes, lengths = rows[:, : 2 * WIDTH].reshape(-1, 2, WIDTH), rows[:, -1:]
        sizes = rows[:, 2 * WIDTH : -1].reshape(-1, ALL_CUTS, 2)
        sides = codes[:, None] & _KEEP.take(sizes, 0) | MARK
        # (word, cut, direction, bound)
        places = self._keys.searchsorted(as_keys(sides[..., None, :] | _BOUNDS.take(sizes, 0)))
        running = self._running.take(places, 0)
        counts = running[..., 1:, :] - running[..., :1, :]
        # A word too long to be searched whole lands at the array's start, among strangers.
        around = places[:, 0, FORWARD, :1] + _AROUND
        if own is not None:
            matches = np.stack([sizes == lengths[..., None], sizes > 0], -1)
            counts -= matches[..., None] * self._one_hot[own][:, None, None, None]
            around += (_AROUND >= 0) & (sizes[:, 0, FORWARD, None] > 0)
        neighbours = self.readings.take(around, 0, mode="clip")
        kinds, is_several = self.kinds.take(around, mode="clip"), sizes[:, -1, :1] > 0
        return Relatives(codes, lengths, is_several, counts, neighbours, kinds)
