"""Joining the folds' networks and regressions into the one model that is served."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax
from torch import Tensor, nn

from app.guesser.confidence import Familiarity, probabilities
from app.guesser.features import features_of
from app.guesser.spellings import spell
from scripts.guesser.folds import Known, Models, folds_by_spelling
from scripts.guesser.linear import averaged
from scripts.guesser.network import stacked
from scripts.tracing import traced

# Keeps the weights finite on a lexicon that has no exceptions.
_PENALTY = 1e-4


def blend_weights(logits: NDArray[np.float32], genders: NDArray[np.int8]) -> NDArray[np.float64]:
    """The weight of each model that best fits held-out nouns. Their size is the temperature."""

    def loss(weights: NDArray[np.float64]) -> float:
        right = log_softmax(logits @ weights, 1)[np.arange(len(genders)), genders]
        return float(_PENALTY * weights @ weights - right.mean())

    weights: NDArray[np.float64] = minimize(loss, np.full(logits.shape[2], 0.5)).x
    return weights.round(2)


class _Blend(nn.Module):
    def __init__(self, models: Models, weights: NDArray[np.float64]) -> None:
        super().__init__()
        self.network, self.linear = models.network, models.linear
        self.network_weight, self.linear_weight = map(float, weights)

    def forward(
        self, windows: Tensor, first_letters: Tensor, cuts: Tensor, evidence: Tensor, cues: Tensor
    ) -> Tensor:
        network: Tensor = self.network(windows, first_letters, cuts, evidence)
        linear: Tensor = self.linear(evidence, cues)
        return self.network_weight * network + self.linear_weight * linear


class Ensemble:
    def __init__(self, known: Known, folds: Sequence[Models]) -> None:
        """Each of `folds` was fitted without the known nouns of that fold."""
        self._known, self._folds, kin = known, folds, known.kin
        self._together = Models(
            stacked([models.network for models in folds]),
            averaged([models.linear for models in folds]),
            Familiarity(kin.nouns),
        )
        held_out = [known.folds == fold for fold in range(len(folds))]
        logits = [
            each.logits(kin, kin.nouns[rows]) for each, rows in zip(folds, held_out, strict=True)
        ]
        genders = [kin.genders[rows] for rows in held_out]
        self.weights = blend_weights(np.concatenate(logits), np.concatenate(genders))

    def guess(self, nouns: Sequence[str]) -> NDArray[np.float64]:
        """(noun, gender): from all folds, or for a known spelling from the one that held it out."""
        kin, words = self._known.kin, spell(self._known.language, nouns)
        judges = np.where(kin.has(words), folds_by_spelling(words), len(self._folds))
        p = np.empty((len(words), kin.gender_count))
        for number in np.unique(judges):
            models, chosen = [*self._folds, self._together][number], words[judges == number]
            logits = models.logits(kin, chosen) @ self.weights
            p[judges == number] = probabilities(logits, models.familiarity.trust(chosen))
        return p

    def to_onnx(self) -> bytes:
        kin = self._known.kin
        example = features_of(kin, kin.nouns[:2])._asdict()
        inputs = {name: torch.from_numpy(rows) for name, rows in example.items()}
        free_axes = {name: {0: "word"} for name in (*inputs, "logits")}
        return traced(_Blend(self._together, self.weights), inputs, "logits", free_axes)
