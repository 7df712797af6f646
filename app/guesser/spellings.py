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
BREAK = 1
# What encoding as ASCII leaves of a character that has no code.
FOREIGN = ord("?")
FORWARD, BACKWARD = 0, 1
_LATIN_END = 0x250

Codes = NDArray[np.uint8]
Indices = NDArray[np.intp]


@dataclass(frozen=True, slots=True)
class Spellings:
    # (word, direction, WIDTH)
    codes: Codes
    lengths: Indices

    @property
    def forward(self) -> Codes:
        return self.codes[:, FORWARD]

    @property
    def backward(self) -> Codes:
        return self.codes[:, BACKWARD]

    def __len__(self) -> int:
        return len(self.lengths)

    def __getitem__(self, rows: slice | Indices | NDArray[np.bool_]) -> "Spellings":
        return Spellings(self.codes[rows], self.lengths[rows])


def as_keys(codes: Codes) -> NDArray[np.bytes_]:
    """Each row as one string, which numpy can sort and search."""
    return codes.view(f"S{WIDTH}")[..., 0]


@cache
def _code_table(language: Language) -> list[int]:
    """Code point -> code. Another language's accent is read as the bare letter."""
    letters = ["'", *string.ascii_lowercase, *language.plain_spellings]
    codes = {"-": BREAK, " ": BREAK}
    codes |= {letter: code for code, letter in enumerate(letters, BREAK + 1)}
    return [
        codes.get(letter, codes.get(unicodedata.normalize("NFD", letter)[0], FOREIGN))
        for letter in map(chr, range(_LATIN_END))
    ]


def from_codes(words: Iterable[bytes]) -> Spellings:
    rows, lengths = bytearray(), []
    for word in words:
        letters = word[-WIDTH:]
        rows += letters.ljust(WIDTH, b"\0") + letters[::-1].ljust(WIDTH, b"\0")
        lengths.append(len(letters))
    codes = np.frombuffer(rows, np.uint8).reshape(-1, 2, WIDTH)
    return Spellings(codes, np.array(lengths, np.intp))


def spell(language: Language, words: Iterable[str]) -> Spellings:
    table = _code_table(language)
    return from_codes(word.lower().translate(table).encode("ascii", "replace") for word in words)
