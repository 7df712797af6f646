"""The charts of the Serbian study."""

from collections.abc import Mapping, Sequence

import numpy as np

from genus.languages import SERBIAN, Gender
from genus.output.exhibits import SERIES_COLOURS, Figure, Rows, Traces, series
from genus.output.tables import Value, percent
from genus.studies.report import Report
from genus.studies.serbian.declension.inputs import CONDITIONS
from genus.studies.serbian.summary import PAPER, Summary

# By condition: a row a run.
Runs = Mapping[str, Sequence[Sequence[float]]]
_CURVES = {"trained": "learning", "strict": "strict", "withheld": "generalisation"}


def _bar(gender: Gender, **points: object) -> Figure:
    marker = {"color": gender.ink, "pattern": {"shape": gender.pattern}}
    return {"style": "bar", "name": gender.name, "marker": marker, **points}


def _meanings(report: Report, key: str, results: Summary, *classes: str) -> None:
    counts = results.corpus.meanings | {"all nouns": results.corpus.genders}
    totals = {name: sum(counts[name].values()) for name in classes}
    ticks = [f"{name} ({total}) " for name, total in totals.items()]
    bars = (
        _bar(gender, y=ticks, x=[counts[name][gender.code] / totals[name] for name in classes])
        for gender in SERBIAN.inventory
    )
    stated = {
        k: f"{it.stated} {SERBIAN.gender_names[it.gender]}" for k, it in PAPER.meanings.items()
    }
    rows = (
        (name, n, *(percent(counts[name][g] / n, 0) for g in SERBIAN.genders), stated.get(name))
        for name, n in totals.items()
    )
    report.chart(key, rows, bars, {"height": 120 + 38 * len(classes)})


def _lines(trials: Sequence[int], curves: Runs) -> Traces:
    for number, (key, runs) in enumerate(curves.items()):
        yield {
            "style": "band",
            "legendgroup": key,
            "x": [*trials, *reversed(trials)],
            "y": [*np.min(runs, 0).tolist(), *np.max(runs, 0)[::-1].tolist()],
            "fillcolor": SERIES_COLOURS[number],
        }
        yield {
            "style": "mean",
            "legendgroup": key,
            "name": CONDITIONS[key].name,
            "x": trials,
            "y": np.mean(runs, 0).round(4).tolist(),
            "line": series(number)["line"],
        }


def _checkpoints(trials: Sequence[int], curves: Runs) -> Rows:
    for place, count in enumerate(trials):
        row: list[Value] = [count]
        for runs in curves.values():
            shares = [run[place] for run in runs]
            row += percent(float(np.mean(shares))), f"{min(shares):.1%} to {max(shares):.1%}"
        yield row


def _curves(report: Report, key: str, trials: Sequence[int], curves: Runs, midway: int) -> None:
    layout = {"shapes": [{"style": "checkpoint", "x0": midway, "x1": midway}]}
    columns = (CONDITIONS[it].name + part for it in curves for part in ("", ": range"))
    report.chart(key, _checkpoints(trials, curves), _lines(trials, curves), layout, further=columns)


def _errors(report: Report, key: str, rates: Runs, midway: int) -> None:
    runs = np.array(list(rates.values()))  # (conditions, runs, genders)
    means, errors = runs.mean(1), runs.std(1, ddof=1) / np.sqrt(runs.shape[1])
    names = [CONDITIONS[it].name for it in rates]
    ticks = [name.replace(" ", "<br>") for name in names]
    bars = (
        _bar(gender, x=ticks, y=means[:, at].tolist(), error_y={"array": errors[:, at].tolist()})
        for at, gender in enumerate(SERBIAN.inventory)
    )
    rows = ((name, *map(percent, row)) for name, row in zip(names, means.tolist(), strict=True))
    report.chart(key, rows, bars, midway=midway)


def add_to(report: Report, results: Summary) -> None:
    midway = results.trials[results.checkpoint]
    classes = ("animate", "inanimate", "abstract", "concrete", "all nouns")
    _meanings(report, "meanings", results, *classes)
    _meanings(report, "produce", results, "fruit", "vegetable")
    for forms, key in _CURVES.items():
        if forms in results.curves:
            _curves(report, key, results.trials, results.curves[forms], midway)
    _errors(report, "errors", results.errors["all"].runs, midway)
    _errors(report, "errors-no-accusative", results.errors["no_accusative"].runs, midway)
