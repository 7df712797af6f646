"""Facts that a word has or lacks, such as "ends in -ette", each hashed to a row of weights.

Up to eight letters are packed into one 64-bit number, so a cue is a few integer operations.
"""

import numpy as np
from numpy.typing import NDArray

from app.guesser.relatives import LONGEST, TO_BREAK, Kin, Relatives
from app.guesser.spellings import BACKWARD, FORWARD, Indices, Spellings

_BITS = 18
BUCKETS = 1 << _BITS
# The cue of a fact that does not apply. Its weights stay zero.
ABSENT = 0
# The first columns are the endings of one to this many letters.
ENDINGS = 7

Packed = NDArray[np.int64]
# Entry n keeps the first n packed letters.
_FIRST = np.array([(1 << 8 * size) - 1 for size in range(8)] + [-1])
# Any large odd number mixes bits.
_MIX = 0x2545F4914F6CDD1D
_SHORTEST_STEM, _LONGEST_SWAP, _LONGEST_LENGTH, _LONGEST_PIECE = 3, 7, 12, 7
# Cues of the spelling alone: how many last letters, how many first letters, and whether the length.
_LAST_LETTERS, _FIRST_LETTERS, _WITH_LENGTH = np.array(
    [(last, 0, False) for last in range(1, ENDINGS + 1)]
    + [(0, first, False) for first in range(1, 6)]
    + [(1, first, False) for first in range(1, 5)]
    + [(last, 0, True) for last in range(1, 4)]
).T
_END_MASKS, _START_MASKS = _FIRST[_LAST_LETTERS], _FIRST[_FIRST_LETTERS]
# Set above any letter's code, so that no piece's cue equals a first word.
_PIECE_NUMBERS = np.arange(64, 70) << 16


def _cut(letters: Packed, sizes: Indices) -> Packed:
    kept: Packed = letters & _FIRST.take(sizes, mode="clip")
    return kept


def _swaps(kin: Kin, words: Spellings, relatives: Relatives, end: Packed) -> Packed:
    """For each noun of the same stem: this word's ending, that noun's ending and its gender.

    So "danseuse" has the cue that -se gives way to -r in a masculine noun.
    """
    rows = relatives.neighbours
    others = kin.nouns.codes.take(rows, 0)
    stem = (others[:, :, FORWARD] != words.codes[:, None, FORWARD]).argmax(2)
    own, other = words.lengths[:, None] - stem, kin.nouns.lengths.take(rows) - stem
    related = (stem >= _SHORTEST_STEM) & (np.maximum(own, other) <= _LONGEST_SWAP)
    swap = _cut(end, own) * _MIX + _cut(others.view("<i8")[:, :, BACKWARD, 0], other)
    cues: Packed = (swap * _MIX + kin.genders.take(rows)) * (related & relatives.is_neighbour)
    return cues


def cues_of(kin: Kin, words: Spellings, relatives: Relatives) -> Packed:
    """(word, cue)"""
    packed, length = words.codes.view("<i8"), words.lengths[:, None]
    start, end = packed[:, FORWARD, :1], packed[:, BACKWARD, :1]
    sizes, genders = relatives.piece_sizes, relatives.piece_genders
    base = sizes[:, FORWARD, LONGEST, None]
    pieces = (np.minimum(sizes, _LONGEST_PIECE) * 4 + genders).reshape(len(words), -1)
    facts = [
        ((end & _END_MASKS) * _MIX + (start & _START_MASKS)) * _MIX
        + np.minimum(length, _LONGEST_LENGTH) * _WITH_LENGTH,
        _swaps(kin, words, relatives, end),
        # The first word of several: porte- and tire- begin masculine nouns.
        _cut(start, sizes[:, FORWARD, TO_BREAK, None]),
        # What follows a known noun, with that noun's gender: Lehrer-in, but not Aspir-in.
        (_cut(end, length - base) * _MIX + genders[:, FORWARD, LONGEST, None]) * (base > 0),
        # Each piece's gender and size, with the word's last letter.
        (pieces << 8) + _PIECE_NUMBERS + (end & _FIRST[1]),
    ]
    raw = np.concatenate(facts, 1)
    mixed: Packed = (((raw ^ (raw >> 31)) * _MIX) >> (64 - _BITS)) & (BUCKETS - 1)
    return mixed
