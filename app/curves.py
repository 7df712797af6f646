"""How a network leans after each symbol it reads, and the measures taken on that."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from app.exports import Export
from app.inference import open_session
from app.symbols import Symbols, Vocabulary

NETWORKS = "networks.json"
# How far apart two probabilities may be and still count as the same.
TOLERANCE = 0.1
_BATCH = 128
_PRECISION = 10_000


@dataclass(frozen=True, slots=True)
class Curve:
    model: str
    # In the model's reading order.
    symbols: Symbols
    # Gender -> its probability before any symbol (the prior), then after each.
    p: dict[str, list[float]]

    @property
    def gender(self) -> str:
        """The network's prediction."""
        return max(self.p, key=lambda gender: self.p[gender][-1])


class Network:
    def __init__(self, export: Export, model: str) -> None:
        self.vocabulary = Vocabulary(export.json(NETWORKS)["symbols"][model])
        self._session = open_session(export.read(f"{model}.onnx"))

    def run(self, sequences: Sequence[Symbols]) -> NDArray[np.float32]:
        """(sequence, 1 + longest, gender). Padding follows a word, so it cannot reach back."""
        longest = max(map(len, sequences))
        rows = [self.vocabulary.encode(each) + [0] * (longest - len(each)) for each in sequences]
        result: NDArray[np.float32] = self._session.run(None, {"symbols": np.array(rows)})[0]
        return result


@cache
def network_of(export: Export, model: str) -> Network:
    return Network(export, model)


def curves_of(export: Export, model: str, sequences: Sequence[Symbols]) -> list[Curve]:
    """One curve for each sequence from `app.symbols.symbols_for`."""
    network, genders = network_of(export, model), export.language.genders
    curves: list[Curve] = []
    for start in range(0, len(sequences), _BATCH):
        batch = sequences[start : start + _BATCH]
        rounded = np.rint(np.multiply(network.run(batch), _PRECISION, dtype=float)) / _PRECISION
        by_gender = rounded.transpose(0, 2, 1).tolist()
        for symbols, rows in zip(batch, by_gender, strict=True):
            p = {gender: row[: len(symbols) + 1] for gender, row in zip(genders, rows, strict=True)}
            curves.append(Curve(model, symbols, p))
    return curves


def settles_at(curve: Curve) -> int:
    """How many symbols have been read when the winning gender stops moving; at least 1."""
    p = curve.p[curve.gender]
    step = len(p) - 1
    while step > 1 and abs(p[step - 1] - p[-1]) <= TOLERANCE:
        step -= 1
    return step


def _gaps(first: Curve, second: Curve) -> list[float]:
    """After each symbol of the shorter, the largest difference in any gender's probability."""
    steps = range(1, min(len(first.symbols), len(second.symbols)) + 1)
    return [max(abs(first.p[g][step] - second.p[g][step]) for g in first.p) for step in steps]


def parts_at(first: Curve, second: Curve) -> int | None:
    """How many symbols have been read when two curves first differ, if they ever do."""
    return next((step for step, gap in enumerate(_gaps(first, second), 1) if gap > TOLERANCE), None)


def distance(first: Curve, second: Curve) -> float:
    """Euclidean, over the length of the shorter. With two genders it is that of P(feminine)."""
    return float(np.linalg.norm(_gaps(first, second)))


def _padded(paths: Sequence[Sequence[float]]) -> NDArray[np.float64]:
    table = np.full((len(paths), max(map(len, paths))), np.nan)
    for row, path in zip(table, paths, strict=True):
        row[: len(path)] = path
    return table


def centroid(paths: Sequence[Sequence[float]]) -> list[float]:
    """The mean at each position, over the paths that reach it."""
    return list(np.nanmean(_padded(paths), axis=0).tolist())


def dispersion(paths: Sequence[Sequence[float]]) -> float:
    """Mean distance of each path from the centroid cut to its length. Leave the prior out."""
    table = _padded(paths)
    return float(np.sqrt(np.nansum((table - np.nanmean(table, axis=0)) ** 2, axis=1)).mean())
