from collections import defaultdict

import pytest

from genus.lookup.answers import answer
from genus.refusals import NotFound
from genus.studies.serbian.declension.corpus import corpus_of
from genus.studies.serbian.declension.explorer import decline, known_instead, produce
from genus.studies.serbian.declension.inputs import CELL_BY_KEY, CONDITIONS
from genus.studies.serbian.declension.results import results_of


@pytest.fixture(scope="module")
def serbian(exports):
    return exports["sr"]


def declined(export, text, **told):
    return decline(answer(export, text), **told)


@pytest.mark.parametrize("key", CONDITIONS)
def test_the_served_network_is_the_first_run_of_the_results(serbian, key):
    right = defaultdict(list)
    for lemma in corpus_of(serbian).lemmas:
        for cell, attempt in produce(serbian, CONDITIONS[key], lemma).items():
            right[lemma.status(cell)].append(attempt.right)
    for forms, runs in results_of(serbian).curves.items():
        assert sum(right[forms]) / len(right[forms]) == pytest.approx(runs[key][0][-1], abs=1e-4)


def test_every_study_noun_opens_itself_even_if_it_is_also_another_word(serbian):
    for lemma in corpus_of(serbian).lemmas:
        assert declined(serbian, lemma.noun).lemma is lemma


def test_a_word_of_another_class_is_not_respelled_into_a_noun(serbian):
    for word in ("gde", "spavati"):
        with pytest.raises(NotFound):
            declined(serbian, word)


def test_a_form_comes_out_by_syllable(serbian):
    attempt = declined(serbian, "кравама").attempts["gender"][0]
    first, second, end = attempt.syllables()
    assert [sound.phoneme for sound in first + second] == [
        "k",
        "r",
        "a",
        "",
        "",
        "",
        "v",
        "a",
        "",
        "",
    ]
    assert not any(sound.phoneme for sound in end)
    assert first[0].distance < first[0].runner_up_distance
    assert [value > 0.5 for value in first[0].activations] == first[0].targets


def test_a_flipped_input_reaches_only_the_network_that_has_it(serbian):
    neuter, inanimate = (
        declined(serbian, "krava", gender="n"),
        declined(serbian, "lav", animate=False),
    )
    assert [bool(neuter.changed(key)) for key in CONDITIONS] == [True, False, False]
    assert [bool(inanimate.changed(key)) for key in CONDITIONS] == [False, True, False]
    cell, key = neuter.opened("", "")
    assert cell.index in neuter.changed(key)
    assert neuter.opened("gen.pl", "form") == (CELL_BY_KEY["gen.pl"], "form")


@pytest.mark.parametrize(
    ("noun", "reason"),
    [("kuća", "this noun has none."), ("strast", "of a syllable."), ("vrijeme", "Ekavian.")],
)
def test_other_nouns_are_told_why_not(serbian, noun, reason):
    found = declined(serbian, noun)
    assert found.lemma is None
    assert found.reason.endswith(reason)


def test_what_is_no_noun_is_refused_and_known_nouns_are_offered(serbian):
    with pytest.raises(NotFound, match="no forms for “веома”"):
        declined(serbian, "веома")
    assert known_instead(serbian, "medv")[0].noun == "medved"
    assert known_instead(serbian, "strast", "f")[0].noun == "mast"
