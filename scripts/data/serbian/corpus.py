"""python -m scripts.data.serbian.corpus: rebuild the study's corpus from the lexicon's sources.

The corpus is a file of its own, so that a correction to the lexicon does not outdate the runs.
"""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from statistics import mean

from genus.languages.serbian import SERBIAN
from genus.lexicon import Entry
from genus.lexicon.entry import ALTERNATIVE
from genus.studies.serbian.declension.corpus import Corpus, Lemma
from genus.studies.serbian.declension.inputs import PLURAL
from scripts.data.corrections import read_table
from scripts.data.serbian import sample
from scripts.data.serbian.attestation import cell_counts, shared_spellings
from scripts.data.serbian.collectives import SERVED
from scripts.data.serbian.lexicon import LABELS, nouns_and_words
from scripts.data.serbian.sources import CONCRETENESS
from scripts.export import to_json
from scripts.serbian.items import CORPUS_FILE


def _abstract_words() -> dict[str, bool]:
    """Whether each word of the MRC norms is rated below their mean concreteness."""
    rows = csv.DictReader(io.StringIO(CONCRETENESS.read("concreteness_ratings.csv").decode()))
    ratings = {row["Word"].lower(): float(row["MRC"]) for row in rows if row["MRC"]}
    threshold = mean(ratings.values())
    return {word: rating < threshold for word, rating in ratings.items()}


def _genders_by_class(members: Iterable[tuple[str, str]]) -> dict[str, dict[str, int]]:
    counts = Counter(members)
    return {
        name: {gender: counts[name, gender] for gender in SERBIAN.genders}
        for name in sorted({name for name, _ in counts})
    }


def _with_usual_forms(entry: Entry, entries: Mapping[str, Entry]) -> Entry:
    """To the study, a collective is the plural that it stands for."""
    cells = entry.paradigm
    if SERVED in entry.flags:
        cells = cells[:PLURAL] + entries[entry.plurals[0]].paradigm[:PLURAL]
    return replace(entry, paradigm=tuple(cell.split(ALTERNATIVE)[0] for cell in cells))


def study_corpus(listed: Sequence[Entry]) -> Corpus:
    labels = {row["noun"]: row for row in read_table(LABELS / "corpus.tsv")}
    entries = {entry.noun: entry for entry in reversed(listed)}
    nouns = [_with_usual_forms(entries[noun], entries) for noun in labels]
    shared, abstract = shared_spellings(nouns, listed), _abstract_words()
    lemmas = [
        Lemma(
            unit=unit,
            noun=entry.noun,
            gender=entry.gender,
            animate=labels[entry.noun]["animate"] == "yes",
            gloss=labels[entry.noun]["gloss"],
            pattern=sample.pattern(entry),
            drawn=labels[entry.noun]["drawn"],
            forms=entry.paradigm,
            counts=cell_counts(entry, shared, labels[entry.noun]["drawn"] == "example"),
        )
        for unit, entry in enumerate(nouns)
    ]
    members = [("animate" if lemma.animate else "inanimate", lemma.gender) for lemma in lemmas]
    for lemma in lemmas:
        rated = labels[lemma.noun].get("neighbour", lemma.gloss.lower())
        members.append(("abstract" if abstract[rated] else "concrete", lemma.gender))
    produce = read_table(LABELS / "produce.tsv")
    members += [(row["kind"], entries[row["noun"]].gender) for row in produce]
    # The norms are for research only, so no single word's rating is kept.
    return Corpus(
        tuple(sample.with_tests(lemmas)),
        _genders_by_class(members),
        sum("neighbour" in row for row in labels.values()),
    )


if __name__ == "__main__":
    CORPUS_FILE.write_bytes(to_json(study_corpus(nouns_and_words()[0])))
