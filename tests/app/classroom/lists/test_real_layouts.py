"""Layouts of lists that teachers and learners publish."""

import csv
import io

import pytest

from genus.classroom.lists import annotate, as_file, read_list

TABLE = "French | English\n---- | ----\n"
FIELDS = "{}. **{}**\n   - **Meaning**: {}\n   - **Example**: Das ist {}.\n"


def rows_of(export, text):
    table = as_file(annotate(export, read_list(export, text.encode()), "page"))
    rows = csv.DictReader(io.StringIO(table.decode("utf-8-sig")))
    return sorted(rows, key=lambda row: int(row["position"]))


@pytest.mark.parametrize(
    ("lang", "text", "nouns"),
    [
        (
            "de",
            "Das Haus;La maison\nDer Baum;L'arbre\nVerwenden;Utiliser\nKündigen;Licencier\n"
            "Schmutzig;Sale",
            "das Haus, der Baum",
        ),
        (
            "fr",
            "word,nature,gender\nun ami,nom commun,masculin\nla salade,nom commun,féminin\n"
            "beau,adjectif,masculin",
            "un ami, la salade",
        ),
        (
            "fr",
            f"{TABLE}la table | table\nle verre | glass\n\n**boire | drink**",
            "la table, le verre",
        ),
        (
            "de",
            FIELDS.format(1, "der Alltag", "daily life", "der Alltag")
            + FIELDS.format(2, "die Freizeit", "free time", "meine Freizeit"),
            "der Alltag, die Freizeit",
        ),
        (
            "sr",
            "(Source: page 2)\n* Mama: Mom\n* Tata: Dad\n* Brat: Brother",
            "ta mama, taj tata, taj brat",
        ),
        (
            "de",
            "der Hund\nPrima, wie groß ist sie?\ndas Haus\ndie Lage",
            "der Hund, das Haus, die Lage",
        ),
        (
            "sr",
            "Imenice\nkuća\ngrad\nGlagoli\nraditi\npeći\nPridevi\ndobar\nmlada",
            "ta kuća, taj grad",
        ),
        (
            "fr",
            "Noms\nle lit - bed\nVerbes\npouvoir - can\nLa cuisine\nfour - oven\nla tasse - cup",
            "le lit, le four, la tasse",
        ),
        ("de", "Haus\nVerb\nTisch\nV:\nVogel", "das Haus, das Verb, der Tisch, der Vogel"),
        ("de", "das Kind;die;Kinder\nder Tisch;die;Tische", "das Kind, der Tisch"),
        ("de", "die Farbe des Himmels\nder Deutsche (adj.)", "die Farbe, der Deutsche"),
        ("de", "das Haus\nsein, ist, war\nihm/ihr\nder Hund", "das Haus, der Hund"),
        (
            "fr",
            "la robe\nle pull\npetit(e)\nvieux / vieille\nétudiant(e)",
            "la robe, le pull, un étudiant, une étudiante",
        ),
        ("de", "Der Hund\tDog\nFahren\tTo drive\nReisen\tTo travel", "der Hund"),
        (
            "fr",
            "le fils;les fils\nle cours;les cours\nle chat;les chats",
            "le fils, le cours, le chat",
        ),
        (
            "fr",
            "Les noms\nla gare - station\nle lit - bed\nLes verbes\nDîner - Have dinner\n"
            "Expressions utiles\nUn café, s'il vous plaît - a coffee, please",
            "la gare, le lit",
        ),
        (
            "de",
            "Singular;Plural;English\nder Tisch;die Tische;table\n"
            ";die Eltern;parents\n-;Möbel;furniture",
            "der Tisch, die Eltern, die Möbel",
        ),
        (
            "fr",
            "le chat - cat\njeune / vieux - young / old\nchaud ≠ froid - hot\nun peu de - a little",
            "le chat",
        ),
        (
            "de",
            "der Hund\nDie Rechnung, bitte!\ndas Haus\ndie Lage",
            "der Hund, das Haus, die Lage",
        ),
        ("de", "der Leiter/die Leiter\nder Hund/die Hunde", "der Leiter, die Leiter, der Hund"),
        ("de", "der Sänger/die Sänger\ndas Lied/die Lieder", "der Sänger, das Lied"),
        ("sr", "kuća - house\nbolovi u leđima - back pain", "ta kuća, ti bolovi u leđima"),
    ],
)
def test_only_her_nouns_are_nouns(exports, lang, text, nouns):
    found = [row for row in rows_of(exports[lang], text) if row["noun"]]
    assert ", ".join(f"{row['article']} {row['noun']}" for row in found) == nouns
    assert not any(row["article_check"] for row in found)


def test_a_table_of_sentences_comes_back(exports):
    sentences = "Il mange bien. | He eats well.\nJe cuisine des pommes. | I am cooking apples.\n"
    text = f"## A\n\n{TABLE}{sentences}\n## B\n\n{TABLE}la table | table\nle verre | glass"
    assert [row["noun"] for row in rows_of(exports["fr"], text)] == ["", "", "table", "verre"]


def test_unknown_nouns_that_take_turns_are_no_translations(exports):
    words = "Haus Blorfung Tisch Schnarfung Lampe Quaxung".split()
    assert [row["noun"] for row in rows_of(exports["de"], "\n".join(words))] == words


def test_a_missing_translation_shifts_no_other(exports):
    text = (
        "la colère\nthe anger\nla chanson\nthe song\ndébuter en grand\nla tournée\nthe tour\n"
        "le pouvoir\nthe power\nl'entretien\nthe discussion"
    )
    pairs = [(row["noun"], row["Column 2"]) for row in rows_of(exports["fr"], text)]
    assert pairs[:4] == [
        ("colère", "the anger"), ("chanson", "the song"), ("", ""), ("tournée", "the tour"),
    ]  # fmt: skip
