"""The study corpus as it is exported, with the totals behind the paper's Figures 2 and 3."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Mapping
from statistics import mean
from typing import Any

from app.lexicon import Entry
from app.studies.serbian.declension.corpus import Lemma
from scripts.data.corrections import read_table
from scripts.data.serbian import sample
from scripts.data.serbian.lexicon import LABELS
from scripts.data.serbian.sources import CONCRETENESS

# Nouns in each gender from the largest class, and as many from the others.
TEST_NOUNS, VALIDATION_NOUNS = 10, 20


def _lemmas(entries: Mapping[str, Entry], labels: Mapping[str, Mapping[str, str]]) -> list[Lemma]:
    drawn = sample.draw_nouns(entries)
    if differing := drawn.keys() ^ labels.keys():
        raise SystemExit(f"The draw and corpus.tsv differ in: {', '.join(sorted(differing))}.")
    nouns = [entries[noun] for noun in drawn]
    withheld = sample.draw_forms(nouns, TEST_NOUNS, "test")
    validation = sample.draw_forms(nouns, VALIDATION_NOUNS, "validation", withheld.items())
    return [
        Lemma(
            unit=unit,
            noun=entry.noun,
            gender=entry.gender,
            animate=labels[entry.noun]["animate"] == "yes",
            gloss=labels[entry.noun]["gloss"],
            pattern=sample.pattern(entry),
            drawn=drawn[entry.noun],
            forms=entry.paradigm,
            counts=sample.form_counts(entry),
            withheld=withheld.get(entry.noun),
            validation=validation.get(entry.noun),
        )
        for unit, entry in enumerate(nouns)
    ]


def _abstract_words() -> dict[str, bool]:
    """Whether each word of the MRC norms is rated below their mean concreteness."""
    rows = csv.DictReader(io.StringIO(CONCRETENESS.read("concreteness_ratings.csv").decode()))
    ratings = {row["Word"].lower(): float(row["MRC"]) for row in rows if row["MRC"]}
    threshold = mean(ratings.values())
    return {word: rating < threshold for word, rating in ratings.items()}


def _genders_by_class(members: Iterable[tuple[str, str]]) -> dict[str, dict[str, int]]:
    counts = Counter(members)
    return {
        name: {gender: counts[name, gender] for gender in sample.GENDER_TOTALS}
        for name in sorted({name for name, _ in counts})
    }


def study_corpus(entries: Mapping[str, Entry]) -> dict[str, Any]:
    labels = {row["noun"]: row for row in read_table(LABELS / "corpus.tsv")}
    lemmas, abstract = _lemmas(entries, labels), _abstract_words()
    members = [("animate" if lemma.animate else "inanimate", lemma.gender) for lemma in lemmas]
    for lemma in lemmas:
        rated = labels[lemma.noun].get("neighbour", lemma.gloss.lower())
        members.append(("abstract" if abstract[rated] else "concrete", lemma.gender))
    produce = read_table(LABELS / "produce.tsv")
    members += [(row["kind"], entries[row["noun"]].gender) for row in produce]
    return {
        "lemmas": lemmas,
        # The norms are for research only, so no single word's rating is kept.
        "meanings": _genders_by_class(members),
        "rated_by_neighbour": sum("neighbour" in row for row in labels.values()),
    }
