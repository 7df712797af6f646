"""Training one LSTM. A batch holds words of one length, so nothing is padded or packed."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import cross_entropy

from app.languages import Language
from app.lexicon import Entry
from app.networks.symbols import Vocabulary, symbols_for
from scripts.networks.lstm import GenderLSTM, Recipe


@dataclass(frozen=True)
class Words:
    """Encoded words, with the index of each one's gender."""

    symbols: list[list[int]]
    genders: list[int]

    def by_length(self) -> list[tuple[Tensor, Tensor]]:
        """For each length, the words' positions and their symbols."""
        groups = defaultdict(list)
        for position, word in enumerate(self.symbols):
            groups[len(word)].append(position)
        return [
            (torch.tensor(positions), torch.tensor([self.symbols[each] for each in positions]))
            for positions in groups.values()
        ]


def vocabulary_of(language: Language, model: str, entries: Sequence[Entry]) -> Vocabulary:
    return Vocabulary(s for e in entries for s in symbols_for(language, model, e.noun, e.ipa))


def encode(
    language: Language, model: str, vocabulary: Vocabulary, entries: Sequence[Entry]
) -> Words:
    return Words(
        [vocabulary.encode(symbols_for(language, model, e.noun, e.ipa)) for e in entries],
        [language.genders.index(entry.gender) for entry in entries],
    )


def _loss(network: GenderLSTM, ids: Tensor, targets: Tensor, recipe: Recipe) -> Tensor:
    states = network.states(ids)  # (time, batch, hidden)
    logits = network.logits(states if recipe.loss_at_every_step else states[-1:])
    scored = len(logits)
    total = cross_entropy(logits.flatten(0, 1), targets.repeat(scored), reduction="sum")
    # Divided by a fixed size, so that a rare length's few words weigh no more than others.
    return total / (scored * recipe.batch)


def fit(
    words: Words,
    symbols: int,
    recipe: Recipe,
    seed: int,
    report: Callable[[float], None] = lambda done: None,
) -> GenderLSTM:
    torch.manual_seed(seed)
    genders = torch.tensor(words.genders)
    network = GenderLSTM(symbols, genders.bincount() / len(genders), recipe)
    groups = [(ids, genders[positions]) for positions, ids in words.by_length()]
    steps = recipe.epochs * sum(-(-len(ids) // recipe.batch) for ids, _ in groups)
    optimiser = torch.optim.AdamW(
        network.parameters(), weight_decay=recipe.weight_decay, fused=True
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, recipe.peak_rate, total_steps=steps)
    for epoch in range(recipe.epochs):
        report(epoch / recipe.epochs)
        batches = [
            (ids[rows], targets[rows])
            for ids, targets in groups
            for rows in torch.randperm(len(ids)).tensor_split(-(-len(ids) // recipe.batch))
        ]
        for index in torch.randperm(len(batches)).tolist():
            ids, targets = batches[index]
            loss = _loss(network, ids, targets, recipe)
            optimiser.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            optimiser.step()
            schedule.step()
    return network.eval()


@torch.inference_mode()
def predict(network: GenderLSTM, words: Words) -> NDArray[np.float32]:
    """(word, gender): the last point of each word's curve."""
    result = torch.empty(len(words.symbols), len(network.log_prior))
    for positions, ids in words.by_length():
        result[positions] = network.last_logits(ids).softmax(-1)
    return result.numpy()
