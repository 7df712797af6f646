import re

import pytest

from app.classroom.practice import DECKS, Deck, draw


@pytest.mark.parametrize("lang", ["fr", "de", "sr"])
@pytest.mark.parametrize("deck", DECKS)
def test_every_deck_opens_on_a_question(client, exports, lang, deck):
    page = client.get(f"/{lang}/practice", params={"deck": deck}).text
    assert re.findall(r'name="a" value="(.)"', page) == list(exports[lang].language.genders)


def test_a_miss_is_explained_before_the_next_noun(client, exports):
    first, second, *_ = draw(exports["de"], Deck("breakers", "page"), 5)
    wrong = next(gender for gender in "mfn" if gender not in first.genders)
    state = {"deck": "breakers", "seed": 5, "a": wrong}
    miss = client.get("/de/practice", params=state, headers={"HX-Request": "true"}).text
    assert "<html" not in miss and "data-figure" in miss and "is an exception" in miss
    assert ("was trained on" in miss) == (first.split == "train")
    onward = client.get("/de/practice", params=state | {"next": 1}).text
    assert f'lang="de">{second.noun}</h2>' in onward


def test_a_finished_round_shows_three_scores(client, exports):
    answers = "".join(entry.gender for entry in draw(exports["fr"], Deck("breakers", "page"), 5))
    page = client.get("/fr/practice", params={"deck": "breakers", "seed": 5, "a": answers}).text
    scores = dict(re.findall(r'id="score-(\w+)">(\d+)', page))
    assert (scores["learner"], scores["sheet"]) == ("20", "0")
    assert page.count('aria-label="right"') == 20 + int(scores["network"])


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
