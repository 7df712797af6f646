"""Stimuli as a page shows them, and how alike the conditions of matched nouns came out."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from genus.explore.stimuli.matching import TOLERANCES
from genus.explore.strings import Columns, rows_of
from genus.languages import Gender, Language
from genus.output.exhibits import Figure, exhibits, plain
from genus.output.tables import Cell, Table, Value, decimal, ending_cell, gender_cell, percent

NEEDED = ("noun", "gender", "form", "p_own", *TOLERANCES)
_ROW_HEIGHT, _AXIS_HEIGHT = 26, 64
_BALANCE = exhibits("explore")["balance"]


def _cell(language: Language, name: str, value: Any) -> Value:
    if name == "gender":
        return gender_cell(language.gender(value))
    if name in ("noun", "string"):
        return Cell(value, noun=value)
    if name == "ending":
        return ending_cell(value) if value else None
    if name.startswith("p_") or name == "ending_reliability":
        return percent(value, 0)
    return decimal(value, 2) if isinstance(value, float) else value


def shown(language: Language, caption: str, items: Columns) -> Table:
    titles = _BALANCE.labels | {f"p_{it.code}": it.name.capitalize() for it in language.inventory}
    columns = ["SD" if it.endswith("_sd") else titles.get(it, it.capitalize()) for it in items]
    rows = [[_cell(language, *it) for it in zip(items, row, strict=True)] for row in rows_of(items)]
    return Table(caption, columns, rows)


def _conditions(language: Language, items: Columns) -> Iterator[tuple[Gender, str, NDArray[Any]]]:
    for gender, form in dict.fromkeys(zip(items["gender"], items["form"], strict=True)):
        yield language.gender(gender), form, (items["gender"] == gender) & (items["form"] == form)


def balance(language: Language, items: Columns) -> Columns:
    """A row for each condition, with each measure's mean and standard deviation."""
    genders, forms, members = zip(*_conditions(language, items), strict=True)
    found = {"gender": [it.code for it in genders], "form": forms, "nouns": np.sum(members, 1)}
    for name in (*TOLERANCES, "p_own"):
        values = [items[name][each] for each in members]
        found[name] = np.round([each.mean() for each in values], 3)
        found[f"{name}_sd"] = np.round([it.std(ddof=int(len(it) > 1)) for it in values], 3)
    return {name: np.array(column) for name, column in found.items()}


def balance_figure(language: Language, items: Columns) -> Figure:
    """A panel for each measure, with a mark for each noun and a bar at each condition's mean."""
    conditions, traces, axes = list(_conditions(language, items)), [], Figure()
    names = [plain(f"{gender.name}, {form}") for gender, form, _ in conditions]
    measures = [name for name in TOLERANCES if np.isfinite(items[name]).any()]
    panel = _ROW_HEIGHT * len(names) + _AXIS_HEIGHT
    height = panel * len(measures) - _AXIS_HEIGHT
    for number, name in enumerate(measures, 1):
        on = {"xaxis": f"x{number}", "yaxis": f"y{number}"}
        for row, (gender, form, members) in enumerate(conditions):
            values, symbol = items[name][members], gender.marker + "-open" * (form != "typical")
            traces.append(on | {
                "style": "nouns",
                "x": values.tolist(),
                "y": (row + np.linspace(-0.25, 0.25, len(values))).round(3).tolist(),
                "text": list(map(plain, items["noun"][members])),
                "marker": {"color": gender.ink, "symbol": symbol},
            })  # fmt: skip
        means = [float(items[name][members].mean()) for *_, members in conditions]
        traces.append(on | {"style": "means", "x": means, "y": list(range(len(names)))})
        top = height - panel * (number - 1)
        axes[f"xaxis{number}"] = {"title": {"text": _BALANCE.labels[name]}, "anchor": f"y{number}"}
        axes[f"yaxis{number}"] = {
            "domain": [(top - panel + _AXIS_HEIGHT) / height, top / height],
            "range": [len(names) - 0.5, -0.5],
            "tickvals": list(range(len(names))),
            "ticktext": names,
        }
    return _BALANCE.figure(traces, axes | {"height": height + _AXIS_HEIGHT})
