"""Braća, deca, telad: they stand for a plural, and are feminine singulars (ta braća, s decom).

Each is an entry flagged `collective`. The noun that it serves, flagged `collective-plural`, names
it among its `plurals`, but has only a true plural in its cells: telići.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from genus.lexicon import Entry
from genus.studies.serbian.declension.inputs import PLURAL
from scripts.data.serbian.paradigms import (
    ACCUSATIVE,
    NO_NUMBER,
    Paradigm,
    by_rule,
    plural_in_i,
)

COLLECTIVE, SERVED = "collective", "collective-plural"


def _collective(entry: Entry) -> str:
    """One in -a has the accusative in -u, which no plural has."""
    in_u = entry.paradigm[PLURAL + ACCUSATIVE].endswith("u")
    found = (it for it in entry.plurals if it.endswith("ad") or (in_u and it.endswith("a")))
    return next(found, "")


def _singular(noun: str) -> Paradigm:
    if noun.endswith("a"):
        return by_rule(noun, "f", False, f"{noun[:-1]}e", "")
    oblique = f"{noun}i/{noun}ima"
    instrumental = f"{noun}i/{noun[:-1]}đu/{noun}ima"
    return (noun, f"{noun}i", oblique, noun, instrumental, oblique, f"{noun}i/{noun}", *NO_NUMBER)


def _own_entry(noun: str, served: Entry, listed: Entry | None) -> Entry:
    """Until it is counted, its frequency is its share of its spelling."""
    inherited = (flag for flag in served.flags if flag in ("obscene", "ijekavian"))
    senses = tuple(f"{sense} (as a group)" for sense in served.senses)
    if listed and listed.senses:
        senses = listed.senses
    flags, share = (COLLECTIVE, *inherited), listed.frequency if listed else 1
    return Entry(noun, ("f",), share, flags=flags, senses=senses, paradigm=_singular(noun))


def _served(entry: Entry) -> Entry:
    true = next((it for it in (*entry.plurals, *entry.forms) if it.endswith("ići")), "")
    cells = plural_in_i(true.removesuffix("i")) if true else NO_NUMBER
    return replace(
        entry,
        flags=(*entry.flags, SERVED),
        plurals=tuple(dict.fromkeys(filter(None, (*entry.plurals, true)))),
        paradigm=entry.paradigm[:PLURAL] + cells,
        forms=(),
    )


def with_collectives(entries: Sequence[Entry]) -> Iterator[Entry]:
    listed = {entry.noun: entry for entry in entries}
    made = {
        noun: _own_entry(noun, entry, listed.get(noun))
        for entry in entries
        if (noun := _collective(entry))
    }
    yield from made.values()
    for entry in (entry for entry in entries if entry.noun not in made):
        yield _served(entry) if _collective(entry) else entry
