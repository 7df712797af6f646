"""What a study page is made of.

Python gives a table its rows and a chart its points. Their words and their look are in
templates/studies/NAME.toml, beside the page's prose.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from genus.exports import Score
from genus.guesser.results import Bin
from genus.locations import TEMPLATES
from genus.output.figure import Chart, Figure, figure
from genus.output.tables import Table, Value, percent
from genus.studies.judging import Outcome

Record = TypeVar("Record")
Rows = Iterable[Sequence[Value]]
Traces = Iterable[Figure]


def published(module_file: str, kind: type[Record]) -> Record:
    """The figures that a study's text states, from the published.toml beside a module."""
    return msgspec.toml.decode(
        Path(module_file).with_name("published.toml").read_bytes(), type=kind
    )


class Finding:
    """How a claim came out. Its macro in templates/studies/LANGUAGE-verdicts.html gets `facts`."""

    def __init__(self, outcome: Outcome, **facts: object) -> None:
        self.outcome, self.facts = outcome, facts


class _Exhibit(msgspec.Struct, forbid_unknown_fields=True):
    """A table or a chart in NAME.toml. Its key and its words may quote `{a.result}` or a fact."""

    caption: str
    columns: list[str]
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


@cache
def _exhibits(name: str) -> dict[str, _Exhibit]:
    written = msgspec.toml.decode((TEMPLATES / "studies" / f"{name}.toml").read_bytes())
    whole = {key: written.get(it.get("like"), {}) | it for key, it in written.items()}
    return msgspec.convert(whole, dict[str, _Exhibit])


def _merged(look: Figure, data: Figure) -> Figure:
    return look | {
        key: _merged(look.get(key, {}), value) if isinstance(value, dict) else value
        for key, value in data.items()
    }


@dataclass
class Report:
    """Keys of `tables` and `charts` are unique across both: they name anchors and downloads."""

    name: str
    # Records by name: what the API returns, and what the prose quotes.
    results: dict[str, Any] = field(default_factory=dict)
    verdicts: dict[str, Finding] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    charts: dict[str, Chart] = field(default_factory=dict)

    def table(self, key: str, rows: Rows = (), further: Iterable[str] = (), **facts: Any) -> None:
        """Add a table. `further` columns follow those that are written."""
        it, quoted = _exhibits(self.name)[key], self.results | facts
        written = [[cell.format_map(quoted) for cell in row] for row in it.rows]
        labelled = [[it.labels.get(c, c) if isinstance(c, str) else c for c in row] for row in rows]
        self.tables[key.format_map(facts)] = Table(
            it.caption.format_map(quoted),
            [*(column.format_map(quoted) for column in it.columns), *further],
            [*written, *labelled],
            it.note.format_map(quoted),
        )

    def chart(
        self, key: str, rows: Rows, traces: Traces, layout: Figure | None = None, **facts: Any
    ) -> None:
        """Add a chart. Each trace, and each shape of `layout`, names its `style`.

        `facts` go to its table too, and so may hold `further`.
        """
        self.table(key, rows, **facts)
        it, name = _exhibits(self.name)[key], key.format_map(facts)

        def styled(marks: Traces) -> list[Figure]:
            return [_merged(it.styles[mark.pop("style")], mark) for mark in marks]

        axes = {f"{k}axis": {"title": {"text": v.format_map(facts)}} for k, v in it.titles.items()}
        whole = _merged(_merged(it.layout, axes), layout or {})
        if "shapes" in whole:
            whole["shapes"] = styled(whole["shapes"])
        self.charts[name] = Chart(figure(styled(traces), **whole), self.tables.pop(name))

    def include(self, section: "Report") -> None:
        self.results[section.name] = section.results
        self.tables |= section.tables
        self.charts |= section.charts


def score_cells(score: Score | Bin) -> list[Value]:
    return [percent(score.accuracy), percent(score.low), percent(score.high)]


def error_bars(scores: Sequence[Score | Bin], colour: str, thickness: int = 1) -> Figure:
    return {
        "array": [it.high - it.accuracy for it in scores],
        "arrayminus": [it.accuracy - it.low for it in scores],
        "color": colour,
        "thickness": thickness,
        "width": 0,
    }
