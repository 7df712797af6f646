"""What the 15 training runs left in the export."""

from typing import Any, NamedTuple

from app.exports import Export, cached_on_export
from app.studies.serbian.declension.corpus import Lemma, corpus_of

RESULTS = "production.json"
MISTAKES = "production-mistakes.json"


class Mistake(NamedTuple):
    condition: str
    lemma: Lemma
    cell: int
    # The commonest wrong form, and how many runs got the cell wrong.
    said: str
    runs: int


@cached_on_export
def results_of(export: Export) -> dict[str, Any]:
    return dict(export.json(RESULTS))


@cached_on_export
def mistakes_of(export: Export) -> dict[str, list[Mistake]]:
    """By stage, those that most runs make first."""
    corpus = corpus_of(export)
    return {
        stage: sorted(
            (
                Mistake(condition, corpus[noun], cell, said, runs)
                for condition, rows in by_condition.items()
                for noun, cell, said, runs in rows
            ),
            key=lambda mistake: (-mistake.runs, mistake.lemma.unit, mistake.cell),
        )
        for stage, by_condition in export.json(MISTAKES).items()
    }
