"""One noun's curve: a line a gender over the word, which is spelled left to right either way."""

from collections.abc import Sequence
from typing import Any

from app.languages import Gender
from app.lookup.traces import Trace
from app.output.figure import INK, Figure, figure, plain

_BOTTOM, _TOP = -0.09, 1.14
PROBABILITY_AXIS = {
    "range": [_BOTTOM, _TOP],
    "tickvals": [0, 0.5, 1],
    "tickformat": ".0%",
    "automargin": False,
}
START = "·"


def reading_axis(steps: int, backward: bool) -> dict[str, Any]:
    """Step 0 is the prior. A backward model starts on the right."""
    span = [-0.4, steps + 0.55]
    return {"range": span[::-1] if backward else span, "visible": False}


def axis_letters(labels: Sequence[str], size: int, family: str = "var(--serif)") -> dict[str, Any]:
    """The symbols under a reading axis. As tick labels they would double the time of a redraw."""
    return {
        "y": [_BOTTOM] * (len(labels) + 1),
        "text": [START, *plain("\n".join(labels)).split("\n")],
        "mode": "text",
        "textposition": "bottom center",
        "textfont": {"size": size, "family": family, "color": INK},
        "cliponaxis": False,
        "hoverinfo": "skip",
        "showlegend": False,
    }


def curve_figure(trace: Trace, *, small: bool = False, room: int = 0) -> Figure:
    """`room` widens the axis to that many symbols, so that several charts line up."""
    curve, steps = trace.curve, len(trace.labels)
    # A small chart has room only for the gender that wins.
    genders = [trace.gender] if small else curve.p
    lines = [
        _line(trace.language.gender(gender), curve.p[gender], gender == trace.gender, small)
        for gender in genders
    ]
    ring = {
        "x": [trace.settles],
        "y": [curve.p[trace.gender][trace.settles]],
        "text": ["settles"],
        "mode": "markers" if small else "markers+text",
        "textposition": "top center",
        "textfont": {"color": INK},
        "cliponaxis": False,
        "hoverinfo": "skip",
        "marker": {"symbol": "circle-open", "size": 14 if small else 22, "color": INK},
    }
    shapes, headings = [], {"start": 0.0}
    if trace.suffix_length:
        first = 1 if trace.backward else steps - trace.suffix_length + 1
        left, right = first - 0.5, first + trace.suffix_length - 0.5
        shapes.append({
            "type": "rect", "x0": left, "x1": right, "y0": 0, "y1": 1, "yref": "paper",
            "fillcolor": "var(--band)", "line": {"width": 0}, "layer": "below",
        })  # fmt: skip
        headings["suffix"] = (left + right) / 2
    size = max(8, min(15 if small else 24, (230 if small else 300) // max(steps, room, 1)))
    # Only the sans has the phonetic letters.
    family = "var(--sans)" if trace.sound else "var(--serif)"
    drawn = [*lines, ring, axis_letters(trace.labels, size, family)]
    return figure(
        drawn if small else [_headings(headings), *drawn],
        xaxis=reading_axis(max(steps, room), trace.backward),
        yaxis=PROBABILITY_AXIS,
        margin={"l": 42, "r": 6, "t": 6 if small else 22, "b": 28 if small else 40},
        shapes=shapes,
        showlegend=False,
        hovermode="closest",
    )


def _line(gender: Gender, p: list[float], wins: bool, small: bool) -> dict[str, Any]:
    line = {
        "y": p,
        "mode": "lines+markers",
        "line": {"color": gender.ink, "width": 2 if small else 3.5 if wins else 1.2},
        "marker": {"symbol": gender.marker, "size": (9 if wins else 6) - 3 * small},
        "hovertemplate": f"{plain(gender.name)} %{{y:.0%}}<extra></extra>",
    }
    return line | {"fill": "tozeroy", "fillcolor": f"var(--{gender.colour}-wash)"} if wins else line


def _headings(places: dict[str, float]) -> dict[str, Any]:
    """Words above the plot. As a trace they draw several times faster than as annotations."""
    return {
        "x": list(places.values()),
        "y": [_TOP] * len(places),
        "text": list(places),
        "mode": "text",
        "textposition": "top center",
        "cliponaxis": False,
        "hoverinfo": "skip",
    }
