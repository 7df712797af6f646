"""Three made-up languages, trained by the command and then visited page by page."""

import html
import io
import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from urllib.parse import parse_qs, urlencode, urlsplit

import plotly.graph_objects as go
import pytest
import typer
from fastapi.testclient import TestClient
from pypdf import PdfReader
from typer.testing import CliRunner

import genus
from genus.classroom.lists import annotate, as_file, read_list
from genus.exports import open_export
from genus.lexicon import lexicon_of
from genus.refusals import BadInput
from genus.web.server import create_app
from scripts import train
from tests.custom_languages import MADE_UP, write
from tests.history import extract
from tests.site_map import PAGES


def run(*arguments):
    (app := typer.Typer()).command()(train.main)
    return CliRunner().invoke(
        app, list(map(str, arguments)), env={"GENUS_JOBS": "1"}, catch_exceptions=False
    )


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    for code, (name, file, rows, options) in MADE_UP.items():
        path = write(folder / file, rows())
        result = run(path, "--code", code, "--name", name, "--out", folder, *options)
        assert result.exit_code == 0, result.output
    return folder


@pytest.fixture(scope="module")
def site(folder):
    return TestClient(create_app(folder))


def kind_of(address):
    """Addresses that differ only in their noun or ending show the same page."""
    parts = urlsplit(address)
    query = parse_qs(parts.query)
    return parts.path, tuple(sorted(query)), *query.get("of", ()), *query.get("model", ())


def visit_every_kind_of_page(site, code, nouns):
    """Every page that the shipped languages share, and one link of each kind from there."""
    shared = set.intersection(
        *({p[3:] for p in PAGES if p[1:3] == it} for it in ("fr", "de", "sr"))
    )
    waiting = [f"/{code}{page}" for page in sorted(shared) if "?" not in page]
    waiting += [f"/{code}?{urlencode({'q': noun})}" for noun in nouns]
    seen = set(map(kind_of, waiting))
    for address in waiting:
        reply = site.get(address)
        # A small dictionary may give no stimuli: see check_stimuli_and_the_library.
        assert reply.status_code in ((200, 422) if "/stimuli" in address else (200,)), address
        if reply.headers["content-type"].startswith("text/html"):
            for figure in re.findall(r"data-figure='([^']*)'", reply.text):
                go.Figure(json.loads(figure))
            for link in map(html.unescape, re.findall(r'(?:href|hx-get)="([^"#]*)', reply.text)):
                if re.match(rf"(/api)?/{code}\b", link) and kind_of(link) not in seen:
                    seen.add(kind_of(link))
                    waiting.append(link)
    return {path for path, *_ in seen}


def check_pages_and_answers(site, export):
    code, entries = export.language.code, list(lexicon_of(export))[::20]
    noun, unlisted = entries[0].noun, entries[0].noun + entries[1].noun
    paths = visit_every_kind_of_page(site, code, [noun, unlisted])
    assert {f"/{code}/sheet.pdf", f"/api/{code}/results"} <= paths
    for entry in entries:
        record = site.get(f"/api/{code}/noun", params={"q": entry.noun}).json()
        assert (record["source"], tuple(record["genders"])) == ("dictionary", entry.genders)
    assert site.get(f"/api/{code}/noun", params={"q": unlisted}).json()["source"] == "guess"
    listed = site.post(f"/{code}/list", data={"text": f"{noun}\n{unlisted}"})
    assert (listed.status_code, unlisted in listed.text) == (200, True)


def check_surveys(site):
    nordic, semitic, bantu = (
        site.get(f"/api/{code}/results").json()["survey"] for code in ("xn", "xs", "xb")
    )
    (animacy,) = nordic["measured"]["columns"]
    assert (animacy["name"], animacy["gain"]["low"] > 0.05) == ("Animacy", True)
    assert len(nordic["networks"]) == 4
    assert (semitic["last"]["letters"], semitic["end_wins"]) == (1, "held")
    assert {it["letters"] for it in semitic["measured"]["endings"]["affixes"]} == {"ה", "ת"}
    assert (bantu["end_wins"], bantu["guesser"]["accuracy"] > 0.9) == ("failed", True)
    table = site.get("/xb/study/survey-languages.csv").text
    assert all(name in table for name in ("French", "German", "Serbian", "Nordish", "Bantish"))
    needed = {
        row["Language"]: row["Letters needed"] for row in site.get("/survey/languages.json").json()
    }
    assert (needed["Semitish"], needed["Bantish"]) == ("last 1", "first 2")


def check_a_class_is_not_a_part_of_another(site, export):
    noun = next(entry.noun for entry in lexicon_of(export) if entry.gender == "1")
    replies = (site.get("/api/xb/noun", params={"q": f"{it} {noun}"}) for it in ("yu", "hizi"))
    assert [reply.json()["article_conflict"] for reply in replies] == [False, True]


def check_a_phrase_goes_by_its_first_word(site):
    """Unlisted words, of which the ending ה is feminine and ר masculine."""
    for phrase, gender in (("בגדה בגדר", "f"), ("בגדר בגדה", "m"), ("בגדר-בגדה", "m")):
        record = site.get("/api/xs/noun", params={"q": phrase}).json()
        assert (record["genders"], record["rule"]["gender"]) == ([gender], gender)
        for given in "mf":
            listed = site.post("/xs/list.csv", data={"text": f"noun,gender\n{phrase},{given}"})
            assert ("Your list has" in listed.text) == (given != gender), listed.text


def text_of(reply):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", reply.text)).split())


