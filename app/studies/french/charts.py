"""The French study's figures, under the names of their tables."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from app.languages import FRENCH
from app.output.figure import (
    INK,
    MUTED,
    SERIES_COLOURS,
    SERIES_DASHES,
    SERIES_MARKERS,
    Figure,
    axis,
    figure,
    plain,
)

Results = Mapping[str, Any]
_FORMS = {"spelling": "Letters", "sound": "Phonemes"}
_DIRECTIONS = {"f": "Feminine as masculine", "m": "Masculine as feminine"}
_MODEL_AXIS = {"autorange": "reversed", "showgrid": False, "ticksuffix": " "}
_COUNTED = {"texttemplate": "%{y:,}", "textposition": "outside", "cliponaxis": False}
_HATCHED = {"shape": "/", "fgcolor": "var(--paper)", "fgopacity": 0.5, "fillmode": "overlay"}


def _label(model: str) -> str:
    return model.replace("-", ",<br>").capitalize()


def _interval(scores: Sequence[Results], colour: str) -> dict[str, Any]:
    return {
        "array": [it["high"] - it["accuracy"] for it in scores],
        "arrayminus": [it["accuracy"] - it["low"] for it in scores],
        "color": colour,
        "thickness": 1,
        "width": 0,
    }


def _accuracy(results: Results) -> Figure:
    scores, released = results["accuracy"], results["released"]["accuracy"]
    labels = {m: "Always<br>masculine" if m == "baseline" else _label(m) for m in scores}
    dots = {"mode": "markers", "hovertemplate": "%{x:.1%}"}
    ours = dots | {
        "name": "Ours",
        "x": [it["accuracy"] for it in scores.values()],
        "y": list(labels.values()),
        "marker": {"color": SERIES_COLOURS[0], "size": 10},
        "error_x": _interval(list(scores.values()), SERIES_COLOURS[0]) | {"thickness": 2},
    }
    theirs = dots | {
        "name": "The authors’",
        "x": list(released.values()),
        "y": [labels[model] for model in released],
        "marker": {"color": INK, "size": 11, "symbol": "diamond-open"},
    }
    return figure(
        [ours, theirs],
        xaxis=axis("Test nouns right", percent=True, range=[0.5, 1]),
        yaxis=_MODEL_AXIS | {"showgrid": True},
        height=330,
    )


def _correctness(results: Results) -> Figure:
    counts = results["agreement"]["by_models_wrong"]
    bars = {
        "type": "bar",
        "y": counts,
        **_COUNTED,
        "hoverinfo": "skip",
        "marker": {"color": [SERIES_COLOURS[0], MUTED, MUTED, MUTED, SERIES_COLOURS[1]]},
    }
    return figure(
        [bars], xaxis=axis("Models that are wrong", dtick=1), yaxis=axis("Nouns"), margin={"t": 24}
    )


def _frequency(results: Results) -> Figure:
    bands, traces = results["frequency"]["deciles"], []
    for number, model in enumerate(results["frequency"]["top"]):
        scores, colour = [band["scores"][model] for band in bands], SERIES_COLOURS[number]
        traces.append({
            "name": _label(model).replace("<br>", " "),
            # Side by side, so that the intervals do not hide each other.
            "x": [band["decile"] + 0.08 * (number - 1.5) for band in bands],
            "y": [it["accuracy"] for it in scores],
            "error_y": _interval(scores, colour),
            "mode": "lines+markers",
            "line": {"color": colour, "dash": SERIES_DASHES[number]},
            "marker": {"symbol": SERIES_MARKERS[number], "size": 7},
            "hovertemplate": "%{y:.1%}",
        })  # fmt: skip
    return figure(
        traces,
        xaxis=axis("Frequency decile, rare to common", dtick=1, showgrid=False),
        yaxis=axis("Test nouns right", percent=True),
        height=400,
    )


def _runs(results: Results) -> Figure:
    runs = results["runs"]
    each = [(_label(model), errors) for model, it in runs.items() for errors in it["errors"]]
    always = {
        "type": "bar",
        "orientation": "h",
        "name": "Made by every run",
        "x": [it["always"] for it in runs.values()],
        "y": [_label(model) for model in runs],
        "width": 0.45,
        "marker": {"color": SERIES_COLOURS[0]},
        "hovertemplate": "%{x}",
    }
    ticks = {
        "name": "One run’s total",
        "x": [errors for _, errors in each],
        "y": [label for label, _ in each],
        "mode": "markers",
        "marker": {"symbol": "line-ns-open", "size": 18, "color": INK, "opacity": 0.6},
        "hovertemplate": "%{x}",
    }
    return figure([always, ticks], xaxis=axis("Errors"), yaxis=_MODEL_AXIS, height=300)


def _error_bars(groups: Sequence[Results], labels: Sequence[str], across: bool) -> list[Figure]:
    counts, names = ("x", "y") if across else ("y", "x")
    return [
        {
            "type": "bar",
            "orientation": "h" if across else "v",
            "name": name,
            counts: [group[gender] for group in groups],
            names: labels,
            "marker": {
                "color": FRENCH.gender(gender).ink,
                "pattern": _HATCHED | {"shape": FRENCH.gender(gender).pattern},
            },
            "hovertemplate": f"%{{{counts}}}",
        }
        for gender, name in _DIRECTIONS.items()
    ]


def _direction(results: Results) -> Figure:
    models = results["direction"]
    bars = _error_bars(list(models.values()), [_label(model) for model in models], across=True)
    return figure(bars, xaxis=axis("Errors"), yaxis=_MODEL_AXIS, height=330)


def _lengths(results: Results, form: str) -> Figure:
    groups = results["apart"][form]["lengths"]
    labels = [f"{it['length']}{'+' * (it is groups[-1])}" for it in groups]
    bars = _error_bars(groups, labels, across=False)
    return figure(bars, xaxis=axis(_FORMS[form], type="category"), yaxis=axis("Errors"))


def _dispersion(results: Results, form: str) -> Figure:
    found = results[form]["dispersion"]
    endings, written = found["endings"], "-{}" if form == "spelling" else "/{}/"
    dots = {
        "x": [it["entropy"] for it in endings],
        "y": [it["dispersion"] for it in endings],
        "text": [f"{plain(written.format(it['ending']))}: {it['nouns']} nouns" for it in endings],
        "mode": "markers",
        "marker": {
            "size": [round(4 + it["nouns"] ** 0.5, 1) for it in endings],
            "color": MUTED,
            "opacity": 0.4,
            "line": {"width": 0},
        },
        "hovertemplate": "%{text}<br>entropy %{x:.2f}, dispersion %{y:.2f}<extra></extra>",
        "showlegend": False,
    }
    lines = [
        {
            "name": f"{line['nouns']} nouns",
            "x": line["entropy"],
            "y": line["dispersion"],
            "mode": "lines",
            "line": {"color": SERIES_COLOURS[number], "dash": SERIES_DASHES[number], "width": 2.5},
            "hovertemplate": "%{y:.2f}",
        }
        for number, line in enumerate(found["fitted"])
    ]
    return figure(
        [dots, *lines],
        xaxis=axis("Gender entropy, in bits"),
        yaxis=axis("Dispersion", rangemode="tozero"),
        height=400,
    )


def _paired_bars(x: Sequence[object], series: Mapping[str, Sequence[float]]) -> list[Figure]:
    """What is being looked for, and beside it what it is compared with."""
    markers = ({"color": SERIES_COLOURS[0]}, {"color": MUTED, "pattern": _HATCHED})
    return [
        {"type": "bar", "name": name, "x": x, "y": y, "marker": marker, "hovertemplate": "%{y}"}
        for (name, y), marker in zip(series.items(), markers, strict=True)
    ]


def entropy_bins(results: Results, form: str) -> list[str]:
    return [f"{low:g}–{high:g}" for low, high in pairwise(results[form]["suffixes"]["bins"])]


def _entropy(results: Results, form: str, histogram: Results) -> Figure:
    series = {"Suffixed": histogram["suffixed"], "Not suffixed": histogram["unsuffixed"]}
    bars = _paired_bars(entropy_bins(results, form), series)
    return figure(
        [each | _COUNTED for each in bars],
        xaxis=axis("Gender entropy, in bits", type="category"),
        yaxis=axis("Nouns"),
    )


def _boundaries(results: Results, form: str) -> Figure:
    it = results[form]["boundaries"]
    return figure(
        _paired_bars(it["offsets"], {"Suffixed nouns": it["observed"], "Shuffled": it["shuffled"]}),
        xaxis=axis(f"{_FORMS[form]} past the boundary", dtick=1),
        yaxis=axis("Nouns", percent=True, hoverformat=".1%"),
    )


def of(results: Results) -> dict[str, Figure]:
    figures = {
        "accuracy": _accuracy(results),
        "correctness": _correctness(results),
        "frequency": _frequency(results),
        "runs": _runs(results),
        "direction": _direction(results),
    }
    for form in _FORMS:
        every, *_, frequent = results[form]["suffixes"]["histograms"]
        figures |= {
            f"{form}-lengths": _lengths(results, form),
            f"{form}-dispersion": _dispersion(results, form),
            f"{form}-entropy": _entropy(results, form, every),
            f"{form}-entropy-frequent": _entropy(results, form, frequent),
            f"{form}-boundaries": _boundaries(results, form),
        }
    return figures
