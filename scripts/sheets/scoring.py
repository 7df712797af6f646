"""Scoring a sheet the way the post does: freeze the words, refit the cues in each of ten folds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from genus.exports import Score
from genus.sheets.cues import LastParts
from genus.sheets.facts import Accuracies, Scores
from genus.sheets.sheet import Rule, Sheet
from genus.sheets.tree import Tree
from scripts.data.treebanks import TreebankNoun, agreement
from scripts.intervals import score
from scripts.sheets.cue_search import Floats, Ints, Mask
from scripts.sheets.optimiser import fit_cues
from scripts.sheets.table import FOLDS, SEED, NounTable

__all__ = ["FOLDS", "SEED", "Trial", "predict", "weighted_score"]

RESAMPLES = 400


def predict(tree: Tree, noun: str) -> str:
    word = noun.lower()
    for branch in tree.branches:
        if branch.cue.test(word):
            return predict(branch.yes, word)
    return tree.default


def weighted_score(right: Mask | Floats, weights: Floats) -> dict[str, float]:
    """A weighted accuracy, with a 95% interval from resampling the nouns."""
    random = np.random.default_rng(SEED)
    samples = (random.integers(len(right), size=len(right)) for _ in range(RESAMPLES))
    won = weights * right
    low, high = np.quantile([won[s].sum() / weights[s].sum() for s in samples], [0.025, 0.975])
    accuracy = float(won.sum() / weights.sum())
    return {"accuracy": accuracy, "low": float(low), "high": float(high), "n": len(right)}


def _record(found: dict[str, float]) -> Score:
    return Score(found["accuracy"], found["low"], found["high"], int(found["n"]))


def _by_noun(right: Mask) -> Score:
    return _record(score(int(right.sum()), len(right)))


@dataclass(frozen=True)
class Trial:
    """A sheet applied to every noun of a table."""

    table: NounTable
    sheet: Sheet
    # False for a sheet that was made from other nouns, and so needs no folds.
    fitted_here: bool = True

    @cached_property
    def rules(self) -> list[Rule]:
        return list(map(self.sheet.rule, self.table.nouns))

    @cached_property
    def by_cues(self) -> Ints:
        """Each noun's gender by cues that were chosen and ordered, from nothing, without it."""
        table, tree = self.table, self.sheet.tree
        if not self.fitted_here:
            return table.coded(predict(tree, noun) for noun in table.nouns)
        left_open = np.array([rule.path is not None for rule in self.rules])
        predicted = np.empty(len(left_open), np.intp)
        for fold in range(FOLDS):
            held_out = table.folds == fold
            cues = fit_cues(table, left_open & ~held_out, len(tree.branches), fold)
            predicted[held_out] = table.pools.predict(cues)[held_out]
        return predicted

    def _right(self, rules: Sequence[Rule]) -> Mask:
        said = self.table.coded(rule.gender for rule in rules)
        left_open = [rule.path is not None for rule in rules]
        return np.asarray(np.where(left_open, self.by_cues, said) == self.table.genders)

    @cached_property
    def right(self) -> Mask:
        return self._right(self.rules)

    @property
    def usage(self) -> float:
        return float(self.table.weights @ self.right)

    def _by_letters(self, written: Sequence[TreebankNoun] | None) -> Accuracies:
        """With none of the look-alikes, which the paper does not print."""
        listed = self.sheet.last_parts.listed if self.sheet.last_parts else None
        literal = replace(self.sheet, last_parts=LastParts(self.sheet.words, listed=listed))
        right = self._right(list(map(literal.rule, self.table.nouns)))
        in_writing = _in_writing(literal, written).accuracy if written else None
        return Accuracies(float(self.table.weights @ right), float(right.mean()), in_writing)

    @property
    def as_in_the_post(self) -> bool:
        """Whether a memorised word counts as right. A small file's could be all its exceptions."""
        return self.table.language.has_study

    def _held_out(self) -> Floats:
        """The share of each noun's uses that is right, when one of them meets the cues alone.

        The rarest noun has one use. Those uses stand for all the nouns that the file lacks.
        """
        weights = self.table.weights
        one = weights.min() / weights
        return np.asarray(one * (self.by_cues == self.table.genders) + (1 - one) * self.right)

    def scores(self, written: Sequence[TreebankNoun] | None) -> Scores:
        table, right = self.table, self.right
        printed = table.coded(rule.gender for rule in self.rules) == table.genders
        alone = _by_noun(self.by_cues == table.genders)
        by_noun, in_use = (
            (_by_noun(right), right) if self.as_in_the_post else (alone, self._held_out())
        )
        return Scores(
            usage=_record(weighted_score(in_use, table.weights)) if table.weighted else by_noun,
            type=by_noun,
            recall=table.recall(in_use),
            as_printed=float(table.weights @ printed),
            written=_in_writing(self.sheet, written) if written else None,
            by_letters=self._by_letters(written) if self.sheet.last_parts else None,
            cues_alone=alone,
        )


def _in_writing(sheet: Sheet, nouns: Sequence[TreebankNoun]) -> Score:
    return _record(agreement(nouns, lambda noun: sheet.rule(noun).gender))
