"""The Serbian study: where does gender come from? (Mirković, MacDonald and Seidenberg)."""

from app.exports import Export
from app.studies.report import Report
from app.studies.serbian.charts import curves_chart, errors_chart, meanings_chart
from app.studies.serbian.published import PUBLISHED
from app.studies.serbian.summary import summary
from app.studies.serbian.tables import tables
from app.studies.serbian.verdicts import verdicts


def report(export: Export, edition: str = "") -> Report:
    results = summary(export)
    corpus, errors = results["corpus"], results["errors"]
    counts = corpus["meanings"] | {"all nouns": corpus["genders"]}
    trials, midway = results["trials"], results["trials"][results["checkpoint"]]
    charts = {
        name: meanings_chart(
            caption, {each: counts[each] for each in classes}, PUBLISHED["meanings"]
        )
        for name, caption, classes in (
            (
                "meanings",
                "Gender by animacy and abstractness (the paper’s Figure 2)",
                ("animate", "inanimate", "abstract", "concrete", "all nouns"),
            ),
            ("produce", "Gender of fruits and vegetables (Figure 3)", ("fruit", "vegetable")),
        )
    }
    charts |= {
        name: curves_chart(caption, trials, results["curves"][forms], midway)
        for name, caption, forms in (
            ("learning", "Training forms right (Figure 5)", "trained"),
            ("generalisation", "Withheld forms right (Figure 7)", "withheld"),
        )
    }
    charts |= {
        name: errors_chart(f"{caption} after {midway:,} trials{figure}", errors[analysis]["runs"])
        for name, caption, figure, analysis in (
            ("errors", "Training forms wrong", " (Figure 6)", "all"),
            (
                "errors-no-accusative",
                "The same without masculine accusative singulars,",
                "",
                "no_accusative",
            ),
        )
    }
    return Report(results, tables(results), charts, verdicts(results))
