"""Spaced review, and the progress that the browser keeps."""

import json
from datetime import datetime, timedelta

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from scripts.practice.__main__ import simulate

MONDAY = datetime(2030, 1, 7, 12)
STORED = "Object.entries(localStorage).filter(([name]) => name.includes(':card:'))"


@pytest.fixture
def cards(client):
    return client.get("/api/de/cards").json()["cards"]


def answer(page, card, right=True):
    expect(page.locator("#noun")).to_have_text(card["asked"])
    page.keyboard.press(next(each for each in "mfn" if (each in card["right"]) == right))
    if not right:
        expect(page.locator("#rule")).to_contain_text(card["sentence"])
        page.keyboard.press("Enter")


def stored(page):
    return {(it := json.loads(text))["card"]["asked"]: it for _, text in page.evaluate(STORED)}


def test_yesterdays_miss_comes_first_and_new_nouns_follow_by_frequency(page, cards):
    page.clock.set_fixed_time(MONDAY)
    page.goto("/de/practice")
    expect(page.locator(".gloss")).to_contain_text(cards[0]["meaning"])
    assert Axe().run(page).violations_count == 0
    answer(page, cards[0])
    answer(page, cards[1], right=False)
    page.clock.set_fixed_time(MONDAY + timedelta(days=1))
    page.reload()
    answer(page, cards[1])
    answer(page, cards[2])
    page.clock.set_fixed_time(MONDAY + timedelta(days=40))
    page.reload()
    expect(page.locator(".badge")).to_have_text("Due")
    expect(page.locator(".progress")).to_contain_text("0 of 13")


def test_two_tabs_keep_each_others_answers(page, cards):
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto("/de/practice")
        expect(tab.locator("#noun")).to_have_text(cards[0]["asked"])
    answer(page, cards[0])
    answer(page, cards[1])
    other.wait_for_function(f"() => {STORED}.length === 2")
    answer(other, cards[0])
    expect(other.locator("#noun")).to_have_text(cards[2]["asked"])
    assert [len(stored(other)[card["asked"]]["answers"]) for card in cards[:2]] == [2, 1]


def test_progress_is_saved_erased_and_loaded_and_a_bad_file_harms_nothing(page, cards, tmp_path):
    page.goto("/de/practice")
    answer(page, cards[0])
    answer(page, cards[1], right=False)
    page.get_by_role("link", name="Progress").click()
    expect(page.locator("#known")).to_have_text("1")
    expect(page.locator("#missed")).to_have_text(cards[1]["answer"])
    expect(page.locator("#covered")).to_have_text(f"{cards[0]['share']:.1%}")
    assert f"ending={cards[1]['ending']}" in page.locator("#endings a").get_attribute("href")
    before = stored(page)
    with page.expect_download() as saved:
        page.click("#save")
    content, file = saved.value.path().read_text("utf-8"), tmp_path / "progress.json"
    faults = {
        content[:-40]: "damaged",
        content.replace('"version":1', '"version":2', 1): "later Genus",
        content.replace('"language":"de"', '"language":"fr"'): "another language",
    }
    for text, message in faults.items():
        file.write_text(text, "utf-8")
        page.set_input_files("#load", file)
        expect(page.locator("#outcome")).to_contain_text(message)
        assert stored(page) == before
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#erase")
    assert stored(page) == {}
    file.write_text(content, "utf-8")
    page.set_input_files("#load", file)
    expect(page.locator("#outcome")).to_have_text("Loaded 2 cards.")
    assert stored(page) == before


def test_a_new_lexicon_corrects_cards_and_loses_none(page, cards):
    def record(card, **changes):
        return {"version": 1, "edition": "old", "card": card | changes, "answers": [[5, False]]}

    gone = record(cards[1], key="Qwxz\tm", line="Qwxz\tm", asked="Qwxz")
    old = {
        cards[0]["key"]: json.dumps(record(cards[0], meaning="outdated")),
        "Qwxz\tm": json.dumps(gone),
        cards[1]["key"]: "{damaged",
    }
    page.goto("/about")
    for key, text in old.items():
        page.evaluate(
            "([key, text]) => localStorage.setItem(`genus:de:card:${key}`, text)", [key, text]
        )
    page.goto("/de/practice")
    expect(page.locator(".progress")).to_contain_text("0 of 12")
    for _ in range(2):
        asked = page.inner_text("#noun")
        assert "outdated" not in page.inner_text(".gloss")
        answer(page, gone["card"] if asked == "Qwxz" else cards[0])
    answer(page, cards[1])
    assert len(stored(page)["Qwxz"]["answers"]) == 2
    assert "{damaged" in page.evaluate("Object.values(localStorage)")


def test_refused_storage_is_told_and_the_round_works(page, cards):
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw Error(); } })"
    )
    page.goto("/de/practice")
    answer(page, cards[0], right=False)
    answer(page, cards[1])
    expect(page.locator("#review-setting")).to_contain_text("refuses to store")
    page.goto("/de?q=Haus")
    page.get_by_role("button", name="Add to my review").click()
    expect(page.locator("#review-setting")).to_contain_text("refuses to store")
    expect(page.get_by_role("button", name="Add to my review")).to_be_visible()


def test_a_noun_that_needed_a_second_try_is_not_known_yet(page, cards):
    page.goto("/de/practice")
    answer(page, cards[0], right=False)
    for card in (*cards[1:4], cards[0]):
        answer(page, card)
    page.get_by_role("link", name="Progress").click()
    expect(page.locator("#met")).to_have_text("4")
    expect(page.locator("#known")).to_have_text("3")


def test_a_failed_first_request_does_not_claim_that_all_is_done(page):
    page.route("**/api/de/cards*", lambda route: route.fulfill(body="not JSON"))
    page.goto("/de/practice")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    expect(page.locator("#result")).to_have_count(0)


def test_a_noun_added_from_its_page_is_asked_first_and_with_its_plural(page):
    page.goto("/de?q=Gurke")
    page.get_by_role("button", name="Add to my review").click()
    expect(page.locator(".keep")).to_contain_text("In your review")
    page.goto("/de/practice")
    page.check("#plurals")
    expect(page.locator(".progress")).not_to_contain_text("0 of 10")
    expect(page.locator("#noun")).to_have_text("Gurke")


def test_rules_save_reviews_only_for_a_learner_who_applies_them(page):
    page.goto("/about")

    def saving(skill):
        plain, ruled = (
            simulate(page, "de", skill, it, [0], 50)[0] for it in ("plain cards", "with rules")
        )
        assert ruled[1] > 0.85
        return 1 - ruled[0] / plain[0]

    assert saving(0.95) > 0.1
    assert abs(saving(0)) < 0.05
