import random

import pytest

from genus.classroom.lists import annotate, read_list
from genus.lexicon import lexicon_of
from genus.lookup.headwords import headword_of
from genus.refusals import BadInput
from tests.site_map import CODES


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
        ("fr", "un(e) ami(e)\nle/la chanteur/euse\nle/la table", [0, 0, 0, 0, 1]),
        ("sr", "te rode\nte sudije\nto kuća", [0, 0, 1]),
        ("sr", "kuća (ž. r.)\nprozor (m.r.)\nselo (m. r.)", [0, 0, 1]),
        ("sr", "кућа;м\nсело;с\nдеда;ж\nрадост;женски род", [1, 0, 1, 0]),
    ],
)
def test_wrong_articles_and_gender_marks_are_flagged(annotated, lang, text, wrong):
    assert [row.wrong for row in annotated(text, lang).rows] == wrong


def test_an_article_without_its_noun_is_not_read(annotated):
    rows = annotated("das;Haus;house\nder/die;;nurse\nder;;dog\ndie;Tür;door").rows
    assert [row.note for row in rows[1:3]] == ["Not read. There is no noun here."] * 2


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


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("de", "Haus\nessen\nTisch\ngemütlich\nWie geht es dir?", "Haus Tisch"),
        ("de", "haus\ntisch", "Haus Tisch"),
        (
            "fr",
            "la maison\nrouge\nle jardin\npouvoir\nse lever\nà part\nle rire",
            "maison jardin rire",
        ),
        ("fr", "devoir;to have to\ndevoir;homework\nlivre;book", "devoir livre"),
        ("fr", "la maison\nle jardin\nle pont\nporte\nlivre", "maison jardin pont porte livre"),
        ("fr", "de l’eau\nla voiture rouge\nun petit chien\nà la maison", "eau voiture chien"),
        ("fr", "tout droit\nle droit\nun bien\ntout seul", "droit bien"),
        ("fr", "poire\nfrites\nail", "poire frite ail"),
        ("de", "Sie;you\nHallo;hello\nBitte;please\nBitte;request\nWeg;yol", "Bitte Weg"),
        ("sr", "kuca;house\nsuma;forest\nsuma;sum", "kuća šuma suma"),
        ("fr", "pouvoir (v.)\nbon (adj.)\nrire (n.)", "rire"),
        ("fr", "# Verbes\ndîner\n# Noms\ndéjeuner", "déjeuner"),
        ("sr", "oko;eye\nspavati;to sleep\nlep;beautiful\npile;chick", "oko pile"),
    ],
)
def test_other_words_come_back_as_no_nouns(annotated, lang, text, expected):
    result = annotated(text, lang)
    assert [row.noun for row in result.nouns()] == expected.split()
    assert len(result.rows) == text.count("\n") + 1
    assert all(row.note.startswith("Not a noun") and not row.genders for row in result.left_out())


@pytest.mark.parametrize(
    "text",
    [
        "Soldat soldier\nMauer wall\nHigher\nArbeitgeber employer\nArbeitsamt job centre",
        "der Soldat\ndie Mauer\nHigher\nder Arbeitgeber\ndas Arbeitsamt",
    ],
)
def test_an_unknown_word_without_what_the_entries_have_is_not_guessed(annotated, text):
    result = annotated(text)
    (stray,) = result.left_out()
    assert (stray.listed.text, stray.needs_checking, len(result.nouns())) == ("Higher", True, 4)
    assert "der Higher" in result.options(stray).values()


def test_a_word_class_among_ankis_tags_is_obeyed(annotated):
    text = "#separator:tab\n#tags column:3\nrose\tpink\tadj\nfour\toven\tmaison\nlit\tbed\tmaison"
    assert [row.noun for row in annotated(text, "fr").nouns()] == ["four", "lit"]


def test_each_noun_of_a_pair_gets_its_part_of_the_translation(annotated):
    rows = annotated(
        "Oma/Opa - grandma/grandpa\nChef/in - boss\nKaufmann/frau - salesman/woman"
    ).rows
    assert [row.listed.gloss for row in rows[:4]] == ["grandma", "grandpa", "boss", "boss"]
    assert rows[5].listed.gloss == "salesman/woman"


