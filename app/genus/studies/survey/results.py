"""What the `survey` part of an export records."""

from dataclasses import dataclass

from genus.exports import Score
from genus.studies.judging import Estimate

SURVEY = "survey.json"
# More letters are not needed once they add less than this.
_NEARLY = 0.01


@dataclass(frozen=True)
class Affix:
    """One step of a list of rules, each of which overrules those before it."""

    letters: str
    gender: str
    nouns: int
    # The share of those nouns that have that gender.
    agreeing: float
    # The share of the surveyed nouns that the list gets right, up to this step.
    accuracy: float
    example: str


@dataclass(frozen=True)
class Enough:
    letters: int
    score: Score


@dataclass(frozen=True)
class Side:
    """What one end of the nouns tells."""

    # From no letters, one letter, two letters, and so on.
    by_letters: list[Score]
    affixes: list[Affix]

    @property
    def enough(self) -> Enough:
        """The fewest letters that come within a point of the best number."""
        bar = max(score.accuracy for score in self.by_letters) - _NEARLY
        return next(Enough(n, it) for n, it in enumerate(self.by_letters) if it.accuracy >= bar)


@dataclass(frozen=True)
class Column:
    name: str
    alone: Score
    form: Score
    both: Score
    gain: Estimate


@dataclass(frozen=True)
class Survey:
    endings: Side
    beginnings: Side
    columns: list[Column]
    # Only where the export's own networks do not read in both directions: a pair that does, and
    # how many nouns it learnt from.
    networks: dict[str, Score]
    networks_nouns: int
