"""Turning entries into the lexicon part of an export, the same way for every language."""

import gzip
import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import replace

import marisa_trie

from app.lexicon import Entry
from app.lexicon.entry import COLUMNS, UNTELLING_FLAGS
from app.lexicon.keys import index_key, row_order
from app.lexicon.store import INDEX, INDEX_RECORD, ROWS
from scripts.data.sources import Source
from scripts.export import Part

SPLIT_SEED = 42
VALIDATION_SHARE = 0.2


def with_splits(entries: Iterable[Entry], test_size: int | None = None) -> list[Entry]:
    """Hold out a test set (a tenth by default) and split the rest 80/20.

    Only nouns with one gender and a singular take part, and no names or abbreviations. The order
    is a seeded hash of each noun, so correcting one entry does not reshuffle the others.
    """
    entries = list(entries)
    nouns = sorted(
        (e.noun for e in entries if len(e.genders) == 1 and UNTELLING_FLAGS.isdisjoint(e.flags)),
        key=lambda noun: hashlib.sha256(f"{SPLIT_SEED} {noun}".encode()).digest(),
    )
    test_end = len(nouns) // 10 if test_size is None else test_size
    validation_end = test_end + round((len(nouns) - test_end) * VALIDATION_SHARE)
    splits = {
        noun: "test" if rank < test_end else "validation" if rank < validation_end else "train"
        for rank, noun in enumerate(nouns)
    }
    return [replace(entry, split=splits.get(entry.noun, "")) for entry in entries]


def _cell(value: str | float | tuple[str, ...]) -> str:
    if isinstance(value, tuple):
        return "|".join(value)
    if isinstance(value, str):
        return value
    return f"{value:.5g}" if value else ""


def lexicon_part(entries: Iterable[Entry], sources: Sequence[Source]) -> Part:
    ordered = sorted(entries, key=lambda entry: (row_order(entry.noun), entry.noun))
    rows = ["\t".join(_cell(getattr(entry, column)) for column in COLUMNS) for entry in ordered]
    table = "\n".join(["\t".join(COLUMNS), *rows]) + "\n"
    keys = {
        (index_key(form), (row,))
        for row, entry in enumerate(ordered)
        for form in (entry.noun, *entry.inflected)
        if form
    }
    return Part(
        files={
            ROWS: gzip.compress(table.encode(), mtime=0),
            INDEX: marisa_trie.RecordTrie(INDEX_RECORD, sorted(keys)).tobytes(),
        },
        settings={"nouns": len(ordered)},
        seed=SPLIT_SEED,
        sources=[source.record() for source in sources],
    )
