"""Flags and kinds that follow from a noun's spelling and from Wiktionary."""

import re
from collections.abc import Container
from dataclasses import replace

from app.lexicon import Entry

# Per million words: every noun of several genders at least this frequent has been checked.
READ_DOWN_TO = 0.25
_VOWEL = re.compile("[aàâäeéèêëiîïoôöuùûüyœæ]")
_PERSON = re.compile(
    "([iïy]ste|mane|phage|logue|phile|phobe|naute|iatre|crate|culteur|pathe|ième|thérapeute)$"
)
_WHO = re.compile(
    r"(Une? )?(Personne|Cel(ui|le)|Qui|Habitant|Membre|Partisan|Spécialiste|Adepte)\b"
)


def flagged(entry: Entry, aspirate: Container[str]) -> Entry:
    noun = entry.noun
    flags = list(entry.flags)
    if noun[0] == "h" and (noun in aspirate or re.split("[- ]", noun)[0] in aspirate):
        flags.append("aspirate")
    if len(noun) == 1 or noun[1].isupper() or not _VOWEL.search(noun.lower()):
        flags.append("abbreviation")
    elif noun[0].isupper():
        flags.append("name")
    return replace(entry, flags=tuple(dict.fromkeys(flags)))


def with_kind(entry: Entry, gloss: str) -> Entry:
    """A noun of two genders that names a person takes the gender of that person."""
    if len(entry.genders) < 2 or entry.kind:
        return entry
    # Every other kind of noun this common is in the table of senses.
    person = entry.frequency >= READ_DOWN_TO or _PERSON.search(entry.noun) or _WHO.match(gloss)
    return replace(entry, kind="either") if person else entry
