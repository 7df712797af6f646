import csv
import io
import os
import tomllib
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from genus.classroom.files.limits import LIMITS, MAX_BYTES
from genus.classroom.lists import annotate, read_list
from genus.classroom.lists.reader import Prose
from genus.refusals import BadInput, TooLarge
from tests.site_map import CODES


def nouns(exports, content, lang="de", **options):
    content = content.encode() if isinstance(content, str) else content
    words = read_list(exports[lang], content, **options)
    return [row.key for row in annotate(exports[lang], words, "page").nouns()]


GERMAN_LISTS = [
    "Haus\nTür\nTisch",
    "\n\nHaus\r\n\r\n  Tür  \rTisch\n\n",
    "das Haus\ndie Tür\nder Tisch",
    "Haus, das\nTür, die\nTisch, der",
    "Haus (das)\nTür (f.)\nTisch m",
    "das Haus, -¨er\ndie Tür, -en\nder Tisch, -e",
    "das Haus, die Häuser\ndie Tür, die Türen\nder Tisch, die Tische",
    "s Haus, ¨-er\ne Tür, -en\nr Tisch, -e",
    "1. Haus\n2) Tür\n(3) Tisch",
    "• das Haus\n- die Tür\n*Tisch*",
    "\uf0b7\tHaus - house\n\uf0b7\tTür - door\n\uf0b7\tTisch - table",
    "Haus, Tür, Tisch",
    "das Haus; die Tür; der Tisch.",
    "Haus Tür Tisch",
    "das Haus die Tür der Tisch",
    "Haus, das, Tür, die, Tisch, der",
    "Haus, Tür,\nTisch",
    "Haus - house, Tür - door, Tisch - table",
    "Haus - house\nTür: door\nTisch = table",
    "house – das Haus\ndoor – die Tür\ntable – der Tisch",
    "das Haus, -¨er - house, home\ndie Tür, -en - door\nder Tisch, -e - table",
    "das Haus house\ndie Tür front door\nder Tisch table",
    "das Haus      house\ndie Tür       door\nder Tisch     table",
    "Nomen\nHaus\nTür\nTisch",
    "Wortschatz Lektion 3\nHaus\nTür\nTisch",
    "Wohnen\n\nArtikel;Nomen;Englisch\ndas;Haus;house\n;;\ndie;Tür;door\nder;Tisch;table",
    "Class 7b, week 2\nExported on 2024-01-02\nEnglish,German\nhouse,Haus\ndoor,Tür\ntable,Tisch",
    "sep=;\nWort;Bedeutung\nHaus;house, home\nTür;door, gate\nTisch;table, desk",
    'house,"Haus, das"\n"door; gate","Tür, die"\n"table,\ndesk","Tisch, der"',
    'Haus,"house\nTür,door\nTisch,table',
    "1\tWohnen\tHaus\tHäuser\n2\tWohnen\tTür\tTüren\n3\tWohnen\tTisch\tTische",
    "Häuser;Haus\nTüren;Tür\nTische;Tisch",
    ",,Haus,,\n,,Tür,,\n,,Tisch,,",
    "Nr.;Lernwort\n1;Haus\n2;Tür\n3;Tisch",
    "Deutsch;Englisch\nHaus;house\nTür;door\nDeutsch;Englisch\nTisch;table",
    "Deutsch;Englisch;;Deutsch;Englisch\nHaus;house;;Tisch;table\nTür;door",
    "# Exported: 2025-09-11\n# Source: Schule\nEnglish\tNomen\nhouse\tHaus\ndoor\tTür\ndesk\tTisch",
    "```csv\nHaus,house\n-,\nTür,door\nTisch,table\n```",
    "house\xa0: Haus\ndoor\u202f: Tür\ntable\xa0-\xa0Tisch",
    "#separator:tab\n#html:true\nHaus\thouse\nTür\tdoor\nTisch\ttable",
    "house / das Haus\ndoor / die Tür\ntable / der Tisch",
    "Name: ______  Datum: ______\n\n1. ____ Haus\n2. ____ Tür\n3. ... Tisch",
    "das Ha\0us\ndie Tür\nder Tisch",
    "das;die;der\nHaus;Tür;Tisch",
    "| Nomen | English |\n|---|---|\n| Haus | house |\n| Tür | door |\n| Tisch | table |",
    "Thema: Wohnen\ndas Haus - house\ndie Tür - door\nder Tisch - table",
    "Wohnen\ndas Haus\ndie Tür\n\nMöbel\nder Tisch",
    "Zimmer\ndas Haus;house\ndie Tür;door\nMöbel\nder Tisch;table\nSumme;3",
    "Lektion 1\nHaus\nTür\nLektion 2\nTisch",
    "# Nomen\n- **das** Haus: house\n- die Tür: door\n- der Tisch: table\n# Verben\n- Essen: eat",
    "das Haus\nthe house\ndie Tür\nthe door\nder Tisch\nthe table",
    "Wohnen\nhouse\nHaus\ndoor\nTür\ndesk\nTisch",
    "das Haus · die Tür · wohnen\nder Tisch · gemütlich · putzen",
    "Räume: Haus, Tür\nMöbel: Tisch",
    "Haus {n}\nTür <f>\nTisch [m]",
    "das Haus; die Häuser - house\ndie Tür; die Türen - door\nder Tisch - table\nheute - today",
    "Wort;Wortart\nHaus;Nomen\nEssen;Verb\nTür;Nomen\nTisch;Nomen",
    "das Haus von + Dat.\ndie Tür zu (D)\nder Tisch für",
    "Nomen: das Haus, ¨-er; die Tür, -en\nVerben: wohnen, mieten\nNomen: der Tisch, -e",
    "das (grün);die (rot);der (blau);Verben\nHaus;Tür;Tisch;essen",
    "Ding;Zimmer\ndas Haus;Küche\ndie Tür;Flur\nder Tisch;Bad",
    "Haus\tTür\tTisch",
    "House;Haus\nDoor;die Tür\nTable;der Tisch",
    "Nomen;Verben\ndas Haus;wohnen\ndie Tür;öffnen\nder Tisch;decken",
    "🏠 das Haus\n🚪 die Tür\nder Tis(c)h",
]


