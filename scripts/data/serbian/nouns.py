"""Apertium's nouns, each checked against the spelling dictionary and repaired from it."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from rapidfuzz.distance import Prefix

from genus.lexicon.keys import bare_letters
from genus.studies.serbian.declension.inputs import PLURAL
from scripts.data.serbian import apertium
from scripts.data.serbian.frequency import per_million
from scripts.data.serbian.hunspell import speller
from scripts.data.serbian.paradigms import (
    GENITIVE,
    NO_HINTS,
    Hints,
    Paradigm,
    from_forms,
    from_hints,
)


@dataclass(frozen=True)
class Noun:
    """One reading of a spelling: pas is two, the dog and the belt."""

    spelling: str
    gender: str
    animate: bool
    paradigm: Paradigm
    # The spelling dictionary's forms, with the variants that fill no cell; empty if it has none.
    forms: frozenset[str] = frozenset()
    glosses: tuple[str, ...] = ()


def declined(spelling: str, gender: str, animate: bool, hints: Hints = NO_HINTS) -> Noun:
    """A noun with the best paradigm that the two sources give."""
    own = from_hints(spelling, gender, hints)
    checked = [
        (paradigm, forms)
        for forms in speller().families(spelling)
        if (paradigm := from_forms(spelling, gender, animate, forms, hints, per_million()))
    ]
    if not checked or (own[PLURAL] and not own[0]):
        return Noun(spelling, gender, animate, own)
    paradigm, forms = max(checked, key=lambda found: len(set(found[0]) & set(own)))
    singular, plural = paradigm[:PLURAL], paradigm[PLURAL:]
    used = per_million()
    if own[GENITIVE] in used and singular[GENITIVE] not in used:
        singular = own[:PLURAL]
    # A plural that is spelled like a singular form (evra, sokola) is no evidence of its own use.
    in_use = own[PLURAL] in used and own[PLURAL] not in singular
    if not plural[0] or (in_use and plural[0] not in used):
        plural = own[PLURAL:]
    return Noun(spelling, gender, animate, singular + plural, forms)


def _readings(listing: apertium.Listing, glosses: list[str]) -> Iterator[Noun]:
    for spelling in listing.cells[0] or listing.cells[PLURAL]:
        # Where a listing mixes two spellings, each keeps the forms that begin like it.
        rivals = set(listing.cells[0] or listing.cells[PLURAL]) - {spelling}
        hints: Hints = listing.cells
        for rival in rivals:
            hints = [
                [form for form in cell if not _nearer(form, rival, spelling)] for cell in hints
            ]
        noun = declined(spelling, listing.gender, listing.animate, hints)
        yield replace(noun, glosses=tuple(glosses))


def _nearer(form: str, rival: str, spelling: str) -> bool:
    return Prefix.similarity(form, rival) > Prefix.similarity(form, spelling)


def _misspelt(word: str, known: Collection[str], shortened: Collection[str]) -> bool:
    """Whether a long word is a known one with an inner letter lost, added or swapped."""
    inner = range(2, len(word) - 2)
    return len(word) > 6 and (
        word in shortened
        or any(word[:i] + word[i + 1 :] in known for i in inner if word[i] != "j")
        or any(word[:i] + word[i + 1] + word[i] + word[i + 2 :] in known for i in inner)
    )


def _unadapted(noun: Noun) -> bool:
    """Whether a word is spelled as in English: show, lounge, mobbing."""
    silent_e = noun.gender == "m" and noun.spelling.endswith("e")
    return silent_e or bool(re.search(r"[qwxy]|ck|([^o])\1", noun.spelling))


def apertium_nouns() -> list[Noun]:
    """The nouns of both written standards."""
    listings = list(dict.fromkeys(apertium.listings("SR") + apertium.listings("BS")))
    nouns = [
        noun
        for listing, glosses in zip(listings, apertium.glosses(listings), strict=True)
        for noun in _readings(listing, glosses)
    ]
    return without_slips(nouns)


def without_slips(nouns: Sequence[Noun]) -> list[Noun]:
    """Where the spelling dictionary lacks a noun, it stays unless it looks like one of Apertium's
    typos (autombil, zurka), false Ekavisms (ambient) or genitives taken for nouns (muža)."""
    known = {noun.spelling for noun in nouns if noun.spelling in speller().words}
    inflected = {form for noun in nouns if not noun.spelling.endswith("ist") for form in noun.forms}
    shortened = {word[:i] + word[i + 1 :] for word in known for i in range(2, len(word) - 2)}
    unaccented = set(map(bare_letters, known))
    return [
        noun
        for noun in nouns
        if noun.spelling in known
        or not (
            noun.spelling in unaccented
            or _unadapted(noun)
            or _misspelt(noun.spelling, known, shortened)
            or (noun.paradigm[0] and noun.spelling in inflected)
        )
    ]
