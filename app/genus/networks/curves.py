"""How a network leans after each symbol it reads, and the measures taken on that."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from genus.exports import Export, cached_on_export
from genus.networks.inference import open_session
from genus.networks.symbols import PAPER, Symbols, Vocabulary

NETWORKS = "networks.json"
# How far apart two probabilities may be and still count as the same.
TOLERANCE = 0.1
_BATCH = 64
# What the exporter calls the LSTM's states, (time, 1, word, unit). No export declares them an
# output. Protobuf merges what is appended to a message, so these bytes add one: ModelProto's
# graph (field 7), its output (12), and that one's name (1).
_STATES = b"/lstm/LSTM_output_0"
_AS_OUTPUT = b"\x3a%c\x62%c\x0a%c%b" % (len(_STATES) + 4, len(_STATES) + 2, len(_STATES), _STATES)

Steps = NDArray[np.float32]
Inputs = dict[str, NDArray[np.int64]]


class Curve(NamedTuple):
    model: str
    # In the model's reading order.
    symbols: Symbols
    # Gender -> its probability before any symbol (the prior), then after each.
    p: dict[str, list[float]]

    @property
    def gender(self) -> str:
        """The network's prediction."""
        return max([(path[-1], gender) for gender, path in self.p.items()])[1]


class Network:
    def __init__(self, export: Export, model: str) -> None:
        self._read = partial(export.read, f"{model}.onnx")
        self.vocabulary = Vocabulary(export.json(NETWORKS)["symbols"][model])
        self._session = open_session(self._read())

    def _run(self, run: Callable[[Inputs], Steps], sequences: Sequence[Symbols]) -> list[Steps]:
        """Words of like length share a batch. Padding follows a word, so it cannot affect it."""
        found, lengths = dict[int, Steps](), list(map(len, sequences))
        order = sorted(range(len(lengths)), key=lengths.__getitem__)
        for start in range(0, len(order), _BATCH):
            batch = order[start : start + _BATCH]
            encode, longest = self.vocabulary.encode, lengths[batch[-1]]
            rows = [encode(sequences[it]) + [0] * (longest - lengths[it]) for it in batch]
            found.update(zip(batch, run({"symbols": np.array(rows, np.int64)}), strict=True))
        return [found[place][: length + 1] for place, length in enumerate(lengths)]

    def probabilities(self, sequences: Sequence[Symbols]) -> list[Steps]:
        """(step, gender) for each word. Step 0 is the prior."""
        return self._run(lambda inputs: self._session.run(["p"], inputs)[0], sequences)

    @cached_property
    def _opened_up(self) -> Any:
        return open_session(self._read() + _AS_OUTPUT)

    def states(self, sequences: Sequence[Symbols]) -> Steps:
        """(step, unit), word after word. Before the first symbol the state is zero."""

        def run(inputs: Inputs) -> Steps:
            states: Steps = self._opened_up.run([_STATES.decode()], inputs)[0][:, 0]
            return np.insert(states, 0, 0, axis=0).swapaxes(0, 1)

        none = np.empty((0, self._opened_up.get_outputs()[-1].shape[-1]), np.float32)
        return np.concatenate([none, *self._run(run, sequences)])


network_of = cached_on_export(Network)


@cached_on_export
def paper_twin(export: Export, model: str) -> str | None:
    """The same model with the loss on the last step only, where the export has both."""
    return model + PAPER if export.has(f"{model}{PAPER}.onnx") else None


def curves_of(export: Export, model: str, sequences: Sequence[Symbols]) -> list[Curve]:
    """One curve for each sequence from `genus.networks.symbols.symbols_for`."""
    genders, found = export.language.genders, network_of(export, model).probabilities(sequences)
    return [
        Curve(model, symbols, dict(zip(genders, p.T.tolist(), strict=True)))
        for symbols, p in zip(sequences, found, strict=True)
    ]


def settling_step(path: Sequence[float]) -> int:
    """How many symbols have been read when a path, without its prior, stops moving."""
    step = len(path)
    while step > 1 and abs(path[step - 2] - path[-1]) <= TOLERANCE:
        step -= 1
    return step


def settles_at(curve: Curve) -> int:
    """When the winning gender does."""
    return settling_step(curve.p[curve.gender][1:])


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
