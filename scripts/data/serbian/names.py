"""Names whose gender is known: countries, towns, rivers and given names."""

from collections.abc import Container, Iterator
from dataclasses import replace
from pathlib import Path

from genus.lexicon import Entry
from genus.studies.serbian.declension.inputs import PLURAL
from scripts.data.corrections import read_table
from scripts.data.serbian import apertium
from scripts.data.serbian.adjectival import adjective_cells
from scripts.data.serbian.frequency import attested
from scripts.data.serbian.hunspell import speller
from scripts.data.serbian.paradigms import (
    DATIVE,
    LOCATIVE,
    NO_NUMBER,
    VOCATIVE,
    Paradigm,
    by_rule,
    from_hints,
)

_ADJECTIVAL = ("ska", "čka", "ška")
_NOT_ADJECTIVAL = ("Aljaska",)


def _genitive(name: str, gender: str) -> str:
    if name.endswith("a"):
        return f"{name[:-1]}e"
    if gender == "f":
        return name
    if name.endswith(("o", "e")):
        return f"{name[:-1]}a"
    if name.endswith("i"):
        return f"{name}ja"
    # The a of the last syllable may drop: Petar, Petra; Kragujevac, Kragujevca.
    shortened = f"{name[:-2]}{name[-1]}a"
    listed = any(shortened in forms for forms in speller().families(name))
    return shortened if listed and name[-2] == "a" else f"{name}a"


def _singular(name: str, gender: str, person: bool, genitive: str = "") -> Paradigm:
    adjective, _, head = name.rpartition(" ")
    if adjective:
        pairs = zip(
            adjective_cells(adjective, gender),
            _singular(head, gender, person, genitive),
            strict=True,
        )
        return (*[f"{first} {noun}" for first, noun in pairs][:VOCATIVE], "", *NO_NUMBER)
    genitive = genitive or _genitive(name, gender)
    cells = list(by_rule(name, gender, person, genitive, "")[:PLURAL])
    if name.endswith("a") and person:
        # People's names keep their stem (Luki, Olgi), and but for -ica their nominative in address.
        cells[DATIVE] = cells[LOCATIVE] = f"{name[:-1]}i"
        cells[VOCATIVE] = cells[VOCATIVE] if name.endswith("ica") else name
    elif name.endswith(_ADJECTIVAL) and name not in _NOT_ADJECTIVAL:
        cells[DATIVE] = cells[LOCATIVE] = f"{name[:-1]}oj"
        cells[VOCATIVE] = name
    return (*cells, *NO_NUMBER)


def _labelled(table: Path) -> Iterator[Entry]:
    for row in read_table(table):
        name, _, meaning = row["noun"].partition("=")
        name, _, genitive = name.partition(":")
        genders, kind = tuple(row["genders"].split("|")), row["kind"]
        flags = ("name", *["animate"] * (kind == "person"), *["plural-only"] * (kind == "plural"))
        yield Entry(
            name,
            genders,
            flags=flags,
            kind="either" if len(genders) > 1 else "",
            senses=(meaning or row.get("senses", name),),
            paradigm=by_rule(name, genders[0], False, "", name)
            if kind == "plural"
            else _singular(name, genders[0], kind == "person", genitive),
        )


def names(table: Path, common: Container[str]) -> list[Entry]:
    """Those of the table, and Apertium's that are in use, well spelled and no `common` word."""
    found = {entry.noun: entry for entry in _labelled(table)}
    for listing in apertium.listings("SR", "np"):
        for name in set(listing.cells[0]) & speller().words.keys():
            if name.lower() in attested() and name.lower() not in common and name not in common:
                own = from_hints(name, listing.gender, listing.cells)[:PLURAL] + NO_NUMBER
                entry = Entry(name, (listing.gender,), flags=("name",), paradigm=own)
                if listing.animate:
                    entry = replace(entry, flags=("name", "animate"))
                found.setdefault(name, entry)
    return list(found.values())
