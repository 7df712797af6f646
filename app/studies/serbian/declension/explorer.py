"""From typed text to a noun's forms as the networks say them, for the page and its JSON twin."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any

from rapidfuzz.distance import Postfix

from app.exports import Export
from app.lexicon import Entry, lexicon_of
from app.lexicon.matching import matches
from app.lexicon.reading import Typed, in_script
from app.refusals import NotFound
from app.studies.serbian.declension.cells import CELL_BY_KEY, CELLS, Cell
from app.studies.serbian.declension.corpus import Lemma, corpus_of
from app.studies.serbian.declension.inputs import CONDITIONS
from app.studies.serbian.declension.phonology import Unpronounceable, syllabify
from app.studies.serbian.declension.production import Attempt, produce

_OFFERED = 6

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


def decline(
    export: Export, typed: Typed, gender: str = "", animate: bool | None = None
) -> Declension:
    """`gender` and `animate` replace what the networks are told."""
    found = matches(lexicon_of(export), typed)
    if not found:
        word = in_script(export.language, typed.word, typed.second_script)
        raise NotFound(f"“{word}” is not in the dictionary, so Genus has no forms for it.")
    entry, corpus = found[0].entry, corpus_of(export)
    if (lemma := corpus.get(entry.noun)) is None:
        return Declension(entry, reason=_why_not(entry, len(corpus)))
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
        syllabify(entry.noun)
    except Unpronounceable as misfit:
        return f"{reason} Nor could they say it: it {misfit}."
    return f"{reason} All of theirs are Ekavian." if "ijekavian" in entry.flags else reason


def known_instead(export: Export, word: str, gender: str = "") -> list[Lemma]:
    """Study nouns that begin with the word, then those of its gender that end most like it."""
    word = word.lower()

    def likeness(lemma: Lemma) -> tuple[bool, bool, int, int]:
        ending = Postfix.similarity(lemma.noun, word)
        return lemma.noun.startswith(word), lemma.gender == gender, ending, sum(lemma.counts)

    return sorted(corpus_of(export).values(), key=likeness, reverse=True)[:_OFFERED]


def as_record(declension: Declension, opened: str) -> dict[str, Any]:
    """The API's object. Only the cell named by `opened` comes with its syllables."""
    entry, lemma, told = declension.entry, declension.lemma, declension.told

    def produced(key: str, cell: Cell) -> dict[str, Any]:
        attempt = declension.attempts[key][cell.index]
        record: dict[str, Any] = {"form": attempt.text, "right": attempt.right}
        if cell.key == opened:
            record["syllables"] = [list(map(asdict, each)) for each in attempt.syllables()]
        return record

    def described(cell: Cell) -> dict[str, Any]:
        record: dict[str, Any] = {"cell": cell.key, "form": entry.paradigm[cell.index]}
        if lemma:
            record["status"], record["count"] = lemma.status(cell.index), lemma.counts[cell.index]
            record["networks"] = {key: produced(key, cell) for key in CONDITIONS}
        return record

    return {
        "noun": entry.noun,
        "genders": entry.genders,
        "in_study": lemma is not None,
        "reason": declension.reason or None,
        "input": {"gender": told.gender, "animate": told.animate} if told else None,
        "cells": [described(cell) for cell in CELLS if entry.paradigm[cell.index]],
    }
