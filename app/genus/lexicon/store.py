"""A language's dictionary: one row a noun, and an index from any form to its rows.

Rows are sorted by their reversed spelling, so the nouns with one ending lie together; homographs
follow one another, the commonest first. Rows are parsed on demand, which keeps start-up short and
memory small.
"""

import io
import zlib
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate, islice

import marisa_trie

from genus.exports import Export, cached_on_export
from genus.lexicon.entry import Entry, from_row
from genus.lexicon.keys import index_key, row_order, shared_start
from genus.lexicon.words import WORDS, Words

ROWS = "lexicon.tsv.gz"
INDEX = "forms.marisa"
INDEX_RECORD = "<I"
_GZIP = 16 + zlib.MAX_WBITS
_PAGE = 16


class Lexicon:
    def __init__(self, export: Export) -> None:
        self.export = export
        self.language = export.language
        # One block of bytes and each row's offset: a list of rows would double the memory.
        packed = export.read(ROWS)
        # A gzip file ends with its length; without it, the buffer would grow by copying.
        self._table = zlib.decompress(packed, _GZIP, int.from_bytes(packed[-4:], "little"))
        lengths = map(len, io.BytesIO(self._table))
        self._starts = array("I", accumulate(lengths))
        self._index = marisa_trie.RecordTrie(INDEX_RECORD).frombytes(export.read(INDEX))

    @cached_property
    def words(self) -> Words:
        """Those of other classes, of which there may be none."""
        return Words(self.export.read(WORDS))

    def _row(self, row: int) -> str:
        return self._table[self._starts[row] : self._starts[row + 1] - 1].decode()

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, row: int) -> Entry:
        line, first = self._table[self._starts[row] : self._starts[row + 1] - 1], row
        noun = line[: line.index(b"\t") + 1]
        while first and self._table.startswith(noun, self._starts[first - 1]):
            first -= 1
        return from_row(line.decode(), row - first + 1)

    def __iter__(self) -> Iterator[Entry]:
        return map(self.__getitem__, range(len(self)))

    def noun(self, row: int) -> str:
        start = self._starts[row]
        return self._table[start : self._table.index(b"\t", start)].decode()

    def cells(self, rows: Iterable[int]) -> Iterator[list[str]]:
        """Each row unparsed, in the order of COLUMNS: several times faster than whole entries."""
        return (self._row(row).split("\t") for row in rows)

    def lines(self) -> Iterator[str]:
        """Every row as it is stored, for a pass over them all."""
        return map(bytes.decode, islice(io.BytesIO(self._table), 1, None))

    def candidates(self, word: str) -> list[Entry]:
        """Every noun with a form that is spelled roughly like `word`."""
        return [self[row] for (row,) in sorted(self._index.get(index_key(word), ()))]

    def has_form(self, word: str) -> bool:
        """Whether `candidates` has any, without reading them."""
        return index_key(word) in self._index

    def begins_form(self, start: str) -> bool:
        return next(self._index.iterkeys(index_key(start)), None) is not None

    def beginning(self, start: str, most: int) -> list[Entry]:
        """The nouns with a form that begins roughly so; none if more than `most` forms do."""
        found = list(islice(self._index.iteritems(index_key(start)), most + 1))
        rows = {row for _, (row,) in found} if len(found) <= most else ()
        return [self[row] for row in sorted(rows)]

    def homographs(self, noun: str) -> list[Entry]:
        """The entries with exactly this headword, the commonest first."""
        return [entry for entry in self.candidates(noun) if entry.noun == noun]

    def get(self, noun: str) -> Entry | None:
        """The commonest of them."""
        return next(iter(self.homographs(noun)), None)

    def longest_ending(self, word: str) -> str:
        """The longest end of a word that any noun has, in lower case."""
        order = row_order(word)
        place = self._place(order)
        beside = range(max(place - 1, 0), min(place + 1, len(self)))
        return max((shared_start(order, self._order(row)) for row in beside), key=len)[::-1]

    def rows_ending_in(self, ending: str, within: range | None = None) -> range:
        first = row_order(ending)
        start, stop = self._place(first), self._place(first + "\U0010ffff")
        if within is None:
            return range(start, stop)
        return range(max(start, within.start), min(stop, within.stop))

    def _order(self, row: int) -> str:
        return row_order(self.noun(row))

    @cached_property
    def _guide(self) -> list[str]:
        """As at the top of a dictionary's pages, so that a search need read only a few rows."""
        return list(map(self._order, range(0, len(self), _PAGE)))

    def _place(self, order: str) -> int:
        end = bisect_left(self._guide, order) * _PAGE
        rows = range(len(self))
        return bisect_left(rows, order, max(end - _PAGE, 0), min(end, len(rows)), key=self._order)


@cached_on_export
def lexicon_of(export: Export) -> Lexicon:
    return Lexicon(export)
