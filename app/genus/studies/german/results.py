"""What scripts.german stores of the post's experiment, and the shape of published.toml."""

from typing import Any

from msgspec import Struct

from genus.studies.judging import Score
from genus.studies.report import published

RESULTS = "study.json"

# Way of counting -> gender -> count and share.
_Shares = dict[str, dict[str, tuple[int, float]]]


class Size(Struct):
    nouns: int
    tokens: int

    def __getitem__(self, unit: str) -> int:
        return {"nouns": self.nouns, "tokens": self.tokens}[unit]


class Common(Struct):
    lemma: str
    gender: str
    tokens: int
    forms: int


class NounTable(Size):
    forms: int
    excluded: int
    commonest: list[Common]
    genders: dict[str, Size]
    core: Size
    rest: Size

    def shares(self, unit: str) -> dict[str, float]:
        return {gender: size[unit] / self[unit] for gender, size in self.genders.items()}


class Accuracy(Struct):
    """With a vote for each use of a noun, and with one for each noun."""

    usage: float
    type: float


class Scores(Struct):
    usage: Score
    type: Score


class Rule(Size):
    """How often the nouns that match have the gender. None where no noun matches."""

    gender: str | None
    usage: float | None
    type: float | None


class Budget(Accuracy):
    budget: int
    leaves: float
    on_frontier: bool
    # As `Tree.to_json` gives it.
    tree: dict[str, Any]


class Shuffle(Struct):
    budget: int
    usage: float


class Choice(Struct):
    budget: int
    learnable: int
    tolerance: float
    folds: int
    reshuffled: list[Shuffle]


class Mistake(Struct):
    noun: str
    gender: str
    predicted: str
    tokens: int


class Compounds(Struct):
    right: Score
    listed: Score
    coverage: Score
    coverage_of_likely: Score
    # The noun, its parts, its gender, and that of its last part.
    mistakes: list[tuple[str, list[str], str, str]]


class Experiment(Struct):
    table: NounTable
    words: dict[str, str]
    questions: int
    meanings: dict[str, Rule]
    rules: dict[str, Rule]
    frontier: list[Budget]
    choice: Choice
    # By system: baseline, tree and with_core.
    scores: dict[str, Scores]
    recall: dict[str, dict[str, Accuracy]]
    mistakes: list[Mistake]
    compounds: Compounds

    @property
    def chosen(self) -> Budget:
        return next(row for row in self.frontier if row.budget == self.choice.budget)


class _Tree(Struct):
    cues: list[tuple[str, str]]
    default: str


class Published(Struct):
    table: dict[str, int]
    commonest: dict[str, tuple[int, int]]
    genders: _Shares
    reference: _Shares
    rich_model: float
    core: tuple[int, int, float]
    rest: tuple[int, int, float]
    meanings: dict[str, tuple[int, int, float]]
    rules: dict[str, tuple[int, int, float, float]]
    frontier: dict[int, tuple[int, float, float]]
    budget: int
    tree: _Tree
    scores: dict[str, tuple[float, float]]
    mistakes: dict[str, int]


PUBLISHED = published(__file__, Published)
