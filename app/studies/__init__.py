"""The three studies as reports: our results beside the published ones."""

import importlib

from app.exports import Export, cached_on_export
from app.studies import guesser
from app.studies.report import Report


@cached_on_export
def study_of(export: Export, edition: str) -> Report:
    """The language's own study, followed by the guesser's evaluation."""
    own = Report({})
    if export.language.has_study:
        own = importlib.import_module(f"{__name__}.{export.language.slug}").report(export, edition)
    guessing = guesser.report(export)
    return Report(
        {**own.results, "guesser": guessing.results},
        {**own.tables, **guessing.tables},
        {**own.charts, **guessing.charts},
        {**own.verdicts, **guessing.verdicts},
    )
