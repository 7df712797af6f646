from copy import deepcopy

import plotly.graph_objects as go
import pytest

from app.studies.serbian import report
from app.studies.serbian.verdicts import verdicts
from app.studies.serbian.wording import stated


@pytest.fixture(scope="module")
def study(exports):
    return report(exports["sr"])


def test_every_condition_learns_and_generalises_past_the_paper(study):
    scores, published = study.results["scores"], study.results["published"]["generalisation"]
    for key, theirs in published.items():
        assert scores["trained"][key]["accuracy"] >= 0.99
        assert scores["withheld"][key]["accuracy"] > theirs


def test_the_checkpoint_is_the_first_past_the_criterion(study):
    results = study.results

    def worst(place):
        return min(
            sum(run[place] for run in runs) / 5 for runs in results["curves"]["trained"].values()
        )

    assert max(map(worst, range(results["checkpoint"]))) <= 0.9 < worst(results["checkpoint"])


def test_the_charts_are_valid(study):
    assert all(go.Figure(chart.figure).data for chart in study.charts.values())


@pytest.mark.parametrize(
    ("t", "p", "expected"), [(3.5, 0.004, "held"), (1.0, 0.3, "failed"), (-3.5, 0.004, "failed")]
)
def test_the_animacy_verdict_follows_the_results(study, t, p, expected):
    results = deepcopy(study.results)
    results["slopes"]["contrast"] |= {"t": t, "p": p}
    assert verdicts(results)["animacy-faster"].outcome == expected


@pytest.mark.parametrize(
    ("counts", "expected"), [((2, 7, 1), "held"), ((3, 4, 3), "partly"), ((5, 4, 1), "failed")]
)
def test_a_meaning_verdict_follows_the_counts(study, counts, expected):
    results = deepcopy(study.results)
    results["corpus"]["meanings"]["fruit"] = dict(zip("mfn", counts, strict=True))
    assert verdicts(results)["fruit"].outcome == expected


@pytest.mark.parametrize(
    ("test", "expected"),
    [
        ({"F": 18.781, "df1": 2, "df2": 12, "below": 0.001}, "F(2, 12) = 18.78, p < .001"),
        ({"t": -1.5, "df": 12, "p": 0.1595}, "t(12) = −1.50, p = .160"),
        ({"t": 0, "df": 12, "p": 1}, "t(12) = 0.00, p = 1.000"),
        ({}, "not significant"),
    ],
)
def test_tests_are_stated_as_in_a_paper(test, expected):
    assert stated(test).replace("\xa0", " ") == expected


def test_the_page_shows_every_verdict_table_and_chart(client, study):
    page = client.get("/sr/study").text
    shown = [f"claim-{name}" for name in study.verdicts] + [
        f"chart-{name}" for name in study.charts
    ]
    shown += [f"table-{name}" for name, table in study.tables.items() if table.rows]
    assert [name for name in shown if f'id="{name}"' not in page] == []
