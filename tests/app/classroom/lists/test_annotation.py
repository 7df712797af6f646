import pytest

from app.classroom.lists import annotate, read_list
from app.refusals import BadInput


def test_each_noun_gets_its_article_source_and_rule(annotated):
    rows = annotated("Zeitung\nHäuser\nKatzenfutterschrank\nEntgoogelung\nLeute\nSee").rows
    assert [(row.article, row.noun, row.source) for row in rows] == [
        ("die", "Zeitung", "dictionary"),
        ("das", "Haus", "dictionary"),
        ("der", "Katzenfutterschrank", "compound"),
        ("die", "Entgoogelung", "guess"),
        ("die", "Leute", "dictionary"),
        ("der/die", "See", "dictionary"),
    ]
    assert (rows[0].rule.cue, rows[0].follows_rule) == ("-ung", True)
    assert rows[1].note == "Häuser is a form of this noun."
    assert [row.confidence is not None for row in rows] == [0, 0, 0, 1, 0, 0]
    # Neither a guess nor a noun without a gender can follow a rule or break it.
    assert rows[3].follows_rule is rows[4].follows_rule is None


def test_rule_breakers_come_first_then_rows_to_check(annotated):
    result = annotated("Zeitung\nder Lampe\n12\nSchwung\nWohnung")
    assert [row.number for row in result.breakers_first()] == [4, 2, 3, 1, 5]
    assert result.rows[2].note == "Not read. There is no noun here."


@pytest.mark.parametrize(
    ("lang", "text", "wrong"),
    [
        ("de", "der Tür\ndie Tür\neine Tisch\ndie Tische\ndas Tische", [1, 0, 1, 0, 1]),
        ("de", "der;Tür\ndie;Tür\ndie;Tische\nder/die;Angestellte\nder/das;Lampe", [1, 0, 0, 0, 1]),
        ("de", "Tür (m)\nHaus (n)\nLampe (n)\nLampe(n)\ndie Lampe, n", [1, 0, 1, 0, 0]),
        ("de", "e Tisch\ne Lampe\ns Haus", [1, 0, 0]),
        ("de", "der See\ndie See\ndas See", [0, 0, 1]),
        # A column that says "noun", and one of plural endings.
        ("de", "Tür;n\nTisch;n\nHaus;n", [0, 0, 0]),
        ("de", "Lampe (n)\nAuto (s)\nTisch (e)", [0, 0, 0]),
        ("fr", "le maison\nl’eau\nun eau\nles eaux\nmon école\nun(e) élève", [1, 0, 1, 0, 0, 0]),
        ("fr", "maison (n.m.)\nmaison nf\nmaison (n)\nélève m/f\nvacances fpl", [1, 0, 0, 0, 0]),
        ("fr", "un(e) ami(e)\nle/la chanteur/euse\nle/la table", [0, 0, 1]),
        ("sr", "kuća (ž. r.)\nprozor (m.r.)\nselo (m. r.)", [0, 0, 1]),
        ("sr", "кућа;м\nсело;с\nдеда;ж\nрадост;женски род", [1, 0, 1, 0]),
    ],
)
def test_wrong_articles_and_gender_marks_are_flagged(annotated, lang, text, wrong):
    assert [row.wrong for row in annotated(text, lang).rows] == wrong


def test_a_guess_never_calls_an_article_wrong(annotated):
    differs, agrees = annotated("das Entgoogelung\ndie Entgoogelung").rows
    assert (differs.wrong, differs.needs_checking) == (False, True)
    assert differs.warning == "Your list has “das”. Our guess differs, but it is only a guess."
    assert agrees.warning == ""


def test_doubts_are_raised_without_a_verdict(annotated):
    plural, typo, *_ = annotated("die;Mädchen\ndre;Tisch\ndas;Haus\ndie;Tür").rows
    assert plural.warning == "“die” fits only the plural; the singular is das Mädchen."
    assert typo.warning == "Your list has “dre”, which is no article or gender."
    assert not plural.wrong and not typo.wrong


def test_a_verb_among_german_nouns_is_questioned(annotated):
    assert [row.needs_checking for row in annotated("Haus\nessen\nTisch").rows] == [0, 1, 0]
    assert not any(row.needs_checking for row in annotated("haus\nessen\ntisch").rows)


def test_an_article_in_its_own_column_chooses_between_nouns(annotated):
    rows = annotated("der;Socken\ndie;Socken\ndas;Haus").rows
    assert [(row.noun, row.warning) for row in rows[:2]] == [("Socken", ""), ("Socke", "")]


def test_a_cyrillic_list_is_answered_in_cyrillic(annotated):
    row = annotated("књига\nсело", "sr").rows[0]
    assert (row.article, row.noun, row.key, row.rule.cue) == ("та", "књига", "knjiga", "-а")


def test_an_unknown_sheet_is_refused(exports):
    with pytest.raises(BadInput, match="no sheet of that size"):
        annotate(exports["fr"], read_list(exports["fr"], b"maison"), "post")