def check_nothing_is_promised_that_the_language_lacks(site, export):
    nouns = " ".join(export.language.sample_nouns)
    pages = ["/?lang=xs", *(f"/xs/{it}" for it in ("list", "text", "check", "practice", "sheet"))]
    replies = [*map(site.get, pages)]
    for page in ("list", "text", "text/practice"):
        replies.append(site.post(f"/xs/{page}", data={"text": nouns.replace(" ", "\n")}))
    for reply in replies:
        promised = re.findall(r"(?i)\b(?:case|article|plural)s?\b", text_of(reply))
        assert (reply.status_code, promised) == (200, []), reply.url
    assert "Ask plurals too" in site.get("/xn/practice").text
    assert "Check your writing" in site.get("/?lang=xn").text


def check_a_sheet_is_scored_on_what_it_has_not_memorised(site):
    """One noun in 25 has the other gender, and the sheet lists them all."""
    sheet = site.get("/api/xs/sheet").json()
    scores = sheet["scores"]
    assert scores["as_printed"] == pytest.approx(1)
    assert scores["type"]["accuracy"] == pytest.approx(1 - len(sheet["words"]) / 320)
    assert scores["type"]["accuracy"] < scores["usage"]["accuracy"] < 0.999
    assert min(step["reliability"] for step in sheet["steps"].values()) < 1
    assert "100.0%" not in text_of(site.get("/xs/sheet"))


def check_right_to_left(site, export):
    assert re.search(r'dir="ltr"[^>]*>\u2067-\S+\u2069: ', site.get("/xs/errors?split=both").text)
    (figure,) = re.findall(r"data-figure='([^']*)'", site.get("/xs/endings").text)
    labels = [it[1] for trace in json.loads(figure)["data"] for it in trace["customdata"]]
    assert "\u2067-ה\u2069" in labels

    def place(text, matrix, *_):
        places.extend([matrix[4]] * bool(re.search("[א-ת]", text)))

    # Typst knows the direction of "he", and would set a noun that is alone on its line flush right.
    places, noun = [], export.language.sample_nouns[0]
    export.language = replace(export.language, code="he")
    annotated = annotate(export, read_list(export, noun.encode()), "page")
    pdf = PdfReader(io.BytesIO(as_file(annotated, "pdf")))
    pdf.pages[0].extract_text(visitor_text=place)
    assert places and max(places) < 170


def check_stimuli_and_the_library(site, folder):
    """Each kind is made where the nouns allow it, and is otherwise refused with the reason."""
    for address, status, words in (
        ("/xn/stimuli?make=pseudowords", 200, "The stimuli"),
        ("/xb/stimuli?make=pairs&n=5&ending=a&ending=o", 200, "The stimuli"),
        ("/xs/stimuli?make=matched&n=2", 200, "The balance reached"),
        ("/xs/stimuli?make=pseudowords", 422, "No pseudo-words were found."),
        ("/xs/stimuli?make=pairs", 422, "No pairs were found."),
        ("/xn/stimuli?make=matched", 422, "0 neuter nouns with a misleading form"),
    ):
        reply = site.get(address)
        assert (reply.status_code, words in text_of(reply)) == (status, True), address
    nordish = genus.load("xn", models=folder / "xn")
    strings = nordish.pseudowords(5, "ett").string
    assert (nordish.predict(strings).p_ett >= 0.9).sum() == 5
    assert nordish.lookup(strings[0])["source"] == "guess"
    with pytest.raises(BadInput, match="Only 0 of 2 sets"):
        nordish.matched(2)


def test_a_file_of_nouns_becomes_a_whole_explorer(folder, site):
    """One test, so that workers running in parallel do not each train the languages."""
    for code in MADE_UP:
        (export := open_export(folder / code)).verify()
        check_pages_and_answers(site, export)
    check_surveys(site)
    check_nothing_is_promised_that_the_language_lacks(site, open_export(folder / "xs"))
    check_a_sheet_is_scored_on_what_it_has_not_memorised(site)
    check_right_to_left(site, open_export(folder / "xs"))
    check_a_phrase_goes_by_its_first_word(site)
    check_stimuli_and_the_library(site, folder)
    check_a_class_is_not_a_part_of_another(site, open_export(folder / "xb"))
    assert all(site.get(page).text.count("Semitish") for page in ("/", "/about"))

    taken = run(folder / "nordish.csv", "--code", "xs", "--name", "Nordish", "--out", folder)
    assert (taken.exit_code, "taken by Semitish" in taken.output) == (2, True)


def test_a_language_that_was_trained_in_format_2_opens_whole(tmp_path):
    checkout = extract(2, ["app", "scripts"], tmp_path / "checkout")
    name, file, rows, _ = MADE_UP["xb"]
    # Its code was free then, and a shipped language has it now.
    options = ["--code", "sv", "--name", name, "--out", tmp_path]
    command = [sys.executable, "-m", "scripts.train", write(tmp_path / file, rows()), *options]
    subprocess.run(command, cwd=checkout, env=os.environ | {"GENUS_JOBS": "1"}, check=True)

    (export := open_export(tmp_path / "sv")).verify()
    assert (export.manifest.format, export.language.name) == (2, name)
    assert "grammar" not in export.parts
    check_pages_and_answers(TestClient(create_app(tmp_path)), export)


def test_without_a_tagger_only_an_article_before_a_headword_is_corrected(site, folder):
    lexicon = lexicon_of(open_export(folder / "xn"))
    entry = next(each for each in lexicon if each.genders == ("en",))
    text = f"Ett {entry.noun}. En {entry.noun}. Ett {entry.plurals[0]}. Ett zzzning."
    findings = site.post("/api/xn/check", json={"text": text}).json()["findings"]
    assert [(each["start"], each["suggestion"]) for each in findings] == [(0, f"En {entry.noun}")]
    assert "An article just before" in site.post("/xn/check", data={"text": text}).text
