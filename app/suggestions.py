"""Nouns that the user may be typing, or may have meant."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from heapq import nsmallest

import numpy as np

from app.census import census_of
from app.exports import Export
from app.lexicon import Entry, bare_letters, index_key, lexicon_of

# A longer word may be two slips away from the one that was meant.
_LONG_WORD = 9
_SHORTEST_TYPO = 4


@dataclass(frozen=True)
class _Offered:
    """Classroom nouns that are in use, sorted by index key."""

    keys: list[str]
    letters: list[str]
    rows: list[int]
    rarity: list[float]


@cache
def _offered(export: Export) -> _Offered:
    census = census_of(export)
    rows = np.flatnonzero(census.classroom & (census.frequency > 0)).tolist()
    pairs = sorted((index_key(census.nouns[row]), row) for row in rows)
    rows = [row for _, row in pairs]
    letters = [bare_letters(census.nouns[row]) for row in rows]
    return _Offered([key for key, _ in pairs], letters, rows, (-census.frequency[rows]).tolist())


def completions(export: Export, start: str, count: int = 6) -> list[Entry]:
    """The commonest nouns that begin this way."""
    offered, key = _offered(export), index_key(start)
    span = range(bisect_left(offered.keys, key), bisect_left(offered.keys, key + "\U0010ffff"))
    best = nsmallest(count, span, key=offered.rarity.__getitem__)
    return [lexicon_of(export)[offered.rows[place]] for place in best]


def likely_meant(export: Export, word: str, count: int = 3) -> list[Entry]:
    """Nouns one slip away from an unlisted word, the commonest first."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    offered, typed = _offered(export), bare_letters(word)
    slips = 0 if len(word) < _SHORTEST_TYPO else 1 if len(word) < _LONG_WORD else 2
    near = process.extract(
        typed, offered.letters, scorer=OSA.distance, score_cutoff=slips, limit=None
    )
    closest = [place for _, distance, place in near if distance == near[0][1]]
    best = nsmallest(count, closest, key=offered.rarity.__getitem__)
    return [lexicon_of(export)[offered.rows[place]] for place in best]
