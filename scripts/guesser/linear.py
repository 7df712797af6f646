"""Logistic regression on a word's cues and evidence."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.sparse import csr_array, hstack
from sklearn.linear_model import LogisticRegression
from torch import Tensor, nn

from app.guesser.cues import ABSENT, BUCKETS
from app.guesser.relatives import Numbers

# Evidence is shrunk, so that the penalty falls harder on its weights than on the cues'.
_EVIDENCE_SCALE = 0.2


class Linear(nn.Module):
    cue_weights: Tensor
    evidence_weights: Tensor
    bias: Tensor

    def __init__(self, cue_weights: Tensor, evidence_weights: Tensor, bias: Tensor) -> None:
        super().__init__()
        # Half precision halves the file, and moves no probability by more than a thousandth.
        self.register_buffer("cue_weights", cue_weights.half())
        self.register_buffer("evidence_weights", evidence_weights)
        self.register_buffer("bias", bias)

    def forward(self, evidence: Tensor, cues: Tensor) -> Tensor:
        return self.cue_weights[cues].float().sum(1) + evidence @ self.evidence_weights + self.bias


def averaged(models: Sequence[Linear]) -> Linear:
    """One model whose logits are the mean of theirs."""
    alike = zip(*(model.buffers() for model in models), strict=True)
    return Linear(*(torch.stack(weights).float().mean(0) for weights in alike))


def fit_linear(
    evidence: Numbers,
    cues: NDArray[np.int64],
    genders: NDArray[np.int8],
    gender_count: int,
    freedom: float,
    least_uses: int,
) -> Linear:
    """`freedom` is the inverse of the penalty. Cues seen under `least_uses` times are ignored."""
    used = np.bincount(cues.ravel(), minlength=BUCKETS) >= least_uses
    used[ABSENT] = False
    words, columns = used[cues].nonzero()
    places = words.astype(np.int32), cues[words, columns].astype(np.int32)
    present = csr_array((np.ones(len(words)), places), (len(cues), BUCKETS))
    table = hstack([present, csr_array(evidence * _EVIDENCE_SCALE)], "csr")

    # One gender against the rest, in the dual: many times faster here than a multinomial fit.
    fits = [
        LogisticRegression(C=freedom, solver="liblinear", dual=True, tol=0.5, random_state=0).fit(
            table, genders == gender
        )
        for gender in range(gender_count)
    ]
    weights = torch.tensor(np.concatenate([fit.coef_ for fit in fits]).T, dtype=torch.float32)
    bias = torch.tensor(np.concatenate([fit.intercept_ for fit in fits]), dtype=torch.float32)
    return Linear(weights[:BUCKETS].contiguous(), weights[BUCKETS:] * _EVIDENCE_SCALE, bias)
