from collections import Counter

import pytest

from app.lexicon import lexicon_of
from app.studies.serbian.declension.corpus import corpus_of
from app.studies.serbian.declension.phonology import syllabify


@pytest.fixture(scope="module")
def corpus(exports):
    return corpus_of(exports["sr"])


def test_it_is_shaped_like_the_papers(corpus):
    assert Counter(lemma.gender for lemma in corpus.values()) == {"m": 172, "f": 150, "n": 85}
    assert sum(lemma.drawn == "random" for lemma in corpus.values()) == 300
    assert 3200 < sum(count > 0 for lemma in corpus.values() for count in lemma.counts) < 3400
    assert max(len(syllabify(f)) for lemma in corpus.values() for f in lemma.forms if f) == 6


def test_the_withheld_forms_are_balanced_and_apart_from_the_validation_forms(corpus):
    withheld = [lemma for lemma in corpus.values() if lemma.withheld is not None]
    groups = Counter((lemma.gender, lemma.pattern == "unchanged stem") for lemma in withheld)
    assert list(groups.values()) == [10] * 6
    assert all(
        lemma.counts[lemma.withheld] and lemma.withheld != lemma.validation for lemma in withheld
    )


def test_it_agrees_with_the_dictionary(corpus, exports):
    lexicon = lexicon_of(exports["sr"])
    for lemma in corpus.values():
        entry = lexicon.get(lemma.noun)
        assert (entry.genders, entry.paradigm) == ((lemma.gender,), lemma.forms)
        assert entry.classroom
        assert "ijekavian" not in entry.flags
        assert lemma.gender != "m" or lemma.animate == ("animate" in entry.flags)
