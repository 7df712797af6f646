"""Tables 1 and 2 and Figures 2 and 3: how well the four models do."""

from genus.output.exhibits import SERIES_COLOURS, Rows, Traces, series
from genus.output.tables import Cell, decimal, percent
from genus.studies.french.labels import short_title, tick
from genus.studies.french.published import PUBLISHED, RELEASED
from genus.studies.french.results import Agreement, Frequency, Totals
from genus.studies.report import Report, error_bars, score_cells

OUTCOMES = ("All four right", "One wrong", "Two wrong", "Three wrong", "All four wrong")


def _datasets(totals: Totals) -> Rows:
    for name, it in totals.datasets.items():
        letters = (decimal(it.letters[gender], 1) for gender in "fm")
        yield name, it.total + it.both, PUBLISHED.datasets.get(name), it.f, it.m, it.both, *letters


def _sizes(totals: Totals) -> Rows:
    for split, ours in totals.sizes.items():
        theirs = PUBLISHED.sizes[split]
        yield split.capitalize(), ours.total, theirs.total, ours.f, theirs.f, ours.m, theirs.m


def _accuracy(report: Report, totals: Totals) -> None:
    scores, stated, released = totals.accuracy, PUBLISHED.accuracy, RELEASED.accuracy
    rows = (
        (short_title(m), *score_cells(it), stated.get(m.split("-")[0]), percent(released.get(m)))
        for m, it in scores.items()
    )
    ours = {
        "style": "ours",
        "x": [it.accuracy for it in scores.values()],
        "y": list(map(tick, scores)),
        "error_x": error_bars(list(scores.values()), SERIES_COLOURS[0], thickness=2),
    }
    theirs = {"style": "theirs", "x": list(released.values()), "y": list(map(tick, released))}
    report.chart("accuracy", rows, [ours, theirs])


def _correctness(report: Report, counts: list[int]) -> None:
    published = [PUBLISHED.agreement.all_right, *[None] * 4]
    shares = (percent(count / sum(counts)) for count in counts)
    rows = zip(OUTCOMES, counts, shares, published, strict=True)
    report.chart("correctness", rows, [{"style": "bars", "y": counts}])


def _pairs(agreement: Agreement) -> Rows:
    for model, row in agreement.pairs.items():
        # Two coins agree half the time, so the shading starts there.
        cells = (Cell(f"{it:.2f}", round(it, 4), shade=max(0, 2 * it - 1)) for it in row.values())
        yield short_title(model), *cells


def _levels(ours: Agreement) -> Rows:
    yield "All four agree", percent(ours.unanimous), percent(PUBLISHED.agreement.unanimous, 0)
    yield "At least three agree", percent(ours.majority), percent(PUBLISHED.agreement.majority, 0)


def _deciles(frequency: Frequency) -> Rows:
    for band in frequency.deciles:
        scores = [band.scores[model] for model in frequency.top]
        right = (percent(it.accuracy) for it in scores)
        yield band.decile, decimal(band.lowest, 2), scores[0].n, percent(band.tested, 0), *right


def _decile_lines(frequency: Frequency) -> Traces:
    for number, model in enumerate(frequency.top):
        scores = [band.scores[model] for band in frequency.deciles]
        yield {
            "style": "line",
            "name": short_title(model),
            # Side by side, so that the intervals do not hide each other.
            "x": [band.decile + 0.08 * (number - 1.5) for band in frequency.deciles],
            "y": [it.accuracy for it in scores],
            "error_y": error_bars(scores, SERIES_COLOURS[number]),
            **series(number),
        }


def _runs(report: Report, totals: Totals) -> None:
    runs = totals.runs
    by_run = zip(*(it.errors for it in runs.values()), strict=True)
    rows = ((run, *errors) for run, errors in enumerate(by_run, 1))
    always = {"style": "always", "x": [it.always for it in runs.values()], "y": [*map(tick, runs)]}
    each = {
        "style": "each",
        "x": [errors for it in runs.values() for errors in it.errors],
        "y": [tick(model) for model, it in runs.items() for _ in it.errors],
    }
    report.chart("runs", rows, [always, each], further=map(short_title, runs))


def _stability(totals: Totals) -> Rows:
    ours = {short_title(model): it for model, it in totals.runs.items()}
    theirs = {f"Paper: {model.partition('-')[0]}": it for model, it in PUBLISHED.runs.items()}
    for name, it in (ours | theirs).items():
        yield name, decimal(it.mean, 1), decimal(it.median, 1), it.always, percent(it.share, 0)


def add_to(report: Report, totals: Totals) -> None:
    agreement, frequency = totals.agreement, totals.frequency
    if totals.datasets:
        report.table("datasets", _datasets(totals))
    report.table("sizes", _sizes(totals))
    _accuracy(report, totals)
    _correctness(report, agreement.by_models_wrong)
    report.table("pairs", _pairs(agreement), map(short_title, agreement.pairs))
    report.table("levels", _levels(agreement))
    models = map(short_title, frequency.top)
    report.chart("frequency", _deciles(frequency), _decile_lines(frequency), further=models)
    _runs(report, totals)
    report.table("stability", _stability(totals))
