"""The table of today's words: it adds the nouns that no source has, and outvotes the sources."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from genus.lexicon import Entry
from genus.studies.serbian.declension.inputs import PLURAL
from scripts.data.corrections import read_table
from scripts.data.serbian.paradigms import (
    ACCUSATIVE,
    GENITIVE,
    NO_NUMBER,
    Paradigm,
    by_rule,
    plural_of,
)


def _paradigm(row: Mapping[str, str], listed: Entry | None, animate: bool) -> Paradigm:
    """The sources' cells as far as they agree with the row, and else the regular ones."""
    gender, genitive, plural = row["genders"][0], row.get("genitive", ""), row.get("plural", "")
    own = listed.paradigm if listed else None
    if not (own and genitive) or own[GENITIVE] != genitive:
        return by_rule(row["noun"], gender, animate, genitive, plural)
    cells = list(own[:PLURAL])
    if gender == "m" and genitive.endswith("a"):
        cells[ACCUSATIVE] = genitive if animate else cells[0]
    return (*cells, *(plural_of(own, plural) if plural else NO_NUMBER))


def _labelled(row: Mapping[str, str], listed: Entry | None) -> Entry:
    noun, genders = row["noun"], tuple(row["genders"].split("|"))
    flags = set(row.get("flags", "").split("|")) - {""}
    flags |= {"plural-only"} if "genitive" not in row else set()
    flags |= {"recent"} if not listed else set()
    entry = listed or Entry(noun, genders)
    flags |= set(entry.flags) - {"name", "animate", "plural-only"}
    return replace(
        entry,
        genders=genders,
        # Its share of its spelling, to be counted later.
        frequency=1,
        flags=tuple(sorted(flags)),
        kind=("either" if "animate" in flags else "variants") if len(genders) > 1 else "",
        senses=(row["senses"],),
        paradigm=_paradigm(row, listed, "animate" in flags),
    )


def with_todays_words(entries: Sequence[Entry], table: Path) -> list[Entry]:
    by_noun = {entry.noun: entry for entry in entries}
    for row in read_table(table):
        by_noun[row["noun"]] = _labelled(row, by_noun.get(row["noun"]))
    return list(by_noun.values())
