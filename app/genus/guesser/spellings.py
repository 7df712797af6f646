"""Words as rows of bytes, so that a whole batch is compared and hashed without a Python loop."""

import unicodedata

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

Codes = NDArray[np.uint8]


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
