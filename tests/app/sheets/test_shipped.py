"""What the shipped sheets promise."""

import pytest

from app.lexicon import lexicon_of
from app.sheets import sheet_of
from app.sheets.layout import tree_rungs

SHEETS = [(lang, size) for lang in ("de", "fr", "sr") for size in ("pocket", "page", "full")]
# The most things, cues and words.
BUDGETS = {"pocket": (58, 18, 57), "page": (151, 30, 120), "full": (541, 40, 500)}


def usage(exports, lang, size):
    return sheet_of(exports[lang], size).facts.scores.usage.accuracy


@pytest.mark.parametrize(("lang", "size"), SHEETS)
def test_a_sheet_keeps_its_budget_with_real_cues_and_classroom_words(exports, lang, size):
    sheet, lexicon = sheet_of(exports[lang], size), lexicon_of(exports[lang])
    things, cues, words = BUDGETS[size]
    assert sheet.things <= things and sheet.cue_count <= cues and len(sheet.words) <= words
    shown = dict(sheet.words)
    for line in (line for rung in tree_rungs(sheet.tree) for line in rung.lines if line.cue):
        step = sheet.facts.steps[line.step]
        assert step.nouns >= 15 and step.reliability >= 2 / 3, line.label
        assert {sheet.rule(example.noun).step for example in step.examples} == {line.step}
        shown |= {w.noun: w.gender for w in (*step.examples, step.exception) if w}
    entries = map(lexicon.get, shown)
    assert {entry.noun: entry.gender for entry in entries if entry.classroom} == shown


def test_the_sheets_reach_their_aims(exports):
    post = usage(exports, "de", "post")
    assert usage(exports, "de", "pocket") >= post + 0.025
    assert 1 - usage(exports, "de", "page") <= (1 - post) / 2
    assert sheet_of(exports["de"], "page").facts.scores.recall["n"] >= 0.75
    assert usage(exports, "de", "full") >= 0.95
    assert usage(exports, "fr", "page") >= 0.92
