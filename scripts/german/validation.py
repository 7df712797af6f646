"""Cross-validating trees of each size, and the post's rule for choosing one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import median

import msgspec
import numpy as np
from numpy.typing import NDArray
from sklearn.model_selection import StratifiedKFold

from genus.sheets.cues import Cue
from genus.studies.german.results import Accuracy, Scores
from scripts.data.german.post_nouns import Noun
from scripts.german.fitting import grow, pruning_path, within
from scripts.intervals import score
from scripts.sheets.scoring import FOLDS, predict, weighted_score

BUDGETS = range(2, 17)
LEARNABLE = 9
TOLERANCE = 0.0025


@dataclass(frozen=True)
class HeldOut:
    """Each noun's gender by a tree that was fitted without it."""

    predicted: list[str]
    median_leaves: float


def cross_validate(
    nouns: Sequence[Noun], cues: Sequence[Cue], answered: NDArray[np.bool_], seed: int
) -> dict[int, HeldOut]:
    predicted = {budget: [""] * len(nouns) for budget in BUDGETS}
    leaves: dict[int, list[int]] = {budget: [] for budget in BUDGETS}
    folds = StratifiedKFold(FOLDS, shuffle=True, random_state=seed)
    for training, held_out in folds.split(answered, [noun.gender for noun in nouns]):
        path = pruning_path(grow([nouns[row] for row in training], cues, answered[training]))
        for budget in BUDGETS:
            tree = within(path, budget)
            leaves[budget].append(tree.leaves)
            for row in held_out:
                predicted[budget][row] = predict(tree, nouns[row].lemma)
    return {budget: HeldOut(predicted[budget], median(leaves[budget])) for budget in BUDGETS}


def accuracy(nouns: Sequence[Noun], predicted: Sequence[str]) -> Accuracy:
    right = [noun for noun, said in zip(nouns, predicted, strict=True) if noun.gender == said]
    usage = sum(noun.tokens for noun in right) / sum(noun.tokens for noun in nouns)
    return Accuracy(usage, len(right) / len(nouns))


def with_intervals(nouns: Sequence[Noun], predicted: Sequence[str]) -> Scores:
    right = np.array([noun.gender for noun in nouns]) == np.array(predicted)
    tokens = np.array([noun.tokens for noun in nouns], dtype=float)
    scores = {"usage": weighted_score(right, tokens), "type": score(int(right.sum()), len(right))}
    return msgspec.convert(scores, Scores, from_attributes=True)


def recall(nouns: Sequence[Noun], predicted: Sequence[str], gender: str) -> Accuracy:
    rows = [row for row, noun in enumerate(nouns) if noun.gender == gender]
    return accuracy([nouns[row] for row in rows], [predicted[row] for row in rows])


def on_frontier(usage: Mapping[int, float]) -> list[int]:
    """The budgets that beat every smaller one."""
    return [b for b in usage if all(usage[b] > usage[other] for other in usage if other < b)]


def chosen_budget(usage: Mapping[int, float]) -> int:
    """The smallest learnable tree that is as good as the best one, within the tolerance."""
    learnable = [budget for budget in on_frontier(usage) if budget <= LEARNABLE]
    best = max(usage[budget] for budget in learnable)
    return min(budget for budget in learnable if usage[budget] >= best - TOLERANCE)