@pytest.mark.parametrize("text", GERMAN_LISTS)
def test_messy_lists_read_like_the_clean_one(exports, text):
    assert nouns(exports, text) == ["Haus", "Tür", "Tisch"]


@pytest.mark.parametrize(
    "text",
    [
        "la maison\nl’école\nla pomme de terre",
        "maison (f.)\nécole (n.f.)\npomme de terre nf",
        "house;maison;f\nschool;école;f\npotato;pomme de terre;f",
        "Français\tAnglais\nmaison\thouse\nécole\tschool\npomme de terre\tpotato",
        "la,maison\nl',école\nla,pomme de terre",
        "la maison house\nl’école school\nla pomme de terre potato",
        "maison\tMa maison est très grande.\nécole\tIl va à l’école.\npomme de terre\tNon.",
        "maison : house\nécole : school\npomme de terre : potato",
        "une maison, une école, une pomme de terre",
    ],
)
def test_french_lists(exports, text):
    assert nouns(exports, text, "fr") == ["maison", "école", "pomme de terre"]


@pytest.mark.parametrize(
    "text",
    [
        "kuća, ž\nđak, m\nselo, s",
        "Именица;Род;Превод\nкућа;ж;house\nђак;м;pupil\nсело;с;village",
        "ta kuća - house\ntaj đak - pupil\nto selo - village",
    ],
)
def test_serbian_lists(exports, text):
    assert nouns(exports, text, "sr") == ["kuća", "đak", "selo"]


