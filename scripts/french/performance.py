"""Section 4.1 and the start of 4.2: accuracy, agreement, frequency, runs, direction of errors.

`wrong` has a row for each test noun and a column for each model.
"""

from collections.abc import Mapping
from typing import Any

import pandas as pd
from scipy.stats import binomtest

from scripts.french.nouns import by_gender
from scripts.intervals import score

SPLITS = ("train", "validation", "test")


def _score(wrong: "pd.Series[bool]") -> dict[str, float]:
    return score(int((~wrong).sum()), len(wrong))


def sizes(nouns: pd.DataFrame) -> dict[str, dict[str, int]]:
    """Table 2."""
    return {split: by_gender(nouns[nouns.split == split]) for split in SPLITS}


def accuracy(nouns: pd.DataFrame, wrong: pd.DataFrame) -> dict[str, dict[str, float]]:
    """Figure 2a. The baseline always answers with the training set's commoner gender."""
    says_feminine = nouns.feminine[nouns.split == "train"].mean() > 0.5
    baseline = nouns.feminine[wrong.index] != says_feminine
    return {str(model): _score(wrong[model]) for model in wrong} | {"baseline": _score(baseline)}


def agreement(wrong: pd.DataFrame) -> dict[str, Any]:
    """Figures 2b to 2d. With two genders, two models agree when both are right or both wrong."""
    errors = wrong.sum(axis=1)
    models = len(wrong.columns)
    return {
        "by_models_wrong": [int((errors == count).sum()) for count in range(models + 1)],
        "pairs": {a: {b: (wrong[a] == wrong[b]).mean() for b in wrong} for a in wrong},
        "unanimous": errors.isin([0, models]).mean(),
        "majority": (errors != models / 2).mean(),
    }


def by_frequency(nouns: pd.DataFrame, wrong: pd.DataFrame) -> dict[str, Any]:
    """Figure 3: deciles are cut over all nouns of known frequency, and scored on the test nouns."""
    known = nouns[nouns.frequency > 0]
    decile = pd.qcut(known.frequency, 10, labels=False, duplicates="drop")
    tested = wrong[wrong.index.isin(known.index)]
    on_top = decile[tested.index] == decile.max()
    return {
        "deciles": [
            {
                "decile": int(number) + 1,
                "from": known.frequency[decile == number].min(),
                "tested": len(band) / (decile == number).sum(),
                "scores": {model: _score(band[model]) for model in wrong},
            }
            for number in sorted(decile[tested.index].unique())
            for band in [tested[decile[tested.index] == number]]
        ],
        "top": {model: _score(tested[model][on_top]) for model in wrong},
        "rest": {model: _score(tested[model][~on_top]) for model in wrong},
    }


def stability(runs: Mapping[str, pd.DataFrame]) -> dict[str, Any]:
    """Errors in each run, and those that every run makes as a share of the mean."""
    return {
        model: {
            "errors": wrong.sum().tolist(),
            "mean": wrong.sum().mean(),
            "median": wrong.sum().median(),
            "always": int(wrong.all(axis=1).sum()),
            "share": wrong.all(axis=1).sum() / wrong.sum().mean(),
        }
        for model, wrong in runs.items()
    }


def direction(nouns: pd.DataFrame, wrong: pd.DataFrame) -> dict[str, Any]:
    """Figure 4: each model's errors by true gender, with a two-sided binomial test."""
    counts = {model: by_gender(nouns.loc[wrong.index[wrong[model]]]) for model in wrong}
    return {
        str(model): {**each, "p": binomtest(each["f"], each["f"] + each["m"]).pvalue}
        for model, each in counts.items()
    }
