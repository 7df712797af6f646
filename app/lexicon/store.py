"""A language's dictionary: one row a noun, and an index from any form to its rows.

Rows are sorted by their reversed spelling, so the nouns with one ending lie together. They are
parsed on demand, which keeps start-up short and memory small.
"""

import gzip
import io
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import accumulate

import marisa_trie

from app.exports import Export
from app.lexicon.entry import Entry
from app.lexicon.keys import index_key, row_order

ROWS = "lexicon.tsv.gz"
INDEX = "forms.marisa"
INDEX_RECORD = "<I"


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
