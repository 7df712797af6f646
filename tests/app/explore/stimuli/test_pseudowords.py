import numpy as np
import pytest

from genus import BadInput
from genus.lexicon import lexicon_of
from scripts.stimuli import surprises


@pytest.fixture
def languages(exports, load):
    return [load(code) for code in exports]


def test_each_is_as_asked_and_no_word_of_any_kind(exports, languages):
    for language in languages:
        gender = language.genders[1]
        made = language.pseudowords(300, gender, (0.8, 1), 7, length=(6, 8))
        assert made.string.nunique() == 300 and set(made.length) == {6, 7, 8}
        assert language.predict(made.string)[f"p_{gender}"].between(0.8, 1).all()
        lexicon = lexicon_of(exports[language.code])
        obscene = [line.split("\t")[0].lower() for line in lexicon.lines() if "obscene" in line]
        for string in made.string:
            found = language.lookup(string)
            assert (found["noun"], found["source"], found["word_class"]) == (string, "guess", None)
            assert not [it for it in obscene if len(it) > 3 and it in string.lower()]


def test_they_are_as_likely_as_real_nouns_under_a_model_that_wrote_none(exports):
    for export in exports.values():
        real, made, shuffled = surprises(export, 300, seed=1)
        most = np.quantile(real, 0.975)
        assert np.mean(made <= most) > 0.97
        assert np.median(made) < np.quantile(real, 0.75)
        # Shuffled letters can be pronounced more often where vowels are many.
        assert np.mean(shuffled <= most) < (0.3 if export.language.has_study else 0.5)


@pytest.mark.parametrize(("code", "ending"), [("fr", "-ETTE"), ("de", "schaft"), ("sr", "ост")])
def test_an_ending_is_kept_however_it_is_typed(load, code, ending):
    strings = load(code).pseudowords(50, ending=ending).string
    assert strings.str.endswith({"fr": "ette", "de": "schaft", "sr": "ost"}[code]).all()


def test_without_a_gender_the_range_holds_for_every_one(load):
    made = load("de").pseudowords(20, p=(0.23, 0.43))
    assert made[["p_m", "p_f", "p_n"]].stack().between(0.23, 0.43).all()


def test_a_seed_gives_the_same_set_again(load):
    first, again, other = (load("fr").pseudowords(20, "la", seed=seed) for seed in (1, 1, 2))
    assert first.equals(again) and len({*first.string} & {*other.string}) < 3


def test_a_minimal_pair_differs_only_in_its_ending(load):
    pairs = load("fr").minimal_pairs(100, ("ette", "on"), length=9)
    ette, on = (pairs[pairs.ending == it] for it in ("ette", "on"))
    assert list(ette.string.str[:-4]) == list(on.string.str[:-2])
    assert list(ette.pair) == list(on.pair) == list(range(1, 101))
    assert set(ette.length) == {9} and ette.p_f.mean() > 0.9 > 0.3 > on.p_f.mean()
    assert {load("fr").lookup(it)["source"] for it in pairs.string} == {"guess"}


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"gender": "m", "ending": "ation"}, r"0% are 90% to 100% masculine"),
        ({"ending": "xqz"}, "No French noun ends in -xqz"),
        ({"ending": "ement", "length": 6}, "at least 7 letters"),
        ({"length": 2}, "allow more letters"),
        ({"length": 21}, "from 0 to 20"),
        ({"p": (0.8, 1)}, "cannot all be"),
        ({"gender": "f", "p": (0.9, 0.1)}, "down to"),
        ({"gender": "f", "p": (10, 90)}, "from 0 to 1"),
        ({"gender": "n"}, "no gender"),
        ({"seed": -1}, "seed"),
        ({"n": 5001}, "from 1 to 5,000"),
    ],
)
def test_an_impossible_request_is_refused_with_its_cause(load, asked, cause):
    with pytest.raises(BadInput, match=cause):
        load("fr").pseudowords(**{"n": 1000} | asked)


def test_a_second_ending_joins_its_stem_as_it_does_in_nouns(load):
    strings = load("fr").minimal_pairs(100, ("", "e")).string
    assert [it for it in strings if it.endswith("ee")] == []
