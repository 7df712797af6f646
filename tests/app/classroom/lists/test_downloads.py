import csv
import io
import json
import sqlite3
import tempfile
import time
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from genus.classroom.files.limits import MAX_BYTES
from genus.classroom.lists import annotate, as_file, read_list
from genus.classroom.packing import pack, unpack
from genus.refusals import BadInput, TooLarge

LIST = """Unit 3

Nomen;Englisch;Notiz
die Zeitung;newspaper;=1+1
der Schwung;<x>swing</x> #strong[x];[latex]a
der Tür;door
das Entgoogelung;de-googling
Kapitel 2
""".encode()
SETTLED = LIST.replace(b"das Entgoogelung", b"die Entgoogelung")


def annotate_file(export, content, kind="csv", **options):
    return as_file(annotate(export, read_list(export, content), "page"), kind, **options)


def notes_of(package):
    with zipfile.ZipFile(io.BytesIO(package)) as archive:
        collection = archive.read("collection.anki2")
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(collection)
        rows = database.execute("select guid, flds, tags from notes").fetchall()
        assert database.execute("select count(*) from cards").fetchone() == (len(rows),)
    return [(guid, fields.split("\x1f"), tags.split()) for guid, fields, tags in rows]


def test_csv_has_every_row_and_column_and_no_formula(exports):
    told = []
    content = annotate_file(exports["de"], LIST, tell=told.append)
    assert content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    assert [(row["position"], row["article"], row["Nomen"]) for row in rows] == [
        ("2", "der", "der Schwung"),
        ("3", "die", "der Tür"),
        ("4", "die", "das Entgoogelung"),
        ("1", "die", "die Zeitung"),
        ("5", "", "Kapitel 2"),
    ]
    assert (rows[0]["rule"], rows[0]["follows_rule"]) == ("ending -ung", "no")
    assert rows[1]["article_check"].startswith("Looks wrong")
    assert (rows[2]["source"], rows[2]["article_check"][:6]) == ("guess", "Check:")
    assert rows[3]["Notiz"] == "'=1+1"
    assert (rows[3]["plural"], rows[3]["meaning"]) == ("Zeitungen", "")
    assert len(told) == 1 and "the title “Unit 3”" in told[0]


def test_our_own_csv_can_be_read_again(exports):
    first = annotate_file(exports["de"], b"Zeitung\nSchwung\nHaus", delimiter=";")
    rows = list(csv.reader(io.StringIO(annotate_file(exports["de"], first).decode("utf-8-sig"))))
    assert len(set(rows[0])) == len(rows[0])
    assert [row[2] for row in rows[1:]] == ["Schwung", "Zeitung", "Haus"]


def test_worksheet_hides_the_answers_and_its_key_marks_guesses(exports):
    pdf = PdfReader(io.BytesIO(annotate_file(exports["de"], SETTLED, "pdf", paper="letter")))
    exercise, key = (" ".join(page.extract_text().split()) for page in pdf.pages)
    assert pdf.pages[0].mediabox.width == 612
    assert exercise.index("Zeitung") < exercise.index("Schwung")
    assert "<x>swing</x> #strong[x]" in exercise
    assert exercise.count("die") == 1
    for expected in ["die Zeitung", "der Schwung", "die? Entgoogelung", "pl. Zeitungen", "a guess"]:
        assert expected in key


def test_worksheet_takes_500_nouns(exports):
    pdf = PdfReader(io.BytesIO(annotate_file(exports["sr"], "кућа\n".encode() * 500, "pdf")))
    assert "500. та кућа" in " ".join(pdf.pages[-1].extract_text().split())
    with pytest.raises(TooLarge, match="up to 500 nouns, and this list has 501"):
        annotate_file(exports["de"], b"Haus\n" * 501, "pdf")


