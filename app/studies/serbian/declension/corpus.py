"""The study corpus: the nouns that the networks know, and which of their forms they were shown."""

from dataclasses import dataclass

from app.exports import Export, cached_on_export

CORPUS = "corpus.json"


@dataclass(frozen=True)
class Lemma:
    # Its place in the corpus, and so its input unit.
    unit: int
    noun: str
    gender: str
    animate: bool
    gloss: str
    pattern: str
    # How it came into the corpus: random, rarer or example.
    drawn: str
    # One for each cell; empty where the noun has no such form.
    forms: tuple[str, ...]
    # Uses in two million words; 0 for a form that is not attested.
    counts: tuple[int, ...]
    # The cell kept back for the test, and the one kept back while choosing settings.
    withheld: int | None
    validation: int | None

    def status(self, cell: int) -> str:
        """Whether the networks were trained on a cell, and if not, why."""
        if cell == self.withheld:
            return "withheld"
        return "trained" if self.counts[cell] else "unattested"


@cached_on_export
def corpus_of(export: Export) -> dict[str, Lemma]:
    return {
        row["noun"]: Lemma(**row | {"forms": tuple(row["forms"]), "counts": tuple(row["counts"])})
        for row in export.json(CORPUS)["lemmas"]
    }
