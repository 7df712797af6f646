"""The nouns that look most like a word."""

import math

from genus.exports import Export
from genus.lexicon import Entry, lexicon_of
from genus.lexicon.entry import UNFIT_FLAGS

# How many rows on either side of the word's place are weighed.
_REACH = 60
# A tenfold frequency is worth this many shared letters: a familiar noun teaches more.
_FREQUENCY_WORTH = 1.0
_RAREST = 0.1
_SHORTEST_PART = 3
_UNFIT = UNFIT_FLAGS | {"plural-only"}


def similar_nouns(export: Export, noun: str, count: int) -> list[Entry]:
    """Up to `count` other nouns that end like this one, closest and commonest first.

    Each is fit for a classroom, and has one gender and a singular.
    """
    from rapidfuzz.distance import Postfix

    lexicon, word = lexicon_of(export), noun.lower()
    place, reach = lexicon.rows_ending_in(word).start, max(_REACH, count)
    rows = set(range(max(place - reach, 0), min(place + reach, len(lexicon))))
    # A last part comes before all its compounds, so it can be far away: Tür from Haustür.
    for start in range(1, len(word) - _SHORTEST_PART + 1):
        if any(entry.noun.lower() == word[start:] for entry in lexicon.candidates(word[start:])):
            rows.add(lexicon.rows_ending_in(word[start:]).start)

    likeness, near = {}, sorted(rows)
    for row, cells in zip(near, lexicon.cells(near), strict=True):
        other, genders, frequency, _, flags = cells[:5]
        if not genders or "|" in genders or " " in other or not _UNFIT.isdisjoint(flags.split("|")):
            continue
        if other.lower() != word and (shared := Postfix.similarity(word, other.lower())):
            likeness[row] = shared + _FREQUENCY_WORTH * math.log10(float(frequency or 0) + _RAREST)
    best = sorted(likeness, key=lambda row: -likeness[row])[:count]
    return [lexicon[row] for row in best]
