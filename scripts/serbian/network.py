"""The production network of Mirković, MacDonald and Seidenberg (their Figure 4).

    lemma, number, case, (cue) -> 250 -> 100 <-> 100
                                          |
                                  one CCVCC syllable

The input does not change while a word is spoken, so the layers before the loop are computed once a
word, and a word leaves the batch when it has ended. Left out: the paper's continuous-time units.
"""

import math
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from app.studies.serbian.declension.phonology import FEATURES, MAX_SYLLABLES, SLOTS
from scripts.serbian.regimes import Regime
from scripts.tracing import traced

FIRST_HIDDEN, SECOND_HIDDEN, LOOP = 250, 100, 100


class ProductionNet(nn.Module):
    def __init__(self, lemmas: int, units: int, regime: Regime) -> None:
        super().__init__()
        self.regime = regime
        self.squash = torch.relu if regime.rectified else torch.sigmoid
        # One-hot lemma units times their weights are a look-up.
        self.lemma = nn.Embedding(lemmas, FIRST_HIDDEN)
        nn.init.normal_(self.lemma.weight, std=regime.lemma_scale)
        self.grammar = nn.Linear(units, FIRST_HIDDEN)
        self.dropout = nn.Dropout(regime.dropout)
        self.inward = nn.Linear(FIRST_HIDDEN, SECOND_HIDDEN)
        self.into_loop = nn.Linear(SECOND_HIDDEN, LOOP)
        self.from_loop = nn.Linear(LOOP, SECOND_HIDDEN, bias=False)
        self.norm = nn.LayerNorm(SECOND_HIDDEN) if regime.rectified else nn.Identity()
        self.speak = nn.Linear(SECOND_HIDDEN, len(SLOTS) * len(FEATURES))
        if not regime.rectified:
            # Glorot's range for sigmoid units. With less, the loop forgets its place in one step.
            for layer in (self.inward, self.into_loop, self.from_loop):
                nn.init.xavier_uniform_(layer.weight, gain=4)

    def logits(self, lemma: Tensor, units: Tensor, speaking: Sequence[int | None]) -> list[Tensor]:
        """The output of each spoken time step, for the first `speaking[syllable]` words."""
        first = self.squash(self.lemma(lemma) + self.grammar(units))  # (words, 250)
        drive = self.inward(self.dropout(first))  # (words, 100)
        lasting = self.regime.steps_per_syllable
        steps = [None] * self.regime.lead_in + [words for words in speaking for _ in range(lasting)]
        states = [self.squash(self.norm(drive))]
        for words in steps[1:]:
            loop = self.squash(self.into_loop(states[-1][:words]))  # (words, 100)
            states.append(self.squash(self.norm(drive[:words] + self.from_loop(loop))))
        return [self.speak(state) for state in states[self.regime.lead_in :]]  # each (words, 80)

    def forward(self, lemma: Tensor, units: Tensor) -> Tensor:
        """Feature activations at the end of each syllable: (words, 7, 5, 16)."""
        lasting = self.regime.steps_per_syllable
        outputs = self.logits(lemma, units, [None] * (MAX_SYLLABLES + 1))[lasting - 1 :: lasting]
        return torch.stack(outputs, 1).sigmoid().view(-1, len(outputs), len(SLOTS), len(FEATURES))

    def to_onnx(self) -> bytes:
        example = {
            "lemma": torch.zeros(2, dtype=torch.long),
            "units": torch.zeros(2, self.grammar.in_features),
        }
        free = {name: {0: "words"} for name in (*example, "activations")}
        return traced(self, example, "activations", free)


def error(logits: Tensor, signs: Tensor, radius: float) -> Tensor:
    """Summed cross-entropy, in which an output within `radius` of its target counts as right.

    `signs` is 1 where a feature should be on, and -1 where it should be off.
    """
    close_enough = math.log((1 - radius) / radius)
    margins = (logits * signs).clamp(max=close_enough)
    return math.log(1 - radius) * margins.numel() - functional.logsigmoid(margins).sum()
