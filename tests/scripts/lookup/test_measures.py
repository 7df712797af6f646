import pytest

from scripts.data.treebanks import read_sentences, sentences_of
from scripts.lookup import measures, phrases

SENTENCE = """\
1	Er	er	PRON	_	_	2	nsubj	_	_
2	wohnt	wohnen	VERB	_	_	0	root	_	_
3-4	im	_	_	_	_	_	_	_	_
3	in	in	ADP	_	_	5	case	_	_
4	dem	der	DET	_	_	5	det	_	_
5	Haus	Haus	NOUN	_	Gender=Neut	2	obl	_	_
"""


def share(faults):
    return sum(map(bool, faults)) / len(faults)


def test_a_fused_article_is_read_as_it_is_written(tmp_path):
    (file := tmp_path / "one.conllu").write_text(SENTENCE, encoding="utf-8")
    (sentence,) = read_sentences(file)
    assert ("im Haus", "n", True) in phrases.phrases(sentence.tokens)
    assert list(phrases.verbs_and_adverbs(sentence.tokens)) == ["wohnt"]


def test_a_measure_sees_a_fault(exports):
    faults = measures.alarms(exports["de"], ["das Haus", "die Haus", "42", "leider"])
    assert list(map(bool, faults)) == [False, True, True, True]


# The ceilings are just over the figures of docs/accuracy.md.
@pytest.mark.parametrize(
    ("lang", "excused", "misguessed"),
    [("de", 0.005, 0.022), ("fr", 0.009, 0.034), ("sr", 0.008, 0.033)],
)
def test_wrong_articles_are_caught_and_forms_are_guessed(exports, lang, excused, misguessed):
    entries = measures.held_out(exports[lang], test=True)
    assert share(measures.excused(exports[lang], entries)) < excused
    assert share(measures.misguessed_cells(exports[lang], entries)) < misguessed


@pytest.mark.parametrize(
    ("lang", "alarms", "genders"),
    [("de", 0.003, 0.017), ("fr", 0.0015, 0.003), ("sr", 0.002, 0.01)],
)
def test_correct_phrases_raise_few_alarms(exports, corpora, lang, alarms, genders):
    sentences = (each.tokens for each in sentences_of(lang, "test"))
    found = [it for each in sentences for it in phrases.phrases(each) if not it.pair]
    assert share(measures.alarms(exports[lang], [it.text for it in found])) < alarms
    assert share(measures.other_genders(exports[lang], found)) < genders


@pytest.mark.parametrize(
    ("lang", "most"), [("es", 0.03), ("it", 0.024), ("ru", 0.044), ("sv", 0.023)]
)
def test_nouns_typed_as_they_stand_get_their_gender(exports, corpora, lang, most):
    nouns = [it for each in sentences_of(lang, "test") for it in phrases.nouns(each.tokens)]
    assert share(measures.ungendered(exports[lang], nouns, leading=True)) < most
