"""How a noun was formed, as far as MorphyNet and its spelling tell."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

import orjson

from app.lexicon import Entry
from scripts.data.corrections import read_table
from scripts.data.french.sources import MORPHYNET

# The sources differ on the height of mid vowels.
_LEVELLED = str.maketrans("ɛEɔOØ", "eeooø")


@cache
def suffix_sounds() -> dict[str, list[str]]:
    rows = read_table(Path(__file__).with_name("suffixes.tsv"))
    return {row["noun"]: row["sounds"].split("|") for row in rows}


def sound_of(suffix: str, ipa: str, first_choice: str = "") -> str:
    """The end of the transcription that the suffix accounts for, if its usual sounds fit."""
    for sound in filter(None, [first_choice, *suffix_sounds().get(suffix, ())]):
        if ipa.translate(_LEVELLED).endswith(sound.translate(_LEVELLED)):
            return ipa[-len(sound) :]
    return ""


def _formed(entry: Entry, bases: Iterable[Mapping[str, str]]) -> Entry:
    affixes = [(base["affix_type"], base["affix"]) for base in bases]
    suffixes = [
        affix
        for kind, affix in affixes
        if kind == "suffix" and affix in suffix_sounds() and entry.noun.endswith(affix)
    ]
    if suffixes:
        suffix = max(suffixes, key=len)
        sound = sound_of(suffix, entry.ipa)
        return replace(entry, suffix=suffix, suffix_ipa=sound, formation="suffix")
    if any(kind == "prefix" and entry.noun.startswith(affix) for kind, affix in affixes):
        return replace(entry, formation="prefix")
    return replace(entry, formation="polylexical") if {" ", "-"} & set(entry.noun) else entry


def with_formations(entries: Iterable[Entry]) -> list[Entry]:
    """No formation means that none is known, not that the noun is a simplex."""
    words = orjson.loads(MORPHYNET.read("fra_derivations.json"))
    return [
        _formed(entry, words.get(entry.noun, {}).get("derived_from", {}).values())
        for entry in entries
    ]
