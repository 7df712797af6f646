"""The French study: our four LSTMs beside the paper's."""

from dataclasses import dataclass, replace

from msgspec.structs import asdict

from genus.explore.comparison import compare, overlay_figure, overlay_table
from genus.exports import Export
from genus.networks.curves import paper_twin, settles_at
from genus.output.figure import Chart
from genus.refusals import NotFound
from genus.studies.french import charts as figures
from genus.studies.french import error_tables, performance_tables, time_course_tables
from genus.studies.french.discrepancies import discrepancies
from genus.studies.french.published import PUBLISHED, RELEASED
from genus.studies.french.results import PAPER_RESULTS, RESULTS, Totals
from genus.studies.french.verdicts import verdicts
from genus.studies.illustration import illustration
from genus.studies.report import Report

FIRST_LIVE_FIGURE = 5


@dataclass(frozen=True)
class Measure:
    figure: int
    nouns: tuple[str, ...]
    model: str
    parts: int | None
    distance: float
    feminine: list[list[float]]
    settles: list[int]


def _live_figures(export: Export) -> tuple[dict[str, Chart], list[Measure]]:
    """Figures 5 to 8, drawn by the served networks that have the paper's loss."""
    charts, measures = {}, []
    for number, example in enumerate(export.language.comparisons, FIRST_LIVE_FIGURE):
        comparison = compare(
            export, example.nouns, paper_twin(export, example.model) or example.model
        )
        table, (pair,) = overlay_table(comparison), comparison.pairs
        table = replace(
            table, caption=f"Figure {number}. {example.title}. {table.caption}", note=""
        )
        charts[f"figure-{number}"] = Chart(overlay_figure(comparison), table)
        curves = [noun.trace.curve for noun in comparison.nouns]
        paths = [curve.p["f"] for curve in curves], [settles_at(curve) for curve in curves]
        measures.append(
            Measure(number, example.nouns, example.model, pair.parts, pair.distance, *paths)
        )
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
    tables = {
        **performance_tables.tables(totals),
        **error_tables.tables(totals),
        **time_course_tables.tables(totals),
    }
    if "paper" in editions:
        tables["discrepancies"] = discrepancies(editions["paper"])
    charts = {name: Chart(figure, tables.pop(name)) for name, figure in figures.of(totals).items()}
    distances = {it.figure: it.distance for it in measures}
    leans = {ending: illustration(export, ending).p["f"][-1] for ending in PUBLISHED.rivals}
    return Report(results, tables, charts | live, verdicts(totals, distances, leans))
