"""How the networks are trained: as in the paper, but in batches and with a limit on each step."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Regime:
    trials: int = 3_000_000
    checkpoints: int = 30
    # The paper updates after every trial at 0.005, which takes hours a run. Here the gradients of
    # 32 trials are summed: 32 times that rate, on their mean.
    batch: int = 32
    rate: float = 0.16
    # The largest norm of a batch's mean gradient. Without a limit, learning collapses.
    clip: float = 3.0
    # An output this near to its target counts as right.
    error_radius: float = 0.1


PRESETS = {"paper": Regime()}


def regime_named(preset: str | None) -> Regime:
    if preset is not None and preset not in PRESETS:
        raise SystemExit(f"There is no preset {preset}: the only one is {', '.join(PRESETS)}.")
    return PRESETS[preset or "paper"]
