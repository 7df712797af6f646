"""The German study: fifty words and one small decision tree."""

from app.exports import Export
from app.output.figure import Chart
from app.sheets.tree import Tree
from app.sheets.tree_chart import tree_chart
from app.studies.german import tables
from app.studies.german.charts import frontier_figure, genders_figure
from app.studies.german.published import PUBLISHED
from app.studies.german.verdicts import verdicts
from app.studies.report import Report

RESULTS = "study.json"


def _gender_shares(results: tables.Results) -> dict[str, dict[str, dict[str, float]]]:
    def published(source: str, unit: str) -> dict[str, float]:
        return {gender: share for gender, (_, share) in PUBLISHED[source][unit].items()}

    return {
        label: {
            "ours": tables.gender_shares(results, unit),
            "post": published("genders", unit),
            reference: published("reference", unit),
        }
        for unit, label, reference in (
            ("nouns", "by noun", "Fedden"),
            ("tokens", "by use", "CELEX"),
        )
    }


def report(export: Export, edition: str = "") -> Report:
    results, language = export.json(RESULTS), export.language
    trees = {row["budget"]: Tree.from_json(row["tree"]) for row in results["frontier"]}
    final = trees[results["choice"]["budget"]]
    frontier = frontier_figure(
        results["frontier"],
        {budget: usage for budget, (_, usage, _) in PUBLISHED["frontier"].items()},
        results["scores"]["baseline"]["usage"]["accuracy"],
        PUBLISHED["rich_model"],
    )
    charts = {
        "genders": Chart(
            genders_figure(_gender_shares(results), language), tables.genders(results)
        ),
        "frontier": Chart(frontier, tables.frontier(results)),
        "tree": tree_chart(final, language, f"The fitted tree, with {final.leaves} leaves"),
    }
    for budget, tree in trees.items():
        caption = f"The tree for a budget of {budget} leaves"
        charts[f"tree-{budget}"] = tree_chart(tree, language, caption)
    return Report(
        {**results, "leaves": final.leaves, "published": PUBLISHED},
        tables.tables(results),
        charts,
        verdicts(results, final),
    )
