import numpy as np
import pytest

from genus import BadInput
from genus.explore.stimuli.matching import _sets
from tests.site_map import CODES


@pytest.mark.parametrize("code", CODES)
def test_every_set_has_each_condition_within_the_tolerances(load, code):
    language = load(code)
    nouns = language.matched(12, language.genders[:2], length=0, zipf=0.2, old20=0.4, min_zipf=3.2)
    assert len(nouns) == nouns.noun.nunique() == 48 and nouns.zipf.min() >= 3.2
    assert set(nouns.groupby(["gender", "form"]).set.nunique()) == {12}
    widths = nouns.groupby("set")[["length", "zipf", "old20"]].agg(np.ptp).round(6)
    assert (widths.max() <= [0, 0.2, 0.4]).all()
    for noun in nouns.itertuples():
        found = language.lookup(noun.noun)
        assert found["genders"] == [noun.gender]
        is_guessed = max(found["guess"], key=found["guess"].get) == noun.gender
        assert is_guessed == (noun.form == "typical") == (noun.ending_reliability > 0.5)
    means = nouns.groupby(["gender", "form"], sort=False).zipf.mean()
    assert list(language.balance(nouns).zipf) == pytest.approx(list(means), abs=1e-3)


def test_the_solver_finds_what_taking_the_nearest_would_miss():
    # The nearest partner of 1.0 is 0.9, which is the only one that 0.5 can have.
    values = np.array([[1.0, 0.5, 0.9, 1.4]], np.float32)
    assert _sets([np.array([0, 1]), np.array([2, 3])], values, [0.5]).tolist() == [[0, 3], [1, 2]]


def test_a_seed_gives_the_same_set_again(load):
    first, again, other = (load("de").matched(seed=seed) for seed in (1, 1, 2))
    assert first.equals(again) and not first.equals(other)
    assert set(first.gender) == {"m", "f", "n"}


def test_too_many_sets_are_refused_with_the_scarce_condition(load):
    with pytest.raises(
        BadInput, match=r"Only \d+ of 300 .* masculine nouns with a misleading form"
    ):
        load("de").matched(300, ["der", "das"])


def test_a_gender_is_not_dropped_for_the_sake_of_more_sets(load):
    assert set(load("sr").matched().gender) == {"m", "f", "n"}
    with pytest.raises(BadInput, match="neuter nouns"):
        load("sr").matched(20)
