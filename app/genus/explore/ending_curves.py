"""One ending up close: its nouns' curves around their centroid."""

from collections.abc import Callable

import numpy as np

from genus.explore.comparison import reading_axes, spelled_out
from genus.exports import Export
from genus.languages.letters import as_ending
from genus.lexicon.columns import columns_of
from genus.lexicon.endings import Ending, rows_of
from genus.lookup.curve_chart import START
from genus.networks.curves import centroid, curves_of, dispersion
from genus.networks.symbols import symbols_for
from genus.output.exhibits import Figure, exhibits, plain
from genus.output.tables import Table, isolated, percent

_MODEL = "spelling-backward"
# Beyond this many nouns, an evenly spread sample stands for the ending.
_SAMPLE = 200
_MOST_LINES = 70
_DASHES = ("dashdot", "dot", "dash")
_LETTERS_PAST_THE_ENDING = 6


class EndingCurves:
    def __init__(self, export: Export, ending: Ending, write: Callable[[str], str] = str) -> None:
        language, columns, rows = export.language, columns_of(export), rows_of(export, ending.text)
        rows = rows[np.linspace(0, len(rows) - 1, min(len(rows), _SAMPLE)).round().astype(int)]
        sequences = [symbols_for(language, _MODEL, columns.noun(row)) for row in rows]
        self.language, self.gender = language, language.gender(ending.gender)
        self.letters = list(map(write, symbols_for(language, _MODEL, ending.text)))
        # Each noun's real gender, and the probability of the ending's gender from the prior on.
        self.genders = [language.inventory[gender] for gender in columns.gender[rows]]
        self.paths = [curve.p[ending.gender] for curve in curves_of(export, _MODEL, sequences)]
        self.dispersion = dispersion([path[1:] for path in self.paths])
        self.centroid = centroid(self.paths)[: len(self.letters) + _LETTERS_PAST_THE_ENDING + 1]

    def figure(self) -> Figure:
        steps, stride = len(self.centroid) - 1, -(-len(self.paths) // _MOST_LINES)
        drawn = list(zip(self.genders, self.paths, strict=True))[::stride]
        traces: list[Figure] = []
        for number, gender in enumerate(self.language.inventory):
            regular = gender == self.gender
            dash = "solid" if regular else _DASHES[number % len(_DASHES)]
            if paths := [path[: steps + 1] for own, path in drawn if own == gender]:
                traces.append({
                    "style": "regular" if regular else "exceptions",
                    "name": f"{plain(gender.name)} nouns",
                    "x": [step for path in paths for step in (*range(len(path)), None)],
                    "y": [point for path in paths for point in (*path, None)],
                    "line": {"color": gender.ink, "dash": dash},
                })  # fmt: skip
        labels = [START, *self.letters, *["…"] * (steps - len(self.letters))]
        traces += {"style": "centroid", "y": self.centroid}, spelled_out(labels, -0.11)
        leftward, name = self.language.direction == "ltr", plain(self.gender.name)
        axes, side = reading_axes(steps, leftward, -0.18), "right" if leftward else "left"
        return exhibits("explore")["centroid"].figure(traces, axes, gender=name, side=side)

    def table(self) -> Table:
        rows, ending = [], isolated(as_ending("".join(self.letters[::-1])))
        for step, mean in enumerate(self.centroid):
            points = [path[step] for path in self.paths if step < len(path)]
            spread = (mean, min(points), max(points))
            rows.append([step, len(points), *(percent(share, 0) for share in spread)])
        return exhibits("explore")["centroid"].table(rows, ending=ending, gender=self.gender.name)
