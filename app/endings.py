"""Endings: how many nouns have each, and how reliably it tells their gender."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from app.census import census_of
from app.exports import Export
from app.lexicon import lexicon_of
from app.reading import read
from app.symbols import sounds

LONGEST = 6
_LONGEST_IN_SOUNDS = 3
FEWEST_NOUNS = 15
# A longer ending is listed only if its entropy is this far from the shorter one's...
_NEW_INFORMATION = 0.05
# ...or it is this common.
_COMMON = 150


@dataclass(frozen=True, slots=True)
class Ending:
    text: str
    # Gender -> its nouns, and their summed frequency.
    nouns: dict[str, int]
    usage: dict[str, float]

    @property
    def total(self) -> int:
        return sum(self.nouns.values())

    @property
    def gender(self) -> str:
        return max(self.nouns, key=self.nouns.__getitem__)

    @property
    def share(self) -> float:
        return self.nouns[self.gender] / self.total

    @property
    def entropy(self) -> float:
        return entropy(self.nouns.values())


def entropy(counts: Iterable[float]) -> float:
    """Shannon entropy in bits."""
    present = [count for count in counts if count]
    total = sum(present)
    return float(sum(count / total * math.log2(total / count) for count in present))


def rows_of(export: Export, text: str) -> NDArray[np.intp]:
    """The lexicon rows of the nouns that an ending counts."""
    span = lexicon_of(export).rows_ending_in(text)
    return span.start + np.flatnonzero(census_of(export).gender[span.start : span.stop] >= 0)


@lru_cache(maxsize=8192)
def ending_of(export: Export, text: str) -> Ending:
    census, genders, rows = census_of(export), export.language.genders, rows_of(export, text)
    nouns = np.bincount(census.gender[rows], minlength=len(genders))
    usage = np.bincount(census.gender[rows], census.frequency[rows], len(genders))
    return Ending(
        text,
        dict(zip(genders, nouns.tolist(), strict=True)),
        dict(zip(genders, usage.tolist(), strict=True)),
    )


@lru_cache(maxsize=256)
def longer_endings(export: Export, text: str, fewest: int = 3) -> list[Ending]:
    """The endings one letter longer, the commonest first."""
    nouns, size = census_of(export).nouns, len(text) + 1
    counts = Counter(nouns[row][-size:].lower() for row in rows_of(export, text).tolist())
    wanted = [each for each, count in counts.most_common() if count >= fewest and len(each) == size]
    return [ending_of(export, each) for each in wanted if each.isalpha()]


@cache
def all_endings(export: Export) -> list[Ending]:
    """Every ending of enough nouns that is common or tells more than its own end does."""
    listed: list[Ending] = []
    pending = [ending_of(export, "")]
    while pending:
        shorter = pending.pop()
        for ending in longer_endings.__wrapped__(export, shorter.text, FEWEST_NOUNS):
            informative = abs(ending.entropy - shorter.entropy) >= _NEW_INFORMATION
            if informative or ending.total >= _COMMON or len(ending.text) == 1:
                listed.append(ending)
            if len(ending.text) < LONGEST:
                pending.append(ending)
    return sorted(listed, key=lambda ending: (-ending.total, ending.text))


def read_ending(export: Export, text: str) -> str:
    """An ending as it was typed: with or without its hyphen, in either case or script."""
    return read(export.language, text).text.lower()


def _most_telling(endings: Iterable[Ending], gender: str) -> Ending | None:
    pointing = [e for e in endings if e.total >= FEWEST_NOUNS and e.gender == gender]
    # A share of few nouns proves less, so discount it by about its margin of error.
    return max(pointing, key=lambda e: e.share - 1 / math.sqrt(e.total), default=None)


def endings_in(export: Export, noun: str) -> list[Ending]:
    """The noun's endings that enough nouns have, the shortest first."""
    word = noun.lower()
    endings = (ending_of(export, word[-size:]) for size in range(1, min(len(word), LONGEST) + 1))
    return [ending for ending in endings if ending.total >= FEWEST_NOUNS and ending.text.isalpha()]


def telling_ending(export: Export, noun: str, gender: str) -> Ending | None:
    """The ending of `noun` that points most surely to `gender`, if any does."""
    return _most_telling(endings_in(export, noun), gender)


def _final_sounds(ipa: str) -> set[str]:
    return {"".join(sounds(ipa)[-size:]) for size in range(1, _LONGEST_IN_SOUNDS + 1)}


@cache
def _sound_counts(export: Export) -> Counter[tuple[str, str]]:
    counted = (entry for entry in lexicon_of(export) if entry.split)
    return Counter((end, entry.gender) for entry in counted for end in _final_sounds(entry.ipa))


def telling_sounds(export: Export, ipa: str, gender: str) -> Ending | None:
    """The same for the final sounds of a transcription."""
    counts, genders = _sound_counts(export), export.language.genders
    ends = sorted(_final_sounds(ipa), key=len)
    return _most_telling((Ending(e, {g: counts[e, g] for g in genders}, {}) for e in ends), gender)
