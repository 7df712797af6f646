"""The French study: our four LSTMs beside the paper's."""

from dataclasses import asdict
from typing import Any

from app.explore.comparison import compare
from app.explore.comparison_chart import overlay_figure, overlay_table
from app.exports import Export
from app.networks.curves import settles_at
from app.output.figure import Chart
from app.output.tables import Table
from app.refusals import NotFound
from app.studies.french import charts as figures
from app.studies.french import error_tables, performance_tables, time_course_tables
from app.studies.french.discrepancies import discrepancies
from app.studies.french.published import PUBLISHED, RELEASED
from app.studies.french.verdicts import verdicts
from app.studies.report import Report

RESULTS = "study.json"
# The totals of the paper's edition, kept beside the open edition's models.
PAPER_RESULTS = "paper-study.json"
FIRST_LIVE_FIGURE = 5


def _editions(export: Export) -> dict[str, dict[str, Any]]:
    """The totals that the export has, the paper's first."""
    found = [export.json(name) for name in (PAPER_RESULTS, RESULTS) if export.has(name)]
    return {results["edition"]: results for results in found or [export.json(RESULTS)]}


def _live_figures(export: Export) -> tuple[dict[str, Chart], list[dict[str, Any]]]:
    """Figures 5 to 8, run through the networks being served, and what each one measures."""
    charts, measures = {}, []
    for number, example in enumerate(export.language.comparisons, FIRST_LIVE_FIGURE):
        comparison = compare(export, example.nouns, example.model)
        table = overlay_table(comparison)
        caption = f"Figure {number}. {example.title}. {table.caption}"
        charts[f"figure-{number}"] = Chart(
            overlay_figure(comparison), Table(caption, table.columns, table.rows)
        )
        (pair,) = comparison.pairs
        measures.append({
            "figure": number,
            "nouns": example.nouns,
            "model": example.model,
            "parts": pair.parts,
            "distance": pair.distance,
            "feminine": [noun.trace.curve.p["f"] for noun in comparison.nouns],
            "settles": [settles_at(noun.trace.curve) for noun in comparison.nouns],
        })  # fmt: skip
    return charts, measures


def report(export: Export, edition: str = "") -> Report:
    editions = _editions(export)
    edition = edition or next(iter(editions))
    if edition not in editions:
        raise NotFound(f"These models have no results for the {edition} edition.")
    live, measures = _live_figures(export)
    results = {
        **editions[edition],
        "editions": list(editions),
        "served": export.json(RESULTS)["edition"],
        "comparisons": measures,
        "published": PUBLISHED,
        "released": RELEASED,
    }
    tables = {
        **performance_tables.tables(results),
        **error_tables.tables(results),
        **time_course_tables.tables(results),
    }
    if "paper" in editions:
        tables["discrepancies"] = discrepancies(editions["paper"])
    charts = {name: Chart(figure, tables.pop(name)) for name, figure in figures.of(results).items()}
    judged = verdicts(results)
    results["verdicts"] = {name: asdict(verdict) for name, verdict in judged.items()}
    return Report(results, tables, charts | live, judged)
