"""The German study: fifty words and one small decision tree."""

from msgspec.structs import asdict

from genus.exports import Export
from genus.sheets.tree import Tree
from genus.sheets.tree_chart import tree_chart
from genus.studies.german import exhibits
from genus.studies.german.published import PUBLISHED
from genus.studies.german.results import RESULTS, Experiment
from genus.studies.german.verdicts import verdicts
from genus.studies.illustration import illustration
from genus.studies.report import Report


def report(export: Export, edition: str = "") -> Report:
    results, language = export.record(RESULTS, Experiment), export.language
    trees = {row.budget: Tree.from_json(row.tree) for row in results.frontier}
    final = trees[results.choice.budget]
    charts = {"tree": tree_chart(final, language, f"The fitted tree, with {final.leaves} leaves")}
    for budget, tree in trees.items():
        caption = f"The tree for a budget of {budget} leaves"
        charts[f"tree-{budget}"] = tree_chart(tree, language, caption)
    quoted = {
        "leaves": final.leaves,
        "illustration": illustration(export, "Übung"),
        "published": PUBLISHED,
    }
    report = Report("german", asdict(results) | quoted, verdicts(results, final), charts=charts)
    exhibits.add_to(report, results)
    return report
