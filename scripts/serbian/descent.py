"""Backpropagation through time for ProductionNet, written out in numpy.

Its matrices are so small that autograd's bookkeeping costs as much as the arithmetic, and the
study takes two million steps. A test holds these gradients to autograd's.

The error is the cross-entropy of every output at every spoken step, the silence that ends a word
included. An output within the error radius of its target counts as right.
"""

import numpy as np
from numpy.typing import NDArray

from scripts.serbian.network import LEAD_IN, STEPS_PER_SYLLABLE, ProductionNet
from scripts.serbian.regime import Regime

Floats = NDArray[np.float32]
Numbers = NDArray[np.int64]


def _squash(values: Floats) -> Floats:
    """The sigmoid, in place."""
    np.exp(np.negative(values, out=values), out=values)
    values += 1
    return np.reciprocal(values, out=values)


class _Rows:
    """A row for each word at each time step, until it has had its steps. The longest come first."""

    def __init__(self, steps: Numbers) -> None:
        self.time, self.word = np.nonzero(np.arange(steps[0])[:, None] < steps)
        ends = np.cumsum(np.bincount(self.time)).tolist()
        self.by_time = list(map(slice, [0, *ends], ends))
        self._starts = np.array([0, *ends])
        self.spoken = slice(ends[LEAD_IN - 1], None)

    def of(self, time: Numbers, word: Numbers) -> Numbers:
        rows: Numbers = self._starts[time] + word
        return rows


class Descent:
    """Steps that change the network's own weights, of which it holds views."""

    def __init__(self, network: ProductionNet, regime: Regime) -> None:
        self.regime = regime
        self.weights = {name: each.detach().numpy() for name, each in network.named_parameters()}

    def step(self, lemma: Numbers, units: Floats, targets: Floats, lengths: Numbers) -> float:
        """Learn from a batch whose longest words come first, and return its mean error.

        `targets` is (words, 7, 80), and `lengths` counts each word's syllables and its silence.
        """
        rows = _Rows(LEAD_IN + STEPS_PER_SYLLABLE * lengths)
        first, state, loop, missed = self._forward(lemma, units, rows)
        time, word = rows.time[rows.spoken], rows.word[rows.spoken]
        missed -= targets[word, (time - LEAD_IN) // STEPS_PER_SYLLABLE]
        counted = np.abs(missed) > self.regime.error_radius
        wrong = counted.any(1)
        if not wrong.any():
            return 0.0
        # Nothing flows back from after a word's last error, which later spares most rows.
        steps = np.zeros_like(lengths)
        np.maximum.at(steps, word[wrong], time[wrong] + 1)
        erring = np.argsort(-steps, kind="stable")[: np.count_nonzero(steps)]
        back = _Rows(steps[erring])
        kept = rows.of(back.time, erring[back.word])
        spoken = kept[back.spoken] - rows.spoken.start
        d_output = missed[spoken] * counted[spoken]
        gradients, d_first = self._backward(
            units[erring], first[erring], state[kept], loop[kept], d_output, back
        )
        self._update(gradients, lemma[erring], d_first, len(lemma))
        return float(-np.log(1 + 1e-7 - np.abs(missed[counted])).sum()) / len(lemma)

    def _forward(
        self, lemma: Numbers, units: Floats, rows: _Rows
    ) -> tuple[Floats, Floats, Floats, Floats]:
        weights = self.weights
        into_loop, from_loop = weights["into_loop.weight"].T, weights["from_loop.weight"].T
        first = weights["lemma.weight"][lemma] + units @ weights["grammar.weight"].T
        first = _squash(first + weights["grammar.bias"])  # (words, 250)
        state = (first @ weights["inward.weight"].T + weights["inward.bias"])[rows.word]
        loop = np.full_like(state, weights["into_loop.bias"])  # both (rows, 100)
        before = _squash(state[rows.by_time[0]])
        for now in rows.by_time[1:]:
            own_loop, own_state = loop[now], state[now]
            own_loop += before[: len(own_loop)] @ into_loop
            own_state += _squash(own_loop) @ from_loop
            before = _squash(own_state)
        output = state[rows.spoken] @ weights["speak.weight"].T + weights["speak.bias"]
        return first, state, loop, _squash(output)  # output is (spoken rows, 80)

    def _backward(
        self,
        units: Floats,
        first: Floats,
        state: Floats,
        loop: Floats,
        d_output: Floats,
        rows: _Rows,
    ) -> tuple[dict[str, Floats], Floats]:
        """d_x is the error's gradient with respect to the input of the units x."""
        weights = self.weights
        d_state, state_slope, d_loop = np.zeros_like(state), state - state**2, loop - loop**2
        d_state[rows.spoken] = d_output @ weights["speak.weight"]
        d_drive, carried = np.zeros_like(state[: len(first)]), state[:0]
        for now in reversed(rows.by_time):
            own_state, own_loop = d_state[now], d_loop[now]
            own_state[: len(carried)] += carried
            own_state *= state_slope[now]
            d_drive[: len(own_state)] += own_state
            if now.start:
                own_loop *= own_state @ weights["from_loop.weight"]
                carried = own_loop @ weights["into_loop.weight"]
        d_first = (d_drive @ weights["inward.weight"]) * (first - first**2)
        later = slice(len(first), None)
        gradients = {"from_loop.weight": d_state[later].T @ loop[later]}
        for layer, delta, source in (
            ("grammar", d_first, units),
            ("inward", d_drive, first),
            ("into_loop", d_loop[later], state[rows.of(rows.time[later] - 1, rows.word[later])]),
            ("speak", d_output, state[rows.spoken]),
        ):
            gradients[f"{layer}.weight"] = delta.T @ source
            gradients[f"{layer}.bias"] = np.ones(len(delta), np.float32) @ delta
        return gradients, d_first

    def _update(
        self, gradients: dict[str, Floats], lemma: Numbers, d_first: Floats, batch: int
    ) -> None:
        used = np.flatnonzero(np.bincount(lemma))
        d_lemma = (used[:, None] == lemma).astype(np.float32) @ d_first
        squares = sum(float(np.vdot(each, each)) for each in (d_lemma, *gradients.values()))
        rate = self.regime.rate / max(batch, squares**0.5 / self.regime.clip)
        self.weights["lemma.weight"][used] -= rate * d_lemma
        for name, gradient in gradients.items():
            gradient *= rate
            self.weights[name] -= gradient
