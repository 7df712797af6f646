"""The exports of earlier releases still serve everything."""

import shutil

import pytest
from fastapi.testclient import TestClient

from genus.compounds import split_compound
from genus.exports import open_export
from genus.exports.manifest import MANIFEST
from genus.lexicon import lexicon_of
from genus.networks.predictions import predictions_of
from genus.web.server import create_app
from tests.history import COMMITS, extract
from tests.site_map import PAGES

NOUNS = {"fr": "maison", "de": "Haus", "sr": "kuća"}


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    """By format. Nothing may be written to their folders."""

    def stamps():
        return {path: path.stat().st_mtime_ns for path in root.rglob("*")}

    root = tmp_path_factory.mktemp("formats")
    folders = {it: extract(it, ["models"], root / str(it)) / "models" for it in COMMITS}
    before = stamps()
    yield {it: TestClient(create_app(folder)) for it, folder in folders.items()}
    assert stamps() == before


@pytest.fixture(params=COMMITS, ids="format {}".format)
def old(sites, request):
    site = sites[request.param]
    assert {site.app.state.exports[code].manifest.format for code in ("fr", "de", "sr")} == {
        request.param
    }
    return site


@pytest.fixture
def first(sites):
    """The exports of format 1."""
    return sites[1].app.state.exports


def test_it_is_whole(old):
    for export in old.app.state.exports.values():
        export.verify()


@pytest.mark.parametrize("path", [*PAGES, "/fr?q=chat&training=paper", "/api/fr/results"])
def test_every_page_is_served(old, path):
    assert old.get(path).status_code == 200


@pytest.mark.parametrize(("lang", "noun"), NOUNS.items())
def test_every_pdf_is_printed(old, lang, noun):
    text = {"fr": "La maison est grande.", "de": "Das Haus ist groß.", "sr": "Kuća je velika."}
    replies = [
        old.get(f"/{lang}/sheet.pdf"),
        old.post(f"/{lang}/list.pdf", data={"text": noun}),
        old.post(f"/{lang}/text.pdf", data={"text": text[lang]}),
        old.post(f"/{lang}/practice/missed.pdf", data={"lines": noun}),
    ]
    assert [reply.content[:4] for reply in replies] == [b"%PDF"] * 4


@pytest.mark.parametrize(
    ("lang", "typed", "noun", "genders", "source"),
    [
        ("de", "Häuser", "Haus", ["n"], "dictionary"),
        ("de", "Joghurt", "Joghurt", ["m", "n", "f"], "dictionary"),
        ("de", "Katzenfutterschrank", "Katzenfutterschrank", ["m"], "compound"),
        ("fr", "livre", "livre", ["m", "f"], "dictionary"),
        ("fr", "la tour", "tour", ["f"], "dictionary"),
        ("fr", "blorfette", "blorfette", ["f"], "guess"),
        ("sr", "kravama", "krava", ["f"], "dictionary"),
    ],
)
def test_its_nouns_are_answered_as_they_were(old, lang, typed, noun, genders, source):
    record = old.get(f"/api/{lang}/noun", params={"q": typed}).json()
    assert (record["noun"], record["genders"], record["source"]) == (noun, genders, source)


def test_pooled_homographs_get_an_entry_each(first):
    band = lexicon_of(first["de"]).homographs("Band")
    assert [(it.genders, it.senses, it.kind) for it in band] == [
        (("n",), ("ribbon, tape",), ""),
        (("m",), ("volume of a book",), ""),
        (("f",), ("music group",), ""),
    ]
    assert band[0].frequency > band[1].frequency > 0
    youth, mole = lexicon_of(first["sr"]).homographs("mladež")
    assert "mladežju" in youth.paradigm
    assert (mole.paradigm, "mladeža" in mole.forms) == ((), True)


def test_variants_and_names_keep_their_marks(first):
    assert lexicon_of(first["de"]).get("Monat").usual_genders == ("m",)
    assert "takes-article" in lexicon_of(first["de"]).get("Schweiz").flags


@pytest.mark.parametrize("lang", NOUNS)
def test_other_files_follow_the_rows_that_moved(first, lang):
    lexicon, held_out = lexicon_of(first[lang]), predictions_of(first[lang])
    for entry in map(lexicon.__getitem__, range(0, len(lexicon), 50)):
        assert all(entry in lexicon.candidates(it) for it in (entry.noun, *entry.plurals))
    splits = [lexicon[row].split for row in held_out.rows]
    assert splits == ["test" if it else "validation" for it in held_out.is_test]


def test_a_compound_ends_in_the_homograph_that_most_do(first):
    lexicon = lexicon_of(first["de"])
    sign, content = (split_compound(lexicon, it) for it in ("Katzenschild", "Katzengehalt"))
    assert (sign.head.genders, sign.head.senses, sign.other_genders) == (("n",), ("sign",), ("m",))
    assert (content.head.gender, content.head.homograph, content.other_genders) == ("m", 2, ())


def test_a_study_of_format_1_shows_what_it_has(sites):
    site = sites[1]
    assert "Table 1" not in site.get("/fr/study").text
    page = site.get("/sr/study").text
    assert "55 of its 60 forms can be copied" in page
    assert "AdamW" in page
    assert "of 900 tries" in site.get("/sr/errors?of=production").text
    assert "medvedima" in site.get("/sr/decline").text


def test_parts_of_format_1_open_under_the_number_that_release_0_2_gave_them(first, tmp_path):
    folder = shutil.copytree(first["sr"].folder, tmp_path / "sr")
    stamped = (folder / MANIFEST).read_text().replace('"format": 1', '"format": 2')
    (folder / MANIFEST).write_text(stamped)
    export = open_export(folder)
    assert (export.manifest.format, export.parts) == (2, first["sr"].parts)
    assert lexicon_of(export).homographs("deka")[1].meaning == "grandad"
