"""The gender classifier of the French study, used for every language.

Embedding, LSTM, linear layer and softmax at every step, as in the paper's Figure 1. Two things
differ: it is much smaller, and the output bias is fixed at the log of the training shares. The
state is zero before the first symbol, so the first point of a curve is exactly that prior.
"""

import io
import warnings
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from app.symbols import UNKNOWN


@dataclass(frozen=True)
class Recipe:
    embedding: int = 32
    hidden: int = 64
    dropout: float = 0.2
    batch: int = 128
    epochs: int = 8
    peak_rate: float = 0.02
    weight_decay: float = 0.03


class GenderLSTM(nn.Module):
    log_prior: Tensor

    def __init__(self, symbols: int, prior: Tensor, recipe: Recipe) -> None:
        super().__init__()
        self.embed = nn.Embedding(symbols, recipe.embedding, padding_idx=UNKNOWN)
        self.lstm = nn.LSTM(recipe.embedding, recipe.hidden)
        self.drop = nn.Dropout(recipe.dropout)
        self.project = nn.Linear(recipe.hidden, len(prior), bias=False)
        self.register_buffer("log_prior", prior.log())

    def states(self, symbols: Tensor) -> Tensor:
        states: Tensor = self.lstm(self.embed(symbols.t()))[0]  # (time, batch, hidden)
        return states

    def logits(self, states: Tensor) -> Tensor:
        logits: Tensor = self.project(self.drop(states)) + self.log_prior
        return logits

    def last_logits(self, symbols: Tensor) -> Tensor:
        """(batch, gender) for words of one length: all that the loss sees."""
        return self.logits(self.states(symbols)[-1])

    def forward(self, symbols: Tensor) -> Tensor:
        states = self.states(symbols)  # (time, batch, hidden)
        states = torch.cat([torch.zeros_like(states[:1]), states])  # (1 + time, batch, hidden)
        return self.logits(states).softmax(-1).transpose(0, 1)  # (batch, 1 + time, gender)


def to_onnx(network: GenderLSTM) -> bytes:
    file = io.BytesIO()
    with warnings.catch_warnings():
        # The tracing exporter is deprecated, but the only one that keeps an LSTM's length free.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            network.eval(),
            (torch.ones(1, 3, dtype=torch.long),),
            file,  # type: ignore[arg-type]
            input_names=["symbols"],
            output_names=["p"],
            dynamic_axes={"symbols": {0: "batch", 1: "time"}, "p": {0: "batch", 1: "points"}},
            dynamo=False,
        )
    return file.getvalue()
