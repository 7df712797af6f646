"""What must hold on every tab of the errors page, under every filter."""

import csv
import io
import itertools
import re
from html import unescape

import pytest

from genus.explore.errors import network
from genus.explore.errors.listing import FLAGGED, read_filters
from genus.lexicon import lexicon_of
from genus.lexicon.keys import bare_letters
from genus.lookup.answers import answer_all
from genus.lookup.traces import trace_of
from genus.web.pages.errors import listings_of
from tests.site_map import CODES

LANGS = CODES


def choices(export, listing, *crossed):
    """Every option of every filter, under each combination of the filters that are `crossed`."""
    filters = [*listing.filters(export), FLAGGED]
    options = {it.name: list(it.options or ["", "e"]) for it in filters}
    axes = [[(name, value) for value in options[name]] for name in crossed if name in options]
    others = [{name: it} for name in options if name not in crossed for it in options[name][1:]]
    for combination, other in itertools.product(itertools.product(*axes), [{}, *others]):
        yield read_filters(filters, dict(combination) | other)


@pytest.mark.parametrize("lang", LANGS)
def test_the_matrix_adds_up_to_the_count_beside_it(exports, lang):
    export, names = exports[lang], exports[lang].language.gender_names
    for chosen in choices(export, network.LISTING, "model", "direction"):
        found = network.LISTING.listed(export, chosen)
        wrong, total = (int(n.replace(",", "")) for n in re.findall(r"\d[\d,]*", found.summary)[:2])
        (matrix,) = found.counts
        cells = {
            (f"As {row[0].text}", column): cell.value
            for row in matrix.rows
            for column, cell in zip(matrix.columns[1:], row[1:], strict=True)
            if cell
        }
        errors = {key: n for key, n in cells.items() if key[1] not in (key[0], "The rest")}
        if chosen["direction"]:
            asked = tuple(f"As {names[it]}" for it in chosen["direction"].split("-as-"))
            errors = {asked: errors.get(asked, 0)}
        assert sum(cells.values()) == total, chosen
        assert sum(errors.values()) == wrong == len(found.items) + found.hidden, chosen


def test_choosing_a_direction_changes_no_cell_of_the_matrix(exports):
    filters = network.LISTING.filters(exports["de"])
    whole, one = (
        network.LISTING.find(exports["de"], read_filters(filters, given)).counts[0].rows
        for given in ({}, {"direction": "m-as-n"})
    )
    assert one == whole[:1]


@pytest.mark.parametrize("lang", LANGS)
@pytest.mark.parametrize("tab", ["network", "sheet"])
def test_every_row_links_to_that_noun_and_that_mistake(exports, lang, tab):
    export, listing = exports[lang], listings_of(exports[lang])[tab]
    names, filters = export.language.gender_names, listing.filters(export)
    # Other filters only take rows away.
    for option in filters[0].options if filters[0].name in ("model", "size") else [""]:
        chosen = read_filters(filters, {"model": option, "size": option})
        for noun, gender, taken, *_ in listing.find(export, chosen).table(0, 150).rows:
            view = noun.link[1]
            (shown,) = answer_all(export, [view["q"]], view.get("sheet", "page"))
            model = view.get("model", "spelling-backward") + "-paper" * ("training" in view)
            said = shown.rule if tab == "sheet" else trace_of(export, model, shown, shown.entry.ipa)
            assert (shown.noun, shown.source) == (noun.text, "dictionary"), view
            assert gender.text in [names[it] for it in shown.entry.genders], view
            assert names[said.gender] == taken.text != gender.text, view


@pytest.mark.parametrize(
    ("path", "asked"),
    [
        ("/fr/errors?model=sound-only", "model=sound-backward"),
        ("/fr/errors?model=sound-backward-paper", "model=sound-backward&training=paper"),
        ("/de/errors?of=sheet&size=post", "sheet=post"),
    ],
)
def test_a_row_opens_the_model_or_sheet_that_was_wrong(client, path, asked):
    rows = client.get(path).text.partition('id="rows"')[2]
    link, noun = re.search(r'href="([^"]+)"[^>]*>([^<]+)', rows).groups()
    assert unescape(link).endswith(asked)
    assert noun in client.get(unescape(link)).text


@pytest.mark.parametrize("lang", LANGS)
def test_offensive_words_are_counted_but_listed_only_when_asked_for(client, exports, lang):
    lexicon, found = lexicon_of(exports[lang]), 0
    for tab in ({"of": "network", "split": "both"}, {"of": "sheet"}):
        hidden, shown = (
            [row["Noun"] for row in client.get(f"/{lang}/errors.json", params=tab | more).json()]
            for more in ({}, {"flagged": "show"})
        )
        flagged = [it for it in shown if all("obscene" in e.flags for e in lexicon.homographs(it))]
        assert set(flagged).isdisjoint(hidden)
        page = client.get(f"/{lang}/errors", params=tab).text
        assert f"{len(shown):,} " in re.search(r'id="count".*', page)[0]
        assert (f"{len(shown) - len(hidden)} offensive word" in page) == (shown != hidden)
        found += len(flagged)
    assert found or lang != "fr"


def errors(client, **filters):
    return client.get("/fr/errors.json", params=filters | {"flagged": "show"}).json()


def test_the_errors_are_those_that_the_score_counts(client, exports):
    score = exports["fr"].json("networks.json")["scores"]["sound-forward"]["test"]
    wrong = round(score["n"] * (1 - score["accuracy"]))
    assert len(errors(client, model="sound-forward")) == wrong
    assert f"{wrong:,} wrong of {score['n']:,}" in client.get("/fr/errors?model=sound-forward").text


def test_filters_combine_and_downloads_hold_plain_values(client):
    filters = {"direction": "f-as-m", "ending": "-EUR", "length": "5-7", "split": "both"}
    rows = errors(client, **filters, sort="noun")
    nouns = [row["Noun"] for row in rows]
    assert nouns == sorted(nouns, key=bare_letters) != []
    for row in rows:
        assert re.fullmatch(r".{2,4}eur", row["Noun"]) and row["Noun"].endswith(row["Ending"])
        assert (row["Is"], row["Taken for"]) == ("feminine", "masculine")
        assert 0.5 < row["Their share"] <= 1 and 0.5 <= row["Its lean"] <= 1
    for tab in ("network", "sheet"):
        text = client.get(f"/fr/errors.csv?of={tab}").content.decode("utf-8-sig")
        assert not [it for row in csv.reader(io.StringIO(text)) for it in row if it[:1] == "'"]


def test_model_groups_do_not_overlap(client):
    groups = ("all", "spelling-only", "sound-only", "spelling-forward")
    everyone, spelling, sound, one = ({r["Noun"] for r in errors(client, model=g)} for g in groups)
    assert everyone and spelling and sound
    assert everyone | spelling <= one
    assert not (sound & one or everyone & spelling)
