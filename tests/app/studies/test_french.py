import copy
import csv
import io
import shutil

import plotly.graph_objects as go
import pytest
from fastapi.testclient import TestClient

from app.exports import FORMAT_VERSION, MANIFEST, Export
from app.studies.french import PAPER_RESULTS, RESULTS, report
from app.studies.french.published import RELEASED
from app.studies.french.verdicts import verdicts
from app.web.server import create_app
from scripts.export import Part, to_json, write_part


@pytest.fixture(scope="module")
def paper(exports):
    return report(exports["fr"])


def test_the_papers_edition_comes_first_and_is_complete(paper):
    results = paper.results
    assert (results["edition"], results["served"]) == ("paper", "open")
    assert [row[1] for row in paper.tables["sizes"].rows] == [19904, 4976, 4532]
    assert [len(runs["errors"]) for runs in results["runs"].values()] == [10] * 4
    assert [row[1].text for row in paper.tables["spelling-logistic"].rows] == [
        "−0.2190", "−0.3863", "1.5730", "−0.2644",
    ]  # fmt: skip


def test_our_networks_reach_the_authors(paper):
    for model, theirs in RELEASED["accuracy"].items():
        assert paper.results["accuracy"][model]["accuracy"] >= theirs


@pytest.mark.parametrize(("edition", "tested"), [("paper", 4532), ("open", 4500)])
def test_the_page_shows_every_table_chart_and_verdict(client, exports, edition, tested):
    study = report(exports["fr"], edition)
    page = client.get("/fr/study", params={"edition": edition}).text
    anchors = {"table": study.tables, "chart": study.charts, "claim": study.verdicts}
    assert [n for kind, it in anchors.items() for n in it if f'id="{kind}-{n}"' not in page] == []
    assert sum(study.results["agreement"]["by_models_wrong"]) == tested
    download = client.get("/fr/study/sizes.csv", params={"edition": edition})
    rows = list(csv.reader(io.StringIO(download.content.decode("utf-8-sig"))))
    assert rows[3][:3] == ["Test", str(tested), "4532"]


def test_plotly_accepts_every_figure(paper):
    assert all(go.Figure(chart.figure).data for chart in paper.charts.values())


@pytest.mark.parametrize(
    ("name", "path", "value"),
    [
        ("accuracy", ("accuracy", "sound-forward", "high"), 0.99),
        ("agreement", ("agreement", "unanimous"), 0.5),
        ("runs", ("runs", "sound-backward", "share"), 0.1),
        ("formation", ("shared", "errors", "simplex"), 0),
        ("apart", ("apart", "sound", "f"), 1),
        ("contrasts", ("contrasts", 0, "sound", "feminine"), 0.95),
        ("spelling-suffixes", ("spelling", "suffixes", "coefficients", "entropy", "p"), 0.2),
    ],
)
def test_a_verdict_follows_the_results(paper, name, path, value):
    results = place = copy.deepcopy(paper.results)
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    assert (paper.verdicts[name].outcome, verdicts(results)[name].outcome) == ("held", "partly")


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
