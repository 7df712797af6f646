"""The counts of related nouns, scaled to about one, for the word as a whole and for each cut."""

import numpy as np
from numpy.typing import NDArray

from app.guesser.kin import Part, Relatives, longest
from app.guesser.spellings import WIDTH, Spellings

# A word is cut before each of its last letters, up to this many.
CUTS = 14

Numbers = NDArray[np.float32]
_CUT_SIZES = np.arange(1, CUTS + 1)
_SHORT_ENDINGS = 7
# A first part may be followed by a link of up to two letters: Arbeit-s-zimmer, Frau-en-arzt.
_LINKS = np.arange(3)
_AROUND = np.arange(-1, 2)
_LOG_SIZE = np.log1p(np.arange(WIDTH + 1, dtype=np.float32)) - 1.5


def _logarithm(counts: Numbers) -> Numbers:
    return np.log(counts + 0.3) / 2


def _one_hot(genders: NDArray[np.int8], gender_count: int) -> NDArray[np.bool_]:
    matches: NDArray[np.bool_] = genders[..., None] == np.arange(1, gender_count + 1)
    return matches


def word_evidence(words: Spellings, relatives: Relatives) -> Numbers:
    """(word, number): the genders of the nouns that share its telling endings and beginnings."""
    endings, beginnings, sizes = relatives.endings, relatives.beginnings, relatives.sizes
    rows, length = np.arange(len(words))[:, None], words.lengths[:, None]
    gender_count = endings.counts.shape[2]
    shared_end = longest(endings.totals > 0)[:, None]
    shared_start = longest(beginnings.totals > 0)[:, None]
    heads, first_word = sizes[:, : Part.LAST_WORD], sizes[:, Part.FIRST_WORD, None]
    before_heads = length - heads

    end_sizes = [heads, np.maximum(shared_end - _LINKS, 0), length]
    start_sizes = [before_heads, shared_start, first_word + (first_word > 0), length]
    counts = np.concatenate(
        [
            endings.counts[:, 1 : _SHORT_ENDINGS + 1],
            endings.counts[rows, np.concatenate(end_sizes, 1)],
            beginnings.counts[:, 3:5],
            beginnings.counts[rows, np.concatenate(start_sizes, 1)],
        ],
        1,
    )
    # Multiplying by this is a much faster mean than numpy's over so short an axis.
    averaging = np.full((gender_count, gender_count), 1 / gender_count, np.float32)
    means, logarithms = counts @ averaging, _logarithm(counts)
    modifiers = np.maximum(before_heads[:, :, None] - _LINKS, 0)
    spans = np.concatenate([sizes, shared_end, shared_start], 1)
    columns = [
        logarithms - logarithms @ averaging,
        (counts - means) / (means * (gender_count / 2) + 0.25),
        np.log1p(means[..., 0] * gender_count) / 3,
        _one_hot(relatives.genders, gender_count),
        beginnings.parts[rows[:, :, None], modifiers] > 0,
        _LOG_SIZE[np.concatenate([length, spans, length - spans], 1)],
    ]
    return np.concatenate([each.reshape(len(words), -1) for each in columns], 1, dtype=np.float32)


def cut_evidence(words: Spellings, relatives: Relatives) -> Numbers:
    """(word, cut, number): how well each side of a cut stands alone, and the right side's gender.

    The last number is 1 where the word is long enough to have that cut.
    """
    endings, beginnings = relatives.endings, relatives.beginnings
    rows = np.arange(len(words))[:, None, None]
    left = (words.lengths[:, None] - _CUT_SIZES)[:, :, None]
    logarithms, right = _logarithm(endings.counts[:, : CUTS + 2]), slice(1, CUTS + 1)
    columns = [
        logarithms[:, right],
        logarithms[:, 2:],
        endings.counts[:, right] / (endings.totals[:, right, None] + 0.5),
        _one_hot(endings.parts[:, right], endings.counts.shape[2]),
        _logarithm(beginnings.totals[rows, np.maximum(left + _AROUND, 0)]),
        beginnings.parts[rows, np.maximum(left - _LINKS, 0)] > 0,
        _LOG_SIZE.take(left, mode="clip"),
        _LOG_SIZE.take(words.lengths[:, None, None] - left),
        left == 0,
        left >= 0,
    ]
    return np.concatenate(columns, 2, dtype=np.float32)
