"""From a model's scores to probabilities that hold back on what does not look like a word."""

import numpy as np
from numpy.typing import NDArray

from app.guesser.spellings import SYMBOLS, WIDTH, Spellings

# Surprise, in nats a letter, at which trust starts to fall and at which it is least.
_ODD, _GIBBERISH = 4.0, 5.0
# Never zero, so the likeliest gender stays first; never one, as a guess is not a fact.
_LEAST_TRUST, _MOST_TRUST = 0.1, 0.998
# How many observations the shorter context counts for.
_SMOOTHING = 4
# Counting all nouns at once would briefly take more memory than the whole model.
_BATCH = 2048
_PLACES = np.arange(WIDTH + 1)


def _trigrams(words: Spellings) -> tuple[NDArray[np.int32], NDArray[np.bool_]]:
    """(word, place): each letter and the end of the word, with the two letters before it."""
    padded = np.zeros((len(words), WIDTH + 3), np.int32)
    padded[:, 2:-1] = words.forward
    trigrams = (padded[:, :-2] * SYMBOLS + padded[:, 1:-1]) * SYMBOLS + padded[:, 2:]
    return trigrams, words.lengths[:, None] >= _PLACES


class Familiarity:
    """A letter-trigram model of the known nouns. It reads no gender."""

    def __init__(self, nouns: Spellings) -> None:
        table = np.zeros((SYMBOLS, SYMBOLS, SYMBOLS), np.float32)
        for start in range(0, len(nouns), _BATCH):
            trigrams, inside = _trigrams(nouns[start : start + _BATCH])
            np.add.at(table.reshape(-1), trigrams[inside], np.float32(1))
        p = np.full(SYMBOLS, 1 / SYMBOLS, np.float32)
        for seen in (table.sum((0, 1)), table.sum(0), table):
            p = (seen + _SMOOTHING * p) / (seen.sum(-1, keepdims=True) + _SMOOTHING)
        self._surprise = -np.log(p).ravel()

    def surprise(self, words: Spellings) -> NDArray[np.float64]:
        trigrams, inside = _trigrams(words)
        mean: NDArray[np.float64] = (self._surprise[trigrams] * inside).sum(1) / (words.lengths + 1)
        return mean

    def trust(self, words: Spellings) -> NDArray[np.float64]:
        """How much of each guess to keep. A lone letter has no ending to go by."""
        surprise = np.where(words.lengths > 1, self.surprise(words), _GIBBERISH)
        return np.interp(surprise, (_ODD, _GIBBERISH), (_MOST_TRUST, _LEAST_TRUST))


def probabilities(logits: NDArray[np.floating], trust: NDArray[np.float64]) -> NDArray[np.float64]:
    """(word, gender). What is not trusted is shared evenly among the genders."""
    odds = np.exp(logits - logits.max(1, keepdims=True))
    kept = trust[:, None]
    p: NDArray[np.float64] = kept * odds / odds.sum(1, keepdims=True) + (1 - kept) / odds.shape[1]
    return p
