"""Everyday nouns that Apertium lacks (spisak, budžet, flaša), from the spelling dictionary.

A word's forms show its declension, and that its gender. The exceptions, masculine nouns in -a and
-o, and names that the dictionary writes in lower case, are put right in corrections.tsv.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from genus.studies.serbian.declension.inputs import PLURAL
from scripts.data.serbian.frequency import attested, per_million
from scripts.data.serbian.hunspell import speller
from scripts.data.serbian.nouns import Noun, declined
from scripts.data.serbian.paradigms import GENITIVE

# Uses per million of the commonest form of a noun whose diminutives are listed.
_EVERYDAY = 3
_SOFTENED = str.maketrans("kgh", "čžš")


def _diminutives(listed: Noun) -> Iterator[str]:
    """Those of an everyday noun that the spelling dictionary has. They are rare in writing."""
    gender, paradigm = listed.gender, listed.paradigm
    noun, stem = paradigm[0], paradigm[GENITIVE][:-1]
    if not noun.islower() or max(per_million().get(form, 0) for form in paradigm) < _EVERYDAY:
        return
    soft = stem[:-1] + stem[-1:].translate(_SOFTENED).replace("c", "č")
    if noun.endswith("a"):
        made = [f"{stem}ica", f"{soft}ica"] if gender == "f" else []
    else:
        made = [f"{soft}ić", f"{noun}čić"] if gender == "m" else []
    yield from (word for word in dict.fromkeys(made) if word in speller().words)


def _has_possessive(word: str) -> bool:
    """Only nouns for people and animals form adjectives in -ov and -ev."""
    return any(
        form.endswith(("ovog", "evog")) for forms in speller().families(word) for form in forms
    )


def doublets_in_ista(listed: Sequence[Noun]) -> list[Noun]:
    """Serbian says ekonomista where the sources list ekonomist."""
    spellings = {noun.spelling for noun in listed}
    endings = ("a", "e", "i", "u", "om", "i", "o")
    return [
        replace(
            noun,
            spelling=f"{noun.spelling}a",
            paradigm=tuple(noun.spelling + ending for ending in endings) + noun.paradigm[PLURAL:],
        )
        for noun in listed
        if noun.animate
        and noun.spelling.endswith("ist")
        and f"{noun.spelling}a" in per_million()
        and f"{noun.spelling}a" not in spellings
    ]


def additions(listed: Sequence[Noun], not_only_nouns: set[str]) -> Iterator[Noun]:
    """Those that are attested or are diminutives, and are no form of a listed noun."""
    taken = {form for noun in listed for form in noun.paradigm} | not_only_nouns
    small = {word for noun in listed for word in _diminutives(noun)}
    for word in sorted(speller().words.keys() & (attested() | small) - taken):
        if not (word.isalpha() and word.islower() and len(word) > 2) or word[-1] in "iu":
            continue
        genders = {"a": "f", "e": "n", "o": "nm"}.get(word[-1], "mf")
        for gender in genders[::-1] if word.endswith(("ao", "eo")) else genders:
            noun = declined(word, gender, gender == "m" and _has_possessive(word))
            if noun.forms:
                yield noun
                break
