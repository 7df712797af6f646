"""How accuracy grows with the number of things to remember."""

from collections.abc import Callable
from typing import Any

from app.exports import Export
from app.output.figure import ACCENT, INK, MUTED, SERIES_COLOURS, Chart, axis, figure
from app.output.tables import Table, percent
from app.sheets.catalogue import index_of

TICKS = (2, 5, 20, 50, 200, 500)


def _accuracy(summary: dict[str, Any], measure: str) -> float | None:
    score = summary["scores"][measure]
    return float(score["accuracy"]) if score else None


def _table(export: Export) -> Table:
    index, language = index_of(export), export.language
    rows = [
        (
            size if size in index["sizes"] else f"{sheet['things']} things",
            sheet["things"],
            sheet["words"],
            sheet["cues"],
            percent(_accuracy(sheet, "usage")),
            "{low:.1%}–{high:.1%}".format(**sheet["scores"]["usage"]),
            percent(_accuracy(sheet, "type")),
            percent(_accuracy(sheet, "written")),
            *(percent(sheet["scores"]["recall"][gender]) for gender in language.genders),
        )
        for size, sheet in sorted(index["sheets"].items(), key=lambda each: each[1]["things"])
    ]
    columns = ("Sheet", "Things", "Words", "Cues", "In use", "95% interval", "By noun", "Written")
    recall = (f"Recall of {article}" for article in language.articles.values())
    return Table("Accuracy against memory", (*columns, *recall), rows)


def frontier_chart(export: Export, chosen: str, link: Callable[[str], str]) -> Chart:
    """`link` gives the URL of a size."""
    index = index_of(export)
    sheets, frontier = index["sheets"], index["frontier"]

    def points(sizes: list[str], measure: str = "usage", **style: Any) -> dict[str, Any]:
        return {
            "type": "scatter",
            "x": [sheets[size]["things"] for size in sizes],
            "y": [_accuracy(sheets[size], measure) for size in sizes],
            "customdata": [[link(size)] for size in sizes],
            "hovertemplate": "%{x} things: %{y:.1%}<extra></extra>",
            "cliponaxis": False,
            **style,
        }

    traces = [
        points(
            frontier,
            name="everyday use",
            mode="lines+markers+text",
            text=[size if size in index["sizes"] else "" for size in frontier],
            textposition="top left",
            textfont={"color": INK},
            line={"color": ACCENT, "width": 2.5},
        )
    ]
    if sheets[chosen]["scores"]["written"]:
        line = {"color": MUTED, "width": 1.5, "dash": "dot"}
        traces.append(points(frontier, "written", name="written text", mode="lines", line=line))
    if others := [size for size in sheets if size not in frontier]:
        marker = {"color": SERIES_COLOURS[1], "symbol": "star", "size": 12}
        traces.append(points(others, name="the post’s sheet", mode="markers", marker=marker))
    ring = {"color": INK, "symbol": "circle-open", "size": 19, "line": {"width": 2}}
    traces.append(points([chosen], name="shown", mode="markers", marker=ring, showlegend=False))
    x = axis("Things to remember", type="log", tickvals=TICKS)
    drawn = figure(traces, xaxis=x, yaxis={"tickformat": ".0%"}, height=300, margin={"l": 36})
    return Chart(drawn, _table(export))
