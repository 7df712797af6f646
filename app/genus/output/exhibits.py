"""Tables and charts: Python gives their rows and points, a TOML template their words and look.

Figures are plain dicts in Plotly's schema: building a `go.Figure` costs about 4 ms, so only the
tests validate them. Colours are CSS variables, which charts.js resolves for the current theme; it
also supplies fonts, grid colours and a transparent background.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from html import escape
from typing import Any

import msgspec

from genus.locations import TEMPLATES
from genus.output.tables import Table, Value

Figure = dict[str, Any]
Rows = Iterable[Sequence[Value]]
Traces = Iterable[Figure]

# For series that are not genders: nouns, models, conditions, languages.
SERIES_COLOURS = tuple(f"var(--series-{number})" for number in range(1, 11))
SERIES_DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "longdashdot")
_MARKERS = ("circle", "square", "diamond", "triangle-up", "cross", "star")
MUTED, PAPER, ACCENT = "var(--muted)", "var(--paper)", "var(--accent)"


@dataclass(frozen=True)
class Chart:
    """A figure with its text equivalent, whose caption it shares."""

    figure: Figure
    table: Table


def plain(text: str) -> str:
    """Text that Plotly will not read as markup."""
    return escape(text, quote=False)


def series(number: int) -> Figure:
    """The line and the marker that tell one series from the others."""
    style = number % len(SERIES_DASHES)
    line = {"color": SERIES_COLOURS[style], "dash": SERIES_DASHES[style]}
    return {"line": line, "marker": {"symbol": _MARKERS[style]}}


def _merged(look: Figure, data: Figure) -> Figure:
    return look | {
        key: _merged(look[key], value) if isinstance(value, dict) and key in look else value
        for key, value in data.items()
    }


class Exhibit(msgspec.Struct, forbid_unknown_fields=True):
    """A table, a figure, both, or only labels. Its words may quote `{a.fact}`."""

    caption: str = ""
    columns: list[str] = []
    note: str = ""
    # Rows that are all words.
    rows: list[list[str]] = []
    # A cell that is one of these keys shows its label.
    labels: dict[str, str] = {}
    # The titles of the axes, and the rest of the look in Plotly's schema, with styles by name.
    titles: dict[str, str] = {}
    layout: Figure = {}
    styles: dict[str, Figure] = {}
    # The key of another, which gives whatever this one leaves out.
    like: str = ""

    def table(self, rows: Rows, further: Iterable[str] = (), /, **facts: Any) -> Table:
        """`further` columns follow those that are written."""
        written = [[cell.format_map(facts) for cell in row] for row in self.rows]
        label = self.labels.get
        labelled = [[label(c, c) if isinstance(c, str) else c for c in row] for row in rows]
        columns = [*(column.format_map(facts) for column in self.columns), *further]
        caption, note = self.caption.format_map(facts), self.note.format_map(facts)
        return Table(caption, columns, [*written, *labelled], note)

    def figure(self, traces: Traces, layout: Figure | None = None, /, **facts: Any) -> Figure:
        """Each trace, and each shape and annotation of `layout`, names its `style`.

        A point whose `customdata` is a list that starts with a URL becomes a link.
        """

        def styled(marks: Traces) -> list[Figure]:
            return [_merged(self.styles[mark.pop("style")], mark) for mark in marks]

        given, titles = layout or {}, self.titles.items()
        marks = {kind: styled(given[kind]) for kind in ("shapes", "annotations") if kind in given}
        axes = {f"{axis}axis": {"title": {"text": it.format_map(facts)}} for axis, it in titles}
        look = _merged(self.layout, axes)
        return {"data": styled(traces), "layout": _merged(look, given | marks)}


@cache
def exhibits(name: str) -> dict[str, Exhibit]:
    """Those of templates/NAME.toml."""
    written = msgspec.toml.decode((TEMPLATES / f"{name}.toml").read_bytes())
    whole = {key: written.get(it.get("like"), {}) | it for key, it in written.items()}
    return msgspec.convert(whole, dict[str, Exhibit])
