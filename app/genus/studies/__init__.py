"""The three studies as reports: our results beside the published ones."""

import importlib

from genus.exports import Export
from genus.studies import guesser, survey
from genus.studies.report import Report


def study_of(export: Export, edition: str) -> Report:
    """The language's own study, the survey, and the guesser."""
    report = Report(export.language.slug)
    if export.language.has_study:
        module = importlib.import_module(f"{__name__}.{export.language.slug}")
        report = module.report(export, edition)
    report.include(survey.report(export))
    report.include(guesser.report(export))
    return report
