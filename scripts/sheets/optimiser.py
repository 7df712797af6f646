"""Choosing words and cues together, for a memory budget."""

from dataclasses import dataclass, replace
from functools import cache
from operator import attrgetter

import numpy as np

from app.sheets.sheet import Sheet
from app.sheets.tree import Branch, Tree, leaf
from scripts.sheets.cue_search import CueList, CueSearch, Floats, Mask, grouped
from scripts.sheets.table import NounTable
from scripts.sheets.word_search import Words, WordSearch

ROUNDS = 3
EMPHASIS_STEP, MOST_EMPHASIS = 1.25, 4
# With fewer words than this, their compounds are not worth a cue.
FEWEST_WORDS_FOR_COMPOUNDS = 5


@dataclass(frozen=True)
class Budget:
    """Ceilings. Things are words, cues and the default; the compound rule is one of the cues."""

    things: int
    cues: int
    words: int
    # The share of each gender's uses to get right, on the nouns fitted.
    least_recall: float = 0.0


@dataclass(frozen=True)
class Fit:
    words: Words
    cues: CueList
    right: Mask
    merit: float


@cache
def _word_search(table: NounTable, with_compounds: bool) -> WordSearch:
    return WordSearch(table, with_compounds)


def fit_cues(table: NounTable, among: Mask, count: int) -> CueList:
    """The cues for the nouns that the words leave open. The folds refit with this too."""
    return CueSearch(table.pools, table.weights * among, among).best(count)


def _capped(weights: Floats, words: Words) -> Floats:
    """What an error on each noun costs while the words are still free.

    A common noun that the cues miss gets memorised, with its compounds, so together they cost no
    more than one place on the list.
    """
    family = np.where(words.open, np.arange(len(weights)), words.settled_by)
    total = np.bincount(family, weights)[family]
    return np.asarray(weights * np.minimum(1, words.price / total))


def _alternate(search: WordSearch, weights: Floats, cue_count: int, budget: Budget) -> Fit:
    """Cues for the words, words for the cues, and again."""
    table = search.table

    def words_for(cues: CueList) -> Words:
        places = min(budget.words, budget.things - 1 - len(cues.choices))
        return search.best(table.pools.predict(cues), weights, places)

    def fit(cues: CueList) -> Fit:
        words = words_for(cues)
        cues = fit_cues(table, words.open, min(cue_count, budget.things - 1 - len(words.rows)))
        said = np.where(words.open, table.pools.predict(cues), table.genders[words.settled_by])
        right = said == table.genders
        return Fit(words, cues, right, float(weights @ right))

    words = words_for(fit_cues(table, np.ones(len(weights), bool), cue_count))
    fits = []
    for _ in range(ROUNDS):
        fits.append(
            fit(CueSearch(table.pools, _capped(weights, words), words.open).best(cue_count))
        )
        words = fits[-1].words
    best = max(fits, key=attrgetter("merit"))
    while (polished := fit(best.cues)).merit > best.merit:
        best = polished
    return best


def _best_share(search: WordSearch, weights: Floats, budget: Budget) -> Fit:
    """Where words and cues compete for places, try several ways to share them."""
    fewest = min(max(budget.things - 1 - budget.words, budget.cues // 3), budget.cues)
    counts = range(budget.cues, fewest - 1, -max(1, budget.cues // 8))
    return max((_alternate(search, weights, n, budget) for n in counts), key=attrgetter("merit"))


def _fair_to_each_gender(search: WordSearch, budget: Budget) -> Fit:
    """Errors on a gender that falls short of `least_recall` are made dearer until it does not."""
    table = search.table
    emphasis = np.ones(table.pools.gender_count)
    while True:
        fit = _best_share(search, table.weights * emphasis[table.genders], budget)
        short = table.recall(fit.right) < budget.least_recall
        if not short.any() or emphasis.max() >= MOST_EMPHASIS:
            return fit
        emphasis[short] *= EMPHASIS_STEP


def optimise(table: NounTable, budget: Budget) -> Sheet:
    compounds = table.language.last_part_decides and budget.words >= FEWEST_WORDS_FOR_COMPOUNDS
    rest = replace(budget, things=budget.things - compounds, cues=budget.cues - compounds)
    best = _fair_to_each_gender(_word_search(table, compounds), rest)
    words = {table.nouns[row]: table.entries[row].gender for row in sorted(best.words.rows)}
    last_parts = table.families.matcher(words) if compounds else None
    return Sheet(words, as_tree(table, grouped(table.pools, best.cues)), last_parts)


def as_tree(table: NounTable, cues: CueList) -> Tree:
    genders = table.language.genders
    branches = (Branch(table.candidates[c], leaf(genders[gender])) for c, gender in cues.choices)
    return Tree(tuple(branches), genders[cues.default])
