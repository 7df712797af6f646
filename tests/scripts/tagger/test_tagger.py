import pytest

from scripts.data.treebanks import sentences_of
from scripts.tagger.corpora import Corpus, Tagged, corpus_of
from scripts.tagger.scoring import agreement, finding, marked_nouns

# Just under the figures of docs/accuracy.md.
FLOORS = {
    "de": {"precision": 0.984, "recall": 0.96, "gender": 0.982, "case": 0.976, "one case": 0.49},
    "fr": {"precision": 0.987, "recall": 0.976, "gender": 0.996, "one gender": 0.984},
    "sr": {"precision": 0.992, "recall": 0.987, "gender": 0.989, "case": 0.986, "one case": 0.54},
    "es": {"precision": 0.981, "recall": 0.96, "gender": 0.996},
    "it": {"precision": 0.98, "recall": 0.976, "gender": 0.99},
    "ru": {"precision": 0.99, "recall": 0.961, "gender": 0.994, "case": 0.988},
    "sv": {"precision": 0.98, "recall": 0.972, "gender": 0.996, "case": 0.996},
}


def test_names_count_neither_way():
    classes = ["NOUN", "NOUN", "PROPN", "VERB", "NOUN"]
    words = [Tagged(2 * at, 2 * at + 1, each) for at, each in enumerate(classes)]
    scores = finding(Corpus("a b c d %", words), [(0, 1), (4, 5), (6, 7)])
    assert [(each["accuracy"], each["n"]) for each in scores.values()] == [
        (0.5, 2),
        (0.5, 2),
        (1, 1),
    ]


@pytest.mark.parametrize("code", ["de", "fr", "sr"])
def test_no_test_sentence_is_learnt_from(corpora, code):
    learnt = {each.text for each in sentences_of(code, "train") if len(each.tokens) > 12}
    repeated = [each for each in sentences_of(code, "test") if each.text in learnt]
    assert len(repeated) <= 5, "a treebank repeats a few of its own sentences"


@pytest.mark.parametrize("code", FLOORS)
def test_the_nouns_of_unseen_text_are_marked(exports, corpora, code):
    text = corpus_of(sentences_of(code, "test"))
    marked = list(marked_nouns(exports[code], text.text))
    scores = finding(text, [each.span for each in marked]) | agreement(text, marked)
    for name, floor in FLOORS[code].items():
        assert scores[name]["accuracy"] >= floor, name
