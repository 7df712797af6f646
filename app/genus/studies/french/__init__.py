"""The French study: our four LSTMs beside the paper's."""

from dataclasses import replace
from typing import Any

from msgspec.structs import asdict

from genus.explore.comparison import compare, overlay_figure, overlay_table
from genus.exports import Export
from genus.networks.curves import paper_twin, settles_at
from genus.output.exhibits import Chart
from genus.refusals import NotFound
from genus.studies.french import errors, performance, time_course
from genus.studies.french.published import PUBLISHED, RELEASED
from genus.studies.french.results import PAPER_RESULTS, RESULTS, Totals
from genus.studies.french.verdicts import verdicts
from genus.studies.report import Report, illustration

FIRST_LIVE_FIGURE = 5


def _live_figures(export: Export) -> tuple[dict[str, Chart], list[dict[str, Any]]]:
    """Figures 5 to 8 with their measures, from the served networks that have the paper's loss."""
    charts, measures = {}, []
    for number, example in enumerate(export.language.comparisons, FIRST_LIVE_FIGURE):
        model = paper_twin(export, example.model) or example.model
        comparison = compare(export, example.nouns, model)
        table, (pair,) = overlay_table(comparison), comparison.pairs
        table = replace(table, caption=f"Figure {number}. {example.title}. {table.caption}")
        charts[f"figure-{number}"] = Chart(overlay_figure(comparison), table)
        measure = {
            "figure": number,
            "nouns": example.nouns,
            "model": example.model,
            "parts": pair.parts,
            "distance": pair.distance,
            "feminine": [noun.trace.curve.p["f"] for noun in comparison.nouns],
            "settles": [settles_at(noun.trace.curve) for noun in comparison.nouns],
        }
        measures.append(measure)
    return charts, measures


def report(export: Export, edition: str = "") -> Report:
    served = export.record(RESULTS, Totals)
    stored = [export.record(PAPER_RESULTS, Totals)] if export.has(PAPER_RESULTS) else []
    editions = {totals.edition: totals for totals in (*stored, served)}
    totals = editions.get(edition or next(iter(editions)))
    if totals is None:
        raise NotFound(f"These models have no results for the {edition} edition.")
    live, measures = _live_figures(export)
    results = asdict(totals) | {
        "illustration": illustration(export, "nation"),
        "editions": list(editions),
        "served": served.edition,
        "comparisons": measures,
        "published": PUBLISHED,
        "released": RELEASED,
    }
    distances = {it["figure"]: it["distance"] for it in measures}
    leans = {ending: illustration(export, ending)["p"]["f"][-1] for ending in PUBLISHED.rivals}
    report = Report("french", results, verdicts(totals, distances, leans), charts=live)
    for section in (performance, errors, time_course):
        section.add_to(report, totals)
    if paper := editions.get("paper"):
        histogram = paper.spelling.suffixes.histogram
        stated, lower = histogram(PUBLISHED.suffixes.frequent_from), histogram(5)
        report.table("discrepancies", stated=stated, lower=lower, train=paper.sizes["train"])
    return report
