"""Endings: how many nouns have each, and how reliably it tells their gender."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from genus.exports import Export, cached_on_export
from genus.languages.letters import is_letters, sounds
from genus.lexicon import lexicon_of
from genus.lexicon.cleaning import read
from genus.lexicon.columns import columns_of
from genus.lexicon.keys import row_order

LONGEST = 6
_LONGEST_IN_SOUNDS = 3
FEWEST_NOUNS = 15
# A longer ending is listed only if its entropy is this far from the shorter one's...
_NEW_INFORMATION = 0.05
# ...or it is this common.
_COMMON = 150
_KEY_BYTES = 20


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
    def tied(self) -> bool:
        return list(self.nouns.values()).count(self.nouns[self.gender]) > 1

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
    return span.start + np.flatnonzero(columns_of(export).gender[span.start : span.stop] >= 0)


def _counted(export: Export, text: str, span: range) -> Ending:
    columns, genders = columns_of(export), export.language.genders
    rows = slice(span.start, span.stop)
    # Shifted by one, so that the nouns left out fall into a first bin of their own.
    bins = columns.gender[rows] + 1
    nouns = np.bincount(bins, minlength=len(genders) + 1)[1:]
    usage = np.bincount(bins, columns.frequency[rows], len(genders) + 1)[1:]
    return Ending(
        text,
        dict(zip(genders, nouns.tolist(), strict=True)),
        dict(zip(genders, usage.tolist(), strict=True)),
    )


@cached_on_export
def ending_of(export: Export, text: str) -> Ending:
    return _counted(export, text, lexicon_of(export).rows_ending_in(text))


@cached_on_export
def _tally(export: Export) -> tuple[NDArray[np.bytes_], NDArray[np.int32]]:
    """The rows' last bytes, reversed, and how many nouns of each gender lie before each row."""
    columns, genders = columns_of(export), np.arange(len(export.language.genders))
    keys = (row_order(line[: line.index("\t")]).encode() for line in lexicon_of(export).lines())
    before = np.zeros((len(columns.gender) + 1, len(genders)), np.int32)
    np.cumsum(columns.gender[:, None] == genders, 0, out=before[1:])
    return np.fromiter(keys, f"S{_KEY_BYTES}"), before


def counts_along(export: Export, backward: Iterable[str]) -> list[list[int]]:
    """For the last letter, the last two, and so on: each gender's nouns with that ending.

    The counts of `ending_of`, in the time that a keystroke has. Very long endings are left out.
    """
    (keys, tally), key, bounds = _tally(export), b"", []
    for letter in backward:
        key += row_order(letter).encode()
        if len(key) >= _KEY_BYTES:
            break
        bounds += [key, key + b"\xff"]
    before = tally.take(keys.searchsorted(np.array(bounds, keys.dtype)), 0)
    counts: list[list[int]] = (before[1::2] - before[::2]).tolist()
    return counts


def longer_endings(export: Export, text: str, fewest: int = 3) -> list[Ending]:
    """The endings one letter longer, the commonest first."""
    lexicon, found = lexicon_of(export), []
    rest = lexicon.rows_ending_in(text)
    while rest:
        longer = lexicon.noun(rest.start).lower()[-len(text) - 1 :]
        # A noun that is all ending has no letter to add.
        span = rest[:1] if longer == text else lexicon.rows_ending_in(longer, rest)
        if longer != text and is_letters(longer) and len(span) >= fewest:
            found.append(_counted(export, longer, span))
        rest = rest[len(span) :]
    return sorted((e for e in found if e.total >= fewest), key=lambda ending: -ending.total)


@cached_on_export
def all_endings(export: Export) -> list[Ending]:
    """Every ending of enough nouns that is common or tells more than its own end does."""
    listed: list[Ending] = []
    pending = [ending_of(export, "")]
    while pending:
        shorter = pending.pop()
        for ending in longer_endings(export, shorter.text, FEWEST_NOUNS):
            informative = abs(ending.entropy - shorter.entropy) >= _NEW_INFORMATION
            if informative or ending.total >= _COMMON or len(ending.text) == 1:
                listed.append(ending)
            if len(ending.text) < LONGEST:
                pending.append(ending)
    return sorted(listed, key=lambda ending: (-ending.total, ending.text))


def read_ending(export: Export, text: str) -> str:
    """An ending as it was typed: with or without its hyphen, in either case or script."""
    return read(export.language, text).text.lower()


def spellings_of(export: Export, text: str) -> list[Ending]:
    """The endings that `text` can be when typed without accents, the commonest first."""
    plain = export.language.plain_spellings.items()
    found, pending = {}, [(text, "")]
    while pending:
        rest, end = pending.pop()
        if not (ending := ending_of(export, end)).total:
            continue
        if not rest:
            found[end] = ending
            continue
        pending.append((rest[:-1], rest[-1] + end))
        pending += [
            (rest.removesuffix(typed), letter + end)
            for letter, spellings in plain
            for typed in spellings
            if rest.endswith(typed)
        ]
    return sorted(found.values(), key=lambda ending: -ending.total)


def _most_telling(endings: Iterable[Ending], gender: str) -> Ending | None:
    pointing = [e for e in endings if e.total >= FEWEST_NOUNS and e.gender == gender and not e.tied]
    # A share of few nouns proves less, so discount it by about its margin of error.
    # Between near equals, the longer says more: -eur rather than -r.
    return max(pointing, key=lambda e: e.share - e.total**-0.5 + len(e.text) / 70, default=None)


def endings_in(export: Export, noun: str) -> list[Ending]:
    """The noun's endings that enough nouns have, the shortest first."""
    word = noun.lower()
    endings = (ending_of(export, word[-size:]) for size in range(1, min(len(word), LONGEST) + 1))
    return [each for each in endings if each.total >= FEWEST_NOUNS and is_letters(each.text)]


def telling_ending(export: Export, noun: str, gender: str) -> Ending | None:
    """The ending of `noun` that points most surely to `gender`, if any does."""
    return _most_telling(endings_in(export, noun), gender)


def _final_sounds(ipa: str) -> set[str]:
    return {"".join(sounds(ipa)[-size:]) for size in range(1, _LONGEST_IN_SOUNDS + 1)}


@cached_on_export
def _sound_counts(export: Export) -> Counter[tuple[str, str]]:
    counted = (entry for entry in lexicon_of(export) if entry.split)
    return Counter((end, entry.gender) for entry in counted for end in _final_sounds(entry.ipa))


def telling_sounds(export: Export, ipa: str, gender: str) -> Ending | None:
    """The same for the final sounds of a transcription."""
    counts, genders = _sound_counts(export), export.language.genders
    ends = sorted(_final_sounds(ipa), key=len)
    return _most_telling((Ending(e, {g: counts[e, g] for g in genders}, {}) for e in ends), gender)
