"""The guesser's scores, which close every study page."""

from collections.abc import Mapping
from typing import Any

from app.exports import Export
from app.guesser import RESULTS
from app.output.tables import Table, Value, percent
from app.studies.calibration_chart import reliability_chart
from app.studies.report import Report

# The results of a guesser trained on the paper's own data, in a language that has them.
PAPER_RESULTS = "paper-guesser.json"

_GROUPS = {
    "test": "Test nouns",
    "common": "Common test nouns",
    "no compound": "Test nouns that are no compound",
    "hidden heads": "Hidden with their heads",
    "out of fold": "Training nouns, out of fold",
}
_METHODS = {
    "guesser": "Guesser",
    "endings": "Endings alone",
    "school rule": "School rule",
    "commonest gender": "Commonest gender",
}


def _score_table(results: Mapping[str, Any], caption: str) -> Table:
    rows: list[list[Value]] = [
        [
            name,
            _METHODS[method],
            percent(score["accuracy"]),
            percent(score["low"]),
            percent(score["high"]),
            score["n"],
        ]
        for group, name in _GROUPS.items()
        for method, score in results["scores"].get(group, {}).items()
        if group == "test" or method != "commonest gender"
    ]
    note = (
        "Low and high bound a 95% interval. “Endings alone” is logistic regression on the last "
        f"letters. A common noun occurs at least {results['common_from']} times in a million words."
    )
    return Table(caption, ["Nouns", "Method", "Right", "Low", "High", "Count"], rows, note)


def _standing(results: Mapping[str, Any]) -> str | None:
    """Where the published figure lies against our interval, if there is one."""
    if not results["published"]:
        return None
    ours, theirs = results["scores"]["test"]["guesser"], results["published"]["accuracy"]
    return "ahead" if ours["low"] > theirs else "behind" if ours["high"] < theirs else "level"


def _read(export: Export, name: str) -> dict[str, Any]:
    results = export.json(name)
    return {**results, "standing": _standing(results)}


def report(export: Export) -> Report:
    results = _read(export, RESULTS)
    tables = {"guesser-scores": _score_table(results, "How often each way of guessing is right")}
    paper = _read(export, PAPER_RESULTS) if export.has(PAPER_RESULTS) else None
    if paper:
        tables["guesser-paper-scores"] = _score_table(paper, "The same, on the paper’s own data")
    bins = {_GROUPS[group]: each["bins"] for group, each in results["calibration"].items()}
    chart = reliability_chart(bins, 1 / len(export.language.genders))
    return Report({**results, "paper": paper}, tables, {"guesser-reliability": chart})
