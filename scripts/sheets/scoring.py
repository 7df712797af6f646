"""Scoring a sheet the way the post does: freeze the words, refit the cues in each of ten folds."""

from typing import Any

import numpy as np
from sklearn.model_selection import StratifiedKFold

from app.sheets.sheet import Sheet
from scripts.intervals import score
from scripts.sheets.cue_search import Floats, Ints, Mask
from scripts.sheets.optimiser import fit_cues
from scripts.sheets.table import NounTable

FOLDS = 10
SEED = 20260904
RESAMPLES = 400


def applied(table: NounTable, sheet: Sheet) -> tuple[Ints, Mask]:
    """What the sheet says of each noun, and whether it took a cue or the default to say so."""
    rules = [sheet.rule(noun) for noun in table.nouns]
    return table.coded(r.gender for r in rules), np.array([r.path is not None for r in rules])


def out_of_fold(table: NounTable, sheet: Sheet, seed: int = SEED) -> Ints:
    """Each open noun's gender by cues that were chosen and ordered, from nothing, without it."""
    predicted, left_open = applied(table, sheet)
    rows = np.flatnonzero(left_open)
    folds = StratifiedKFold(FOLDS, shuffle=True, random_state=seed)
    for _, held_out in folds.split(rows, table.genders[rows]):
        training = left_open.copy()
        training[rows[held_out]] = False
        cues = fit_cues(table, training, len(sheet.tree.branches))
        predicted[rows[held_out]] = table.pools.predict(cues)[rows[held_out]]
    return predicted


def weighted_score(right: Mask, weights: Floats) -> dict[str, float]:
    """A weighted accuracy, with a 95% interval from resampling the nouns."""
    random = np.random.default_rng(SEED)
    samples = (random.integers(len(right), size=len(right)) for _ in range(RESAMPLES))
    won = weights * right
    low, high = np.quantile([won[s].sum() / weights[s].sum() for s in samples], [0.025, 0.975])
    accuracy = float(won.sum() / weights.sum())
    return {"accuracy": accuracy, "low": float(low), "high": float(high), "n": len(right)}


def scores(table: NounTable, predicted: Ints) -> dict[str, Any]:
    right = predicted == table.genders
    return {
        "usage": weighted_score(right, table.weights),
        "type": score(int(right.sum()), len(right)),
        "recall": dict(zip(table.language.genders, table.recall(right).tolist(), strict=True)),
    }
