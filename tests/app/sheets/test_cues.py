import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from genus.sheets.cues import Cue, any_question
from scripts.sheets.inventory import beginning, ending, one_syllable, shape, word_class

DIPHTHONGS = ["äu", "au", "ei", "ai", "eu", "ie"]
SYLLABLE = one_syllable("aeiouyäöü", DIPHTHONGS)
PERSON = word_class("male person", "A male person?", ["Mann", "Junge"])


@pytest.mark.parametrize(
    ("cue", "label", "question", "yes", "no"),
    [
        (ending("ung"), "-ung", "Ends in -ung?", "ZEITUNG", "Ungeheuer"),
        (ending("ft", "xt"), "-ft/-xt", "Ends in -ft or -xt?", "Axt", "Art"),
        (beginning("dr", "tr"), "dr-/tr-", "Starts with dr- or tr-?", "Traum", "Ertrag"),
        (SYLLABLE, "one syllable", "One written syllable?", "Haus", "Feuer"),
        (shape("Ge-…-e", "So?", "^ge.+e$"), "Ge-…-e", "So?", "Gebirge", "Gebot"),
        (PERSON, "male person", "A male person?", "Junge", "Schneemann"),
    ],
)
def test_a_cue_names_itself_matches_and_survives_json(cue, label, question, yes, no):
    read = Cue.from_json(cue.to_json())
    assert read == cue
    assert (read.label, read.question) == (label, question)
    assert read.matches(yes)
    assert not read.matches(no)


@given(st.text("aeiuäbst", max_size=7))
def test_one_syllable_agrees_with_counting_vowel_groups(word):
    groups = re.findall("[aeiouyäöü]+", re.sub("|".join(DIPHTHONGS), "a_", word))
    assert SYLLABLE.matches(word) == (len(groups) == 1)


def test_questions_merge_by_kind():
    cues = [ending("e"), PERSON, ending("ung"), ending("ft", "xt")]
    assert any_question(cues) == "Ends in -e, -ung or -ft/-xt? A male person?"
