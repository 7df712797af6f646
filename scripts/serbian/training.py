"""One run: a network trained from its seed, and what it says at each checkpoint."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from app.studies.serbian.declension.inputs import Condition
from app.studies.serbian.declension.phonology import VECTORS, nearest
from scripts.serbian.items import Items
from scripts.serbian.network import ProductionNet, error
from scripts.serbian.regimes import Regime


@dataclass(frozen=True)
class Run:
    onnx: bytes
    # (checkpoints, forms, 7, 5): the nearest phonemes.
    said: NDArray[np.int8]
    # The mean error of a trial since the checkpoint before.
    errors: list[float]

    def right(self, items: Items) -> NDArray[np.bool_]:
        """(checkpoints, forms): whether every phoneme was right, and the word ended there."""
        right: NDArray[np.bool_] = (self.said == items.phonemes).all((2, 3))
        return right


def _optimiser(network: ProductionNet, regime: Regime) -> torch.optim.Optimizer:
    if not regime.adaptive:
        return torch.optim.SGD(network.parameters(), regime.rate, fused=True)
    others = [each for each in network.parameters() if each is not network.lemma.weight]
    groups: list[dict[str, Any]] = [
        {"params": [network.lemma.weight], "weight_decay": regime.lemma_decay},
        {"params": others, "weight_decay": regime.weight_decay},
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)


def train_run(
    items: Items,
    condition: Condition,
    regime: Regime,
    seed: int,
    report: Callable[[float], None] = lambda done: None,
) -> Run:
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    network = ProductionNet(len(items.lemmas), len(condition.units), regime)
    optimiser = _optimiser(network, regime)
    lemma = torch.from_numpy(items.lemma_units())
    units = torch.from_numpy(items.other_units(condition))
    signs = torch.from_numpy(2 * VECTORS[items.phonemes] - 1).flatten(2)  # (forms, 7, 80)
    # Its syllables, and the silence that ends it.
    lengths = items.phonemes.any(2).sum(1) + 1
    chances = items.chances()
    updates = max(1, regime.trials // regime.checkpoints // regime.batch)
    said, errors = [], []
    for checkpoint in range(regime.checkpoints):
        network.train()
        total = 0.0
        for update, drawn in enumerate(
            random.choice(len(chances), (updates, regime.batch), p=chances)
        ):
            drawn = drawn[np.argsort(-lengths[drawn], kind="stable")]
            speaking = [int((lengths[drawn] > step).sum()) for step in range(lengths[drawn[0]])]
            batch = torch.from_numpy(drawn)
            targets = [
                signs[batch[:words], step]
                for step, words in enumerate(speaking)
                for _ in range(regime.steps_per_syllable)
            ]
            logits = network.logits(lemma[batch], units[batch], speaking)
            loss = error(torch.cat(logits), torch.cat(targets), regime.error_radius) / regime.batch
            done = (checkpoint + (update + 0.5) / updates) / regime.checkpoints
            for group in optimiser.param_groups:
                group["lr"] = regime.rate_at(done)
            optimiser.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            if regime.clip:
                torch.nn.utils.clip_grad_norm_(network.parameters(), regime.clip, foreach=True)
            optimiser.step()
            total += loss.item()
        with torch.no_grad():
            said.append(nearest(network.eval()(lemma, units).numpy()).astype(np.int8))
        errors.append(total / updates)
        report((checkpoint + 1) / regime.checkpoints)
    return Run(network.to_onnx(), np.stack(said), errors)
