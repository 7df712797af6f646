"""The Serbian study: where does gender come from? (Mirković, MacDonald and Seidenberg)."""

from collections.abc import Sequence
from statistics import fmean

from msgspec.structs import asdict

from genus.exports import Export
from genus.languages import SERBIAN
from genus.output.exhibits import Rows
from genus.output.tables import Cell, decimal, gender_cell, percent
from genus.studies.judging import Score
from genus.studies.report import Report
from genus.studies.serbian import charts
from genus.studies.serbian.declension.inputs import CONDITIONS
from genus.studies.serbian.declension.results import Settings
from genus.studies.serbian.summary import PAPER, TESTS, CorpusTotals, Summary, crossings, summary
from genus.studies.serbian.verdicts import verdicts

_EFFECTS = ("model", "gender", "interaction")
_MOST_SHOWN = 20


def _corpus(corpus: CorpusTotals) -> Rows:
    made = "by construction"
    yield "Nouns", corpus.lemmas, PAPER.lemmas, made
    yield "Drawn at random", corpus.drawn["random"], PAPER.random, made
    for gender, theirs in PAPER.genders.items():
        ours = corpus.genders[gender] / corpus.lemmas
        yield gender_cell(SERBIAN.gender(gender)), percent(ours), percent(theirs), made
    yield "Forms trained on", corpus.forms["trained"], PAPER.trained, ""
    yield "Forms in the paper’s test", corpus.forms["withheld"], PAPER.withheld, ""
    yield "Forms in the strict test", corpus.forms.get("strict"), None, ""
    yield "Uses of the commonest form in two million words", corpus.commonest, PAPER.commonest, ""


def _regime(ours: Settings) -> Rows:
    if ours.adaptive:
        yield "Units and updates", "rectified, AdamW", "sigmoid, gradient descent"
    if ours.batch != 1:
        yield "Trials an update", f"{ours.batch}", "1"
    yield "Largest norm of an update’s mean gradient", f"{ours.clip:g}", "no limit"
    if ours.trials != PAPER.trials:
        yield "Trials", f"{ours.trials:,}", f"{PAPER.trials:,}"


def _thousands(trials: float | None) -> int | None:
    return None if trials is None else int(round(trials, -3))


def _speed(results: Summary) -> Rows:
    for key, condition in CONDITIONS.items():
        end = results.scores["trained"][key]
        trials = _thousands(results.trials_to_criterion[key]), PAPER.trials_to_learn[key]
        wrong = decimal((1 - end.accuracy) * end.n, 1), decimal(PAPER.wrong_at_end[key], 1)
        yield condition.name, decimal(results.mean_slopes[key], 2), *trials, *wrong


def _slope_tests(results: Summary) -> Rows:
    for effect, theirs in PAPER.slopes.items():
        yield effect, str(getattr(results.slopes, effect)), str(theirs)


def _tests(results: Summary, analyses: Sequence[str], effects: Sequence[str]) -> Rows:
    for analysis in analyses:
        if ours := results.errors.get(analysis):
            for effect in effects:
                theirs = str(PAPER.errors[analysis][effect]) if analysis in PAPER.errors else None
                yield analysis, effect, str(getattr(ours, effect)), theirs


def _last_phoneme(results: Summary) -> Rows:
    for key, it in results.last_phoneme.items():
        shares = (
            percent(n / it.errors, 0) if it.errors else None for n in (it.nominative, it.last)
        )
        yield CONDITIONS[key].name, it.errors, *shares


def _still_wrong(results: Summary) -> Rows:
    for it in results.still_wrong[:_MOST_SHOWN]:
        form = Cell(it.form, link=("decline", {"q": it.noun}))
        yield form, it.said, it.cell, CONDITIONS[it.condition].name, it.runs


def _with_interval(score: Score | None) -> Cell | None:
    if score is None:
        return None
    text = f"{score.accuracy:.0%} ({score.low * 100:.0f}\xa0to\xa0{score.high * 100:.0f})"
    return Cell(text, round(score.accuracy, 6))


def _generalisation(report: Report, results: Summary) -> None:
    columns = {test: TESTS[test] for test in results.tests} | {"unattested": "Never seen"}
    scores = {forms: results.scores[forms] | results.baselines.get(forms, {}) for forms in columns}
    rows = (
        (
            CONDITIONS[key].name if key in CONDITIONS else key,
            *(_with_interval(scores[forms].get(key)) for forms in results.tests),
            percent(PAPER.generalisation.get(key), 0),
            _with_interval(scores["unattested"].get(key)),
        )
        for key in scores["withheld"]
    )
    *tests, unattested = (f"{name} ({scores[it]['form'].n:,})" for it, name in columns.items())
    report.table("new-forms", rows, [*tests, f"Paper ({PAPER.withheld})", unattested])


def _preliminary(results: Summary) -> Rows:
    for it in results.preliminary or ():
        learnt = crossings(results, it.curves)
        trials = _thousands(fmean(learnt) if learnt else None)
        right = (percent(fmean(it.tests[test])) for test in TESTS)
        yield f"{it.nouns} nouns", len(it.curves), trials, *right


def report(export: Export, edition: str = "") -> Report:
    results = summary(export)
    report = Report("serbian", asdict(results), verdicts(results))
    report.table("corpus", _corpus(results.corpus))
    report.table("regime", _regime(results.settings))
    report.table("speed", _speed(results))
    report.table("slope-tests", _slope_tests(results))
    report.table("error-tests", _tests(results, ("all", "no_accusative"), _EFFECTS))
    report.table("last-phoneme", _last_phoneme(results))
    report.table("still-wrong", _still_wrong(results))
    _generalisation(report, results)
    untrained = ("strict_at_end", "withheld", "withheld_at_end")
    report.table("new-form-tests", _tests(results, untrained, (*_EFFECTS, "contrast")))
    if results.preliminary:
        report.table("preliminary", _preliminary(results), TESTS.values())
    charts.add_to(report, results)
    return report
