"""What a study page is made of.

Python gives a table its rows and a chart its points. Their words and their look are in
templates/studies/NAME.toml, beside the page's prose.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from genus.exports import Export, Score
from genus.guesser.results import Bin
from genus.networks.curves import curves_of, paper_twin
from genus.networks.symbols import symbols_for
from genus.output.exhibits import Chart, Exhibit, Figure, Rows, Traces, exhibits
from genus.output.tables import Table, Value, percent
from genus.studies.judging import Outcome

Record = TypeVar("Record")


def published(module_file: str, kind: type[Record]) -> Record:
    """The figures that a study's text states, from the published.toml beside a module."""
    return msgspec.toml.decode(
        Path(module_file).with_name("published.toml").read_bytes(), type=kind
    )


class Finding:
    """How a claim came out. Its macro in templates/studies/LANGUAGE-verdicts.html gets `facts`."""

    def __init__(self, outcome: Outcome, **facts: object) -> None:
        self.outcome, self.facts = outcome, facts


@dataclass
class Report:
    """Keys of `tables` and `charts` are unique across both: they name anchors and downloads."""

    name: str
    # Records by name: what the API returns, and what the prose quotes.
    results: dict[str, Any] = field(default_factory=dict)
    verdicts: dict[str, Finding] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    charts: dict[str, Chart] = field(default_factory=dict)

    def exhibit(self, key: str) -> Exhibit:
        return exhibits(f"studies/{self.name}")[key]

    def table(self, key: str, rows: Rows = (), further: Iterable[str] = (), **facts: Any) -> None:
        """Add a table. Its key may quote a fact, and its words a result too."""
        table = self.exhibit(key).table(rows, further, **self.results | facts)
        self.tables[key.format_map(facts)] = table

    def chart(
        self, key: str, rows: Rows, traces: Traces, layout: Figure | None = None, **facts: Any
    ) -> None:
        """Add a chart. `facts` go to its table too, and so may hold `further`."""
        self.table(key, rows, **facts)
        name, figure = key.format_map(facts), self.exhibit(key).figure(traces, layout, **facts)
        self.charts[name] = Chart(figure, self.tables.pop(name))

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


def illustration(export: Export, word: str) -> dict[str, Any]:
    """For a diagram: a word through the backward spelling network, the paper's if there is one."""
    model = paper_twin(export, "spelling-backward") or "spelling-backward"
    (curve,) = curves_of(export, model, [symbols_for(export.language, model, word)])
    recipe = export.parts["networks"].settings[model]
    # Each gender's probability after each letter, in reading order.
    p = {gender: path[1:] for gender, path in curve.p.items()}
    sizes = {layer: recipe[layer] for layer in ("embedding", "hidden")}
    return {"word": word, "letters": curve.symbols, "p": p, **sizes}
