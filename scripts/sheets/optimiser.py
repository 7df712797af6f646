"""Choosing words and cues together, for a memory budget."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from app.sheets.sheet import Sheet
from app.sheets.tree import Branch, Tree, leaf
from scripts.sheets.cue_search import CueList, CueSearch, Floats, Mask, grouped
from scripts.sheets.table import NounTable
from scripts.sheets.word_search import Words, WordSearch

ROUNDS = 3
# With fewer words than this, their compounds are not worth a cue.
FEWEST_WORDS_FOR_COMPOUNDS = 5


@dataclass(frozen=True)
class Budget:
    """Ceilings. Things are words, cues and the default; the compound rule is one of the cues."""

    things: int
    cues: int
    words: int


@dataclass(frozen=True)
class Fit:
    words: Words
    cues: CueList
    accuracy: float


@cache
def _word_search(table: NounTable, with_compounds: bool) -> WordSearch:
    return WordSearch(table, with_compounds)


def fit_cues(table: NounTable, among: Mask, count: int) -> CueList:
    """The cues for the nouns that the words leave open. The folds refit with this too."""
    return CueSearch(table.pools, table.weights * among, among).best(count)


def _capped(table: NounTable, words: Words) -> Floats:
    """What an error on each noun costs while the words are still free.

    A common noun that the cues miss gets memorised, with its compounds, so together they cost no
    more than one place on the list.
    """
    family = np.where(words.open, np.arange(len(words.open)), words.settled_by)
    total = np.bincount(family, table.weights)[family]
    return np.asarray(table.weights * np.minimum(1, words.price / total))


def _accuracy(table: NounTable, words: Words, cues: CueList) -> float:
    predicted = np.where(words.open, table.pools.predict(cues), table.genders[words.settled_by])
    return float(table.weights @ (predicted == table.genders))


def _alternate(table: NounTable, search: WordSearch, cue_count: int, budget: Budget) -> Fit:
    def words_for(cues: CueList) -> Words:
        places = min(budget.words, budget.things - 1 - len(cues.choices))
        return search.best(table.pools.predict(cues), places)

    def fit(cues: CueList) -> Fit:
        words = words_for(cues)
        refitted = fit_cues(table, words.open, min(cue_count, budget.things - 1 - len(words.rows)))
        return Fit(words, refitted, _accuracy(table, words, refitted))

    words = words_for(fit_cues(table, np.ones(len(table.nouns), bool), cue_count))
    fits = []
    for _ in range(ROUNDS):
        cues = CueSearch(table.pools, _capped(table, words), words.open).best(cue_count)
        fits.append(fit(cues))
        words = fits[-1].words
    best = max(fits, key=lambda each: each.accuracy)
    while (polished := fit(best.cues)).accuracy > best.accuracy:
        best = polished
    return best


def optimise(table: NounTable, budget: Budget) -> Sheet:
    compounds = table.language.last_part_decides and budget.words >= FEWEST_WORDS_FOR_COMPOUNDS
    search = _word_search(table, compounds)
    rest = Budget(budget.things - compounds, budget.cues - compounds, budget.words)
    # Where words and cues compete for places, try several ways to share them.
    fewest = max(rest.things - 1 - rest.words, rest.cues // 3)
    counts = range(rest.cues, min(fewest, rest.cues) - 1, -max(1, rest.cues // 8))
    best = max((_alternate(table, search, n, rest) for n in counts), key=lambda fit: fit.accuracy)
    words = {table.nouns[row]: table.entries[row].gender for row in sorted(best.words.rows)}
    last_parts = table.families.matcher(words) if compounds else None
    return Sheet(words, as_tree(table, grouped(table.pools, best.cues)), last_parts)


def as_tree(table: NounTable, cues: CueList) -> Tree:
    genders = table.language.genders
    branches = (Branch(table.candidates[c], leaf(genders[gender])) for c, gender in cues.choices)
    return Tree(tuple(branches), genders[cues.default])
