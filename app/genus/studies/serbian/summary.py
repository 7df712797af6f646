"""The exported results with what follows directly from them: the study page's JSON twin."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from msgspec.structs import asdict

from genus.exports import Export
from genus.studies.report import published
from genus.studies.serbian.declension.corpus import Corpus, Lemma, corpus_of
from genus.studies.serbian.declension.inputs import CELLS
from genus.studies.serbian.declension.results import (
    ByCondition,
    Results,
    Test,
    mistakes_of,
    results_of,
)

# The tests on untrained forms, by the status of their forms. The stricter one leads.
TESTS = {"strict": "Strict test", "withheld": "Paper’s test"}


@dataclass(frozen=True)
class Majority:
    gender: str
    share: float | None = None

    @property
    def stated(self) -> str:
        return f"{self.share:.0%}" if self.share else "over half"


@dataclass(frozen=True)
class Paper:
    """The shape of published.toml."""

    lemmas: int
    random: int
    trained: int
    withheld: int
    commonest: int
    genders: dict[str, float]
    meanings: dict[str, Majority]
    trials: int
    rate: float
    trials_to_learn: ByCondition[int]
    wrong_at_end: ByCondition[float]
    r2: tuple[float, float]
    # By effect; for errors, first by analysis.
    slopes: dict[str, Test]
    errors: dict[str, dict[str, Test]]
    last_phoneme: tuple[float, float]
    generalisation: ByCondition[float]


PAPER = published(__file__, Paper)


@dataclass(frozen=True)
class CorpusTotals:
    lemmas: int
    genders: dict[str, int]
    drawn: dict[str, int]
    # By status.
    forms: dict[str, int]
    # Forms of the paper's test that are spelled like a trained cell of their noun.
    withheld_syncretic: int
    validation: int
    commonest: int
    meanings: dict[str, dict[str, int]]
    rated_by_neighbour: int


@dataclass(frozen=True)
class StillWrong:
    condition: str
    noun: str
    cell: str
    form: str
    said: str
    runs: int


class Summary(Results, frozen=True, kw_only=True):
    corpus: CorpusTotals
    # Those of TESTS that the export has.
    tests: list[str]
    # Means of the runs. None where a run never got there.
    trials_to_criterion: ByCondition[float | None]
    mean_slopes: ByCondition[float]
    still_wrong: list[StillWrong]
    published: Paper


def _trained_forms(lemma: Lemma) -> set[str]:
    return {form for cell, form in enumerate(lemma.forms) if lemma.status(cell) == "trained"}


def _totals(corpus: Corpus) -> CorpusTotals:
    lemmas = corpus.lemmas
    statuses = (it.status(cell) for it in lemmas for cell, form in enumerate(it.forms) if form)
    return CorpusTotals(
        lemmas=len(lemmas),
        genders=dict(Counter(lemma.gender for lemma in lemmas)),
        drawn=dict(Counter(lemma.drawn for lemma in lemmas)),
        forms=dict(Counter(statuses)),
        withheld_syncretic=sum(
            it.forms[it.withheld] in _trained_forms(it) for it in lemmas if it.withheld is not None
        ),
        validation=sum(lemma.validation is not None for lemma in lemmas),
        commonest=max(max(lemma.counts) for lemma in lemmas),
        meanings=corpus.meanings,
        rated_by_neighbour=corpus.rated_by_neighbour,
    )


def crossings(results: Results, curves: Sequence[Sequence[float]]) -> list[float]:
    """The trials after which each run met the criterion, read between checkpoints.

    Empty if any run never did.
    """
    found = []
    for curve in ([0, *each] for each in curves):
        after = next((at for at, share in enumerate(curve) if share > results.criterion), None)
        if after is None:
            return []
        around = slice(after - 1, after + 1)
        trials = [0, *results.trials][around]
        found.append(float(np.interp(results.criterion, curve[around], trials)))
    return found


def summary(export: Export) -> Summary:
    results = results_of(export)
    learnt = {key: crossings(results, runs) for key, runs in results.curves["trained"].items()}
    return Summary(
        **asdict(results),
        corpus=_totals(corpus_of(export)),
        tests=[test for test in TESTS if test in results.scores],
        trials_to_criterion={key: fmean(runs) if runs else None for key, runs in learnt.items()},
        mean_slopes={key: fmean(runs) for key, runs in results.slopes.runs.items()},
        still_wrong=[
            StillWrong(key, lemma.noun, CELLS[cell].name, lemma.forms[cell], said, runs)
            for key, lemma, cell, said, runs in mistakes_of(export)["trained"]
        ],
        published=PAPER,
    )
