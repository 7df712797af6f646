import pytest

from app.studies.serbian.declension.results import results_of
from app.studies.serbian.production_errors import LISTING


def find(export, **chosen):
    return LISTING.find(
        export, {f.name: f.read(chosen.get(f.name)) for f in LISTING.filters(export)}
    )


def test_only_serbian_has_it(exports):
    assert [code for code, export in exports.items() if LISTING.available(export)] == ["sr"]


def test_the_withheld_errors_add_up_to_the_studys_score(exports):
    found = find(exports["sr"], condition="animacy")
    accuracy = results_of(exports["sr"])["scores"]["withheld"]["animacy"]["accuracy"]
    assert found.summary.startswith(f"{round((1 - accuracy) * 300)} wrong of 300 tries")


def test_the_rates_are_those_of_the_studys_checkpoint(exports):
    ((_, *rates),) = find(exports["sr"], forms="learning", condition="form").counts[0].rows
    runs = results_of(exports["sr"])["errors"]["all"]["runs"]["form"]
    expected = [sum(column) / len(runs) for column in zip(*runs, strict=True)]
    assert [rate.value for rate in rates] == pytest.approx(expected, abs=1e-4)


def test_filters_narrow_the_list(exports):
    found = find(exports["sr"], forms="unattested", gender="f", case="dative", number="plural")
    assert {(row[1].gender.code, row[2]) for row in found.table().rows} == {("f", "dative plural")}
