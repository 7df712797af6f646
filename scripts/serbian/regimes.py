"""The two ways of training the same network: the one that is shipped, and the paper's."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Regime:
    # Rectified units with layer normalisation in the loop, or else the paper's sigmoid units.
    rectified: bool
    # Time steps before the first syllable, and the steps that each syllable lasts.
    lead_in: int
    steps_per_syllable: int
    # AdamW, or else plain gradient descent.
    adaptive: bool
    rate: float
    batch: int
    trials: int
    checkpoints: int
    # The shares of training over which the rate first rises, and at last falls to zero.
    warm_up: float = 0.0
    cool_down: float = 0.0
    weight_decay: float = 0.0
    # The same for the lemma units' weights. Keeping those small makes nouns share their endings.
    lemma_decay: float = 0.0
    # The largest norm of a gradient; 0 for no limit.
    clip: float = 0.0
    # The share of the first hidden layer that is silenced on each trial.
    dropout: float = 0.0
    # The standard deviation of the lemma units' first weights.
    lemma_scale: float = 0.1
    error_radius: float = 0.1

    def rate_at(self, done: float) -> float:
        """The learning rate when this share of training is done."""
        rising = done / self.warm_up if self.warm_up else 1
        falling = (1 - done) / self.cool_down if self.cool_down else 1
        return self.rate * min(1, rising, falling)


SHIPPED = Regime(
    rectified=True,
    lead_in=0,
    steps_per_syllable=1,
    adaptive=True,
    rate=0.003,
    batch=256,
    trials=1_024_000,
    checkpoints=40,
    warm_up=0.025,
    cool_down=0.4,
    weight_decay=0.3,
    lemma_decay=1.5,
    clip=1.0,
    dropout=0.1,
)
PAPER = Regime(
    rectified=False,
    lead_in=2,
    steps_per_syllable=2,
    adaptive=False,
    rate=0.005,
    batch=1,
    trials=3_000_000,
    checkpoints=30,
)
PRESETS = {"shipped": SHIPPED, "paper": PAPER}


def regime_named(preset: str | None) -> Regime:
    if preset is not None and preset not in PRESETS:
        raise SystemExit(f"There is no preset {preset}: choose {' or '.join(PRESETS)}.")
    return PRESETS[preset or "shipped"]