def test_an_article_that_picks_another_sense_than_the_translation_is_questioned(annotated):
    book, pound = annotated("la livre;book\nla livre;pound", "fr").rows
    assert (book.warning, book.wrong) == ("Your list has “la”, but “book” is le livre.", True)
    assert not pound.warning


def test_her_article_or_translation_picks_the_sense(annotated):
    rows = annotated("der See;lago\ndie See;mar\nSee (f.);mer\nSee;lake\nSee;agua").rows
    assert [row.article for row in rows] == ["der", "die", "die", "der", "der/die"]
    assert rows[0].meaning != rows[1].meaning


@pytest.mark.parametrize(
    ("text", "plurals"),
    [
        (
            "die Bank, ¨-e\ndie Bank, -en\ndie Bank (Bänke)\ndie Bank, ä, e",
            "Bänke Banken Bänke Bänke",
        ),
        (
            "die Bank, die Bänke - x\ndie Mutter, -n - y\nder Strauß, -e - z",
            "Bänke Muttern Strauße",
        ),
        ("Wort;Plural\nBank;Bänke\nMutter;-n\nLeiter;-n\nLeiter;-", "Bänke Muttern Leitern Leiter"),
        ("das Wort, -e\ndas Wort, ¨-er\ndas Wort", "Worte Wörter Wörter/Worte"),
    ],
)
def test_her_plural_picks_the_noun_and_is_the_one_printed(annotated, text, plurals):
    assert [row.plural_form for row in annotated(text).rows] == plurals.split()


@pytest.mark.parametrize(
    ("lang", "text", "article", "check"),
    [
        ("de", "das Klasse", "die", True),
        ("de", "das Wagen", "der", True),
        ("de", "die Junge", "der", True),
        ("de", "der Tor", "der", True),
        ("de", "der Tor;fool", "der", False),
        ("de", "das Braten;roasting", "das", False),
        ("de", "das Fragen", "das", False),
        ("de", "die Leiter", "die", False),
        ("fr", "le date;date", "la", True),
        ("fr", "la médecin", "la", False),
    ],
)
def test_a_far_fetched_noun_excuses_an_article_only_by_her_translation(
    annotated, lang, text, article, check
):
    (row,) = annotated(text, lang).rows
    assert (row.article, row.needs_checking, row.wrong) == (article, check, False)


def test_her_word_is_not_replaced_by_a_noun_that_it_could_be_a_form_of(annotated):
    rows = annotated(
        "unuče;grandchild\npsa;dog\nprozoru;Fensterchen\nbata;little brother", "sr"
    ).rows
    assert [row.noun for row in rows] == ["unuče", "pas", "prozoru", "bata"]
    assert rows[2].is_guess and "form of prozor" in rows[2].warning


def test_a_translation_that_is_no_nouns_is_heeded(annotated):
    nouns = "kuća;house\nkosa;hair\nvoda;water\nselo;village\nsto;table\ndan;day\n"
    rows = annotated(
        f"{nouns}reci;to say\npeci;to bake\nmora;must\nsto;hundred\nvece;bigger", "sr"
    ).rows
    assert all(row.noun and not row.needs_checking for row in rows[:6])
    assert [row.note for row in rows[6:8]] == ["Not a noun: a verb."] * 2
    assert all(row.needs_checking or not row.noun for row in rows[8:])


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("de", "die Zähne putzen\ndie Hände waschen\nden Tisch decken\nam Abend\ndas Haus"),
        ("fr", "au chômage\nau lieu de\ngrâce à\nprendre le bus\nla maison\nle pont"),
    ],
)
def test_a_phrase_with_an_article_is_no_noun(annotated, lang, text):
    rows = annotated(text, lang).rows
    assert [row.note for row in rows[:4]] == ["Not a noun: a phrase."] * 4


def test_no_word_of_her_entry_is_lost_to_its_translation(annotated):
    rows = annotated("dnevna soba;living room\nmašina za veš;washer\nveš mašina;washer", "sr").rows
    assert [(row.article, row.noun, row.listed.gloss) for row in rows] == [
        ("ta", "soba", "dnevna soba: living room"),
        ("ta", "mašina za veš", "washer"),
        ("ta", "veš-mašina", "washer"),
    ]


