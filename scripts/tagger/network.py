"""The tagger: a two-layer BiLSTM over what the dictionary says of each word.

For each word it gives the chance of each class, of each case and number, and that its ending is a
mistake. It leaves out the words' meanings, and the identity of all but the commonest.
"""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from genus.analysis.tagger import CLASSES, FEATURES, cells_of
from genus.languages.grammar import Grammar
from scripts.tracing import traced

# How far away a noun may be, for the network to be told whether a word agrees with it.
_DISTANCES = (-5, -4, -3, -2, -1, 1, 2, 3, 4)
# And how far before it another word may be, with which it must agree at once: die alten Leute.
_PAIRS = (-3, -2, -1, 1)
# The share of a word's uses that a class has though the dictionary does not list it.
_UNLISTED = 0.003


@dataclass(frozen=True)
class Recipe:
    embedding: int = 64
    hidden: int = 96
    dropout: float = 0.2
    # Of a word's features, so that the network does not lean on any one.
    feature_dropout: float = 0.15
    # In words: of one update, and of all of them.
    batch: int = 700
    words: int = 9_000_000
    peak_rate: float = 0.006
    weight_decay: float = 0.05
    # Whether a common noun within a name is learnt as a noun, whatever the treebank calls it.
    titles_as_nouns: bool = False


def _shifted(slots: Tensor, distance: int) -> Tensor:
    """Each word gets the slots of the one that is so far after it."""
    if distance > 0:
        return functional.pad(slots, (0, 0, 0, distance))[:, distance:]
    return functional.pad(slots, (0, 0, -distance, 0))[:, :distance]


def _agreement(one: Tensor, other: Tensor) -> Tensor:
    """1 where two sets of slots meet, -1 where they do not, and 0 where either is empty."""
    return 2 * (one * other).amax(-1) - one.amax(-1) * other.amax(-1)


class Network(nn.Module):
    def __init__(self, features: int, grammar: Grammar, recipe: Recipe) -> None:
        super().__init__()
        slots, self.declensions = len(grammar.slots), len(grammar.declensions)
        self.sizes = [FEATURES, len(CLASSES), slots * self.declensions, slots]
        self.outputs = [len(CLASSES), len(cells_of(grammar)), 1]
        self.feature_dropout = recipe.feature_dropout
        self.embed = nn.Embedding(1 + features, recipe.embedding, padding_idx=0)
        nn.init.normal_(self.embed.weight[1:], std=0.1)
        self.read = nn.Linear(
            2 * len(CLASSES) + sum(self.sizes[2:]) + len(_DISTANCES) + 2 * len(_PAIRS) + 1,
            recipe.embedding,
        )
        self.lstm = nn.LSTM(
            recipe.embedding, recipe.hidden, 2, bidirectional=True, dropout=recipe.dropout
        )
        self.drop = nn.Dropout(recipe.dropout)
        self.project = nn.Linear(2 * recipe.hidden, sum(self.outputs))

    def logits(self, words: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        features, shares, asks, has = torch.split(words, self.sizes, -1)  # each (batch, time, size)
        if self.training:
            features = features * (torch.rand_like(features) > self.feature_dropout)
        prior = (shares + _UNLISTED).log()
        nouns = torch.cat([has] * self.declensions, -1)  # as `asks`: a slot in each declension
        agrees = [_agreement(asks, _shifted(nouns, distance)) for distance in _DISTANCES]
        for distance in _PAIRS:
            other = _shifted(asks, distance)
            noun = _shifted(nouns, max(distance, 0) + 1)
            agrees += [_agreement(asks, other), _agreement(asks * other, noun)]
        agrees.append(_agreement(asks * _shifted(asks, -1), _shifted(nouns, 2)))
        known = torch.cat([shares, prior / 3 + 1, asks, has, torch.stack(agrees, -1)], -1)
        inputs = self.embed(features.long()).sum(2) + self.read(known)  # (batch, time, embedding)
        states = self.lstm(self.drop(inputs).transpose(0, 1))[0].transpose(0, 1)
        classes, cells, wrong = torch.split(self.project(self.drop(states)), self.outputs, -1)
        return classes + prior, cells, wrong

    def forward(self, words: Tensor) -> Tensor:
        classes, cells, wrong = self.logits(words)
        return torch.cat([classes.softmax(-1), cells.softmax(-1), wrong.sigmoid()], -1)


def to_onnx(network: Network) -> bytes:
    axes = {0: "batch", 1: "time"}
    example = {"words": torch.zeros(1, 6, sum(network.sizes))}
    return traced(network, example, "chances", {"words": axes, "chances": axes})
