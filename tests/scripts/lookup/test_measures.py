import os
from pathlib import Path

import pytest

from scripts.lookup import measures, treebanks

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
    (tmp_path / "de_gsd-ud-dev.conllu").write_text(SENTENCE, encoding="utf-8")
    (sentence,) = treebanks.sentences(tmp_path, "de", test=False)
    assert ("im Haus", "n", True) in treebanks.phrases(sentence)
    assert list(treebanks.verbs_and_adverbs(sentence)) == ["wohnt"]


def test_a_measure_sees_a_fault(exports):
    faults = measures.alarms(exports["de"], ["das Haus", "die Haus", "42", "leider"])
    assert list(map(bool, faults)) == [False, True, True, True]


@pytest.mark.parametrize("lang", ["de", "fr", "sr"])
def test_wrong_articles_are_caught_and_forms_are_guessed(exports, lang):
    entries = measures.held_out(exports[lang], test=False)[:500]
    assert share(measures.excused(exports[lang], entries)) < 0.03
    # The target is 4%, on six times as many.
    assert share(measures.misguessed_cells(exports[lang], entries)) < 0.06


def test_correct_german_raises_few_alarms(exports):
    folder = Path(os.environ.get("GENUS_DATA", "")) / "ud"
    if not folder.is_dir():
        pytest.skip("needs the treebanks in GENUS_DATA")
    sentences = treebanks.sentences(folder, "de", test=False)
    pairs = [it.text for each in sentences for it in treebanks.phrases(each) if it.pair]
    assert share(measures.alarms(exports["de"], pairs)) < 0.02
