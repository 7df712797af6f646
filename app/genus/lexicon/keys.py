"""How the dictionary is sorted and indexed."""

import re
import unicodedata
from functools import lru_cache
from itertools import takewhile
from operator import eq

_UNDECOMPOSED = str.maketrans({"œ": "oe", "æ": "ae", "đ": "d"})
# Marks that a script may write or leave out: Hebrew and Arabic vowel points, the Arabic tatweel,
# zero-width joiners, and stress on a Cyrillic vowel.
POINTS = re.compile(
    r"[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0640\u064b-\u0652\u0670\u200c\u200d]"
    r"|(?<=[аеиоуыэюяіє])[\u0300\u0301]"
)
# People leave out Latin and Greek accents, the dots of ё and the hamza of an alif. Any other mark
# makes another letter: й is not и, nor कि क.
_IGNORED = re.compile(
    rf"[ '.-]|(?<![Ѐ-ԯ])[\u0300-\u036f]+|(?<=е)\u0308|(?<=\u0627)[\u0653-\u0655]|{POINTS.pattern}"
)
_NO_JOINS = str.maketrans("", "", " '.-")
_SPELLED_OUT = re.compile(r"e(?<=[aou]e)e*|j(?<=dj)j*")


def bare_letters(word: str) -> str:
    """Without case, accents, spaces or hyphens."""
    word = word.casefold()
    if word.isascii():
        return word if word.isalpha() else word.translate(_NO_JOINS)
    bare = _IGNORED.sub("", unicodedata.normalize("NFD", word.translate(_UNDECOMPOSED)))
    return bare if bare.isascii() else unicodedata.normalize("NFC", bare)


def alphabetical(alphabet: str, word: str) -> str:
    """A key to sort by. Letters outside `alphabet` lose their accents."""
    letters = "".join(it if it in alphabet else bare_letters(it) for it in word.lower())
    return letters.translate(str.maketrans(alphabet, "".join(sorted(alphabet))))


def has_accent(word: str) -> bool:
    """Whether it has a mark that others might leave out."""
    return not word.isascii() and bare_letters(word) != word.lower().translate(_NO_JOINS)


# One word is looked for among the nouns, the other words and the parts, one after the other.
@lru_cache(maxsize=8)
def index_key(word: str) -> str:
    """A key that all ways of typing a word share. Part of the export format: do not change it."""
    return _SPELLED_OUT.sub("", bare_letters(word))


def row_order(noun: str) -> str:
    return noun.lower()[::-1]


def shared_start(one: str, other: str) -> str:
    return one[: sum(takewhile(bool, map(eq, one, other)))]
