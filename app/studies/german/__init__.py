"""The German study: fifty words and one small decision tree."""

from msgspec.structs import asdict

from app.exports import Export
from app.output.figure import Chart
from app.sheets.tree import Tree
from app.sheets.tree_chart import tree_chart
from app.studies.german import tables
from app.studies.german.charts import frontier_figure, genders_figure
from app.studies.german.published import PUBLISHED
from app.studies.german.results import RESULTS, Experiment
from app.studies.german.verdicts import verdicts
from app.studies.illustration import illustration
from app.studies.report import Report


def report(export: Export, edition: str = "") -> Report:
    results, language = export.record(RESULTS, Experiment), export.language
    trees = {row.budget: Tree.from_json(row.tree) for row in results.frontier}
    final = trees[results.choice.budget]
    charts = {
        "genders": Chart(genders_figure(results), tables.genders(results)),
        "frontier": Chart(frontier_figure(results), tables.frontier(results)),
        "tree": tree_chart(final, language, f"The fitted tree, with {final.leaves} leaves"),
    }
    for budget, tree in trees.items():
        caption = f"The tree for a budget of {budget} leaves"
        charts[f"tree-{budget}"] = tree_chart(tree, language, caption)
    quoted = {
        "leaves": final.leaves,
        "illustration": illustration(export, "Übung"),
        "published": PUBLISHED,
    }
    return Report(
        asdict(results) | quoted, tables.tables(results), charts, verdicts(results, final)
    )
