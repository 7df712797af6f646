"""What the command line tells each part of a training run."""

from dataclasses import dataclass
from enum import StrEnum


class Edition(StrEnum):
    open = "open"
    paper = "paper"


@dataclass(frozen=True)
class Options:
    edition: Edition = Edition.open
    # How many times each LSTM is trained. The first run is the one served.
    runs: int = 1
    # A named training regime, for a study that has several.
    preset: str | None = None
