"""The logistic regression that guesses the words that the lexicon lacks."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from genus.exports import Export, cached_on_export
from genus.guesser.confidence import Confidence, Familiarity, Floats, signs_of
from genus.guesser.features import cues_of, shares_of
from genus.guesser.relatives import Kinds, KnownWords
from genus.guesser.spellings import Alphabet

MODEL = "guesser.npz"
# Small enough for a batch's arrays to stay in the processor's cache.
BATCH = 256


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


@dataclass(frozen=True)
class Model:
    alphabet: Alphabet
    known: KnownWords
    weights: Weights
    familiarity: Familiarity
    confidence: Confidence

    def read(self, words: Sequence[bytes], own: Kinds | None = None) -> tuple[Floats, Floats]:
        """Each word's scores, and the signs of how far they hold. For `own`, see KnownWords."""
        relatives = self.known.relatives(words, own)
        scores = self.weights.scores(cues_of(relatives), shares_of(relatives))
        return scores, signs_of(relatives, list(map(self.familiarity.surprise, words)))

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
            Familiarity(it["surprise"]),
            Confidence(tuple(signs), trust, odd),
        )
