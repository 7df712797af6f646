import html
import json
import re

import plotly.graph_objects as go
import pytest
from fastapi.testclient import TestClient
from hypothesis import given
from hypothesis import strategies as st

from genus.web.server import create_app
from tests.site_map import CODES, FURTHER_PAGES, PAGES

FRAGMENT = {"HX-Request": "true"}


def text_of(reply):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", reply.text)).split())


@pytest.mark.parametrize("path", PAGES + FURTHER_PAGES)
def test_a_page_is_strict_and_its_figures_are_valid(client, path):
    reply = client.get(path)
    assert reply.status_code == 200
    assert "script-src 'self';" in reply.headers["content-security-policy"]
    assert not re.search(r"<script(?![^>]*\ssrc=)|<style|\sstyle=|\shx-on", reply.text)
    prose = " ".join(re.findall(r"<p\b[^>]*>(.*?)</p>", reply.text, re.DOTALL))
    assert not re.search(r" (\d{4,}|[2-9]\d\d)(\.\d+)?%", prose)
    for figure in re.findall(r"data-figure='([^']*)'", reply.text):
        layout = go.Figure(drawn := json.loads(figure)).layout
        # A diagram hides its axes, and a row of names needs no title.
        for name in ("x", "y"):
            axis, values = layout[f"{name}axis"], drawn["data"] and drawn["data"][0].get(name)
            is_named = axis.visible is False or axis.title.text or axis.ticktext
            assert is_named or isinstance(values[0], str | list), name
    for name in re.findall(r'<div id="([^"]*)" class="plot', reply.text):
        assert f'data-save="{name}"' in reply.text
    for twin in set(re.findall(r'href="([^"]*\.json[^"]*)"', reply.text)):
        assert client.get(html.unescape(twin)).headers["content-type"] == "application/json"


def test_every_link_stays_under_a_sub_path():
    proxied = TestClient(create_app(), root_path="/tools/genus")
    for path in PAGES:
        page = proxied.get(f"/tools/genus{path}").text
        links = re.findall(
            r'(?:href|src|action|hx-get|hx-post)="(/[^"]*)"|\["(/[\w/]+\?[^"]*)"', page
        )
        assert len(links) > 10
        assert [link for link in map("".join, links) if not link.startswith("/tools/genus/")] == []


def test_static_files_are_compressed_and_cached_for_good(client):
    url = re.search(r'data-plotly="([^"]*)"', client.get("/").text)[1]
    headers = client.get(url).headers
    assert (headers["content-encoding"], "immutable" in headers["cache-control"]) == ("gzip", True)
    assert client.get("/static/0/charts.js").headers["cache-control"] == "no-cache"
    assert client.get("/static/0/..%2Fpyproject.toml").status_code == 404


@pytest.mark.parametrize(
    ("lang", "query", "phrases"),
    [
        ("fr", "fenetre", ["la fenêtre", "training data"]),
        ("fr", "saturation", ["It settles on feminine", "the whole suffix"]),
        ("fr", "blorfette", ["A guess"]),
        ("sr", "конјункција", ["та конјункција"]),
    ],
)
def test_the_live_fragment_says(client, lang, query, phrases):
    reply = client.get(f"/{lang}", params={"q": query}, headers=FRAGMENT)
    assert "<html" not in reply.text
    assert "HX-Request" in reply.headers["vary"]
    assert [phrase for phrase in phrases if phrase not in text_of(reply)] == []


def test_the_full_page_adds_the_paradigm_and_did_you_mean(client):
    assert "Sounds, generated" in client.get("/fr?q=blorfette").text
    assert "кравама" in client.get("/sr?q=крава").text
    assert "Did you mean la voiture" in text_of(client.get("/fr?q=voitrue"))


@pytest.mark.parametrize("query", ["", "123", "🙂", "дом", "a" * 81, "<script>alert(1)</script>"])
@pytest.mark.parametrize("headers", [{}, FRAGMENT])
def test_bad_input_gets_a_sentence_and_no_chart(client, query, headers):
    reply = client.get("/fr", params={"q": query}, headers=headers)
    assert reply.status_code == 422
    assert 'class="notice"' in reply.text
    assert "<svg" not in reply.text
    assert "<script>alert" not in reply.text


@given(
    st.sampled_from(CODES),
    st.sampled_from(
        ["?q", "?q=chat&ipa", "/more?q", "/compare?w=a&w", "/endings?ending", "/errors?ending"]
    ),
    st.text(st.characters(categories=["L", "Zs", "Pd"], max_codepoint=0x45F), max_size=12),
)
def test_any_letters_get_a_page(client, lang, path, text):
    encoded = "".join(f"%{byte:02x}" for byte in text.encode())
    assert client.get(f"/{lang}{path}={encoded}").status_code in (200, 422)


@pytest.mark.parametrize("words", [["chat"], ["chat"] * 7, ["chat", "42"]])
def test_a_comparison_needs_two_to_six_nouns(client, words):
    assert client.get("/fr/compare", params={"w": words}).status_code == 422


@pytest.mark.parametrize("path", ["/xx", "/xx/study", "/fr/nothing", "/fr/decline"])
def test_a_missing_page_is_a_404(client, path):
    assert client.get(path).status_code == 404