def test_a_capital_among_lower_case_words_is_hers(annotated):
    rows = annotated("chien\nchat\nlit\ntable\npont\nBerne\nChine\nAncerville", "fr").rows
    assert [row.noun or row.note for row in rows[5:]] == ["A name.", "Chine", "A name."]
    row = annotated("le chien;dog\nle chat;cat\nle Nouvel An;New Year", "fr").rows[2]
    assert (row.article, row.noun, row.listed.gloss) == ("le", "Nouvel An", "New Year")


def test_a_list_gives_dictionary_forms_in_general_use(annotated):
    rows = annotated("der Frau\ndas Tag\ndas Teller\nder Iran").rows
    assert [row.article for row in rows] == ["die", "der", "der", "der"]
    assert rows[0].wrong and [bool(row.warning) for row in rows] == [True, True, True, False]


@pytest.mark.parametrize(
    ("lang", "text", "printed"),
    [
        ("fr", "les pâtes;pasta", "les pâtes"),
        ("fr", "chaussures;shoes", "les chaussures"),
        ("fr", "les cours", "les cours"),
        ("de", "die Mädchen (Pl.)", "die Mädchen"),
        ("de", "Schuhe (Pl.)", "die Schuhe"),
    ],
)
def test_a_plural_stays_plural(annotated, lang, text, printed):
    (row,) = annotated(text, lang).rows
    assert (f"{row.article} {row.noun}", row.plural, row.warning) == (printed, True, "")


def test_a_row_can_be_left_out_or_read_otherwise_even_after_an_edit(exports, annotated):
    before = annotated("Wohnen\nder Tisch\ndie Tür\ndie Wand\nessen\nSee")
    title, _, door, _, verb, lake = before.rows

    def option(row, label):
        return next(v for v, text in before.options(row).items() if text.startswith(label))

    choices = {door.id: "out", verb.id: option(verb, "das Essen"), lake.id: option(lake, "die See")}
    words = read_list(exports["de"], "das Haus\ndie Tür\ndie Wand\nessen\nSee".encode())
    after = annotate(exports["de"], words, "page", choices)
    assert [f"{r.article} {r.noun}" for r in after.nouns()] == [
        "das Haus",
        "die Wand",
        "das Essen",
        "die See",
    ]
    assert title.number == 0


def test_only_known_nouns_are_practised_each_once(annotated):
    nouns = annotated("die See;sea\nputzen;to clean\nBlorbung;x\ndie Schuhe;shoes\ndie See;sea")
    assert [
        (n.key, n.genders, n.plural, n.second_script, n.listed.gloss) for n in nouns.practisable()
    ] == [
        ("See", ("f",), False, False, "sea"),
        ("Schuh", ("m",), True, False, "shoes"),
    ]


def test_an_article_in_its_own_column_chooses_between_nouns(annotated):
    rows = annotated("der;Socken\ndie;Socken\ndas;Haus").rows
    assert [(row.key, row.warning) for row in rows[:2]] == [("Socken", ""), ("Socke", "")]


def test_a_cyrillic_list_is_answered_in_cyrillic(annotated):
    row = annotated("књига\nсело", "sr").rows[0]
    assert (row.article, row.noun, row.key, row.rule.cue) == ("та", "књига", "knjiga", "-а")


@pytest.mark.parametrize("lang", CODES)
def test_dictionary_nouns_raise_no_alarm(exports, annotated, lang):
    lexicon, language = lexicon_of(exports[lang]), exports[lang].language
    entries = [lexicon[row] for row in random.Random(0).sample(range(len(lexicon)), 300)]
    usual = [each for each in entries if each.usual_genders and each.classroom]
    text = "\n".join(
        f"{headword_of(language, each) if place % 2 else each.noun}\tword {'x' * (place % 50)}"
        for place, each in enumerate(usual)
    )
    rows = annotated(f"Noun\tEnglish\n{text}", lang).rows
    assert [row.listed.text for row in rows if row.wrong] == []


def test_an_unknown_sheet_is_refused(exports):
    with pytest.raises(BadInput, match="no sheet of that size"):
        annotate(exports["fr"], read_list(exports["fr"], b"maison"), "post")
