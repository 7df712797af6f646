"""Choosing words and cues together, for a memory budget."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from operator import attrgetter

import numpy as np

from genus.sheets.cues import affix_cue
from genus.sheets.sheet import Sheet
from genus.sheets.tree import Branch, Tree, leaf
from scripts.sheets.cue_search import CueList, CueSearch, Floats, Mask, grouped
from scripts.sheets.table import FOLDS, NounTable
from scripts.sheets.word_search import Words, WordSearch

ROUNDS = 3
EMPHASIS_STEP, MOST_EMPHASIS_STEPS = 1.25, 4
# With fewer words than this, their compounds are not worth a cue.
FEWEST_WORDS_FOR_COMPOUNDS = 5


@dataclass(frozen=True)
class Budget:
    """Ceilings. Things are words, cues and the default; the compound rule is one of the cues."""

    things: int
    cues: int
    words: int
    # The share of each gender's uses to aim for, on the nouns fitted.
    least_recall: float = 0.0


@dataclass(frozen=True)
class Fit:
    words: Words
    cues: CueList
    right: Mask
    merit: float


def fit_cues(table: NounTable, among: Mask, count: int, fold: int = FOLDS) -> CueList:
    """The cues for the nouns that the words leave open. The folds refit with this too."""
    return CueSearch(table.pools, table.weights * among, among, table.allowed(fold)).best(count)


def _capped(weights: Floats, words: Words) -> Floats:
    """What an error on each noun costs while the words are still free.

    A common noun that the cues miss gets memorised, with its compounds, so together they cost no
    more than one place on the list.
    """
    family = np.where(words.open, np.arange(len(weights)), words.settled_by)
    total = np.bincount(family, weights)[family]
    return np.asarray(weights * np.minimum(1, words.price / total))


class Optimiser:
    def __init__(self, table: NounTable) -> None:
        self.table = table
        self._word_searches: dict[bool, WordSearch] = {}
        # Rounds often come back to the same nouns.
        self._searches: dict[tuple[int, int], CueSearch] = {}

    def sheets(self, budget: Budget) -> Iterator[Sheet]:
        """The best sheet, then others for which errors on a weak gender were made ever dearer."""
        table = self.table
        self._searches.clear()
        compounds = table.language.last_part_decides and budget.words >= FEWEST_WORDS_FOR_COMPOUNDS
        if compounds not in self._word_searches:
            self._word_searches[compounds] = WordSearch(table, compounds)
        taught = table.inventory.taught.split() * (budget.cues > 1)
        fixed = compounds + bool(taught)
        rest = replace(budget, things=budget.things - fixed, cues=budget.cues - fixed)
        weights = table.weights
        for _ in range(1 + MOST_EMPHASIS_STEPS * table.weighted):
            fit = self._best_share(self._word_searches[compounds], weights, rest)
            words = {table.nouns[row]: table.entries[row].gender for row in sorted(fit.words.rows)}
            last_parts = table.families.matcher(words) if compounds else None
            tree = as_tree(table, grouped(table.pools, fit.cues))
            last = [Branch(affix_cue("ending", *taught), leaf(tree.default))] if taught else []
            yield Sheet(words, replace(tree, branches=(*tree.branches, *last)), last_parts)
            short = [g for g, won in table.recall(fit.right).items() if won < budget.least_recall]
            if not short:
                return
            weights = weights * EMPHASIS_STEP ** np.isin(table.genders, table.coded(short))

    def _cues(self, weights: Floats, among: Mask, count: int) -> CueList:
        key = hash(weights.tobytes()), hash(among.tobytes())
        if key not in self._searches:
            self._searches[key] = CueSearch(self.table.pools, weights, among, self.table.allowed())
        return self._searches[key].best(count)

    def _alternate(self, search: WordSearch, weights: Floats, count: int, budget: Budget) -> Fit:
        """Cues for the words, words for the cues, and again."""
        table = self.table

        def words_for(cues: CueList) -> Words:
            places = min(budget.words, budget.things - 1 - len(cues.choices))
            return search.best(table.pools.predict(cues), weights, places)

        def fit(cues: CueList) -> Fit:
            words = words_for(cues)
            places = min(count, budget.things - 1 - len(words.rows))
            cues = self._cues(table.weights * words.open, words.open, places)
            said = np.where(words.open, table.pools.predict(cues), table.genders[words.settled_by])
            right = said == table.genders
            return Fit(words, cues, right, float(weights @ right))

        cues = self._cues(table.weights, np.ones(len(weights), bool), count)
        fits = [fit(cues)]
        for _ in range(ROUNDS if table.weighted else 0):
            words = fits[-1].words
            fits.append(fit(self._cues(_capped(weights, words), words.open, count)))
        best = max(fits, key=attrgetter("merit"))
        while (polished := fit(best.cues)).merit > best.merit:
            best = polished
        return best

    def _best_share(self, search: WordSearch, weights: Floats, budget: Budget) -> Fit:
        """Where words and cues compete for places, try several ways to share them."""
        fewest = min(max(budget.things - 1 - budget.words, budget.cues // 3), budget.cues)
        fits, count = [], budget.cues
        while count >= fewest:
            fits.append(self._alternate(search, weights, count, budget))
            count = min(count, len(fits[-1].cues.choices)) - max(1, budget.cues // 8)
        return max(fits, key=attrgetter("merit"))


def as_tree(table: NounTable, cues: CueList) -> Tree:
    genders = table.language.genders
    branches = (Branch(table.candidates[c], leaf(genders[gender])) for c, gender in cues.choices)
    return Tree(tuple(branches), genders[cues.default])
