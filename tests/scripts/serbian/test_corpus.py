from collections import Counter

import pytest

from genus.lexicon import lexicon_of
from genus.studies.serbian.declension.inputs import CELL_BY_KEY, PLURAL
from genus.studies.serbian.declension.phonology import syllabify
from scripts.serbian.baselines import Baselines
from scripts.serbian.items import study_corpus


@pytest.fixture(scope="module")
def corpus():
    return {lemma.noun: lemma for lemma in study_corpus().lemmas}


def test_it_is_shaped_like_the_papers(corpus):
    assert Counter(lemma.gender for lemma in corpus.values()) == {"m": 172, "f": 150, "n": 85}
    assert sum(lemma.drawn == "random" for lemma in corpus.values()) == 300
    assert max(len(syllabify(f)) for lemma in corpus.values() for f in lemma.forms if f) == 6


def test_neither_a_floor_nor_another_word_attests_a_cell(corpus):
    vocatives = [CELL_BY_KEY[key].index for key in ("voc.sg", "voc.pl")]
    assert sum(bool(lemma.counts[cell]) for lemma in corpus.values() for cell in vocatives) < 10
    # The verb vide, the Croatian gripe, and the verb rasti.
    assert corpus["vid"].counts[vocatives[0]] == corpus["grip"].counts[vocatives[0]] == 0
    assert not any(corpus["rast"].counts[PLURAL:])
    assert all(lemma.counts[0] for lemma in corpus.values())


@pytest.mark.parametrize(("test", "each"), [("strict", 25), ("withheld", 20), ("validation", 15)])
def test_each_test_is_balanced_and_has_its_own_cells(corpus, test, each):
    tested = [(it, cell) for it in corpus.values() if (cell := getattr(it, test)) is not None]
    groups = Counter((lemma.gender, lemma.pattern == "unchanged stem") for lemma, _ in tested)
    assert list(groups.values()) == [each] * 6
    assert {lemma.status(cell) for lemma, cell in tested} == {test.replace("validation", "trained")}
    assert all(lemma.counts[cell] for lemma, cell in tested)


def test_no_spelling_of_the_strict_test_is_trained(corpus):
    for lemma in (lemma for lemma in corpus.values() if lemma.strict is not None):
        trained = {form for cell, form in enumerate(lemma.forms) if lemma.status(cell) == "trained"}
        assert len(trained) >= 2
        assert lemma.forms[lemma.strict] not in trained


def test_the_baselines_copy_and_extend(corpus):
    baselines = Baselines(list(corpus.values()))
    assert baselines.copying(corpus["krava"], CELL_BY_KEY["dat.sg"].index) == "kravi"
    assert corpus["holesterol"].status(CELL_BY_KEY["ins.sg"].index) == "unattested"
    assert baselines.analogy(corpus["holesterol"], CELL_BY_KEY["ins.sg"].index) == "holesterolom"


def test_it_agrees_with_the_dictionary(corpus, exports):
    lexicon = lexicon_of(exports["sr"])
    for lemma in corpus.values():
        entry = lexicon.get(lemma.noun)
        # The study has one gender and one form a cell, where the dictionary may allow a second.
        assert entry.gender == lemma.gender
        cells = entry.paradigm
        if "collective-plural" in entry.flags:
            cells = cells[:7] + lexicon.get(entry.plurals[0]).paradigm[:7]
        for form, cell in zip(lemma.forms, cells, strict=True):
            assert form in cell.split("/")
        assert entry.classroom
        assert "ijekavian" not in entry.flags
        assert lemma.gender != "m" or lemma.animate == ("animate" in entry.flags)
