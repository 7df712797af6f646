"""A request that fails is said to have failed, and the page recovers."""

import re

import pytest
from playwright.sync_api import expect

FAULTS = {
    "no network": lambda route: route.abort(),
    "proxy 502": lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"),
    "proxy 429": lambda route: route.fulfill(status=429, body="<h1>Bad Gateway</h1>"),
}


def enter(page, noun):
    page.fill("#q", noun)
    page.keyboard.press("Enter")


ACTIONS = {
    "/fr?q=chat": ("#live", lambda page: enter(page, "table")),
    "/fr/errors": ("#mistakes", lambda page: page.get_by_label("Ending").fill("age")),
    "/sr/decline": ("#declension", lambda page: page.fill("#q", "krava")),
    "/de/practice?seed=1": ("#quiz", lambda page: page.locator(".choice").first.click()),
}


@pytest.mark.parametrize(
    ("path", "fault"),
    [(path, "proxy 502") for path in ACTIONS]
    + [("/fr?q=chat", "no network"), ("/fr?q=chat", "proxy 429")],
)
def test_a_failure_is_told_and_trying_again_mends_it(page, path, fault):
    selector, act = ACTIONS[path]
    page.goto(path)
    target, failure = page.locator(selector), page.get_by_role("alert")
    before = target.inner_text()
    page.route(lambda url: "/static/" not in url, FAULTS[fault])
    act(page)
    expect(failure).to_contain_text("failed")
    expect(target).to_have_class(re.compile("stale"))
    expect(page.locator("body")).not_to_contain_text("Bad Gateway")
    page.unroute_all()
    failure.get_by_role("button").click()
    expect(failure).to_have_count(0)
    expect(page.locator(".stale")).to_have_count(0)
    assert target.inner_text() != before
