"""Section 5: how alike the curves of one ending are, and whether telling endings are suffixes.

Each function takes the test nouns, one row a noun, and a form: `spelling` or `sound`.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from app.lexicon.endings import entropy
from app.networks.curves import Curve, dispersion, settles_at
from scripts.french.regression import design, logistic, tweedie

SIZES = (1, 2, 3, 4)
# Figure 9 draws this size, and Figure 10 and Table 7 use the next.
DRAWN_SIZE, SUFFIX_SIZE = 2, 4
# The paper says that it keeps endings of 10 nouns, but its count is that of 5.
FEWEST_NOUNS = (1, 5, 10)
SHUFFLES, SEED = 9999, 0
_BINS = np.linspace(0, 1, 6)
_DRAWN_ENTROPIES = np.linspace(0, 1, 21).round(2)
_DRAWN_COUNTS = (3, 30, 300)
_FARTHEST = 4


def with_endings(test: pd.DataFrame, form: str, size: int) -> pd.DataFrame:
    """The nouns that are long enough, each with its ending and that ending's count and entropy."""
    nouns = test[test[form].map(len) >= size]
    ending = nouns[form].map(lambda symbols: "".join(symbols[-size:]))
    genders = nouns.feminine.groupby(ending)
    return nouns.assign(
        ending=ending,
        nouns=genders.transform("size"),
        entropy=ending.map(genders.apply(lambda each: entropy(each.value_counts()))),
    )


def dispersions(test: pd.DataFrame, form: str, curves: Sequence[Curve]) -> dict[str, Any]:
    """Table 6 and Figure 9, over endings of two nouns or more."""
    test = test.assign(path=pd.Series([curve.p["f"][1:] for curve in curves], test.index))
    result: dict[str, Any] = {"fits": []}
    for size in SIZES:
        nouns = with_endings(test, form, size).query("nouns > 1")
        endings = nouns.groupby("ending").agg(
            nouns=("nouns", "first"),
            entropy=("entropy", "first"),
            dispersion=("path", lambda paths: dispersion(paths.tolist())),
        )
        fit = tweedie(endings.dispersion, design(endings.entropy, endings.nouns))
        result["fits"].append({"size": size, "endings": len(endings), **fit})
        if size == DRAWN_SIZE:
            result["endings"] = endings.round(3).reset_index().to_dict("records")
            result["fitted"] = _fitted_lines(endings, fit)
    return result


def _fitted_lines(endings: pd.DataFrame, fit: dict[str, Any]) -> list[dict[str, Any]]:
    weight = {term: each["value"] for term, each in fit["coefficients"].items()}
    logs = np.log(endings.nouns)
    entropies = (_DRAWN_ENTROPIES - endings.entropy.mean()) / endings.entropy.std()
    lines = []
    for count in _DRAWN_COUNTS:
        frequency = (np.log(count) - logs.mean()) / logs.std()
        slope = weight["entropy"] + weight["interaction"] * frequency
        fitted = np.exp(weight["intercept"] + weight["frequency"] * frequency + slope * entropies)
        lines.append({"nouns": count, "entropy": _DRAWN_ENTROPIES, "dispersion": fitted.round(3)})
    return lines


def suffixes(test: pd.DataFrame, form: str) -> dict[str, Any]:
    """Figure 10 and Table 7. Neither depends on a network."""
    nouns = with_endings(test, form, SUFFIX_SIZE)
    histograms = []
    for fewest in FEWEST_NOUNS:
        kept = nouns[nouns.nouns >= fewest]
        histograms.append({
            "fewest": fewest,
            "nouns": len(kept),
            "share": kept.suffixed.mean(),
            "suffixed": np.histogram(kept.entropy[kept.suffixed], _BINS)[0],
            "unsuffixed": np.histogram(kept.entropy[~kept.suffixed], _BINS)[0],
        })  # fmt: skip
    return {
        "nouns": len(nouns),
        "alone": int((nouns.nouns == 1).sum()),
        "bins": _BINS.round(1),
        "histograms": histograms,
        "coefficients": logistic(nouns.suffixed, design(nouns.entropy, nouns.nouns)),
    }


def boundaries(test: pd.DataFrame, form: str, curves: Sequence[Curve]) -> dict[str, Any]:
    """Where curves settle against where suffixes begin, and the same with the two shuffled apart.

    An offset of 0 is a curve that settles on the suffix's first symbol, the last of it to be read.
    """
    lengths = test[f"{form} suffix"].map(len).to_numpy()
    settled = np.array([settles_at(curve) for curve in curves])[lengths > 0]
    lengths = lengths[lengths > 0]
    offsets = np.arange(-_FARTHEST, _FARTHEST + 1)

    def shares(points: Any) -> Any:
        clipped = np.clip(points - lengths, -_FARTHEST, _FARTHEST) + _FARTHEST
        return np.bincount(clipped, minlength=len(offsets)) / len(lengths)

    random = np.random.default_rng(SEED)
    observed = shares(settled)
    shuffled = np.array([shares(random.permutation(settled)) for _ in range(SHUFFLES)])
    hits = shuffled[:, _FARTHEST]
    return {
        "nouns": len(lengths),
        "shuffles": SHUFFLES,
        "offsets": offsets,
        "observed": observed,
        "shuffled": shuffled.mean(axis=0),
        "at": observed[_FARTHEST],
        "inside": observed[:_FARTHEST].sum(),
        "correlation": pd.Series(settled).rank().corr(pd.Series(lengths).rank()),
        "by_chance": {
            "mean": hits.mean(),
            "low": np.quantile(hits, 0.025),
            "high": np.quantile(hits, 0.975),
        },
        "p": (1 + (hits >= observed[_FARTHEST]).sum()) / (1 + SHUFFLES),
    }
