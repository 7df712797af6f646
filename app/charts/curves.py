"""One noun's curve: a line a gender over the word, which is spelled left to right either way."""

from collections.abc import Sequence
from typing import Any

from app.charts.figure import GENDER_COLOURS, GENDER_MARKERS, INK, MUTED, Figure, figure, plain
from app.explorer import Trace
from app.languages import GENDER_NAMES

PROBABILITY_AXIS = {
    "range": [-0.06, 1.14],
    "tickvals": [0, 0.5, 1],
    "tickformat": ".0%",
    "automargin": False,
}
START = "·"


def reading_axis(steps: int, backward: bool, **options: Any) -> dict[str, Any]:
    """Step 0 is the prior. A backward model starts on the right."""
    span = [-0.4, steps + 0.55]
    return {"range": span[::-1] if backward else span, "showgrid": False, **options}


def letter_ticks(labels: Sequence[str], size: int, family: str = "var(--serif)") -> dict[str, Any]:
    return {
        "tickvals": list(range(len(labels) + 1)),
        "ticktext": [START, *plain("\n".join(labels)).split("\n")],
        "tickfont": {"size": size, "family": family, "color": INK},
        "tickangle": 0,
        "automargin": False,
    }


def curve_figure(trace: Trace, *, small: bool = False, room: int = 0) -> Figure:
    """`room` widens the axis to that many symbols, so that several charts line up."""
    curve, steps = trace.curve, len(trace.labels)
    # A small chart has room only for the gender that wins.
    genders = [trace.gender] if small else curve.p
    lines = [_line(gender, curve.p[gender], gender == trace.gender, small) for gender in genders]
    settled = curve.p[trace.gender][trace.settles]
    ring = {
        "x": [trace.settles],
        "y": [settled],
        "mode": "markers",
        "hoverinfo": "skip",
        "marker": {"symbol": "circle-open", "size": 14 if small else 22, "color": INK},
    }
    shapes, notes = [], []
    if not small:
        notes.append(_note("settles", trace.settles, settled, yshift=21, font={"color": INK}))
        notes.append(_note("start", 0, 1, yref="paper", yanchor="bottom"))
    if trace.suffix_length:
        first = 1 if trace.backward else steps - trace.suffix_length + 1
        left, right = first - 0.5, first + trace.suffix_length - 0.5
        shapes.append({
            "type": "rect", "x0": left, "x1": right, "y0": 0, "y1": 1, "yref": "paper",
            "fillcolor": "var(--band)", "line": {"width": 0}, "layer": "below",
        })  # fmt: skip
        if not small:
            notes.append(_note("suffix", (left + right) / 2, 1, yref="paper", yanchor="bottom"))
    size = max(8, min(15 if small else 24, (230 if small else 300) // max(steps, room, 1)))
    # Only the sans has the phonetic letters.
    family = "var(--sans)" if trace.sound else "var(--serif)"
    return figure(
        [*lines, ring],
        xaxis=reading_axis(
            max(steps, room), trace.backward, **letter_ticks(trace.labels, size, family)
        ),
        yaxis=PROBABILITY_AXIS,
        margin={"l": 42, "r": 6, "t": 6 if small else 22, "b": 28 if small else 40},
        shapes=shapes,
        annotations=notes,
        showlegend=False,
        hovermode="x",
    )


def _line(gender: str, p: list[float], wins: bool, small: bool) -> dict[str, Any]:
    line = {
        "y": p,
        "mode": "lines+markers",
        "line": {"color": GENDER_COLOURS[gender], "width": 2 if small else 3.5 if wins else 1.2},
        "marker": {"symbol": GENDER_MARKERS[gender], "size": (9 if wins else 6) - 3 * small},
        "hovertemplate": f"{GENDER_NAMES[gender]} %{{y:.0%}}<extra></extra>",
    }
    return line | {"fill": "tozeroy", "fillcolor": f"var(--{gender}-wash)"} if wins else line


def _note(text: str, x: float, y: float, **options: Any) -> dict[str, Any]:
    return {"text": text, "x": x, "y": y, "showarrow": False, "font": {"color": MUTED}} | options
