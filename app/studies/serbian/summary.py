"""The exported results with what follows directly from them: the study page's JSON twin."""

from collections import Counter
from typing import Any

import numpy as np

from app.exports import Export
from app.studies.serbian.declension.cells import CELLS
from app.studies.serbian.declension.corpus import CORPUS, Lemma, corpus_of
from app.studies.serbian.declension.results import mistakes_of, results_of
from app.studies.serbian.published import PUBLISHED

Results = dict[str, Any]


def _trained_forms(lemma: Lemma) -> set[str]:
    return {form for cell, form in enumerate(lemma.forms) if lemma.status(cell) == "trained"}


def _corpus(export: Export) -> dict[str, Any]:
    lemmas, exported = corpus_of(export).values(), export.json(CORPUS)
    forms = [(lemma, cell) for lemma in lemmas for cell, form in enumerate(lemma.forms) if form]
    return {
        "lemmas": len(lemmas),
        "genders": dict(Counter(lemma.gender for lemma in lemmas)),
        "drawn": dict(Counter(lemma.drawn for lemma in lemmas)),
        "forms": dict(Counter(lemma.status(cell) for lemma, cell in forms)),
        "withheld_syncretic": sum(
            lemma.forms[cell] in _trained_forms(lemma)
            for lemma, cell in forms
            if cell == lemma.withheld
        ),
        "validation": sum(lemma.validation is not None for lemma in lemmas),
        "commonest": max(max(lemma.counts) for lemma in lemmas),
        "meanings": exported["meanings"],
        "rated_by_neighbour": exported["rated_by_neighbour"],
    }


def _trials_to_criterion(results: Results) -> dict[str, float | None]:
    """The mean over runs, read between checkpoints. None where a run never got there."""
    trials, criterion = [0, *results["trials"]], results["criterion"]

    def crossing(curve: list[float]) -> float:
        curve = [0, *curve]
        after = next((place for place, share in enumerate(curve) if share > criterion), None)
        if after is None:
            return np.nan
        around = slice(after - 1, after + 1)
        return float(np.interp(criterion, curve[around], trials[around]))

    means = {
        key: np.mean(list(map(crossing, runs)))
        for key, runs in results["curves"]["trained"].items()
    }
    return {key: None if np.isnan(mean) else float(mean) for key, mean in means.items()}


def summary(export: Export) -> Results:
    results = results_of(export)
    still_wrong = [
        {
            "condition": it.condition,
            "noun": it.lemma.noun,
            "cell": CELLS[it.cell].name,
            "form": it.lemma.forms[it.cell],
            "said": it.said,
            "runs": it.runs,
        }
        for it in mistakes_of(export)["trained"]
    ]
    return results | {
        "corpus": _corpus(export),
        "trials_to_criterion": _trials_to_criterion(results),
        "mean_slopes": {
            key: float(np.mean(runs)) for key, runs in results["slopes"]["runs"].items()
        },
        "still_wrong": still_wrong,
        "published": PUBLISHED,
    }


def error_rates(results: Results, analysis: str) -> dict[str, dict[str, float]]:
    """By condition and gender, as means over the runs."""
    return {
        key: dict(zip(PUBLISHED["genders"], np.mean(runs, 0).tolist(), strict=True))
        for key, runs in results["errors"][analysis]["runs"].items()
    }


def meaning_shares(results: Results, meaning: str) -> dict[str, float]:
    counts = results["corpus"]["meanings"][meaning]
    return {gender: count / sum(counts.values()) for gender, count in counts.items()}
