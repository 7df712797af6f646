"""Whether a guess that claims 80% is right 80% of the time."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from scripts.intervals import score

BINS = 10
_RESAMPLES = 1000


def calibration(p: NDArray[np.float64], genders: NDArray[np.int8]) -> dict[str, Any]:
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
    filled = {number: bins == number for number in np.unique(bins).tolist()}
    return {
        "error": error(np.arange(len(p))),
        "low": low,
        "high": high,
        "bins": [
            {
                "from": number / BINS,
                "to": (number + 1) / BINS,
                "confidence": float(confidence[inside].mean()),
                **score(int(right[inside].sum()), int(inside.sum())),
            }
            for number, inside in filled.items()
        ],
    }
