"""The model-labelled tables that give whole entries: today's words, places and abbreviations."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from genus.lexicon import Entry
from genus.lexicon.entry import several
from scripts.data.corrections import read_table

TODAY, NAMES = (Path(__file__).with_name(name) for name in ("today.tsv", "names.tsv"))


def with_labelled(entries: Iterable[Entry]) -> list[Entry]:
    """A row replaces a listed noun's gender and meaning, and puts its plurals first."""
    by_noun = {entry.noun: entry for entry in entries}
    for row in (*read_table(TODAY), *read_table(NAMES)):
        noun, genders = row["noun"], several(row["genders"])
        flags, plurals = several(row.get("flags", "")), several(row.get("plurals", ""))
        entry = by_noun.get(noun, Entry(noun, (), flags=() if flags else ("recent",)))
        if plurals:
            entry = replace(entry, flags=tuple(it for it in entry.flags if it != "plural-only"))
        if plurals == ("-",):
            flags, plurals = ("plural-only",), ()
        by_noun[noun] = replace(
            entry,
            genders=genders,
            kind="either" if len(genders) > 1 else "",
            rare=(),
            regional=(),
            senses=(row["meaning"],),
            flags=tuple(dict.fromkeys(entry.flags + flags)),
            plurals=() if "plural-only" in flags else tuple(dict.fromkeys(plurals + entry.plurals)),
        )
    return list(by_noun.values())
