"""One noun's curve as SVG: a line a gender over the word, which is spelled in its own direction.

This is the one chart that Plotly does not draw. It changes with every keystroke, and Plotly needs
most of a frame for a redraw. static/curve.css styles it, on the page and in a saved file.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from genus.languages import Gender
from genus.locations import STATIC
from genus.lookup.traces import Trace

START = "·"
# A gender that never leans further than this would only lie on the axis.
_LEAST_LEAN = 0.05
MARKERS = {
    "square": "M-1-1h2v2h-2z",
    "circle": "M-1.1 0a1.1 1.1 0 1 0 2.2 0a1.1 1.1 0 1 0-2.2 0",
    "diamond": "M0-1.4 1.4 0 0 1.4-1.4 0z",
    "triangle-up": "M0-1.4 1.3 1h-2.6z",
    "triangle-down": "M0 1.4 1.3-1h-2.6z",
    "cross": "M-.4-1.3h.8v.9h.9v.8h-.9v.9h-.8v-.9h-.9v-.8h.9z",
    "star": "M0-1.6.4-.5h1.1l-.9.7.3 1.1-.9-.6-.9.6.3-1.1-.9-.7h1.1z",
}


class _Frame(NamedTuple):
    name: str
    width: int
    height: int
    # The plot's edges; probability 1 is at the top.
    left: int
    top: int
    bottom: int
    largest_letter: int


LARGE = _Frame("large", 640, 430, 72, 64, 344, 38)
_SMALL = _Frame("small", 320, 150, 40, 12, 116, 19)


@lru_cache(maxsize=512)
def _axes(frame: _Frame, steps: int, leftward: bool) -> tuple[tuple[int, ...], int, str, str]:
    """Each step's x and their distance; as markup, the grid and a letter's attributes."""
    right = frame.width - 4
    step = (right - frame.left) / (steps + 1)
    xs = [round(frame.left + step * (place + 0.5)) for place in range(steps + 1)]
    xs = xs[::-1] if leftward else xs
    levels = {"100%": frame.top, "50%": (frame.top + frame.bottom) // 2, "0%": frame.bottom}
    lines = "".join(f"M{frame.left} {y}H{right}" for y in levels.values())
    grid = f'<path class="grid-line" d="{lines}"/>' + "".join(
        f'<text class="tick" x="{frame.left - 5}" y="{y}" dy=".35em">{label}</text>'
        for label, y in levels.items()
    )
    size = min(frame.largest_letter, round(step * 1.25))
    baseline = frame.height - frame.largest_letter // 3
    return tuple(xs), round(step), grid, f'font-size="{size}" y="{baseline}"'


def shown_genders(trace: Trace) -> list[Gender]:
    p = trace.curve.p
    return [
        gender
        for gender in trace.language.inventory
        if gender.code == trace.gender or max(p[gender.code]) > _LEAST_LEAN
    ]


def _marker(name: str, gender: Gender) -> str:
    return (
        f'<marker id="{name}" overflow="visible" markerWidth="3" markerHeight="3">'
        f'<path d="{MARKERS[gender.marker]}" transform="scale(1.4)"/></marker>'
    )


def drawing(name: str, trace: Trace, frame: _Frame, room: int = 0) -> str:
    steps, large = len(trace.labels), frame is LARGE
    xs, step, grid, letters = _axes(frame, max(steps, room), trace.leftward)
    bottom, span = frame.bottom, frame.bottom - frame.top

    def points(p: Sequence[float], first: int = 0) -> str:
        pairs = zip(xs[first:], p, strict=False)
        return " ".join([f"{x},{bottom - int(span * each + 0.5)}" for x, each in pairs])

    pieces = [grid]
    if trace.suffix_length:
        first = 1 if trace.backward else steps - trace.suffix_length + 1
        band = xs[first : first + trace.suffix_length]
        left, width, foot = min(band) - step // 2, step * len(band), bottom + 36 * large + 4
        pieces.append(f'<path class="band" d="M{left} {frame.top - 8}h{width}V{foot}H{left}z"/>')
        if large:
            pieces.append(f'<text x="{left + width // 2}" y="{foot - 7}">suffix</text>')
    if large and (shares := trace.shares()):
        real = points(shares, 1)
        dots = "".join([f"M{point}h0" for point in real.split()])
        pieces.append(f'<polyline class="share" points="{real}"/><path class="dots" d="{dots}"/>')
    # A small chart has room only for the gender that wins.
    for number, gender in enumerate(shown_genders(trace)):
        wins = gender.code == trace.gender
        if wins or large:
            line, marker = points(trace.curve.p[gender.code]), f"{name}-{number}"
            wash = f'<polygon points="{xs[0]},{bottom} {line} {xs[steps]},{bottom}"/>' * wins
            pieces.append(
                f'<g class="{gender.colour}{" wins" * wins}">{_marker(marker, gender)}{wash}'
                f'<polyline points="{line}" marker-start="url(#{marker})" '
                f'marker-mid="url(#{marker})" marker-end="url(#{marker})"/></g>'
            )
    x = xs[trace.settles]
    y = bottom - round(span * trace.curve.p[trace.gender][trace.settles])
    pieces.append(f'<circle class="ring" cx="{x}" cy="{y}" r="{14 if large else 7}"/>')
    if large:
        inside = range(frame.left + 36, frame.width - 40)
        start = min(max(xs[0], inside.start), inside.stop + 10)
        # Near the top, the word would lie on the line that goes on from the ring.
        above = y if y > frame.top + span // 4 else frame.top
        pieces.append(
            f'<text x="{start}" y="18">start</text><text class="settles" y="{above - 20}" '
            f'x="{min(max(x, inside.start), inside.stop)}">settles</text>'
        )
    # Escaped in one call; no symbol holds a line break.
    labels = zip(xs, [START, *escape("\n".join(trace.labels)).split("\n")], strict=False)
    pieces.append(f'<g class="letters{" sounds" * trace.sound}">')
    pieces += [f'<text x="{x}" {letters}>{label}</text>' for x, label in labels]
    return "".join(pieces) + "</g>"


def curve_chart(name: str, trace: Trace, label: str, small: bool = False, room: int = 0) -> Markup:
    """For a page. `room` widens the axis to that many symbols, so that several charts line up."""
    frame = _SMALL if small else LARGE
    return Markup(
        f'<svg id="{name}" class="curve-chart {frame.name}" role="img" '
        f'aria-label="{escape(label)}" aria-details="{name}-numbers" '
        f'viewBox="0 0 {frame.width} {frame.height}">'
        f"{drawing(name, trace, frame, room)}</svg>"
    )


@cache
def paper_style() -> str:
    """The stylesheet in the light theme's colours: drawing programs know no variables."""
    theme = re.findall(r"(--[\w-]+): ([^;]+);", (STATIC / "theme.css").read_text("utf-8"))
    light = dict(reversed(theme))
    style = (STATIC / "curve.css").read_text("utf-8")
    return re.sub(r"var\((--[\w-]+)\)", lambda used: light[used[1]], style)
