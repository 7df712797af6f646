"""The counts of related nouns, scaled to about one, for the word as a whole and for each cut."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from app.guesser.relatives import TO_BREAK, Numbers, Relatives, one_hot
from app.guesser.spellings import BACKWARD, FORWARD, WIDTH, Spellings

# A word is cut before each of its last letters, up to this many.
CUTS = 14

_CUT_SIZES = np.arange(1, CUTS + 1)[:, None]
_SHORT_ENDINGS = 7
# A first part may be followed by a link of up to two letters: Arbeit-s-zimmer, Frau-en-arzt.
_SHORTER = np.arange(3)
_LOG_SIZE = np.log1p(np.arange(WIDTH + 1, dtype=np.float32)) - 1.5


def _logarithm(counts: Numbers) -> Numbers:
    scaled: Numbers = np.log(counts + 0.3) / 2
    return scaled


@cache
def _centring(gender_count: int) -> Numbers:
    """Multiplying by this subtracts the mean, much faster than numpy does over so short an axis."""
    return np.eye(gender_count, dtype=np.float32) - 1 / gender_count


def word_evidence(words: Spellings, relatives: Relatives) -> Numbers:
    """(word, number): the genders of the nouns that share its telling endings and beginnings."""
    count, pieces, shared = len(words), relatives.piece_sizes, relatives.shared
    rows, length = np.arange(count)[:, None], words.lengths[:, None]
    endings, beginnings = relatives.counts[:, BACKWARD], relatives.counts[:, FORWARD]
    gender_count = endings.shape[2]
    heads, first_word = pieces[:, BACKWARD, :TO_BREAK], pieces[:, FORWARD, TO_BREAK:]
    before_heads = length - heads

    end_sizes = [heads, np.maximum(shared[:, BACKWARD, None] - _SHORTER, 0), length]
    # A first word counts with its hyphen, so that porte- is not portier.
    start_sizes = [before_heads, shared[:, FORWARD, None], first_word + (first_word > 0), length]
    counts = np.concatenate(
        [
            endings[:, 1 : _SHORT_ENDINGS + 1],
            endings[rows, np.concatenate(end_sizes, 1)],
            beginnings[:, 3:5],
            beginnings[rows, np.concatenate(start_sizes, 1)],
        ],
        1,
    )
    totals, centring = counts.sum(2, keepdims=True), _centring(gender_count)
    modifiers = np.maximum(before_heads[:, :, None] - _SHORTER, 0)
    spans = np.concatenate([pieces.reshape(count, -1), shared], 1)
    columns = [
        _logarithm(counts) @ centring,
        counts @ centring / (totals / 2 + 0.25),
        np.log1p(totals) / 3,
        one_hot(gender_count).take(relatives.piece_genders, 0),
        relatives.spelled[rows[:, :, None], FORWARD, modifiers] > 0,
        _LOG_SIZE.take(np.concatenate([length, spans, length - spans], 1)),
    ]
    return np.concatenate([each.reshape(count, -1) for each in columns], 1, dtype=np.float32)


def _cut_table() -> tuple[NDArray[np.intp], Numbers]:
    """For a word of each length, and each cut: sizes of the left side, and numbers of its shape."""
    left = np.arange(WIDTH + 1)[:, None, None] - _CUT_SIZES
    right = np.broadcast_to(_CUT_SIZES, left.shape)
    shape = [_LOG_SIZE.take(left, mode="clip"), _LOG_SIZE[right], left == 0, left >= 0]
    return np.maximum(left + 1 - np.arange(4), 0), np.concatenate(shape, 2, dtype=np.float32)


# The left side with one letter more, as it is, and with one and two letters fewer.
_LEFT_SIZES, _CUT_SHAPES = _cut_table()


def cut_evidence(words: Spellings, relatives: Relatives) -> Numbers:
    """(word, cut, number): how well each side of a cut stands alone, and the right side's gender.

    The last number is 1 where the word is long enough to have that cut.
    """
    endings, right = relatives.counts[:, BACKWARD, 1 : CUTS + 2], slice(1, CUTS + 1)
    rows, left = np.arange(len(words))[:, None, None], _LEFT_SIZES.take(words.lengths, 0)
    logarithms = _logarithm(endings)
    columns = [
        logarithms[:, :-1],
        logarithms[:, 1:],
        endings[:, :-1] / (relatives.totals[:, BACKWARD, right, None] + 0.5),
        one_hot(endings.shape[2]).take(relatives.spelled[:, BACKWARD, right], 0),
        _logarithm(relatives.totals[rows, FORWARD, left[..., :-1]]),
        relatives.spelled[rows, FORWARD, left[..., 1:]] > 0,
        _CUT_SHAPES.take(words.lengths, 0),
    ]
    return np.concatenate(columns, 2, dtype=np.float32)
