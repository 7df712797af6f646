"""Facts that a word has or lacks, such as "ends in -ette", each hashed to a row of weights.

Up to eight letters are packed into one 64-bit number, so a cue is a few integer operations.
"""

import numpy as np
from numpy.typing import NDArray

from app.guesser.kin import Kin, Part, Relatives
from app.guesser.spellings import Codes, Indices, Spellings

_BITS = 18
BUCKETS = 1 << _BITS
# The cue of a fact that does not apply. Its weights stay zero.
ABSENT = 0
# The first columns are the endings of one to this many letters.
ENDINGS = 7

Packed = NDArray[np.uint64]
# Entry n keeps the first n packed letters.
_FIRST = np.array([(1 << 8 * size) - 1 for size in range(9)], np.uint64)
_MIX = np.uint64(0x9E3779B97F4A7C15)
_SHORTEST_STEM, _LONGEST_SWAP = 3, 7
_PARTS = np.arange(len(Part), dtype=np.uint64) << np.uint64(8)


def _packed(codes: Codes) -> Packed:
    return codes.view("<u8")[:, :1]


def _cut(letters: Packed, sizes: Indices) -> Packed:
    return letters & _FIRST.take(sizes, mode="clip")


def _both(first: Packed, second: Packed | Indices | NDArray[np.int8]) -> Packed:
    joined: Packed = first * _MIX + second.astype(np.uint64)
    return joined


def _swaps(kin: Kin, words: Spellings, relatives: Relatives) -> Packed:
    """For each noun of the same stem: this word's ending, that noun's ending and its gender.

    So "danseuse" has the cue that -se gives way to -r in a masculine noun.
    """
    siblings, exists = kin.by_beginning.nearby(relatives.beginnings)
    stem = (kin.nouns.forward[siblings] != words.forward[:, None]).argmax(2)
    own, other = words.lengths[:, None] - stem, kin.nouns.lengths[siblings] - stem
    related = exists & (stem >= _SHORTEST_STEM) & (np.maximum(own, other) <= _LONGEST_SWAP)
    swap = _both(
        _cut(_packed(words.backward), own), _cut(_packed(kin.nouns.backward)[siblings, 0], other)
    )
    return _both(swap, kin.genders[siblings] + np.int8(1)) * related


def cues_of(kin: Kin, words: Spellings, relatives: Relatives) -> NDArray[np.int64]:
    """(word, cue)"""
    end, start, length = _packed(words.backward), _packed(words.forward), words.lengths[:, None]
    last_letter = end & _FIRST[1]
    head, base = relatives.sizes[:, Part.HEAD, None], relatives.sizes[:, Part.BASE, None]
    base_gender = relatives.genders[:, Part.BASE, None]
    parts = _both(_PARTS + relatives.genders.astype(np.uint64), np.minimum(relatives.sizes, 7))
    facts = [
        end & _FIRST[1 : ENDINGS + 1],
        start & _FIRST[1:6],
        _both(start & _FIRST[1:5], last_letter),
        _both(end & _FIRST[1:4], np.minimum(length, 12)),
        _swaps(kin, words, relatives),
        _cut(start, relatives.sizes[:, Part.FIRST_WORD, None]),
        # What follows a known first part, and what precedes a known last part.
        _both(_cut(end, length - base), base_gender) * (base >= _SHORTEST_STEM),
        _cut(start, length - head) * (head >= _SHORTEST_STEM),
        parts,
        _both(parts, last_letter),
    ]
    raw = np.concatenate(facts, 1)
    # An odd factor for each kind keeps equal facts of two kinds apart, and ABSENT at zero.
    kinds = np.arange(1, 2 * len(facts), 2, dtype=np.uint64) * _MIX
    mixed = (raw ^ raw >> np.uint64(29)) * kinds.repeat([fact.shape[1] for fact in facts])
    mixed ^= mixed >> np.uint64(32)
    return (mixed * _MIX >> np.uint64(64 - _BITS)).astype(np.int64)