@pytest.mark.parametrize(
    ("lang", "words", "legacy"),
    [
        ("de", ["Fuß", "Öl", "Tisch"], ["cp1252", "mac_roman"]),
        ("de", ["Käse", "Haus"], ["cp1252", "mac_roman"]),
        ("fr", ["sœur", "élève", "île"], ["cp1252", "mac_roman"]),
        ("sr", ["kuća", "đak", "miš"], ["cp1250"]),
        ("sr", ["ђак", "село"], ["cp1251"]),
    ],
)
def test_encodings(exports, lang, words, legacy):
    for encoding in ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", *legacy]:
        found = read_list(exports[lang], "\r\n".join(words).encode(encoding))
        assert [row.text for row in found.rows] == words, encoding


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Wort", ["Wort"]),
        ("das Wort\nder Artikel", ["Wort", "Artikel"]),
        ("Wort;word\nHaus;house", ["Wort", "Haus"]),
        ("Name\nHaus", ["Name", "Haus"]),
        ("Haus\nWort\nTisch", ["Haus", "Wort", "Tisch"]),
        ("Entgoogelung\n\nHaus\nTisch", ["Entgoogelung", "Haus", "Tisch"]),
        ("Haus;house;noun\nTisch;table;noun", ["Haus", "Tisch"]),
        ("Haus, Entgoogelung", ["Haus", "Entgoogelung"]),
        ("der Hund\ndie Katze;cat\ndie Maus;mouse", ["Hund", "Katze", "Maus"]),
        ("Haus;house", ["Haus"]),
        ("das;Haus;Häuser;house", ["Haus"]),
    ],
)
def test_a_first_noun_is_not_taken_for_a_header_or_title(exports, text, expected):
    assert nouns(exports, text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("das Haus;house\nFenster\ndie Tür;door\nder Tisch;table", "Haus Fenster Tür Tisch"),
        ("Lektion 3\ndas Haus;house\nLampe\ndie Tür;door\nder Tisch;table", "Haus Lampe Tür Tisch"),
        (
            "Wohnen\ndas Haus;house\nLampe\ndie Tür;door\n\nMöbel\nder Tisch;table",
            "Haus Lampe Tür Tisch",
        ),
        ("das Haus;house\ndie Tür;door\nTiere\nder Hund;dog", "Haus Tür Hund"),
    ],
)
def test_a_bare_noun_within_a_block_is_an_entry_unless_topics_stand_so(exports, text, expected):
    assert nouns(exports, text) == expected.split()


def test_what_is_set_aside_is_reported(exports):
    words = read_list(exports["de"], b"Unit 3\n\nNomen;Englisch\nHaus;house\nTisch;table")
    assert words.title == "Unit 3"
    assert words.summary == (
        "Read as text, cut at each semicolon; the title “Unit 3”; a header in row 3; "
        "nouns in column 1; translations in column 2."
    )
    assert words.columns == ["Nomen", "Englisch"]
    assert [(row.cells, row.gloss) for row in words.rows] == [
        (("Haus", "house"), "house"),
        (("Tisch", "table"), "table"),
    ]


def test_two_columns_of_nouns_are_named_and_either_can_be_chosen(exports):
    text = "Mann;Frau\nHund;Katze\nSonne;Mond"
    assert "Column 2 holds German nouns too" in read_list(exports["de"], text.encode()).doubts[0]
    assert nouns(exports, text) == ["Mann", "Hund", "Sonne"]
    assert nouns(exports, text, column=2) == ["Frau", "Katze", "Mond"]
    with pytest.raises(BadInput, match="no column 3"):
        nouns(exports, text, column=3)


def test_the_heading_finds_a_column_of_new_words(exports):
    text = "Englisch;Nomen\nhand;Entgoogelung\nthing;Blorbung\nother;Zwunkel\nmore;Quaxion"
    assert nouns(exports, text) == ["Entgoogelung", "Blorbung", "Zwunkel", "Quaxion"]


def test_a_column_that_gives_the_answer_away_is_no_translation(exports):
    text = "Haus;die Häuser;Das Haus ist alt.;house\nTisch;die Tische;Der Tisch ist neu.;table"
    assert [row.gloss for row in read_list(exports["de"], text.encode()).rows] == ["house", "table"]


