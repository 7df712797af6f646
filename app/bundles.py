"""One ending up close: its nouns' curves around their centroid, and its exceptions."""

from dataclasses import dataclass

import numpy as np

from app.census import census_of
from app.curves import centroid, curves_of, dispersion
from app.endings import Ending, rows_of
from app.exports import Export
from app.lexicon import Entry, lexicon_of
from app.symbols import Symbols, symbols_for

MODEL = "spelling-backward"
# Beyond this many nouns, an evenly spread sample stands for the ending.
SAMPLE = 200


@dataclass(frozen=True)
class Bundle:
    ending: Ending
    letters: Symbols
    # Each noun's real gender, and the probability of the ending's gender from the prior on.
    genders: list[str]
    paths: list[list[float]]
    centroid: list[float]
    dispersion: float


def bundle_of(export: Export, ending: Ending) -> Bundle:
    language, census, rows = export.language, census_of(export), rows_of(export, ending.text)
    rows = rows[np.linspace(0, len(rows) - 1, min(len(rows), SAMPLE)).round().astype(int)]
    sequences = [symbols_for(language, MODEL, census.noun(row)) for row in rows]
    paths = [curve.p[ending.gender] for curve in curves_of(export, MODEL, sequences)]
    return Bundle(
        ending,
        symbols_for(language, MODEL, ending.text),
        [language.genders[gender] for gender in census.gender[rows]],
        paths,
        centroid(paths),
        dispersion([path[1:] for path in paths]),
    )


def commonest(export: Export, ending: Ending, *, regular: bool, count: int = 12) -> list[Entry]:
    """The commonest nouns that follow the ending, or that break it."""
    census, rows = census_of(export), rows_of(export, ending.text)
    follows = census.gender[rows] == export.language.genders.index(ending.gender)
    rows = rows[(follows == regular) & census.classroom[rows]]
    rows = rows[np.argsort(-census.frequency[rows], kind="stable")[:count]]
    return [lexicon_of(export)[row] for row in rows.tolist()]
