"""Tables of corrections, senses and flags, read the same way for every language.

A table is tab-separated, and lines that start with # are comments. Its header is `noun`, then any
fields of `Entry`, and optionally `action` and `why`:

    noun          genders  kind        senses      flags  action  why
    livre         m|f      homographs  book|pound
    Bob, Henry                                     name
    etre                                                  drop    misspelt

One row may name several nouns. A cell replaces the entry's value, an empty one leaves it alone,
and a lone `-` empties it. `flags` and `forms` are added to instead, and `-name` takes one away.
`action` is `add` for a noun that the sources lack, or `drop`.
"""

import csv
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from app.lexicon import Entry
from app.lexicon.entry import COLUMNS

_ADDED_TO = ("flags", "forms")


def read_table(path: Path) -> Iterator[dict[str, str]]:
    """Any such table's rows, one for each noun named, without their empty cells."""
    lines = path.read_text(encoding="utf-8").splitlines()
    content = (line for line in lines if not line.startswith("#"))
    for row in csv.DictReader(content, delimiter="\t", quoting=csv.QUOTE_NONE):
        cells = {column: cell for column, cell in row.items() if cell}
        for noun in cells["noun"].split(", "):
            yield cells | {"noun": noun}


def corrected(entries: Iterable[Entry], *tables: Path) -> list[Entry]:
    """The entries with each table applied in turn. A row that fits no entry stops the build."""
    by_noun = {entry.noun: entry for entry in entries}
    for table in tables:
        faults = [fault for row in read_table(table) if (fault := _apply(row, by_noun))]
        if faults:
            raise SystemExit(f"{table.name}: {'; '.join(faults)}.")
    return list(by_noun.values())


def _apply(row: dict[str, str], by_noun: dict[str, Entry]) -> str | None:
    """Carry out one row, or say what is wrong with it."""
    noun, action = row.pop("noun"), row.pop("action", "")
    row.pop("why", None)
    if action not in ("", "add", "drop") or not set(row) <= set(COLUMNS):
        return f"the row of {noun} has an unknown action or column"
    if (noun in by_noun) == (action == "add"):
        return f"{noun} is {'already' if noun in by_noun else 'not'} in the lexicon"
    if action == "drop":
        del by_noun[noun]
        return None
    entry = by_noun.get(noun, Entry(noun, ()))
    changes = {column: _value(entry, column, cell) for column, cell in row.items()}
    entry = by_noun[noun] = replace(entry, **changes)
    if "senses" in row and len(entry.senses) not in (0, 1, len(entry.genders)):
        return f"{noun} needs one sense, or one for each gender"
    return None


def _value(entry: Entry, column: str, cell: str) -> Any:
    old = getattr(entry, column)
    if cell == "-":
        return type(old)()
    if not isinstance(old, tuple):
        return type(old)(cell)
    values = tuple(cell.split("|"))
    if column not in _ADDED_TO:
        return values
    kept = (each for each in old + values if f"-{each}" not in values and each[0] != "-")
    return tuple(dict.fromkeys(kept))
