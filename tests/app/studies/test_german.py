import shutil

import plotly.graph_objects as go
import pytest
from fastapi.testclient import TestClient

from genus.exports import Export
from genus.sheets.tree import leaf
from genus.studies.german import report
from genus.studies.german.results import RESULTS, Experiment
from genus.studies.german.verdicts import verdicts
from genus.web.server import create_app
from scripts.export import Part, to_json, write_part
from scripts.german.fitting import ask
from scripts.sheets.inventory import ending


@pytest.fixture(scope="module")
def study(exports):
    return report(exports["de"])


def test_ours_stands_beside_the_published(study):
    ours = study.results["scores"]["with_core"].usage.accuracy
    assert [cell.text for cell in study.tables["scores"].rows[2][1:3]] == [f"{ours:.1%}", "79.7%"]
    for table in (*study.tables.values(), *(chart.table for chart in study.charts.values())):
        assert {len(row) for row in table.rows} == {len(set(table.columns))}


def test_figures_are_valid(study):
    for name in ("genders", "frontier"):
        assert len(go.Figure(study.charts[name].figure).data) > 1


def test_verdicts_follow_the_results(study, exports):
    assert study.verdicts["tree"].outcome == study.verdicts["neuter"].outcome == "held"
    results = exports["de"].record(RESULTS, Experiment)
    results.choice.budget = 3
    for shuffle in results.choice.reshuffled:
        shuffle.budget, shuffle.usage = 3, results.chosen.usage
    judged = verdicts(results, ask(ending("chen"), leaf("n"), leaf("m")))
    failed = {name for name, verdict in judged.items() if verdict.outcome == "failed"}
    assert failed == {"tree", "with-core", "size", "questions", "neuter"}


def test_the_page_draws_the_tree_that_the_url_names(client):
    assert 'id="chart-tree-3"' in client.get("/de/study?leaves=3").text
    rows = client.get("/de/study/tree-3.csv").text.splitlines()
    assert rows[1:] == ["1,Ends in -e?,die", "2,Ends in -ung?,die", "3,Otherwise,der"]


@pytest.mark.parametrize("leaves", ["", "1", "99", "three", "inf", "<b>"])
def test_another_budget_draws_no_second_tree(client, leaves):
    page = client.get("/de/study", params={"leaves": leaves})
    assert page.status_code == 200
    assert 'id="chart-tree"' in page.text
    assert 'aria-current="true"' not in page.text.partition('id="chosen-tree"')[2]


def test_the_conclusions_follow_the_export(exports, tmp_path):
    results = exports["de"].json(RESULTS)
    results["recall"]["with_core"]["f"]["usage"] = 0.01
    (chosen,) = (it for it in results["frontier"] if it["budget"] == results["choice"]["budget"])
    inner = ask(ending("ee"), leaf("m"), leaf("f"))
    chosen["tree"] = ask(ending("e"), inner, leaf("n")).to_json()
    export = Export(exports["de"].language, shutil.copytree(exports["de"].folder, tmp_path / "de"))
    write_part(export, "study", Part({RESULTS: to_json(results)}), "made by a test")
    page = TestClient(create_app(tmp_path)).get("/de/study").text
    assert "The feminine fares worst" in page
    assert "comes out as a list" not in page and "Ours branches" in page