def test_anki_cards_mark_guesses_and_keep_markup_as_text(exports, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    notes = notes_of(annotate_file(exports["de"], SETTLED, "apkg"))
    assert [fields[0] for _, fields, _ in notes] == ["Zeitung", "Schwung", "Tür", "Entgoogelung"]
    assert ["guess" in fields[2] for _, fields, _ in notes] == [False, False, False, True]
    _, fields, tags = notes[1]
    assert fields[1].startswith("&lt;x&gt;swing")
    assert (
        fields[2].startswith('<span class="m blue">der</span> Schwung') and "Schwünge" in fields[2]
    )
    assert "latex" in fields[4] and "[latex]" not in fields[4]
    assert "genus::rule-breaker" in tags
    assert list(tmp_path.iterdir()) == []


def test_cards_show_pupils_neither_her_mistake_nor_her_numbers(exports):
    content = """Nr;Artikel;Nomen;Englisch;Beispiel;Lektion
17;das;Junge;boy;Das Junge spielt.;3
18;das;Haus;house;Das Haus ist alt.;3"""
    boy, house = (
        it for _, it, _ in notes_of(annotate_file(exports["de"], content.encode(), "apkg"))
    )
    assert ">der</span> Junge" in boy[2] and boy[4] == ""
    assert house[4] == "Beispiel: Das Haus ist alt.<br>Lektion: 3"
    ((_, numbered, _),) = notes_of(annotate_file(exports["de"], b"12. der Tisch, -e", "apkg"))
    assert numbered[4] == "der Tisch, -e"


def test_a_row_in_doubt_stays_off_the_worksheet_and_the_cards(exports):
    told, content = [], b"das Haus\nder Butter"
    notes = notes_of(annotate_file(exports["de"], content, "apkg", tell=told.append))
    assert [fields[0] for _, fields, _ in notes] == ["Haus"]
    assert "in doubt (1): Butter" in told[-1]
    exercise, key = pages_of(annotate_file(exports["de"], content, "pdf"))
    assert "Butter" not in exercise and "1 row marked “Check”" in key
    with pytest.raises(BadInput, match="in doubt"):
        annotate_file(exports["de"], b"der Butter", "pdf")


def test_a_nouns_note_id_does_not_depend_on_the_list(exports):
    first = notes_of(annotate_file(exports["de"], "Haus;house\nTür;door".encode(), "apkg"))
    second = notes_of(annotate_file(exports["de"], b"Tisch\ndie Tuer\nHaus\nHaeuser", "apkg"))
    assert [guid for guid, *_ in second[1:]] == [guid for guid, *_ in reversed(first)]
    # Changing this would give everyone who imports a list again a second set of cards.
    assert first[0][0] == "Q:v~o05<hh"


def pages_of(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def test_nouns_that_differ_only_in_their_plural_get_a_card_each(exports):
    both = notes_of(annotate_file(exports["de"], "die Bank, ¨-e\ndie Bank, -en".encode(), "apkg"))
    assert len({guid for guid, _, _ in both}) == 2


def test_a_worksheet_in_the_language_taught_lists_every_article(exports):
    content = "l’école\nla table\nles pâtes\nmanger".encode()
    exercise, key = pages_of(annotate_file(exports["fr"], content, "pdf", instructions="taught"))
    assert "Complétez avec le, la, un, une ou les." in exercise
    assert "manger" not in exercise and "“manger”" in key and "Corrigé" in key


def test_a_worksheet_misleads_neither_by_a_shared_translation_nor_by_its_key(exports):
    content = b"la ministre;minister\nun copain / une copine;boyfriend\nla livre;pound"
    exercise, key = pages_of(annotate_file(exports["fr"], content, "pdf"))
    assert "copain boyfriend" in exercise and "copine cf. copain" in exercise
    assert "also le, by who is meant" in key and "memorised" not in key


def test_a_serbian_worksheet_comes_in_either_script(exports):
    options = {"script": "cyrillic", "instructions": "taught", "alphabetical": True}
    exercise, key = pages_of(annotate_file(exports["sr"], "žena\nđak".encode(), "pdf", **options))
    assert "Допуните речима тај, та или то. 1. ђак" in exercise and "та жена" in key
    assert (
        "ta žena"
        in pages_of(annotate_file(exports["sr"], "жена".encode(), "pdf", script="latin"))[1]
    )


def test_a_script_that_the_fonts_lack_gets_a_note(exports):
    assert (
        "cannot print" in pages_of(annotate_file(exports["de"], "das Haus;房子".encode(), "pdf"))[1]
    )


def test_the_meaning_is_added_where_she_gave_none(exports):
    rows = json.loads(annotate_file(exports["de"], b"Haus;casa\nTisch;mesa\nHund", "json"))
    assert {row["noun"]: "dog" in row["meaning"] for row in rows if row["meaning"]} == {
        "Hund": True
    }


def test_a_long_heading_is_not_copied_to_every_card(exports):
    content = f"Nomen;Englisch;{'x' * 30_000}\nHaus;house;a".encode()
    assert len(notes_of(annotate_file(exports["de"], content, "apkg"))[0][1][4]) < 50


def test_anki_imports_a_deck_and_updates_the_notes_of_an_older_one(exports, tmp_path, monkeypatch):
    anki = pytest.importorskip("anki.collection")
    collection = anki.Collection(str(tmp_path / "collection.anki2"))

    def imported(package):
        (tmp_path / "deck.apkg").write_bytes(package)
        request = anki.ImportAnkiPackageRequest(package_path=str(tmp_path / "deck.apkg"))
        collection.import_anki_package(request)
        notes = map(collection.get_note, collection.find_notes(""))
        return {note["Translation"]: (note.id, note.cards()[0].id) for note in notes}

    # Made by release 0.1.0 from "das Haus;old house", "die See;old sea" and "die Schuhe;old shoes".
    old = imported((Path(__file__).parent / "release-0.1.0.apkg").read_bytes())
    first = imported(
        annotate_file(exports["de"], b"das Haus;house\ndie See;sea\ndie Schuhe;shoes", "apkg")
    )
    assert first == {name.removeprefix("old "): ids for name, ids in old.items()}
    later = time.time() + 60
    monkeypatch.setattr(time, "time", lambda: later)
    second = imported(
        annotate_file(exports["de"], b"das Haus;home\ndie See;sea\nder See;lake", "apkg")
    )
    assert second.keys() == {"home", "sea", "lake", "shoes"} and second["home"] == first["house"]
    answer = collection.get_card(second["sea"][1]).answer()
    collection.close()
    assert ">die</span> See" in answer


@settings(max_examples=12)
@given(st.text(max_size=30), st.sampled_from(["csv", "pdf", "apkg"]))
def test_any_text_beside_a_noun_can_be_downloaded(exports, text, kind):
    content = f"Nomen\tEnglisch\nHaus\t{text}\nTisch\ttable".encode()
    try:
        result = annotate_file(exports["de"], content, kind)
    except BadInput:
        return
    assert result.startswith({"csv": b"\xef\xbb\xbf", "pdf": b"%PDF", "apkg": b"PK"}[kind])


def test_a_parcel_comes_back_whole_or_is_refused():
    parcel = pack(LIST)
    assert unpack(parcel, MAX_BYTES) == LIST
    for damaged in (parcel[:-8], "é", "AAAA"):
        with pytest.raises(BadInput, match="did not arrive whole"):
            unpack(damaged, MAX_BYTES)
    with pytest.raises(TooLarge):
        unpack(pack(bytes(MAX_BYTES + 1)), MAX_BYTES)
