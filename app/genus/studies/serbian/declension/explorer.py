"""Asking the networks for a noun's forms: from typed text to each sound that they say."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from rapidfuzz.distance import Postfix

from genus.exports import Export, cached_on_export
from genus.lexicon import Entry
from genus.lookup.answers import Answer
from genus.networks.inference import open_session
from genus.refusals import NotFound
from genus.studies.serbian.declension import phonology
from genus.studies.serbian.declension.corpus import Lemma, lemmas_of
from genus.studies.serbian.declension.inputs import CELL_BY_KEY, CELLS, CONDITIONS, Cell, Condition
from genus.studies.serbian.declension.phonology import Attempt
from genus.studies.serbian.declension.results import Mistake, mistakes_of

_OFFERED = 6


@cached_on_export
def _session(export: Export, condition: Condition) -> Any:
    return open_session(export.read(condition.file))


def produce(export: Export, condition: Condition, lemma: Lemma) -> dict[int, Attempt]:
    """An attempt for each cell that the noun has, given the lemma's gender and animacy."""
    cells = [cell.index for cell in CELLS if lemma.forms[cell.index]]
    inputs = {
        "lemma": np.full(len(cells), lemma.unit, dtype=np.int64),
        "units": condition.encode(cells, lemma.gender, lemma.animate),
    }
    (activations,) = _session(export, condition).run(None, inputs)
    targets = (phonology.encode(lemma.forms[cell]) for cell in cells)
    attempts = map(Attempt, activations, phonology.nearest(activations), targets)
    return dict(zip(cells, attempts, strict=True))


# By condition, then by cell.
Attempts = dict[str, dict[int, Attempt]]


@dataclass(frozen=True)
class Declension:
    entry: Entry
    # None for a noun outside the study; `reason` then says why it cannot be produced.
    lemma: Lemma | None = None
    reason: str = ""
    # The lemma as the networks were told of it: its gender or animacy may be flipped.
    told: Lemma | None = None
    attempts: Attempts = field(default_factory=dict)
    # What they say when told the truth.
    usual: Attempts = field(default_factory=dict)
    # Whether the forms are by analogy, and not the dictionary's.
    guessed: bool = False

    @property
    def texts(self) -> list[str]:
        """The right forms, and all that the networks say."""
        said = (it.text for each in self.attempts.values() for it in each.values())
        return [*(self.lemma.forms if self.lemma else ()), *said]

    def changed(self, condition: str) -> list[int]:
        """The cells that a flipped input changes."""
        usual = self.usual[condition]
        return [
            cell for cell, it in self.attempts[condition].items() if it.text != usual[cell].text
        ]

    def opened(self, cell: str, condition: str) -> tuple[Cell, str]:
        """The cell to watch: the one asked for, else a changed or wrong one, else the longest."""
        asked = CELL_BY_KEY[cell].index if cell else None

        def interest(choice: tuple[int, str]) -> tuple[bool, bool, bool, int]:
            index, key = choice
            attempt = self.attempts[key][index]
            changed = attempt.text != self.usual[key][index].text
            return index == asked, changed, not attempt.right, len(attempt.phonemes)

        keys = [condition] if condition else list(CONDITIONS)
        index, key = max(((i, key) for key in keys for i in self.attempts[key]), key=interest)
        return CELLS[index], key


def _listed_noun(found: Answer) -> Entry | None:
    """A study noun that was typed as it stands, else the best reading that is a listed noun."""
    listed = [
        reading
        for reading in (found.reading, *found.rivals)
        if reading.source == "dictionary" and reading.entry.paradigm
        if found.is_noun or not reading.respelled
    ]
    if not listed:
        return None
    studied = lemmas_of(found.export)
    typed = (it for it in listed if it.entry.noun == found.typed.word and it.entry.noun in studied)
    return next(typed, listed[0]).entry


def _unlisted(found: Answer) -> Declension:
    """The forms that the noun's own page gives."""
    entry = found.analogy or found.entry
    if not entry.paradigm:
        word = found.written(found.typed.word)
        raise NotFound(f"Genus has no forms for “{word}”, and cannot guess them.")
    return Declension(entry, reason=_why_not(entry, len(lemmas_of(found.export))), guessed=True)


def decline(found: Answer, gender: str = "", animate: bool | None = None) -> Declension:
    """`gender` and `animate` replace what the networks are told."""
    export, entry = found.export, _listed_noun(found)
    if entry is None:
        return _unlisted(found)
    lemma = lemmas_of(export).get(entry.noun)
    if lemma is None or entry.homograph > 1:
        return Declension(entry, reason=_why_not(entry, len(lemmas_of(export))))
    told = replace(
        lemma, gender=gender or lemma.gender, animate=lemma.animate if animate is None else animate
    )
    usual = _attempts(export, lemma)
    return Declension(
        entry, lemma, "", told, usual if told == lemma else _attempts(export, told), usual
    )


def _attempts(export: Export, lemma: Lemma) -> Attempts:
    return {key: produce(export, condition, lemma) for key, condition in CONDITIONS.items()}


def _why_not(entry: Entry, known: int) -> str:
    reason = (
        f"The networks never see spelling: each of their {known} nouns has an input unit of its "
        "own, and this noun has none."
    )
    try:
        phonology.syllabify(entry.noun)
    except phonology.Unpronounceable as misfit:
        return f"{reason} Nor could they say it: it {misfit}."
    return f"{reason} All of theirs are Ekavian." if "ijekavian" in entry.flags else reason


def known_instead(export: Export, word: str, gender: str = "") -> list[Lemma]:
    """Study nouns that begin with the word, then those of its gender that end most like it."""
    word = word.lower()

    def likeness(lemma: Lemma) -> tuple[bool, bool, int, int]:
        ending = Postfix.similarity(lemma.noun, word)
        return lemma.noun.startswith(word), lemma.gender == gender, ending, sum(lemma.counts)

    return sorted(lemmas_of(export).values(), key=likeness, reverse=True)[:_OFFERED]


def recorded(export: Export, lemma: Lemma, cell: Cell, condition: str) -> dict[str, Mistake]:
    """By stage, what the study's runs made of a cell where any was wrong."""
    return {
        stage: mistake
        for stage, mistakes in mistakes_of(export).items()
        for mistake in mistakes
        if mistake.lemma is lemma and (mistake.cell, mistake.condition) == (cell.index, condition)
    }
