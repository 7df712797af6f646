import pytest

from genus.languages import GERMAN
from genus.lexicon import Entry
from genus.refusals import BadInput
from genus.sheets import Sheet, rule_for, sizes_of
from genus.sheets.cues import LastParts
from genus.sheets.tree import leaf
from scripts.german.fitting import ask
from scripts.sheets.inventory import ending

WORDS = {"Wort": "n", "Antwort": "f", "Ort": "m", "Ei": "n", "Tor": "n"}
SHEET = Sheet(WORDS, ask(ending("ei"), leaf("f"), leaf("m")), LastParts(WORDS, ["motor"]))


@pytest.mark.parametrize(
    ("noun", "gender", "kind", "cue"),
    [
        ("antwort", "f", "word", "memorised"),
        ("Passwort", "n", "compound", "compound of Wort"),
        ("Rückantwort", "f", "compound", "compound of Antwort"),
        ("Eigentor", "n", "compound", "compound of Tor"),
        ("Elektromotor", "m", "default", "default"),
        ("Hort", "m", "default", "default"),
        ("Bäckerei", "f", "ending", "-ei"),
    ],
)
def test_words_come_first_then_compounds_then_cues(noun, gender, kind, cue):
    rule = Sheet.from_json(SHEET.to_json()).rule(noun)
    assert (rule.gender, rule.kind, rule.cue) == (gender, kind, cue)


def test_the_compound_rule_and_the_default_are_things_to_remember():
    assert (SHEET.cue_count, SHEET.things) == (2, 8)


def test_a_known_last_part_outranks_the_letters():
    assert SHEET.rule("Blorfhort").cue == "compound of Ort"
    assert SHEET.rule("Blorfhort", head="Hort").kind == "default"
    assert SHEET.rule("Blorfpasswort", head="Passwort").cue == "compound of Wort"


@pytest.mark.parametrize(
    ("entry", "holds"),
    [
        (Entry("Butter", ("f", "m"), kind="variants", regional=("m",)), False),
        (Entry("Virus", ("n", "m"), kind="variants"), False),
        (Entry("Kind", ("f", "m"), kind="either"), True),
        (Entry("Tisch", ("m",)), True),
    ],
)
def test_only_a_usual_gender_makes_a_rule_right(entry, holds):
    assert SHEET.rule(entry.noun).holds_for(entry) == holds


def test_a_rule_explains_itself():
    rule = SHEET.rule("Bäckerei")
    assert (rule.ending, rule.sentence(GERMAN)) == ("ei", "The ending -ei points to feminine.")


@pytest.mark.parametrize(
    ("lang", "noun", "gender", "cue"),
    [
        ("de", "Zeitung", "f", "-ung"),
        ("de", "Baumhaus", "n", "compound of Haus"),
        ("de", "Brötchen", "n", "-chen"),
        ("fr", "fromage", "m", "-age"),
        ("sr", "radost", "f", "-ost"),
        ("sr", "deda", "m", "male person"),
    ],
)
def test_the_shipped_sheets_teach_the_textbook_rules(exports, lang, noun, gender, cue):
    rule = rule_for(exports[lang], noun)
    assert (rule.gender, rule.cue) == (gender, cue)


def test_only_german_has_the_posts_sheet(exports):
    assert sizes_of(exports["de"]) == ("pocket", "page", "full", "post")
    with pytest.raises(BadInput, match="choose pocket, page or full"):
        rule_for(exports["fr"], "table", "post")
