"""How the dictionary is sorted and indexed."""

import re
import unicodedata

_UNDECOMPOSED = str.maketrans({"œ": "oe", "æ": "ae", "đ": "d"})
_IGNORED = re.compile(r"[\u0300-\u036f '.-]")
_SPELLED_OUT = re.compile(r"(?<=[aou])e+|(?<=d)j+")


def bare_letters(word: str) -> str:
    """Without case, accents, spaces or hyphens."""
    word = word.casefold()
    if word.isascii() and word.isalpha():
        return word
    return _IGNORED.sub("", unicodedata.normalize("NFD", word.translate(_UNDECOMPOSED)))


def index_key(word: str) -> str:
    """A key that all ways of typing a word share. Part of the export format: do not change it."""
    return _SPELLED_OUT.sub("", bare_letters(word))


def row_order(noun: str) -> str:
    return noun.lower()[::-1]
