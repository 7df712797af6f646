"""Words as rows of bytes, so that a whole batch is compared and hashed without a Python loop."""

import string
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from app.languages import Language

# A longer word is read from its last letters, which decide its gender.
WIDTH = 32
# Codes are below SYMBOLS. 0 pads a row; a space and a hyphen are the same BREAK.
SYMBOLS = 64
FOREIGN, BREAK = 1, 2
_LATIN_END = 0x250

Codes = NDArray[np.uint8]
Indices = NDArray[np.intp]


@dataclass(frozen=True, slots=True)
class Spellings:
    # (word, WIDTH), from the first letter and from the last.
    forward: Codes
    backward: Codes
    lengths: Indices

    def __len__(self) -> int:
        return len(self.lengths)

    def __getitem__(self, rows: slice | Indices | NDArray[np.bool_]) -> "Spellings":
        return Spellings(self.forward[rows], self.backward[rows], self.lengths[rows])


def as_keys(codes: Codes) -> NDArray[np.bytes_]:
    """Each row as one string, which numpy can sort and search."""
    return codes.view(f"S{WIDTH}")[..., 0]


@cache
def _code_table(language: Language) -> Codes:
    """Code point -> code. Another language's accent is read as the bare letter."""
    letters = ["'", *string.ascii_lowercase, *language.plain_spellings]
    codes = {"\0": 0, "-": BREAK, " ": BREAK}
    codes |= {letter: code for code, letter in enumerate(letters, BREAK + 1)}
    table = [
        codes.get(letter, codes.get(unicodedata.normalize("NFD", letter)[0], FOREIGN))
        for letter in map(chr, range(_LATIN_END))
    ]
    return np.array([*table, FOREIGN], np.uint8)


def spell(language: Language, words: Iterable[str]) -> Spellings:
    forward = [word.lower()[-WIDTH:] for word in words]
    both = np.array([*forward, *(word[::-1] for word in forward)], f"U{WIDTH}")
    points = both.view(np.uint32).reshape(2, -1, WIDTH)
    codes = _code_table(language).take(points, mode="clip")
    return Spellings(codes[0], codes[1], np.array([len(word) for word in forward], np.intp))
