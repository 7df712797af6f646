"""Fitting a logistic regression on a word's cues and its relatives' genders."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, hstack
from sklearn.linear_model import LogisticRegression

from app.guesser.features import ABSENT, BUCKETS, ENDINGS, cues_of, shares_of
from app.guesser.model import BATCH, Weights
from app.guesser.relatives import Kinds, KnownWords

# The inverse of the penalty.
FREEDOM = 0.3
# A cue that only one noun has would just learn that noun by heart.
LEAST_USES = 2
# Shares are shrunk, so that the penalty falls harder on their weights than on the cues'.
SHARE_SCALE = 0.5
# Weights are stored in steps this coarse, which halves the file and moves few guesses by 1%.
_STEPS = 64


class Features(NamedTuple):
    cues: NDArray[np.int32]
    shares: NDArray[np.float32]

    @classmethod
    def of(cls, known: KnownWords, words: Sequence[bytes], own: Kinds | None = None) -> "Features":
        cues, shares = [], []
        for start in range(0, len(words), BATCH):
            batch = slice(start, start + BATCH)
            relatives = known.relatives(words[batch], None if own is None else own[batch])
            cues.append(cues_of(relatives).astype(np.int32))
            shares.append(shares_of(relatives))
        return cls(np.concatenate(cues), np.concatenate(shares))

    def endings(self) -> "Features":
        """The last letters alone."""
        return Features(self.cues[:, :ENDINGS], self.shares[:, :0])


def fit_weights(
    features: Features,
    genders: Kinds,
    gender_count: int,
    freedom: float = FREEDOM,
    least_uses: int = LEAST_USES,
) -> Weights:
    cues, shares = features.cues, features.shares.reshape(len(genders), -1)
    used = np.bincount(cues.ravel(), minlength=BUCKETS) >= least_uses
    used[ABSENT] = False
    words, columns = used[cues].nonzero()
    places = words.astype(np.int32), cues[words, columns]
    present = csr_array((np.ones(len(words)), places), (len(cues), BUCKETS))
    table = hstack([present, csr_array(shares * SHARE_SCALE)], "csr")

    # One gender against the rest, in the dual: many times faster here than a multinomial fit.
    solver = LogisticRegression(C=freedom, solver="liblinear", dual=True, tol=0.5, random_state=0)
    weights = np.zeros((table.shape[1] + 1, gender_count), np.float32)
    for gender in np.unique(genders):
        solver.fit(table, genders == gender)
        weights[:, gender] = np.append(solver.coef_, solver.intercept_)
    return Weights(weights[:BUCKETS], weights[BUCKETS:-1] * SHARE_SCALE, weights[-1])


def fit_endings(features: Features, genders: Kinds, gender_count: int) -> Weights:
    """The baseline: plain logistic regression on `features.endings()`."""
    return fit_weights(features.endings(), genders, gender_count, freedom=1, least_uses=1)


def averaged(models: Sequence[Weights]) -> Weights:
    """One model whose scores are the mean of theirs."""
    cues, shares, bias = (
        np.mean([getattr(each, name) for each in models], 0) for name in ("cues", "shares", "bias")
    )
    return Weights(((cues * _STEPS).round() / _STEPS + 0).astype(np.float16), shares, bias)
