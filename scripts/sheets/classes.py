"""Writing out each class for the whole dictionary, by tests that never see a gender."""

import re
from collections.abc import Iterator, Sequence

from app.lexicon import Entry, Lexicon
from app.sheets.cues import Cue
from scripts.sheets.families import Families
from scripts.sheets.inventory import ClassTest, Inventory, words


def _direct_members(test: ClassTest, lexicon: Lexicon, entries: Sequence[Entry]) -> set[str]:
    found = set(words(test.members))
    if test.spelled_like:
        found |= {word.form for word in lexicon.words.all() if word.tag == test.spelled_like}
    if test.by_referent:
        found |= {entry.noun for entry in entries if entry.kind == "either"}
    if test.inflects:
        singular, plural = test.inflects
        ending = (entry for entry in entries if entry.noun.endswith(singular))
        found |= {e.noun for e in ending if e.noun.removesuffix(singular) + plural in e.plurals}
    return set(map(str.lower, found)) - set(words(test.but_not))


def _derivations(test: ClassTest, nouns: set[str]) -> Iterator[tuple[str, str]]:
    """Each derived noun with its base, where the dictionary has both."""
    for pattern, replacement in test.derivations:
        derived = re.compile(pattern)
        for noun in filter(derived.search, nouns):
            if (base := derived.sub(replacement, noun)) in nouns:
                yield noun, base


def _with_compounds(
    test: ClassTest, members: set[str], entries: Sequence[Entry], families: Families
) -> set[str]:
    heads, strangers = members - set(words(test.ambiguous)), set(words(test.but_not))
    # Shortest first, so that a compound's last part is settled before it.
    for noun in sorted({entry.noun for entry in entries}, key=len):
        word = noun.lower()
        could_be = word not in members and any(word[at:] in heads for at in range(2, len(word)))
        if could_be and word not in strangers and families.head(noun).lower() in heads:
            heads.add(word)
    return members | heads


def class_cues(
    inventory: Inventory, lexicon: Lexicon, entries: Sequence[Entry], families: Families
) -> list[Cue]:
    """`entries` is the whole dictionary, commonest first, and so is each class."""
    rank: dict[str, int] = {}
    for entry in sorted(entries, key=lambda it: not inventory.suits(it)):
        rank.setdefault(entry.noun.lower(), len(rank))
    nouns = set(rank)
    unfit = {entry.noun.lower() for entry in entries if "obscene" in entry.flags}
    unfit -= {entry.noun.lower() for entry in entries if entry.classroom}
    direct = {test.label: _direct_members(test, lexicon, entries) for test in inventory.classes}
    cues = []
    for test in inventory.classes:
        members = set(direct[test.label])
        for derived, base in _derivations(test, nouns):
            if base in direct.get(test.derived_from, ()):
                members.add(derived)
            if derived in direct.get(test.bases_of, ()):
                members.add(base)
        members -= set(words(test.but_not))
        if test.compounds:
            members = _with_compounds(test, members, entries, families)
        withheld = {word for word in members if word in unfit or inventory.is_obscene(word)}
        listed = sorted(members - withheld, key=lambda word: (rank.get(word, len(rank)), word))
        cue = Cue(
            "class",
            test.label,
            test.question,
            tuple(listed),
            withheld=tuple(sorted(withheld)),
            covers=test.covers,
            compounds=test.compounds,
            ambiguous=tuple(words(test.ambiguous)),
        )
        cues += [cue] if listed else []
    return cues
