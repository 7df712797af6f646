from collections import Counter

import pytest

from genus.explore.ending_curves import EndingCurves
from genus.explore.endings import select
from genus.lexicon import lexicon_of
from genus.lexicon.endings import all_endings, ending_of, entropy, longer_endings, telling_ending


def test_entropy():
    assert entropy([5, 5]) == 1
    assert entropy([7, 0]) == 0
    assert entropy([1, 1, 2]) == 1.5


def test_an_ending_counts_what_a_plain_scan_counts(exports):
    left_out = {"name", "abbreviation", "plural-only"}
    nouns = [
        e
        for e in lexicon_of(exports["fr"])
        if len(e.usual_genders) == 1 and not left_out & {*e.flags}
    ]
    nouns = [entry for entry in nouns if " " not in entry.noun]
    for text in ("e", "eur", "ée", "çon"):
        expected = Counter(entry.gender for entry in nouns if entry.noun.lower().endswith(text))
        assert Counter(ending_of(exports["fr"], text).nouns) == expected


def test_longer_endings_split_a_mixed_one(exports):
    longer = {ending.text: ending.gender for ending in longer_endings(exports["fr"], "on")}
    assert (longer["ion"], longer["ton"]) == ("f", "m")
    assert {"son", "çon"} <= longer.keys()


@pytest.mark.parametrize(
    ("lang", "text", "gender"), [("fr", "age", "m"), ("de", "chen", "n"), ("sr", "ost", "f")]
)
def test_the_school_endings_are_listed(exports, lang, text, gender):
    assert {ending.text: ending.gender for ending in all_endings(exports[lang])}[text] == gender


def test_why_a_noun_misleads(exports):
    assert telling_ending(exports["fr"], "squelette", "f").text == "ette"
    assert telling_ending(exports["fr"], "chaleur", "m").text == "eur"


def test_a_reliable_ending_has_a_lower_dispersion_and_known_exceptions(exports):
    export = exports["de"]
    reliable, mixed = ending_of(export, "ung"), ending_of(export, "l")
    assert EndingCurves(export, reliable).dispersion < EndingCurves(export, mixed).dispersion
    assert "Sprung" in map(lexicon_of(export).noun, select(export, reliable, "exceptions")[0])
