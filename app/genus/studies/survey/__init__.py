"""The studies' questions, put to any language in the same way.

What the guesser, the networks and the sheets have measured is read from their own parts, so an
export without a survey still answers most questions.
"""

from collections.abc import Collection, Mapping
from itertools import cycle

from genus.exports import Export, Score
from genus.guesser.results import results_of
from genus.languages import Language
from genus.languages.genders import MARKERS
from genus.lexicon import lexicon_of
from genus.networks.predictions import NO_PREDICTION, predictions_of
from genus.networks.symbols import model_title
from genus.output.exhibits import MUTED, SERIES_COLOURS, SERIES_DASHES, Chart, Rows, plain
from genus.output.tables import Cell, ending_cell, gender_cell, isolated, percent
from genus.sheets.catalogue import DEFAULT_SIZE, index_of
from genus.sheets.frontier_chart import frontier_chart
from genus.studies.judging import Outcome, share
from genus.studies.report import Report, error_bars, score_cells
from genus.studies.survey.results import SURVEY, Side, Survey

# Each method's colour, and how far it is drawn from its language's line.
_METHODS = {
    "commonest gender": (MUTED, 0),
    "endings": (SERIES_COLOURS[1], 0.13),
    "guesser": (SERIES_COLOURS[0], -0.13),
}


def _survey_of(export: Export) -> Survey | None:
    return export.record(SURVEY, Survey) if export.has(SURVEY) else None


def _beats(one: Score, other: Score) -> Outcome:
    first, second = (share(each.accuracy * each.n, each.n) for each in (one, other))
    return (first - second).above()


def _network_scores(export: Export) -> dict[str, Score]:
    predictions, scores = predictions_of(export), {}
    for model in export.language.models:
        said = predictions.predicted[model][0]
        if asked := int((chosen := predictions.is_test & (said != NO_PREDICTION)).sum()):
            right = share(int((said == predictions.truth)[chosen].sum()), asked)
            scores[model] = Score(right.value, right.low, right.high, asked)
    return scores


def _methods(
    test: Mapping[str, Score], networks: Mapping[str, Score], survey: Survey | None
) -> Rows:
    scores = {method: test[method] for method in _METHODS}
    scores |= {f"LSTM: {model_title(m).lower()}": it for m, it in networks.items()}
    if survey:
        small = f"LSTM of {survey.networks_nouns:,} nouns"
        scores |= {f"{small}: {model_title(m).lower()}": it for m, it in survey.networks.items()}
    return [(name, *score_cells(score), score.n) for name, score in scores.items()]


def _affixes(report: Report, language: Language, side: Side, *, last: bool) -> None:
    rows = (
        (
            ending_cell(it.letters) if last else Cell(isolated(f"{it.letters}-"), it.letters),
            gender_cell(language.gender(it.gender)),
            Cell(it.example, noun=it.example),
            it.nouns,
            percent(it.agreeing, 0),
            percent(it.accuracy),
        )
        for it in side.affixes
    )
    kind = "ending" if last else "beginning"
    report.table("survey-{kind}s", rows, kind=kind, Kind=kind.title(), start=side.by_letters[0])


def _columns(survey: Survey) -> Rows:
    for it in survey.columns:
        accuracies = (score.accuracy for score in (it.alone, it.form, it.both))
        yield it.name, *map(percent, (*accuracies, it.gain.value, it.gain.low, it.gain.high))


def _letters(report: Report, key: str, sides: Mapping[str, Side]) -> None:
    """A line for each side, which begins at no letters."""
    traces = (
        {
            "style": "line",
            "name": plain(name),
            "x": list(range(len(side.by_letters))),
            "y": [each.accuracy for each in side.by_letters],
            "line": {"color": colour, "dash": dash},
            "marker": {"symbol": symbol},
            "error_y": error_bars(side.by_letters, colour),
        }
        # Their lengths differ, so lines that share a colour differ in dash and marker.
        for (name, side), colour, dash, symbol in zip(
            sides.items(), cycle(SERIES_COLOURS), cycle(SERIES_DASHES[:5]), cycle(MARKERS)
        )
    )
    rows = (
        (name, size, *score_cells(score))
        for name, side in sides.items()
        for size, score in enumerate(side.by_letters)
    )
    report.chart(key, rows, traces, {"height": 340 + 16 * len(sides)})


def _languages(report: Report, served: Collection[Export], needed: Mapping[Export, str]) -> None:
    """`needed` has the letters that tell a language's gender, such as "last 3"."""
    tests = {export: results_of(export).scores["test"] for export in served}
    ranked = sorted(served, key=lambda export: -tests[export]["guesser"].accuracy)
    places = list(range(len(ranked)))
    traces = (
        {
            "style": method,
            "x": [tests[it][method].accuracy for it in ranked],
            "y": [place + shift for place in places],
            "marker": {"color": colour},
            "error_x": error_bars([tests[it][method] for it in ranked], colour),
        }
        for method, (colour, shift) in _METHODS.items()
    )
    rows = (
        (
            Cell(it.language.name, link=("study", {"lang": it.language.code})),
            len(it.language.genders),
            results_of(it).known,
            *(percent(tests[it][method].accuracy) for method in ("commonest gender", "endings")),
            *score_cells(tests[it]["guesser"]),
            needed.get(it),
        )
        for it in ranked
    )
    names = [f"{plain(it.language.name)}<br>{needed.get(it, '')}" for it in ranked]
    y = {"tickvals": places, "ticktext": names, "range": [len(ranked) - 0.5, -0.5]}
    report.chart("languages", rows, traces, {"yaxis": y, "height": 130 + 46 * len(ranked)})


def side_by_side(exports: Collection[Export]) -> dict[str, Chart]:
    """Of each language this reads two small files, and no dictionary or model."""
    report, sides, needed = Report("survey"), {}, {}
    for export in exports:
        if survey := _survey_of(export):
            leads = _beats(survey.beginnings.enough.score, survey.endings.enough.score) == "held"
            end, side = ("first", survey.beginnings) if leads else ("last", survey.endings)
            sides[export.language.name + ", first letters" * leads] = side
            if side.enough.letters:
                needed[export] = f"{end} {side.enough.letters}"
    _languages(report, exports, needed)
    if sides:
        _letters(report, "letters", sides)
    return report.charts


def report(export: Export) -> Report:
    language, test = export.language, results_of(export).scores["test"]
    survey, networks = _survey_of(export), _network_scores(export)
    results = {
        "guesser": test["guesser"],
        "commonest": test["commonest gender"],
        "form_tells": _beats(test["guesser"], test["commonest gender"]),
        "networks": networks,
        "sheet": index_of(export).sheets[DEFAULT_SIZE],
        "measured": survey,
        "dictionary": len(lexicon_of(export)),
    }
    report = Report("survey", results)
    report.table("survey-methods", _methods(test, networks, survey))
    report.charts["survey-memory"] = frontier_chart(export, DEFAULT_SIZE, "./sheet?size={}".format)
    if survey:
        last, first = survey.endings.enough, survey.beginnings.enough
        end_wins = _beats(last.score, first.score)
        report.results |= {"last": last, "first": first, "end_wins": end_wins}
        sides = {"Last letters": survey.endings, "First letters": survey.beginnings}
        _letters(report, "survey-letters", sides)
        if last.letters and survey.endings.affixes:
            _affixes(report, language, survey.endings, last=True)
        if first.letters and survey.beginnings.affixes and end_wins != "held":
            _affixes(report, language, survey.beginnings, last=False)
        if survey.columns:
            report.table("survey-columns", _columns(survey))
    return report
