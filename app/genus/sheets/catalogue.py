"""The sheets that an export holds."""

import gzip
from dataclasses import replace

import msgspec

from genus.exports import Export, cached_on_export
from genus.lexicon import lexicon_of
from genus.refusals import BadInput
from genus.sheets.cues import Cue, Known, either
from genus.sheets.facts import Facts, Index, Miss
from genus.sheets.sheet import Rule, ScoredSheet, Sheet

INDEX = "sheets.json"
# The classes are long, and all sheets share them.
CLASSES = "sheet-classes.json.gz"
DEFAULT_SIZE = "page"
# For each size.
SHEET, MISSES = "sheet-{}.json", "sheet-{}-misses.json"


@cached_on_export
def index_of(export: Export) -> Index:
    return export.record(INDEX, Index)


def sizes_of(export: Export) -> tuple[str, ...]:
    return index_of(export).sizes


@cached_on_export
def _classes(export: Export) -> dict[str, Cue]:
    content = gzip.decompress(export.read(CLASSES))
    return {cue.label: cue for cue in msgspec.json.decode(content, type=list[Cue])}


@cached_on_export
def sheet_of(export: Export, size: str = DEFAULT_SIZE) -> ScoredSheet:
    if size not in index_of(export).sheets:
        choices = either(sizes_of(export))
        raise BadInput(f"{export.language.name} has no sheet of that size: choose {choices}.")
    data = export.json(SHEET.format(size))
    sheet = Sheet.from_json(data)
    tree = sheet.tree.with_cues(lambda cue: cue if cue.any_of else _classes(export)[cue.label])
    return ScoredSheet(sheet.words, tree, sheet.last_parts, facts=msgspec.convert(data, Facts))


def rule_for(
    export: Export, noun: str, size: str = DEFAULT_SIZE, *, head: str = "", known: Known = ""
) -> Rule:
    """What the sheet says of a noun in its dictionary form.

    Of an unlisted noun a reader sees more than its letters: its `head`, the listed noun that
    decides it, or that it is `known` to be an infinitive, a woman or a person.
    """
    rule = sheet_of(export, size).rule(noun, head, known)
    if rule.kind == "compound":
        # A true compound has a gender of its last part, in one of that word's senses.
        own = _genders(export, head or noun)
        if own and own.isdisjoint(_genders(export, rule.word)):
            return replace(rule, cue=f"only ends like {rule.word}", by_chance=True)
    return rule


@cached_on_export
def _genders(export: Export, noun: str) -> frozenset[str]:
    return frozenset(g for entry in lexicon_of(export).homographs(noun) for g in entry.genders)


@cached_on_export
def misses_of(export: Export, size: str = DEFAULT_SIZE) -> list[Miss]:
    """The costliest nouns that the sheet gets wrong, each of which its page calls an exception."""
    sheet, lexicon = sheet_of(export, size), lexicon_of(export)
    # The list is stored; a noun's page works from the sheet and the lexicon, and has the last word.
    return [
        miss
        for miss in export.record(MISSES.format(size), list[Miss])
        if (rule := sheet.rule(miss.noun)).gender == miss.said
        and (entry := lexicon.get(miss.noun))
        and not rule.holds_for(entry)
    ]
