"""Tables that say outright which nouns a spelling has, whatever the sources say.

The columns are those of scripts/data/corrections.py. The rows of one spelling are its nouns, the
commonest first. An empty cell keeps what the sources gave the noun of that gender, and a gender of
theirs that no row has is kept as rare. A noun in no source is added.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from genus.lexicon import Entry
from genus.lexicon.entry import NAME_FLAGS, several
from scripts.data.corrections import read_table


def _entry(row: dict[str, str], sourced: Sequence[Entry], named: set[str], new: str) -> Entry:
    def cell(column: str) -> tuple[str, ...]:
        return several(row.get(column, "").replace("~", row["noun"]).removeprefix("-"))

    genders, flags = cell("genders"), cell("flags")
    base = next((e for g in genders for e in sourced if g in e.genders), Entry(row["noun"], ()))
    plurals = cell("plurals") if "plurals" in row else base.plurals
    if not base.genders and "plurals" not in row:
        plurals = next((e.plurals for e in sourced if len(sourced) == 1), ())
    # What the sources add to this noun stays known, and stays out of the headword.
    further = [gender for gender in base.genders if gender not in named]
    unusual = [p for p in base.plurals if p not in named and p not in plurals] if plurals else []
    regional = (*cell("regional"), *(g for g in further if g in base.regional))
    rare = (*cell("rare"), *(each for each in (*further, *unusual) if each not in regional))
    if "plurals" not in row:
        rare += tuple(form for form in plurals if form in base.rare)
    flags += tuple(flag for flag in base.flags if flag == "adjectival" and "plurals" not in row)
    flags += ("plural-only",) * (not genders) + ("abbreviation",) * row["noun"].isupper()
    flags += (new,) * bool(new and not sourced)
    return Entry(
        row["noun"], (*genders, *further), float(row.get("share", 1)),
        flags=tuple(dict.fromkeys(flags)), kind=row.get("kind", ""), senses=cell("senses"),
        plurals=(*plurals, *unusual), regional=regional, rare=rare,
    )  # fmt: skip


def _nouns(own: Sequence[dict[str, str]], sourced: Sequence[Entry], new: str) -> Iterator[Entry]:
    cells = (row.get(column, "") for row in own for column in ("genders", "plurals"))
    named = {each for cell in cells for each in several(cell.replace("~", own[0]["noun"]))}
    made = [_entry(row, sourced, named, new) for row in own]
    # The first noun has what the others leave.
    yield replace(made[0], frequency=1 - sum(entry.frequency for entry in made[1:]))
    yield from made[1:]
    covered = {gender for entry in made for gender in entry.genders}
    for entry in sourced:
        if (
            entry.genders
            and covered.isdisjoint(entry.genders)
            and NAME_FLAGS.isdisjoint(entry.flags)
        ):
            unusual = (gender for gender in entry.genders if gender not in entry.regional)
            yield replace(entry, frequency=0.0, rare=tuple(dict.fromkeys((*unusual, *entry.rare))))


def labelled(entries: Iterable[Entry], table: Path, flag_for_new: str = "") -> list[Entry]:
    spellings, rows = defaultdict(list), defaultdict(list)
    for entry in entries:
        spellings[entry.noun].append(entry)
    for row in read_table(table):
        rows[row["noun"]].append(row)
    for noun, own in rows.items():
        spellings[noun] = list(_nouns(own, spellings[noun], flag_for_new))
    return [entry for own in spellings.values() for entry in own]
