import csv
import io
import shutil
from dataclasses import replace

import plotly.graph_objects as go
import pytest
from fastapi.testclient import TestClient
from msgspec import structs

from genus.exports import Export
from genus.exports.manifest import FORMAT_VERSION, MANIFEST
from genus.studies.french import report
from genus.studies.french.published import RELEASED
from genus.studies.french.results import PAPER_RESULTS, RESULTS, Totals
from genus.studies.french.verdicts import verdicts
from genus.web.server import create_app
from scripts.export import Part, to_json, write_part


@pytest.fixture(scope="module")
def paper(exports):
    return report(exports["fr"])


def test_the_papers_edition_comes_first_and_is_complete(paper):
    results = paper.results
    assert (results["edition"], results["served"]) == ("paper", "open")
    assert [row[1] for row in paper.tables["sizes"].rows] == [19904, 4976, 4532]
    assert [len(runs.errors) for runs in results["runs"].values()] == [10] * 4
    assert [len(it) for form in ("spelling", "sound") for it in results[form].runs.values()] == [
        10
    ] * 4
    assert [row[1].text for row in paper.tables["spelling-logistic"].rows] == [
        "−0.2190", "−0.3863", "1.5730", "−0.2644",
    ]  # fmt: skip


def test_our_networks_are_not_behind_the_authors(paper):
    for model, theirs in RELEASED.accuracy.items():
        assert paper.results["accuracy"][model].high >= theirs


@pytest.mark.parametrize("edition", ["paper", "open"])
def test_the_page_shows_every_table_chart_and_verdict(client, exports, edition):
    study = report(exports["fr"], edition)
    page = client.get("/fr/study", params={"edition": edition}).text
    anchors = {"table": study.tables, "chart": study.charts, "claim": study.verdicts}
    assert [n for kind, it in anchors.items() for n in it if f'id="{kind}-{n}"' not in page] == []
    tested = study.results["sizes"]["test"].total
    assert sum(study.results["agreement"].by_models_wrong) == tested
    for table in (*study.tables.values(), *(chart.table for chart in study.charts.values())):
        assert {len(row) for row in table.rows} == {len(set(table.columns))}, table.caption
    download = client.get("/fr/study/sizes.csv", params={"edition": edition})
    rows = list(csv.reader(io.StringIO(download.content.decode("utf-8-sig"))))
    assert rows[3][:3] == ["Test", str(tested), "4532"]


def test_plotly_accepts_every_figure(paper):
    assert all(go.Figure(chart.figure).data for chart in paper.charts.values())


@pytest.fixture
def totals(exports):
    return exports["fr"].record(PAPER_RESULTS, Totals)


def outcome(totals, name):
    return verdicts(totals, {5: 1, 6: 0, 8: 1}, {"ion": 0.29, "ton": 0.17})[name].outcome


@pytest.mark.parametrize(
    ("share", "expected"), [(0.6, "held"), (0.56, "inconclusive"), (0.31, "failed")]
)
def test_a_share_is_the_papers_only_when_its_interval_is(totals, share, expected):
    totals.suffix_like.share = share
    assert outcome(totals, "suffix-like") == expected


@pytest.mark.parametrize(
    ("ion", "expected"),
    [([0.29] * 10, "failed"), ([0.9] * 10, "held"), ([0.9] * 6 + [0.29] * 4, "inconclusive")],
)
def test_curves_part_only_on_opposite_sides(totals, ion, expected):
    runs = totals.spelling.runs["last step"]
    runs[:] = [structs.replace(runs[0], leans={"ion": it, "ton": 0.17}) for it in ion]
    assert outcome(totals, "rivals") == expected


def test_spelling_does_not_lead_on_a_tie(totals):
    assert outcome(totals, "accuracy") == "held"
    totals.accuracy["sound-forward"] = totals.accuracy["spelling-forward"]
    assert outcome(totals, "accuracy") == "partly"
    totals.accuracy["baseline"] = replace(totals.accuracy["baseline"], accuracy=1, low=1, high=1)
    assert outcome(totals, "accuracy") == "failed"


def test_errors_spread_evenly_over_formations_decide_nothing(totals):
    assert outcome(totals, "formation") == "held"
    totals.shared.errors = {name: count // 20 for name, count in totals.shared.test.items()}
    totals.shared.n = sum(totals.shared.errors.values())
    assert outcome(totals, "formation") == "inconclusive"


def test_the_api_gives_the_verdicts_of_the_page(client):
    verdict = client.get("/api/fr/results").json()["verdicts"]["suffix-like"]
    assert verdict["claim"] == "61% of unsuffixed nouns end like a suffix."
    assert verdict["evidence"] in client.get("/fr/study").text


def test_a_paper_export_of_one_run_shows_its_own_study(exports, tmp_path):
    shipped = exports["fr"]
    results = shipped.json(PAPER_RESULTS)
    for runs in results["runs"].values():
        del runs["errors"][1:]
    shutil.copytree(shipped.folder, tmp_path / "fr")
    parts = {name: part for name, part in shipped.parts.items() if name != "paper"}
    (tmp_path / "fr" / MANIFEST).write_bytes(to_json({"format": FORMAT_VERSION, "parts": parts}))
    export = Export(shipped.language, tmp_path / "fr")
    write_part(export, "study", Part({RESULTS: to_json(results)}), "made by a test")

    client = TestClient(create_app(tmp_path))
    page = client.get("/fr/study").text
    assert "These models were trained once" in page
    assert 'aria-label="Edition"' not in page
    refused = client.get("/api/fr/results", params={"edition": "open"})
    assert (refused.status_code, "no results for the open edition" in refused.text) == (404, True)