def test_a_list_in_another_language_is_questioned(exports):
    words = read_list(exports["de"], "kuća\nđak\nselo\nkrava\nradost\nnjiva".encode())
    assert "another language" in words.doubts[-1]
    assert "under “English”" in read_list(exports["de"], b"Nomen,English\n,hand\n,bank").doubts[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b" \n,,,\n", "empty"),
        (b"Nomen;Englisch\n", "a header with no nouns"),
        (b"%PDF-1.7 ...", "a PDF"),
        (b"\x89PNG\r\n", "a picture"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "older Office file"),
        (b'{"words": ["Haus"]}', "JSON"),
        (bytes(range(256)) * 8, "not a text file"),
        (b"12,7\n13,9\n14,2", "does not look like a list of German nouns"),
    ],
)
def test_what_is_no_word_list_is_refused_with_its_cause(exports, content, cause):
    with pytest.raises(BadInput, match=cause):
        read_list(exports["de"], content)


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("de", "Es war einmal ein Kind, das wohnte in einem alten Haus am Wald."),
        ("de", "Das ist ein Satz.\nHier steht noch einer.\nUnd dann kommt der dritte."),
        ("fr", "Le matin\n\nLe chat dort dans le jardin ; il rêve, sans doute, de la souris."),
        ("sr", "Деца се играју у парку, а мајка чита књигу. Дан је леп."),
    ],
)
def test_prose_is_known_as_such(exports, lang, text):
    with pytest.raises(Prose):
        read_list(exports[lang], text.encode())


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("de", "Lehrer*in\nder/die Schüler/in", "Lehrer Lehrerin Schüler Schülerin"),
        ("de", "der Partner, - / die Partnerin, -nen\ndas Kind, -er", "Partner Partnerin Kind"),
        ("de", "der Arzt;die Ärztin\nder Koch;die Köchin", "Arzt Ärztin Koch Köchin"),
        ("de", "der Lehrer, die Lehrer\nder Akt, die Akte", "Lehrer Akt"),
        (
            "de",
            "Feuerwehrmann/frau\nder/die Kaufmann/-frau",
            "Feuerwehrmann Feuerwehrfrau Kaufmann Kauffrau",
        ),
        ("de", "Zugfachmann/frau\nHund/Katze", "Zugfachmann Zugfachfrau Hund Katze"),
        ("fr", "boulanger/ère\nchat/te\npère/mère", "boulanger boulangère chat chatte père mère"),
        ("sr", "ученик/ца\nучитељ, -ица\nпетак, -ка", "ученик ученица учитељ учитељица петак"),
        ("sr", "učenik/ca\nstudent/kinja", "učenik učenica student studentkinja"),
        ("de", "r/e Reisende, -n\nr Arzt / e Ärztin\nRat (-e)", "Reisende Arzt Ärztin Rat"),
        ("de", "Onkel und Tante - uncle and aunt\nab und zu - at times", "Onkel Tante"),
        ("fr", "serveur, -euse;waiter\nle prix, -x;price", "serveur serveuse prix"),
        ("de", "der Lehrer, -in - teacher\nder Rat, -e - advice", "Lehrer Lehrerin Rat"),
        (
            "de",
            "Nomen: die Leiterin, -nen; der/die Angestellte, -n; die Schuhe\nVerben: leiten",
            "Leiterin Angestellte Schuhe",
        ),
        ("fr", "serveur (-euse)\navocat (-e)", "serveur serveuse avocat avocate"),
        ("sr", "dobar, dobra, dobro - good\nbrat i sestra - siblings", "brat sestra"),
        ("fr", "un(e) ami(e)\nchanteur/euse\nle pont", "ami amie chanteur chanteuse pont"),
        ("fr", "Masculin;Féminin\nacteur;actrice\n;table", "acteur actrice table"),
    ],
)
def test_both_nouns_of_a_pair_are_read_but_not_a_plural(annotated, lang, text, expected):
    rows = annotated(text, lang).nouns()
    assert [row.noun for row in rows] == expected.split()
    assert not any(row.warning for row in rows)


def test_a_pair_shares_the_rest_of_its_phrase(exports):
    text = "un homme/une femme d'affaires\nle chien/la salle de bains"
    assert nouns(exports, text, "fr") == [
        "homme d'affaires",
        "femme d'affaires",
        "chien",
        "salle de bains",
    ]


def test_a_table_is_no_run_of_words_and_its_own_headings_are_no_nouns(exports):
    rows = "le Canada\tcanadien\tOttawa\nla Chine\tchinois\tPékin\nle Japon\tjaponais\tTokyo"
    for text in (rows, f"Pays\tNationalité\tCapitale\n{rows}"):
        assert nouns(exports, text, "fr") == ["Canada", "Chine", "Japon"]
    assert len(nouns(exports, "Hund\tKatze\tMaus\nHaus\tTür\tTisch")) == 6
    assert len(nouns(exports, "der Hund\tdie Katze\tdie Maus\ndas Haus\tdie Tür")) == 5
    for first in ("Butter;Butter", "Haus;House"):
        assert len(nouns(exports, f"{first}\ndie Tür;Door\nder Tisch;Table")) == 3


