"""What the guesser reads of a word: cues, and the genders of its relatives.

A cue is a fact such as "ends in -ette", hashed to a row of weights. The hash is a sum of a few of
the word's numbers, each times a random multiplier, so one product of matrices gives them all.
Stored weights depend on all that is here: a change needs a new name for the model's file.
"""

import hashlib

import numpy as np
from numpy.typing import NDArray

from genus.guesser.relatives import (
    ALL_CUTS,
    BACKWARD,
    CUTS,
    EXTENDS,
    FORWARD,
    IS,
    OTHER_KINDS,
    WIDTH,
    Relatives,
)

_BITS = 18
BUCKETS = 1 << _BITS
# The cue of a fact that does not apply. Its weights stay zero.
ABSENT = 0
# The first cues are the endings of one to this many letters.
ENDINGS = 7
_SHORTEST_STEM, _LONGEST_SWAP, _LONGEST_LENGTH = 3, 7, 12

Hashes = NDArray[np.uint64]


def _random(name: str, count: int) -> Hashes:
    """The same on every machine and in every version of numpy."""
    return np.frombuffer(hashlib.shake_128(name.encode()).digest(8 * count), "<u8")


# The numbers of a word: its letters from either end, its length, and for both sides of each cut
# the kinds of known word that it is.
_FIRST, _LAST, _LENGTH = range(WIDTH), range(WIDTH, 2 * WIDTH), 2 * WIDTH
_NUMBERS = _LENGTH + 1 + 2 * ALL_CUTS
_LEFT, _RIGHT = range(_LENGTH + 1, _NUMBERS, 2), range(_LENGTH + 2, _NUMBERS, 2)
_CUES = [
    *([*_LAST[:size]] for size in range(1, ENDINGS + 1)),
    *([*_FIRST[:size]] for size in range(1, 7)),
    *([_LAST[0], *_FIRST[:size]] for size in range(1, 5)),
    *([_LENGTH, *_LAST[:size]] for size in range(1, 4)),
    # What follows a known word, with that word's kind: Lehrer-in, but not Aspir-in.
    *([_LEFT[cut], *_LAST[: max(cut, 1)]] for cut in range(6)),
    # A last part that is a known word, after another one or not.
    *([_RIGHT[cut], _LEFT[cut]] for cut in range(3, 1 + CUTS)),
    # The first and the last of several words.
    [_LEFT[-2], _RIGHT[-2]],
]
_MULTIPLIERS = np.stack(
    [_random(str(cue), _NUMBERS) * np.isin(range(_NUMBERS), cue) for cue in _CUES], 1
)
# Row n hashes the letters after a stem of n: this word's, and another word's.
_AFTER_STEM, _OTHERS_AFTER_STEM = (
    np.triu([np.roll(_random(name, WIDTH), stem) for stem in range(WIDTH)])
    for name in ("own", "other")
)
_KINDS = _random("kinds", 128)


def _swaps(relatives: Relatives) -> Hashes:
    """For each word of the same stem: this word's ending, that word's ending and its kind.

    So "danseuse" has the cue that -se gives way to -r in a masculine noun.
    """
    word, others = relatives.codes[:, None, FORWARD], relatives.neighbours
    stem = (others != word).argmax(2)
    swap = word * _AFTER_STEM.take(stem, 0) + others * _OTHERS_AFTER_STEM.take(stem, 0)
    related = (stem >= _SHORTEST_STEM) & (stem + _LONGEST_SWAP >= relatives.lengths)
    hashes: Hashes = (swap.sum(2) + _KINDS.take(relatives.neighbour_kinds)) * related
    return hashes


def cues_of(relatives: Relatives) -> NDArray[np.int64]:
    """(word, cue)"""
    words, found = len(relatives.codes), relatives.counts[..., IS, :]
    # Kinds add up to a small number, which the cue's own multiplier scatters.
    sides = (found > 0) @ (_KINDS[: found.shape[-1]] >> 40)
    length = np.minimum(relatives.lengths, _LONGEST_LENGTH)
    numbers = np.concatenate(
        [relatives.codes.reshape(words, -1), length, sides.reshape(words, -1)], 1
    )
    hashes = np.concatenate([numbers @ _MULTIPLIERS, _swaps(relatives)], 1)
    return (hashes >> (64 - _BITS)).view(np.int64)


# The sides whose relatives are counted: each ending, the longest beginnings, and a first word.
_SIDES = [2 * cut + BACKWARD for cut in range(1, 1 + CUTS)]
_SIDES += [2 * cut + FORWARD for cut in (0, 1, 2, 3, ALL_CUTS - 2, ALL_CUTS - 1)]
# In a word of several the ending may not decide (le porte-plume), so it has weights of its own.
_OF_SEVERAL = [*_SIDES[:5], 2 * ALL_CUTS - 3, 2 * ALL_CUTS - 1]
_SIDES += _OF_SEVERAL
SHARES = len(_SIDES)


def shares_of(relatives: Relatives) -> NDArray[np.float32]:
    """(word, side, gender): each gender's share of the nouns that end, or begin, that way."""
    counts = relatives.counts[..., EXTENDS, : -len(OTHER_KINDS)]
    nouns = counts.reshape(len(counts), 2 * ALL_CUTS, -1).take(_SIDES, 1).astype(np.float32)
    nouns[:, -len(_OF_SEVERAL) :] *= relatives.is_several[:, None]
    # One noun says less than ten that agree.
    shares: NDArray[np.float32] = nouns / (nouns.sum(2, keepdims=True) + 0.5)
    return shares
