"""From a model's scores to probabilities that hold on new words, and hold back on gibberish."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from genus.guesser.relatives import EXTENDS, Relatives
from genus.guesser.spellings import BACKWARD

Floats = NDArray[np.float64]

# Never zero, so the likeliest gender stays first.
_LEAST_TRUST = 0.1
# An ending of this many letters is mostly a suffix, or else has few nouns.
_TELLING_ENDING = 5
_LONE_LETTER = 20.0


@dataclass(frozen=True)
class Familiarity:
    """A letter-trigram model of the known nouns. It reads no gender."""

    # (symbol, symbol, symbol): the surprise, in nats, of the third after the other two.
    table: NDArray[np.float32]

    def surprise(self, word: bytes) -> float:
        """In nats a letter. A lone letter has no ending to go by."""
        if len(word) < 2:
            return _LONE_LETTER
        padded = b"\0\0" + word + b"\0"
        return float(sum(map(self.table.item, padded, padded[1:], padded[2:])) / (len(word) + 1))


def signs_of(relatives: Relatives, surprise: Sequence[float]) -> Floats:
    """(word, sign): what tells how far a word's scores can be believed. The first is `surprise`."""
    signs = np.ones((len(surprise), 4))
    signs[:, 0] = surprise
    signs[:, 1] = np.log1p(relatives.counts[:, _TELLING_ENDING, BACKWARD, EXTENDS].sum(1))
    signs[:, 2:3] = 10 / (relatives.lengths + 1)
    return signs


@dataclass(frozen=True)
class Confidence:
    # The log of the scores' scale is the signs times these.
    weights: tuple[float, ...]
    # How much of a guess is kept. The rest is shared evenly: any noun may be an exception.
    trust: float
    # The surprise at which trust starts to fall. One nat further, a word is gibberish.
    odd: float

    def probabilities(self, scores: NDArray[np.floating], signs: Floats) -> Floats:
        """(word, gender)"""
        scale = np.exp(signs @ self.weights)[:, None]
        odds = np.exp((scores - scores.max(1, keepdims=True)) * scale)
        kept = np.interp(signs[:, :1], (self.odd, self.odd + 1), (self.trust, _LEAST_TRUST))
        p: Floats = odds * (kept / odds.sum(1, keepdims=True)) + (1 - kept) / odds.shape[1]
        return p
