import pytest

from scripts.data.treebanks import FILES
from scripts.tagger.fitting import FOLDS, Example, Problem
from scripts.tagger.scoring import finding, marked_nouns
from scripts.tagger.treebanks import Corpus, Tagged, corpus, everyday


def test_names_count_neither_way():
    classes = ["NOUN", "NOUN", "PROPN", "VERB", "NOUN"]
    words = [Tagged(2 * at, 2 * at + 1, each, "", "") for at, each in enumerate(classes)]
    scores = finding(Corpus("a b c d %", words), [(0, 1), (4, 5), (6, 7)])
    assert [(each["accuracy"], each["n"]) for each in scores.values()] == [
        (0.5, 2),
        (0.5, 2),
        (1, 1),
    ]


def test_the_stored_threshold_takes_in_the_intercept():
    kinds = [(("a",), "NOUN"), (("b",), "VERB"), (("b",), "VERB"), (("c",), "VERB")]
    problem = Problem(Example(*each, at % FOLDS, at) for at in range(40) for each in kinds)
    trial = problem.best_trial(40)
    model = problem.model(trial)
    assert (trial.precision, trial.recall) == (1, 1)
    assert model.weights["a"] > model.threshold > model.weights["b"]


@pytest.mark.parametrize("code", FILES)
def test_everyday_sentences_are_marked(exports, code):
    text = everyday(code)
    scores = finding(text, [each.span for each in marked_nouns(exports[code], text.text)])
    assert min(scores["precision"]["accuracy"], scores["recall"]["accuracy"]) > 0.85


@pytest.mark.parametrize("code", FILES)
def test_the_weights_still_meet_the_targets_with_these_lexicons(exports, code):
    if not FILES[code][-1].local():
        pytest.skip("needs the treebanks in GENUS_DATA")
    text = corpus(code, test=True)
    scores = finding(text, [each.span for each in marked_nouns(exports[code], text.text)])
    assert scores["precision"]["high"] >= 0.96 and scores["recall"]["high"] >= 0.94
