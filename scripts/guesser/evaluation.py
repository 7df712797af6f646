"""Scoring the guesses that are stored, beside simpler ways to guess."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from app.guesser.spellings import spell
from app.lexicon import Entry
from scripts.guesser.baselines import SCHOOL_RULES, by_endings, by_rule
from scripts.guesser.calibration import calibration
from scripts.guesser.families import Families
from scripts.guesser.folds import FOLDS, LEARNED_SPLITS, Known, genders_of
from scripts.intervals import score

# Occurrences per million words from which a noun counts as common.
COMMON = 5


def _score(right: NDArray[np.bool_]) -> dict[str, float]:
    return score(int(right.sum()), len(right))


def evaluate(
    known: Known, entries: Sequence[Entry], p: NDArray[np.float64], families: Families | None
) -> dict[str, Any]:
    """`p` has a row for each entry. Scores are by group of nouns, then by method."""
    language = known.language

    def among_splits(*splits: str) -> tuple[list[Entry], NDArray[np.float64], NDArray[np.int8]]:
        rows = [row for row, entry in enumerate(entries) if entry.split in splits]
        chosen = [entries[row] for row in rows]
        return chosen, p[rows], genders_of(language, chosen)

    test, test_p, test_genders = among_splits("test")
    _, learned_p, learned_genders = among_splits(*LEARNED_SPLITS)
    nouns = [entry.noun for entry in test]
    predictions = {
        "guesser": test_p.argmax(1),
        "endings": by_endings(known.kin, spell(language, nouns)),
    }
    if rule := SCHOOL_RULES.get(language.code):
        predictions["school rule"] = by_rule(language, rule, nouns)
    predictions["commonest gender"] = np.full(len(test), np.bincount(learned_genders).argmax())

    groups = {"test": [True] * len(test), "common": [entry.frequency >= COMMON for entry in test]}
    if families:
        groups["no compound"] = [families.head_of(noun) == noun for noun in nouns]
    scores = {
        group: {name: _score((each == test_genders)[rows]) for name, each in predictions.items()}
        for group, rows in groups.items()
        if any(rows)
    }
    scores["out of fold"] = {"guesser": _score(learned_p.argmax(1) == learned_genders)}
    return {
        "known": len(known.nouns),
        "folds": FOLDS,
        "common_from": COMMON,
        "scores": scores,
        "calibration": {
            "test": calibration(test_p, test_genders),
            "out of fold": calibration(learned_p, learned_genders),
        },
    }