def test_a_phrase_at_the_top_is_no_title(annotated):
    rows = annotated("in Frage kommen\nder Tisch\ndas Haus").rows
    assert [row.number for row in rows] == [1, 2, 3]
    rows = annotated("Unit 3\nRad fahren\nWie geht es?\nder Tisch\ndas Haus").rows
    assert [row.number for row in rows] == [0, 1, 2, 3, 4]


def test_a_chosen_encoding_is_obeyed(exports):
    content = "die Tür;дверь".encode()
    assert read_list(exports["de"], content).rows[0].gloss == "дверь"
    assert read_list(exports["de"], b"Haus;\xe4\xee\xec", encoding="cp1251").rows[0].gloss == "дом"
    with pytest.raises(BadInput, match="must be one of"):
        read_list(exports["de"], content, encoding="punycode")


@pytest.mark.parametrize("name", ["lists.toml", "more-lists.toml"])
def test_the_shared_cases(annotated, name):
    path = Path(os.environ.get("GENUS_DATA", "data")).parent / "cases" / name
    if not path.exists():
        pytest.skip("needs the model-labelled lists beside the data")
    for case in tomllib.loads(path.read_text("utf-8"))["list"]:
        rows = annotated(case["text"], case["lang"]).nouns()
        # A translated plural is printed as one, and a case may name its singular.
        printed = ", ".join(f"{r.noun} {'/'.join(r.genders)}" for r in rows)
        assert case["nouns"] in (printed, ", ".join(f"{r.key} {r.entry.gender}" for r in rows))
        assert ", ".join(row.noun for row in rows if row.warning) == case.get("flagged", "")
        assert case.get("keeps", "") in {"", *(cell for row in rows for cell in row.listed.cells)}


def test_limits(exports):
    assert len(read_list(exports["de"], b"Nomen\n" + b"Haus\n" * LIMITS.rows).rows) == LIMITS.rows
    for content, cause in [
        (b"Haus\n" * (LIMITS.rows + 1), "50,000 rows"),
        (b"Haus," * (LIMITS.rows + 1), "50,000 rows"),
        (b"x" * (MAX_BYTES + 1), "5 MB"),
        ((b"Haus" + b";1" * 200 + b"\n") * 3, "201 columns"),
    ]:
        with pytest.raises(TooLarge, match=cause):
            read_list(exports["de"], content)


PIECES = [
    *["Haus", "die", "der", "la", "l'", "maison", "кућа", "Nomen", "English", "m", "(f.)", "-e"],
    *["Berlin", "Müller", "essen", "(Pl.)", "/in", "**", "# ", "|---|\n"],
    *["1.", "•", "sep=", " - ", ": ", "\ufeff", *'\n\n\n\r\t,;|"/=( \0'],
]


@settings(max_examples=200)
@given(
    st.binary(max_size=60)
    | st.text(max_size=60).map(str.encode)
    | st.lists(st.sampled_from(PIECES), max_size=25).map(lambda each: "".join(each).encode()),
    st.sampled_from(CODES),
    st.none() | st.integers(0, 3),
)
def test_any_input_gives_a_list_or_a_refusal(exports, content, lang, column):
    try:
        words = read_list(exports[lang], content, column)
    except BadInput as refusal:
        assert str(refusal).endswith(".")
    else:
        assert words.rows
        result = annotate(exports[lang], words, "page")
        assert all(result.options(row) and (row.noun or row.note) for row in result.rows)
        assert all(any(row.cells) and len(row.cells) <= len(words.columns) for row in words.rows)


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["Haus", "die Tür", "Tisch, der", "Mädchen", "Fuß", "Zeitung"]),
            st.text('abé ,;"-:\n', max_size=12),
        ),
        min_size=2,
        max_size=8,
    ),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "cp1252", "utf-16"]),
)
@example([("Haus", ";"), ("die Tür", ""), ("Mädchen", "")], ",", "utf-8")
def test_every_row_and_cell_of_a_saved_table_is_kept(exports, rows, delimiter, encoding):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([("Nomen", "Notiz"), *rows])
    words = read_list(exports["de"], text.getvalue().encode(encoding))
    kept = [(*row.cells, "")[:2] for row in words.rows]
    assert kept == [(noun, " ".join(note.split())) for noun, note in rows]
