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


class Descent:
    """Steps that change the network's own weights, of which it holds views."""

    def __init__(self, network: ProductionNet, regime: Regime) -> None:
        self.regime = regime
        self.weights = {name: each.detach().numpy() for name, each in network.named_parameters()}

    def step(self, lemma: Numbers, units: Floats, targets: Floats, lengths: Numbers) -> float:
        """Learn from a batch whose longest words come first, and return its mean error.

        `targets` is (words, 7, 80), and `lengths` counts each word's syllables and its silence.
        """
        weights, regime = self.weights, self.regime
        steps = LEAD_IN + STEPS_PER_SYLLABLE * lengths
        # A row for each word at each time step, until the word has ended.
        time, word = np.nonzero(np.arange(steps[0])[:, None] < steps)
        sizes = np.bincount(time)
        starts = np.cumsum(sizes) - sizes
        rows = [slice(start, start + size) for start, size in zip(starts, sizes, strict=True)]
        later, spoken = slice(len(lemma), None), slice(starts[LEAD_IN], None)
        inward, speak = weights["inward.weight"], weights["speak.weight"]
        into_loop, from_loop = weights["into_loop.weight"], weights["from_loop.weight"]

        first = weights["lemma.weight"][lemma] + units @ weights["grammar.weight"].T
        first = _squash(first + weights["grammar.bias"])  # (words, 250)
        state = (first @ inward.T + weights["inward.bias"])[word]  # (rows, 100)
        loop = np.tile(weights["into_loop.bias"], (len(word), 1))  # (rows, 100)
        before = _squash(state[rows[0]])
        for now, size in zip(rows[1:], sizes[1:], strict=True):
            own_loop, own_state = loop[now], state[now]
            own_loop += before[:size] @ into_loop.T
            own_state += _squash(own_loop) @ from_loop.T
            before = _squash(own_state)
        output = _squash(state[spoken] @ speak.T + weights["speak.bias"])  # (spoken rows, 80)

        # From here on, d_x is the error's gradient with respect to the input of the units x.
        d_output = output - targets[word[spoken], (time[spoken] - LEAD_IN) // STEPS_PER_SYLLABLE]
        d_output *= np.abs(d_output) > regime.error_radius
        d_state, state_slope, d_loop = np.zeros_like(state), state - state**2, loop - loop**2
        d_state[spoken] = d_output @ speak
        d_drive, carried = np.zeros_like(state[rows[0]]), state[:0]
        for now in reversed(rows):
            own_state, own_loop = d_state[now], d_loop[now]
            own_state[: len(carried)] += carried
            own_state *= state_slope[now]
            d_drive[: len(own_state)] += own_state
            if now.start:
                own_loop *= own_state @ from_loop
                carried = own_loop @ into_loop
        d_first = (d_drive @ inward) * (first - first**2)

        gradients = {"from_loop.weight": d_state[later].T @ loop[later]}
        for layer, delta, source in (
            ("grammar", d_first, units),
            ("inward", d_drive, first),
            ("into_loop", d_loop[later], state[starts[time[later] - 1] + word[later]]),
            ("speak", d_output, state[spoken]),
        ):
            gradients[f"{layer}.weight"] = delta.T @ source
            gradients[f"{layer}.bias"] = np.ones(len(delta), np.float32) @ delta
        used = np.unique(lemma)
        d_lemma = (used[:, None] == lemma).astype(np.float32) @ d_first
        squares = sum(float(np.vdot(each, each)) for each in (d_lemma, *gradients.values()))
        rate = regime.rate / max(len(lemma), squares**0.5 / regime.clip)
        weights["lemma.weight"][used] -= rate * d_lemma
        for name, gradient in gradients.items():
            gradient *= rate
            weights[name] -= gradient
        return float(-np.log(1 + 1e-7 - np.abs(d_output)).sum()) / len(lemma)
