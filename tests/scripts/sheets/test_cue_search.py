import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.sheets.cue_search import Choice, CueList, CueSearch, Pools, grouped

M, F, N = range(3)


def searched(groups, budget, candidates=3):
    """Groups are (candidates matched, gender, nouns, weight of each, no compounds)."""
    rows = [group for group in groups for _ in range(group[2])]
    matches = np.array([[c in row[0] for c in range(candidates)] for row in rows])
    genders, weights, simple = (np.array([row[i] for row in rows]) for i in (1, 3, 4))
    pools = Pools(matches, genders, simple)
    return CueSearch(pools, weights.astype(float), np.ones(len(rows), bool)).best(budget)


DEFAULT = ((), M, 1500, 1, True)


def test_the_narrow_cue_goes_before_the_broad_one_that_it_corrects():
    cues = searched([DEFAULT, ((0,), F, 100, 1, True), ((0, 1), N, 20, 1, True)], budget=3)
    assert cues == CueList((Choice(1, N), Choice(0, F)), M)


def test_use_decides_between_cues():
    cues = searched([DEFAULT, ((0,), F, 50, 1, True), ((1,), N, 20, 5, True)], budget=1)
    assert cues.choices == (Choice(1, N),)


def test_what_is_no_real_generalisation_is_refused_however_much_it_would_win():
    too_few = [((0,), F, 14, 5, True)]
    compounds = [((1,), F, 7, 2, True), ((1,), F, 30, 2, False)]
    no_majority = [((2,), N, 20, 4, True), ((2,), M, 20, 1, True)]
    assert searched([DEFAULT, *too_few, *compounds, *no_majority], budget=3) == CueList((), M)


@settings(max_examples=25)
@given(st.integers(0, 10**6))
def test_grouping_keeps_every_nouns_cue_and_never_adds_a_group(seed):
    random = np.random.default_rng(seed)
    pools = Pools(random.random((30, 8)) < 0.12, np.arange(30) % 3, np.ones(30, bool))
    cues = CueList(tuple(Choice(c, int(random.integers(3))) for c in range(8)), M)
    tidy = grouped(pools, cues)

    def deciders(order):
        return [(*order.choices, None)[position] for position in pools.positions(order)]

    assert deciders(tidy) == deciders(cues)
    assert sorted(tidy.choices) == sorted(cues.choices)
    assert (np.diff(tidy.genders[:-1]) != 0).sum() <= (np.diff(cues.genders[:-1]) != 0).sum()
