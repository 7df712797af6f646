"""The logistic regression that guesses the words that the lexicon lacks.

Its scores become probabilities that hold on new words, and hold back on gibberish.
"""

import io
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from genus.exports import Export, cached_on_export
from genus.guesser.features import cues_of, shares_of
from genus.guesser.relatives import BACKWARD, EXTENDS, Alphabet, Kinds, KnownWords, Relatives

MODEL = "guesser.npz"
# Small enough for a batch's arrays to stay in the processor's cache.
BATCH = 256
# Never zero, so the likeliest gender stays first.
_LEAST_TRUST = 0.1
# An ending of this many letters is mostly a suffix, or else has few nouns.
_TELLING_ENDING = 5
_LONE_LETTER = 20.0

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Weights:
    # (BUCKETS, gender), (SHARES * gender, gender) and (gender)
    cues: NDArray[np.floating]
    shares: NDArray[np.floating]
    bias: NDArray[np.floating]

    def scores(self, cues: NDArray[np.integer], shares: NDArray[np.float32]) -> Floats:
        """(word, gender)"""
        from_cues = self.cues.take(cues, 0).sum(1, np.float64)
        scores: Floats = from_cues + shares.reshape(len(shares), -1) @ self.shares + self.bias
        return scores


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


@dataclass(frozen=True)
class Model:
    alphabet: Alphabet
    known: KnownWords
    weights: Weights
    # (symbol, symbol, symbol): the surprise, in nats, of the third after the other two in the
    # known nouns. It reads no gender.
    trigrams: NDArray[np.float32]
    confidence: Confidence

    def surprise(self, word: bytes) -> float:
        """In nats a letter. A lone letter has no ending to go by."""
        if len(word) < 2:
            return _LONE_LETTER
        padded = b"\0\0" + word + b"\0"
        nats: float = sum(map(self.trigrams.item, padded, padded[1:], padded[2:]))
        return nats / (len(word) + 1)

    def read(self, words: Sequence[bytes], own: Kinds | None = None) -> tuple[Floats, Floats]:
        """Each word's scores, and the signs of how far they hold. For `own`, see KnownWords."""
        relatives = self.known.relatives(words, own)
        scores = self.weights.scores(cues_of(relatives), shares_of(relatives))
        return scores, signs_of(relatives, list(map(self.surprise, words)))

    def guess(self, words: Sequence[str]) -> Floats:
        """(word, gender)"""
        spelled = list(map(self.alphabet.spell, words))
        batches = (self.read(spelled[at : at + BATCH]) for at in range(0, len(words), BATCH))
        return np.concatenate([self.confidence.probabilities(*batch) for batch in batches])


@cached_on_export
def model_of(export: Export) -> Model:
    """As scripts/guesser/export.py stores it."""
    with np.load(io.BytesIO(export.read(MODEL))) as it:
        weights, readings = Weights(it["cues"], it["shares"], it["bias"]), it["readings"]
        trust, odd, *signs = it["confidence"].tolist()
        return Model(
            Alphabet("".join(map(chr, it["letters"]))),
            KnownWords(readings.cumsum(0, np.uint8, readings), it["kinds"], len(weights.bias)),
            weights,
            it["surprise"],
            Confidence(tuple(signs), trust, odd),
        )
