"""The nouns that look most like a word."""

import math

from app.exports import Export
from app.lexicon import UNFIT_FLAGS, Entry, lexicon_of

# How many rows on either side of the word's place are weighed.
_REACH = 60
# A tenfold frequency is worth this many shared letters: a familiar noun teaches more.
_FREQUENCY_WORTH = 0.75
_RAREST = 0.1


def _shared_ending(word: str, other: str) -> int:
    size = 0
    while size < len(word) and other.endswith(word[-size - 1 :]):
        size += 1
    return size


def look_alikes(export: Export, noun: str, count: int) -> list[Entry]:
    """Up to `count` other nouns that end like this one, closest and commonest first.

    Each is fit for a classroom, and has one gender and a singular.
    """
    lexicon, word = lexicon_of(export), noun.lower()
    place, reach = lexicon.rows_ending_in(noun).start, max(_REACH, count)
    rows = range(max(place - reach, 0), min(place + reach, len(lexicon)))
    unfit = UNFIT_FLAGS | {"plural-only"}
    likeness = {}
    for row, cells in zip(rows, lexicon.leading_columns(5, rows), strict=True):
        other, genders, frequency, _, flags = cells
        if len(genders) != 1 or not unfit.isdisjoint(flags.split("|")):
            continue
        if other.lower() != word and (shared := _shared_ending(word, other.lower())):
            likeness[row] = shared + _FREQUENCY_WORTH * math.log10(float(frequency or 0) + _RAREST)
    best = sorted(likeness, key=lambda row: -likeness[row])[:count]
    return [lexicon[row] for row in best]
