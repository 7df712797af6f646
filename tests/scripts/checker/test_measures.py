"""The floors are just under the figures of docs/accuracy.md."""

import pytest

from scripts.checker import keys, measures
from scripts.data.learners import Row, essays
from scripts.data.treebanks import sentences_of


def shares(scores):
    return [each["accuracy"] for each in scores.values()]


def test_the_measure_sees_a_miss_a_false_alarm_and_another_correction():
    essay = [Row("mit", "", "mit"), Row("der", "R:DET:FORM", "dem"), Row("Zug", "", "Zug")]
    findings = [[measures.Finding(0, 11, "mit den Zug")], [measures.Finding(8, 11, None)]]
    assert shares(measures.on_essays(lambda _: findings, [essay, essay])) == [0.5, 0.5, 0, 0]


def test_real_learners_mistakes_are_found_and_kept_out_of_keys(exports, corpora):
    rows = essays("de", "test")
    found, justified, same, _ = shares(
        measures.on_essays(measures.genus_checker(exports["de"]), rows)
    )
    assert (found >= 0.55, justified >= 0.955, same >= 0.87) == (True, True, True)
    wrong, right = shares(keys.in_essays(exports["de"], rows))
    assert wrong <= 0.017 and right >= 0.25


@pytest.mark.parametrize(
    ("code", "determiners", "adjectives", "alarms"),
    [
        ("de", 0.80, 0.83, 2.9),
        ("fr", 0.87, 0.76, 1.2),
        ("sr", 0.87, 0.78, 2.0),
        ("es", 0.90, 0.71, 1.3),
        ("it", 0.90, 0.73, 1.5),
        ("ru", 0.77, 0.75, 1.1),
        ("sv", 0.88, 0.43, 1.2),
    ],
)
def test_planted_mistakes_are_found_with_few_alarms(
    exports, corpora, code, determiners, adjectives, alarms
):
    sentences, check = sentences_of(code, "test"), measures.genus_checker(exports[code])
    for word_class, floor in (("DET", determiners), ("ADJ", adjectives)):
        mistakes = measures.planted(exports[code], sentences, word_class)
        assert measures.on_planted(check, mistakes)["accuracy"] >= floor, word_class
    assert 1000 * measures.alarms(check, sentences)["accuracy"] <= alarms


@pytest.mark.parametrize(("code", "floor"), [("de", 0.78), ("fr", 0.885)])
def test_edited_text_keeps_its_gaps(exports, corpora, code, floor):
    (asked,) = shares(keys.in_edited_text(exports[code], sentences_of(code, "test")))
    assert asked >= floor
