"""A small network that tries every way of cutting a word in two.

One layer reads each cut: the letters around it, and what the lexicon knows of either side. The
cuts are pooled, joined with the evidence on the whole word, and read by a second layer.

Every weight has a leading `member` axis. A network is trained with one member; the folds'
networks are then stacked, so that the ensemble runs in as few operations as one of them.
"""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, dropout, embedding

from app.guesser.evidence import CUTS
from app.guesser.features import FIRST_LETTERS, WINDOW, Features
from app.guesser.spellings import SYMBOLS

# The cuts nearest the end keep their place; the others are only pooled.
_PLACED_CUTS = 3


@dataclass(frozen=True)
class Recipe:
    embedding: int = 10
    channels: int = 40
    hidden: int = 96
    input_dropout: float = 0.2
    dropout: float = 0.15
    batch: int = 256
    epochs: int = 20
    # A large lexicon stops here instead, before its last epoch.
    most_steps: int = 2200
    peak_rate: float = 0.006
    weight_decay: float = 0.6


class _Layer(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.randn(1, inputs, outputs) * (3 * inputs) ** -0.5)
        self.bias = nn.Parameter(torch.zeros(1, 1, outputs))

    def forward(self, rows: Tensor) -> Tensor:
        return rows @ self.weight + self.bias


class CutNetwork(nn.Module):
    def __init__(self, example: Features, genders: int, recipe: Recipe) -> None:
        super().__init__()
        self.recipe, self.members = recipe, 1
        self.letters = nn.Parameter(torch.randn(SYMBOLS, recipe.embedding) / 2)
        self.read_cut = _Layer(WINDOW * recipe.embedding + example.cuts.shape[2], recipe.channels)
        self.attend = _Layer(recipe.channels, 1)
        pooled = (_PLACED_CUTS + 2) * recipe.channels + FIRST_LETTERS * recipe.embedding
        self.read_word = _Layer(pooled + example.evidence.shape[1], recipe.hidden)
        self.decide = _Layer(recipe.hidden, genders)

    def _embed(self, letters: Tensor) -> Tensor:
        offsets = torch.arange(self.members, dtype=letters.dtype).view(-1, 1, 1) * SYMBOLS
        return embedding(letters + offsets, self.letters)  # (member, word, letter, embedding)

    def forward(
        self, windows: Tensor, first_letters: Tensor, cuts: Tensor, evidence: Tensor
    ) -> Tensor:
        recipe, members = self.recipe, self.members
        around = self._embed(windows).view(members, -1, WINDOW * recipe.embedding)
        cuts = cuts.flatten(0, 1)  # (word * cut, number)
        read = self.read_cut(torch.cat([around, cuts.expand(members, -1, -1)], 2)).relu()
        read = read * cuts[:, -1:]  # (member, word * cut, channel), zero before the word
        attention = self.attend(read).view(members, -1, CUTS).softmax(2).unsqueeze(2)
        read = read.view(members, -1, CUTS, recipe.channels)
        word = [
            read[:, :, :_PLACED_CUTS].flatten(2),
            read.amax(2),
            (attention @ read).flatten(2),
            self._embed(first_letters).flatten(2),
            evidence.expand(members, -1, -1),
        ]
        joined = dropout(torch.cat(word, 2), recipe.input_dropout, self.training)
        hidden = dropout(self.read_word(joined).relu(), recipe.dropout, self.training)
        logits: Tensor = self.decide(hidden)  # (member, word, gender)
        return logits.mean(0)


def stacked(networks: Sequence[CutNetwork]) -> CutNetwork:
    """One network whose logits are the mean of theirs."""
    ensemble = deepcopy(networks[0])
    ensemble.members = len(networks)
    for name, weights in ensemble.named_parameters():
        weights.data = torch.cat([network.get_parameter(name).data for network in networks])
    return ensemble


def fit_network(
    features: Features,
    genders: NDArray[np.int8],
    gender_count: int,
    recipe: Recipe,
    seed: int,
    report: Callable[[float], None],
) -> CutNetwork:
    torch.manual_seed(seed)
    network = CutNetwork(features, gender_count, recipe)
    *inputs, _ = map(torch.from_numpy, features)
    targets = torch.from_numpy(genders).long()
    order = torch.cat([torch.randperm(len(targets)) for _ in range(recipe.epochs)])
    batches = torch.split(order, recipe.batch)[: recipe.most_steps]
    optimiser = torch.optim.AdamW(
        network.parameters(), weight_decay=recipe.weight_decay, fused=True
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, recipe.peak_rate, len(batches))
    for step, rows in enumerate(batches):
        if step % 100 == 0:
            report(step / len(batches))
        loss = cross_entropy(network(*(each[rows] for each in inputs)), targets[rows])
        optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()
    return network.eval()
