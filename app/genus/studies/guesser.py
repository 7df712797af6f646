"""The guesser's scores, which close every study page."""

from msgspec import to_builtins

from genus.exports import Export
from genus.guesser.results import Results, results_of
from genus.output.exhibits import SERIES_COLOURS, Rows, Traces, exhibits
from genus.output.tables import percent
from genus.studies.report import Report, error_bars, score_cells

# The results of a guesser trained on the paper's own data, in a language that has them.
PAPER_RESULTS = "paper-guesser.json"
# A smaller bin's interval would span the plot. It stays in the table.
FEWEST_DRAWN = 10

_GROUPS = exhibits("studies/guesser")["groups"].labels


def _scores(report: Report, key: str, results: Results) -> None:
    rows = (
        (name, method, *score_cells(score), score.n)
        for group, name in _GROUPS.items()
        for method, score in results.scores.get(group, {}).items()
        if group in ("test", "recent") or method != "commonest gender"
    )
    common = ""
    if "common" in results.scores:
        common = f" A common noun occurs at least {results.common_from:g} times in a million words."
    report.table(key, rows, common=common)


def _bins(results: Results) -> Rows:
    for group, calibration in results.calibration.items():
        for it in calibration.bins:
            claims = f"{it.least:.0%} to {it.most:.0%}"
            yield _GROUPS[group], claims, it.n, percent(it.confidence), *score_cells(it)


def _reliability(results: Results, chance: float) -> Traces:
    """The confidence that guesses claim against how often they are right."""
    for number, (group, calibration) in enumerate(results.calibration.items()):
        drawn = [it for it in calibration.bins if it.n >= FEWEST_DRAWN]
        yield {
            "style": f"series-{number + 1}",
            "name": _GROUPS[group],
            "x": [it.confidence for it in drawn],
            "y": [it.accuracy for it in drawn],
            "text": [f"{it.n:,}" for it in drawn],
            "error_y": error_bars(drawn, SERIES_COLOURS[number]),
        }
    yield {"style": "diagonal", "x": [chance, 1], "y": [chance, 1]}


def _with_standing(results: Results) -> dict[str, object]:
    """With where the published figure lies against our interval, if there is one."""
    ours, standing = results.scores["test"]["guesser"], None
    if results.published:
        theirs = results.published.accuracy
        standing = "ahead" if ours.low > theirs else "behind" if ours.high < theirs else "level"
    return {**to_builtins(results), "standing": standing}


def report(export: Export) -> Report:
    results = results_of(export)
    report = Report("guesser", _with_standing(results) | {"paper": None})
    _scores(report, "guesser-scores", results)
    points = _reliability(results, 1 / len(export.language.genders))
    report.chart("guesser-reliability", _bins(results), points, fewest=FEWEST_DRAWN)
    if export.has(PAPER_RESULTS):
        on_paper = export.record(PAPER_RESULTS, Results)
        report.results["paper"] = _with_standing(on_paper)
        _scores(report, "guesser-paper-scores", on_paper)
    return report
