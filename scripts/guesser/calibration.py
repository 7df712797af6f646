"""Making a guess that claims 80% right 80% of the time, and measuring whether it is."""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from genus.exports import Score
from genus.guesser.model import Confidence, Floats
from genus.guesser.relatives import Kinds
from genus.guesser.results import Bin, Calibration
from scripts.intervals import score

BINS = 10
_RESAMPLES = 400
# Never one, as a guess is not a fact.
_MOST_TRUST = 0.998
UNFITTED = Confidence((0, 0, 0, 0), _MOST_TRUST, odd=4)
# All but this share of held-out nouns look enough like words to be trusted in full.
_ODD_SHARE = 0.01
# Keeps the weights finite where there are no exceptions, and near their start for few nouns.
_PENALTY = 5


def score_of(right: NDArray[np.bool_]) -> Score:
    found = score(int(right.sum()), len(right))
    return Score(found["accuracy"], found["low"], found["high"], len(right))


def fit_confidence(
    scores: Floats, signs: Floats, genders: Kinds, start: Confidence | None = None
) -> Confidence:
    """The likeliest for these held-out nouns. From a `start`, what looks odd stays the same."""
    odd = start.odd if start else min(float(np.quantile(signs[:, 0], 1 - _ODD_SHARE)), 6)
    first = np.array((start or UNFITTED).weights)

    def confidence(numbers: Floats) -> Confidence:
        return Confidence(tuple(numbers[1:].tolist()), float(numbers[0]), round(odd, 2))

    def loss(numbers: Floats) -> float:
        right = confidence(numbers).probabilities(scores, signs)[np.arange(len(genders)), genders]
        return float(_PENALTY * ((numbers[1:] - first) ** 2).sum() - np.log(right).sum()) / len(
            right
        )

    bounds = [(0.5, _MOST_TRUST), *[(-2, 2)] * len(first)]
    return confidence(minimize(loss, [0.99, *first], bounds=bounds).x.round(3))


def calibration(p: Floats, genders: Kinds) -> Calibration:
    """The expected calibration error of the likeliest gender, and the bins that it sums over.

    Its 95% interval is a bootstrap's. The error is a sum of absolute gaps, so noise only adds to
    it: near zero, the interval leans high.
    """
    confidence, right = p.max(1), p.argmax(1) == genders
    bins = np.minimum((confidence * BINS).astype(int), BINS - 1)
    gaps = confidence - right

    def error(rows: NDArray[np.int64]) -> float:
        return float(np.abs(np.bincount(bins[rows], gaps[rows])).sum() / len(rows))

    random = np.random.default_rng(0)
    resampled = [error(random.integers(len(p), size=len(p))) for _ in range(_RESAMPLES)]
    low, high = np.quantile(resampled, (0.025, 0.975)).tolist()

    def bin_of(number: int) -> Bin:
        it, claimed = score_of(right[bins == number]), float(confidence[bins == number].mean())
        return Bin(it.accuracy, it.low, it.high, it.n, number / BINS, (number + 1) / BINS, claimed)

    filled = list(map(bin_of, np.unique(bins).tolist()))
    return Calibration(error(np.arange(len(p))), low, high, filled)
