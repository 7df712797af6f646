import numpy as np
import pytest
from scipy.special import softmax

from app.languages import GERMAN, SERBIAN
from app.lexicon import Entry, lexicon_of
from scripts.guesser.baselines import SCHOOL_RULES, by_rule
from scripts.guesser.calibration import calibration
from scripts.guesser.ensemble import blend_weights
from scripts.guesser.families import Families, family_score
from scripts.guesser.folds import Known
from scripts.intervals import score


def test_calibration_error_weighs_each_bins_gap_by_its_size():
    p = np.array([[0.95, 0.05]] * 30 + [[0.35, 0.65]] * 10)
    genders = np.array([0] * 27 + [1] * 3 + [1] * 9 + [0], np.int8)
    result = calibration(p, genders)
    assert result["error"] == pytest.approx(0.75 * 0.05 + 0.25 * 0.25)
    assert result["low"] < result["error"] < result["high"]
    bins = [(each["from"], each["n"], each["accuracy"]) for each in result["bins"]]
    assert bins == [(0.6, 10, 0.9), (0.9, 30, 0.9)]


def test_blending_cools_a_bold_model_and_ignores_a_useless_one():
    random = np.random.default_rng(0)
    true, noise = random.normal(size=(2, 5000, 3))
    genders = random.multinomial(1, softmax(true, 1)).argmax(1)
    weights = blend_weights(np.stack([4 * true, noise], 2), genders)
    assert weights == pytest.approx([0.25, 0], abs=0.04)


def test_the_school_rule():
    predicted = by_rule(SERBIAN, SCHOOL_RULES["sr"], ["deda", "selo", "more", "radost"])
    assert [SERBIAN.genders[each] for each in predicted] == ["f", "n", "n", "m"]


def test_of_nouns_spelled_alike_only_the_commonest_is_known():
    entries = [
        Entry("Sol", ("m",), 1, "train"),
        Entry("sol", ("f",), 9, "validation"),
        Entry("selo", ("n",), 5, "test"),
        Entry("bol", ("m", "f")),
    ]
    assert Known.of(SERBIAN, entries).nouns == ["sol"]


def test_compounds_are_hidden_together_with_their_head(exports):
    lexicon = lexicon_of(exports["de"])
    heads = ["Tür", "Baum", "Buch", "Wasser", "Schule", "Garten", "Zimmer", "Stadt", "Kirche"]
    heads += ["Blume", "Fenster", "Straße", "Spiel", "Karte", "Maschine", "Tisch"]
    nouns = {start + head.lower(): head for head in heads for start in ("", "Kinder", "Holz")}
    known = Known.of(GERMAN, [Entry(noun.title(), ("m",), split="train") for noun in nouns])
    families = Families(lexicon, known)
    hidden = {noun.lower() for noun in np.array(known.nouns)[families.hidden]}
    hidden_heads = {head for noun, head in nouns.items() if noun.lower() in hidden}
    assert 0 < len(hidden_heads) < len(heads)
    assert hidden == {noun.lower() for noun, head in nouns.items() if head in hidden_heads}


def test_nouns_that_err_together_widen_the_interval():
    families = np.arange(20).repeat(50)
    together, alone = family_score(families < 15, families), score(750, 1000)
    assert together["accuracy"] == 0.75
    assert together["high"] - together["low"] > 4 * (alone["high"] - alone["low"])
