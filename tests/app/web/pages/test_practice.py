import html
import io
import json
import re

import pytest
from pypdf import PdfReader

from genus.classroom.practice.decks import DECKS, Deck, draw
from tests.site_map import CODES


@pytest.mark.parametrize("lang", CODES)
@pytest.mark.parametrize("deck", DECKS)
def test_every_deck_opens_on_a_question(client, exports, lang, deck):
    page = client.get(f"/{lang}/practice", params={"deck": deck}).text
    assert re.findall(r'name="a" value="(.)"', page) == list(exports[lang].language.genders)


def test_a_miss_is_explained_before_the_next_noun(client, exports):
    (_, first), (_, second), *_ = draw(exports["de"], Deck("breakers", "page"), 5)
    wrong = next(gender for gender in "mfn" if gender not in first.genders)
    state = {"deck": "breakers", "seed": 5, "a": wrong}
    miss = client.get("/de/practice", params=state, headers={"HX-Request": "true"}).text
    assert "<html" not in miss and "<svg" in miss and "is an exception" in miss
    assert ("was trained on" in miss) == (first.split == "train")
    onward = client.get("/de/practice", params=state | {"next": 1}).text
    assert f">{second.noun}</h2>" in onward


def test_a_finished_round_shows_three_scores(client, exports):
    entries = [entry for _, entry in draw(exports["fr"], Deck("breakers", "page"), 5)]
    answers = "".join(entry.gender for entry in entries)
    page = client.get("/fr/practice", params={"deck": "breakers", "seed": 5, "a": answers}).text
    scores = dict(re.findall(r'id="score-(\w+)">(\d+)', page))
    assert (scores["learner"], scores["sheet"]) == ("20", "0")
    assert page.count('aria-label="right"') == 20 + int(scores["network"])
    trained_on = [entry.split for entry in entries].count("train")
    assert f"was trained on {'all' if trained_on == 20 else trained_on} of these nouns" in page


@pytest.mark.parametrize(
    ("query", "status", "cause"),
    [
        ("deck=x", 422, "no such deck"),
        ("ending=qqq", 404, "ends in -qqq"),
        ("ending=%3Cb%3E", 422, "&lt;"),
        ("a=x", 422, "one of the letters"),
        ("size=x", 422, "no sheet of that size"),
        ("seed=x", 422, "seed"),
    ],
)
def test_refusals_name_their_cause(client, query, status, cause):
    response = client.get(f"/de/practice?{query}")
    assert response.status_code == status
    assert cause in response.text


def test_a_list_becomes_a_deck_that_keeps_her_senses_and_asks_plurals(client):
    page = client.post("/de/list/deck", data={"text": "die Steuer;levy\nputzen;to clean"}).text
    assert "A deck of 1 noun<" in page
    link = html.unescape(re.search(r'href="([^"]*plurals=1[^"]*)"', page)[1])
    assert "levy" in client.get(link).text
    assert "makes another noun, das Steuer" in client.get(f"{link}&a=n").text
    assert "Its plural" in client.get(f"{link}&a=f").text
    assert "2 of 2 at the first try" in client.get(f"{link}&a=f&typed=Steuern").text


def test_missed_nouns_print_with_their_articles(client):
    reply = client.post(
        "/de/practice/missed.pdf", data={"lines": "Schwung\tm\r\nZeitung\tf\t\t\t#paper*"}
    )
    text = PdfReader(io.BytesIO(reply.content)).pages[0].extract_text()
    assert all(each in text for each in ("der Schwung", "exception", "die Zeitung", "#paper*"))


def test_a_deck_names_the_nouns_that_it_leaves_out(client):
    page = client.post("/de/list/deck", data={"text": "die Eltern\nBlorfung\ndas Wort"}).text
    assert "A deck of 1 noun<" in page
    assert re.search(r'id="left-out".*Eltern, Blorfung', page)


def test_a_cyrillic_list_is_asked_in_cyrillic(client):
    page = client.post("/sr/list/deck", data={"text": "кућа;house"}).text
    lines = json.loads(re.search(r"data-review='(.*?)'", page)[1])
    (card,) = client.post("/api/sr/cards", json={"lines": lines}).json()["cards"]
    assert (card["asked"], card["answer"], card["choices"]["n"]) == ("кућа", "та кућа", "то")


def test_the_missed_nouns_are_not_grouped_by_gender_and_are_asked_bare(client):
    lines = "Zug\tm\nButter\tf\nApfel\tm"
    reply = client.post("/de/practice/missed.pdf", data={"lines": lines})
    text = PdfReader(io.BytesIO(reply.content)).pages[0].extract_text()
    assert re.findall(r"^(Apfel|Butter|Zug) ", text, re.MULTILINE) == ["Apfel", "Butter", "Zug"]


@pytest.mark.parametrize(
    "path", ["/sr/practice?ending=а&seed=1&a=m", "/sr/practice/progress?script=cyrillic"]
)
def test_every_link_from_cyrillic_practice_keeps_the_script(client, path):
    links = re.findall(r'<a [^>]*href="(/sr[^"]*)"', client.get(path).text)
    kept = [link for link in links if re.search("script=cyrillic|%D[01]", link)]
    (other,) = set(links) - set(kept)
    assert "script=latin" in other
    assert all(client.get(html.unescape(link)).is_success for link in kept if "practice" in link)


def test_a_cyrillic_noun_leads_to_cyrillic_practice(client):
    assert 'href="/sr/practice?script=cyrillic"' in client.get("/sr?q=крава").text


def test_half_a_surrogate_pair_names_no_card(client):
    body = json.dumps({"lines": ["\ud800\tm", "Haus\tn\t\t\t\udfff"]})
    reply = client.post("/api/de/cards", content=body, headers={"Content-Type": "application/json"})
    assert [card and card["asked"] for card in reply.json()["cards"]] == [None, "Haus"]


def test_a_deck_link_of_version_1_opens_whole(client):
    nouns = "eNoLLkktTS3iTOPk5MxJLavk8kgsLebM4-Qszsgvz9MtyCktSszhCk5N5UwDABzADWk"
    page = client.get(f"/de/practice?deck=list&nouns={nouns}").text
    lines = json.loads(re.search(r"data-review='(.*?)'", page)[1])
    cards = client.post("/api/de/cards", json={"lines": lines}).json()["cards"]
    assert [card["asked"] for card in cards] == ["Steuer", "Häuser", "See"]
    assert cards[0]["meaning"] == "levy"


def test_a_cyrillic_self_test_has_its_rules_in_cyrillic(client):
    reply = client.post("/sr/practice/missed.pdf?script=cyrillic", data={"lines": "radost\tf"})
    text = PdfReader(io.BytesIO(reply.content)).pages[0].extract_text()
    assert "-ост" in text and "-ost" not in text
