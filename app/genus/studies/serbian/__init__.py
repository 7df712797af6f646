"""The Serbian study: where does gender come from? (Mirković, MacDonald and Seidenberg)."""

from msgspec.structs import asdict

from genus.exports import Export
from genus.studies.report import Report
from genus.studies.serbian import charts, tables
from genus.studies.serbian.summary import summary
from genus.studies.serbian.verdicts import verdicts


def report(export: Export, edition: str = "") -> Report:
    results = summary(export)
    report = Report("serbian", asdict(results), verdicts(results))
    tables.add_to(report, results)
    charts.add_to(report, results)
    return report
