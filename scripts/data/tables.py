"""Turning entries into the lexicon part of an export, the same way for every language."""

import gzip
import hashlib
import tempfile
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import marisa_trie

from genus.exports import Export, digest
from genus.languages import Language
from genus.lexicon import Entry, Lexicon
from genus.lexicon.entry import COLUMNS, NOUN, UNTELLING_FLAGS
from genus.lexicon.keys import index_key, row_order, shared_start
from genus.lexicon.store import INDEX, INDEX_RECORD, ROWS
from genus.lexicon.words import WORDS, Word
from scripts.data.sources import Source
from scripts.export import Part, write_part

SPLIT_SEED = 42
VALIDATION_SHARE = 0.2
# What models learn from. A meaning or a plural can be corrected without retraining them.
_LEARNT = ("noun", "genders", "frequency", "split", "flags", "ipa", "suffix", "attributes")
_FORMS = ("plurals", "forms", "paradigm")


def held_out(folder: Path) -> set[str]:
    """A shipped language's test nouns, which stay the same however its lexicon grows."""
    return set((folder / "test-nouns.txt").read_text(encoding="utf-8").splitlines())


def _learnable(entries: Iterable[Entry]) -> dict[str, Entry]:
    """Spelling -> its commonest entry, where all its nouns share one usual gender."""
    homographs = defaultdict(list)
    for entry in entries:
        if entry.usual_genders and UNTELLING_FLAGS.isdisjoint(entry.flags):
            homographs[entry.noun].append(entry)
    return {
        noun: max(own, key=lambda entry: entry.frequency)
        for noun, own in homographs.items()
        if len({gender for entry in own for gender in entry.usual_genders}) == 1
    }


def with_splits(entries: Iterable[Entry], test_nouns: Collection[str] | None = None) -> list[Entry]:
    """Hold out `test_nouns`, else a tenth, and split the rest 80/20.

    Only spellings with one usual gender and a singular take part, and no names or abbreviations.
    The order is a seeded hash of each noun, so correcting one entry does not reshuffle the others.
    """
    entries = list(entries)
    learnable = _learnable(entries)
    nouns = sorted(learnable, key=lambda it: hashlib.sha256(f"{SPLIT_SEED} {it}".encode()).digest())
    test = set(nouns[: len(nouns) // 10] if test_nouns is None else test_nouns)
    rest = [noun for noun in nouns if noun not in test]
    validation = set(rest[: round(len(rest) * VALIDATION_SHARE)])

    def split(entry: Entry) -> str:
        if learnable.get(entry.noun) is not entry:
            return ""
        return (
            "test" if entry.noun in test else "validation" if entry.noun in validation else "train"
        )

    return [replace(entry, split=split(entry)) for entry in entries]


def _row(entry: Entry, columns: tuple[str, ...] = COLUMNS) -> str:
    def cell(column: str) -> str:
        value = getattr(entry, column)
        if isinstance(value, tuple):
            joined = "|".join(value)
            return joined.replace(entry.noun, NOUN) if column in _FORMS else joined
        if isinstance(value, str):
            return value
        return f"{value:.5g}" if value else ""

    return "\t".join(map(cell, columns))


def _edit(start: str, goal: str) -> str:
    """Letters to cut and to add. Regular forms share their edits, which keeps the trie small."""
    shared = len(shared_start(start, goal))
    return f"{len(start) - shared}:{goal[shared:]}"


def _words_file(words: Iterable[Word]) -> bytes:
    def line(word: Word) -> str:
        key, frequency = index_key(word.form), f"{word.frequency:.2g}"
        cells = (_edit(key, word.form), word.word_class, _edit(word.form, word.lemma), word.tag)
        return "\t".join((key, *cells, frequency))

    return bytes(marisa_trie.Trie(sorted(set(map(line, words)))).tobytes())


def lexicon_part(
    entries: Iterable[Entry], sources: Sequence[Source] = (), words: Iterable[Word] = ()
) -> Part:
    """Of equally common homographs, the one that is given first leads."""
    ordered = sorted(entries, key=lambda it: (row_order(it.noun), it.noun, -it.frequency))
    table = "\n".join(["\t".join(COLUMNS), *map(_row, ordered)]) + "\n"
    keys = {
        (index_key(form), (row,))
        for row, entry in enumerate(ordered)
        for form in {entry.noun, *entry.inflected}
        if form
    }
    return Part(
        files={
            ROWS: gzip.compress(table.encode(), mtime=0),
            INDEX: marisa_trie.RecordTrie(INDEX_RECORD, sorted(keys)).tobytes(),
            WORDS: _words_file(words),
        },
        settings={"nouns": len(ordered)},
        seed=SPLIT_SEED,
        sources=[source.record() for source in sources],
        fingerprint=digest("\n".join(_row(entry, _LEARNT) for entry in ordered).encode()),
    )


def opened(language: Language, part: Part) -> Lexicon:
    with tempfile.TemporaryDirectory() as folder:
        export = Export(language, Path(folder) / language.code)
        lexicon = Lexicon(write_part(export, "lexicon", part, ""))
        # The other words are read on demand, and the folder is about to go.
        lexicon.words.candidates("")
        return lexicon
