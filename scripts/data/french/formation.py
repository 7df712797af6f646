"""How a noun was formed, as far as MorphyNet and its spelling tell."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

import orjson

from app.lexicon import Entry
from scripts.data.corrections import read_table
from scripts.data.french.readers import ADJECTIVE, VERB, Form
from scripts.data.french.sources import MORPHYNET

# MorphyNet misses three suffixed nouns in ten. Suffix -> what its base is, and how that ends.
_PRODUCTIVE = {
    **dict.fromkeys(
        ("ation", "ateur", "atrice", "ement", "age", "euse", "erie", "oir"), (VERB, ("er",))
    ),
    **dict.fromkeys(("ité", "isme", "iste"), (ADJECTIVE, ("", "e"))),
}
_SHORTEST_STEM = 4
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


def _evident_suffix(noun: str, words: Container[tuple[str, str]]) -> str:
    """A productive suffix that, taken off, leaves a verb or adjective: saturation, saturer."""
    for suffix, (category, endings) in _PRODUCTIVE.items():
        stem = noun.removesuffix(suffix)
        is_derived = any((stem + ending, category) in words for ending in endings)
        if stem != noun and len(stem) >= _SHORTEST_STEM and is_derived:
            return suffix
    return ""


def _formed(
    entry: Entry, bases: Iterable[Mapping[str, str]], words: Container[tuple[str, str]]
) -> Entry:
    affixes = [(base["affix_type"], base["affix"]) for base in bases]
    suffixes = [
        affix
        for kind, affix in affixes
        if kind == "suffix" and affix in suffix_sounds() and entry.noun.endswith(affix)
    ]
    if suffix := max(suffixes, key=len, default="") or _evident_suffix(entry.noun, words):
        sound = sound_of(suffix, entry.ipa)
        return replace(entry, suffix=suffix, suffix_ipa=sound, formation="suffix")
    if any(kind == "prefix" and entry.noun.startswith(affix) for kind, affix in affixes):
        return replace(entry, formation="prefix")
    return replace(entry, formation="polylexical") if {" ", "-"} & set(entry.noun) else entry


def with_formations(entries: Iterable[Entry], lexique: Iterable[Form]) -> list[Entry]:
    """No formation means that none is known, not that the noun is a simplex."""
    words = {(form.spelling, form.category) for form in lexique}
    morphynet = orjson.loads(MORPHYNET.read("fra_derivations.json"))
    return [
        _formed(entry, morphynet.get(entry.noun, {}).get("derived_from", {}).values(), words)
        for entry in entries
    ]
