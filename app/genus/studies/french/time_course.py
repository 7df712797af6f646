"""Tables 6 and 7, Figures 9 and 10, and the suffix boundary: each for spelling and for sound."""

from dataclasses import replace
from itertools import pairwise
from statistics import fmean

from genus.output.exhibits import Rows, Traces, plain, series
from genus.output.tables import Cell, Table, Value, decimal, percent
from genus.studies.french.labels import WORDS, ending_in, p_value
from genus.studies.french.published import PUBLISHED
from genus.studies.french.results import FORMS, Course, Dispersion, Form, Suffixes, Totals
from genus.studies.judging import SIGNIFICANT
from genus.studies.report import Report

TERMS = {"entropy": "Entropy", "frequency": "Log count", "interaction": "Entropy × log count"}


def _span(*values: float, shape: str = ".2f") -> str:
    ends = dict.fromkeys(format(end, shape) for end in (min(values), max(values)))
    return " to ".join(ends).replace("-", "−")


def _glms(report: Report, found: Dispersion, form: Form) -> None:
    rows = []
    for fit in found.fits:
        ending = f"{fit.size} {WORDS[form]['unit']}{'s' * (fit.size > 1)}"
        for term, label in TERMS.items():
            it, theirs = fit.coefficients[term], PUBLISHED.dispersion[fit.size][term]
            values = decimal(it.value, 4), decimal(theirs, 4)
            rows.append((ending, label, *values, _span(it.low, it.high), p_value(it.p)))
    fitted = "; ".join(f"{fit.endings:,} endings, index {fit.index:.2f}" for fit in found.fits)
    report.table("{form}-glms", rows, fitted=fitted, **WORDS[form])


def _glms_over_runs(report: Report, course: Course, form: Form) -> None:
    by_loss = {loss: course.coefficients(loss) for loss in course.runs}
    rows = []
    for size, term in by_loss["last step"]:
        row: list[Value] = [size, TERMS[term], decimal(PUBLISHED.dispersion[size][term], 2)]
        for coefficients in by_loss.values():
            values = [it.value for it in coefficients[size, term]]
            found = sum(it.value > 0 and it.p < SIGNIFICANT for it in coefficients[size, term])
            row += [decimal(fmean(values), 2), _span(*values), found]
        rows.append(row)
    further = (f"{it.capitalize()}: {what}" for it in by_loss for what in ("mean", "range", "runs"))
    runs = len(course.runs["last step"])
    report.table("{form}-glms-runs", rows, further, runs=runs, p=SIGNIFICANT, **WORDS[form])


def _endings(found: Dispersion, form: Form) -> Rows:
    for it in sorted(found.endings, key=lambda it: -it.nouns):
        yield ending_in(form, it.ending), it.nouns, decimal(it.entropy), decimal(it.dispersion)


def _scatter(found: Dispersion, form: Form) -> Traces:
    endings = found.endings
    yield {
        "style": "endings",
        "x": [it.entropy for it in endings],
        "y": [it.dispersion for it in endings],
        "text": [f"{plain(ending_in(form, it.ending).text)}: {it.nouns} nouns" for it in endings],
        "marker": {"size": [round(4 + it.nouns**0.5, 1) for it in endings]},
    }
    for number, line in enumerate(found.fitted):
        yield {
            "style": "fitted",
            "name": f"{line.nouns} nouns",
            "x": line.entropy,
            "y": line.dispersion,
            "line": series(number)["line"],
        }


def _histogram(report: Report, key: str, suffixes: Suffixes, form: Form, fewest: int) -> None:
    it = suffixes.histogram(fewest)
    bins = [f"{low:g}–{high:g}" for low, high in pairwise(suffixes.bins)]
    bars = [
        {"style": "suffixed", "x": bins, "y": it.suffixed},
        {"style": "unsuffixed", "x": bins, "y": it.unsuffixed},
    ]
    rows = zip(bins, it.suffixed, it.unsuffixed, strict=True)
    report.chart(key, rows, bars, histogram=it, **WORDS[form])


def _logistic(suffixes: Suffixes) -> Rows:
    for term, label in ({"intercept": "Intercept"} | TERMS).items():
        it, theirs = suffixes.coefficients[term], PUBLISHED.suffixes.coefficients[term]
        test = decimal(it.error), decimal(it.z, 2), p_value(it.p)
        yield label, decimal(it.value, 4), decimal(theirs, 4), *test, _span(it.low, it.high)


def _boundaries(report: Report, course: Course, form: Form) -> None:
    for loss, runs in course.runs.items():
        it = runs[0].boundaries
        offsets = (Cell(f"{at:+d}".replace("-", "−") if at else "0", at) for at in it.offsets)
        rows = zip(offsets, map(percent, it.observed), map(percent, it.shuffled), strict=True)
        bars = [
            {"style": "observed", "x": it.offsets, "y": it.observed},
            {"style": "shuffled", "x": it.offsets, "y": it.shuffled},
        ]
        key = "{form}-boundaries" + "-every-step" * (loss == "every step")
        report.chart(key, rows, bars, nouns=it.nouns, **WORDS[form])


def _boundaries_over_runs(report: Report, totals: Totals) -> None:
    rows: list[tuple[Value, ...]] = []
    for form in FORMS:
        for loss, runs in totals[form].runs.items():
            found = [run.boundaries for run in runs]
            shares = [(it.at, it.by_chance.mean, it.inside, it.in_stem) for it in found]
            ranges = (_span(*each, shape=".1%") for each in zip(*shares, strict=True))
            beyond_chance = sum(it.at > it.by_chance.high for it in found)
            rows.append((f"{form.capitalize()}, {loss}", *ranges, beyond_chance))
    report.table("boundary-runs", rows, runs=len(runs))


def _without_paper(table: Table) -> Table:
    at = table.columns.index("Paper")
    rows = [[*row[:at], *row[at + 1 :]] for row in table.rows]
    return replace(table, columns=[name for name in table.columns if name != "Paper"], rows=rows)


def add_to(report: Report, totals: Totals) -> None:
    frequent = PUBLISHED.suffixes.frequent_from
    for form in FORMS:
        found, suffixes, words = totals[form].dispersion, totals[form].suffixes, WORDS[form]
        report.chart("{form}-dispersion", _endings(found, form), _scatter(found, form), **words)
        _glms(report, found, form)
        _glms_over_runs(report, totals[form], form)
        _histogram(report, "{form}-entropy", suffixes, form, 1)
        _histogram(report, "{form}-entropy-frequent", suffixes, form, frequent)
        report.table("{form}-logistic", _logistic(suffixes), nouns=suffixes.nouns, **words)
        _boundaries(report, totals[form], form)
    _boundaries_over_runs(report, totals)
    # The paper gives no figures for sound.
    for name in ("sound-glms", "sound-glms-runs", "sound-logistic"):
        report.tables[name] = _without_paper(report.tables[name])
