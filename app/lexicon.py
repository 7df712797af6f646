"""A language's dictionary: one row a noun, and an index from any form to its rows.

Rows are sorted by their reversed spelling, so the nouns with one ending lie together. They are
parsed on demand, which keeps start-up short and memory small.
"""

import gzip
import io
import re
import unicodedata
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from functools import cache
from itertools import accumulate

import marisa_trie

from app.exports import Export

ROWS = "lexicon.tsv.gz"
INDEX = "forms.marisa"
INDEX_RECORD = "<I"

CASES = (
    "nominative", "genitive", "dative", "accusative", "instrumental", "locative", "vocative",
)  # fmt: skip
NAME_FLAGS = frozenset({"name", "abbreviation"})
# The end of such an entry says nothing about gender, so nothing is learnt or counted from it.
UNTELLING_FLAGS = NAME_FLAGS | {"plural-only"}
# Kept out of suggestions, examples, quizzes and sheets; still answered when typed.
UNFIT_FLAGS = NAME_FLAGS | {"obscene"}


@dataclass(frozen=True, slots=True)
class Entry:
    noun: str
    # The usual one first. Empty for a German noun that exists only in the plural.
    genders: tuple[str, ...]
    # Occurrences of all its forms per million words; 0 when unknown.
    frequency: float = 0.0
    # train, validation or test; empty for a noun that no model learns from or is scored on.
    split: str = ""
    # plural-only, aspirate, name, abbreviation, obscene, animate, ijekavian, overshadowed.
    flags: tuple[str, ...] = ()
    # Why it has several genders: homographs, either or variants. Empty when not known.
    kind: str = ""
    # A short English sense for each of `genders`, or one gloss for the noun.
    senses: tuple[str, ...] = ()
    plurals: tuple[str, ...] = ()
    # Other spellings and inflected forms that lead here, beyond `plurals` and `paradigm`.
    forms: tuple[str, ...] = ()
    # CASES in the singular, then in the plural; a cell may be empty.
    paradigm: tuple[str, ...] = ()
    ipa: str = ""
    # The letters and the sounds of its derivational suffix, where one is known.
    suffix: str = ""
    suffix_ipa: str = ""
    formation: str = ""

    @property
    def gender(self) -> str:
        """The usual gender, or an empty string."""
        return self.genders[0] if self.genders else ""

    @property
    def plural_only(self) -> bool:
        return "plural-only" in self.flags

    @property
    def classroom(self) -> bool:
        return UNFIT_FLAGS.isdisjoint(self.flags)

    @property
    def inflected(self) -> tuple[str, ...]:
        return self.plurals + self.paradigm + self.forms


COLUMNS = tuple(column.name for column in fields(Entry))


def _several(cell: str) -> tuple[str, ...]:
    return tuple(cell.split("|")) if cell else ()


def _parse(row: str) -> Entry:
    noun, genders, frequency, split, flags, kind, senses, plurals, forms, paradigm, *rest = (
        row.split("\t")
    )
    return Entry(
        noun, _several(genders), float(frequency or 0), split, _several(flags), kind,
        _several(senses), _several(plurals), _several(forms), _several(paradigm), *rest,
    )  # fmt: skip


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


class Lexicon:
    def __init__(self, export: Export) -> None:
        self.export = export
        self.language = export.language
        # One block of bytes and each row's offset: a list of rows would double the memory.
        self._table = gzip.decompress(export.read(ROWS))
        lengths = map(len, io.BytesIO(self._table))
        self._starts = array("I", accumulate(lengths))
        self._index = marisa_trie.RecordTrie(INDEX_RECORD).frombytes(export.read(INDEX))

    def _row(self, row: int) -> str:
        return self._table[self._starts[row] : self._starts[row + 1] - 1].decode()

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, row: int) -> Entry:
        return _parse(self._row(row))

    def __iter__(self) -> Iterator[Entry]:
        return map(self.__getitem__, range(len(self)))

    def noun(self, row: int) -> str:
        start = self._starts[row]
        return self._table[start : self._table.index(b"\t", start)].decode()

    def leading_columns(self, count: int, rows: Iterable[int]) -> Iterator[list[str]]:
        """The first cells of each row: several times faster than whole entries."""
        return (self._row(row).split("\t", count)[:count] for row in rows)

    def candidates(self, word: str) -> list[Entry]:
        """Every noun with a form that is spelled roughly like `word`."""
        return [_parse(self._row(row)) for (row,) in self._index.get(index_key(word), ())]

    def get(self, noun: str) -> Entry | None:
        """The entry with exactly this headword."""
        return next((entry for entry in self.candidates(noun) if entry.noun == noun), None)

    def rows_ending_in(self, ending: str, within: range | None = None) -> range:
        def order(row: int) -> str:
            return row_order(self.noun(row))

        rows, first = range(len(self)) if within is None else within, row_order(ending)
        start = bisect_left(rows, first, key=order)
        return rows[start : bisect_left(rows, first + "\U0010ffff", start, key=order)]


@cache
def lexicon_of(export: Export) -> Lexicon:
    return Lexicon(export)
