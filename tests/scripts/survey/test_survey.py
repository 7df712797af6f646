import random
from dataclasses import replace

import numpy as np
import pytest

from genus.exports import Export
from genus.languages import LANGUAGES, SERBIAN
from genus.lexicon import Entry
from genus.studies.survey import report, side_by_side
from scripts.guesser.known import genders_of
from scripts.survey.columns import columns
from scripts.survey.letters import End


@pytest.fixture(scope="module")
def entries():
    """The second letter from the end decides; one column repeats it, and one is noise."""
    draw = random.Random(0)
    nouns = sorted({"".join(draw.choices("abcdef", k=7)) for _ in range(900)})
    return [
        Entry(
            noun,
            ({"a": "f", "b": "n"}.get(noun[-2], "m"),),
            attributes=(noun[-2], draw.choice("xy")),
        )
        for noun in nouns
    ]


def test_letters_are_counted_from_the_right_end_and_never_on_the_noun_itself(entries):
    genders = genders_of(SERBIAN, entries)
    last, first = (End(SERBIAN, entries, genders, last=it).side() for it in (True, False))
    assert [score.accuracy for score in last.by_letters[:3]] == pytest.approx(
        [2 / 3, 2 / 3, 1], abs=0.04
    )
    assert max(score.accuracy for score in first.by_letters) < 0.75
    assert [(len(it.letters), it.agreeing) for it in last.affixes] == [(2, 1)] * 12
    assert all(it.example.endswith(it.letters) for it in last.affixes)
    assert last.affixes[-1].accuracy == 1


def test_a_column_adds_only_what_form_does_not_tell(entries):
    genders = genders_of(SERBIAN, entries)
    form, nothing = End(SERBIAN, entries, genders, last=True).p, np.ones((len(entries), 3))
    repeated, noise = columns(["letter", "coin"], entries, genders, [form])
    assert (repeated.alone.accuracy, repeated.gain.value, noise.gain.value) == (1, 0, 0)
    telling, _ = columns(["letter", "coin"], entries, genders, [nothing])
    assert telling.gain.low > 0.25


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_shipped_language_answers_the_same_questions(exports, lang):
    made = report(exports[lang])
    assert made.results["form_tells"] == made.results["end_wins"] == "held"
    methods = " ".join(row[0] for row in made.tables["survey-methods"].rows)
    assert "read forward" in methods and "read backward" in methods
    (row,) = side_by_side([exports[lang]])["languages"].table.rows
    assert row[-1] == f"last {made.results['last'].letters}"


def test_an_export_without_a_survey_answers_what_its_other_parts_can(released):
    export = Export(SERBIAN, released / "sr")
    made = report(export)
    assert {*made.tables, *made.charts} == {"survey-methods", "survey-memory"}
    charts = side_by_side([export])
    assert (list(charts), charts["languages"].table.rows[0][-1]) == (["languages"], None)


def test_seven_languages_get_a_row_and_a_line_of_their_own(exports):
    french = exports["fr"]
    many = [Export(replace(french.language, name=f"{{{n}}}"), french.folder) for n in range(7)]
    charts = side_by_side(many)
    assert [row[0].text for row in charts["languages"].table.rows] == [f"{{{n}}}" for n in range(7)]
    assert len({tuple(it["line"].values()) for it in charts["letters"].figure["data"]}) == 7
