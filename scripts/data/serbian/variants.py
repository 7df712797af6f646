"""Second forms that are standard too, where the sources give a cell only one."""

import re
from collections.abc import Container
from dataclasses import replace

from genus.lexicon import Entry
from genus.lexicon.entry import ALTERNATIVE
from genus.studies.serbian.declension.inputs import PLURAL
from scripts.data.serbian.paradigms import (
    DATIVE,
    GENITIVE,
    INSTRUMENTAL,
    LOCATIVE,
    VOCATIVE,
    Paradigm,
    plural_in_i,
    plural_of,
)

# After a consonant, k may stay before -i, but not in these.
_ONLY_CI = frozenset({"banka", "stranka", "vojska", "podrška", "Aljaska"})
# After these the instrumental wavers between -em and -om.
_EITHER = ("c", "s", "ar", "ir", "put")
_BEFORE_I = str.maketrans("kgh", "czs")


def _variants(entry: Entry) -> dict[int, tuple[str, str]]:
    noun, cells, found = entry.noun, entry.paradigm, {}
    instrumental, vocative = cells[INSTRUMENTAL], cells[VOCATIVE]
    if re.search("[rtsšvpmn]ka$", noun) and cells[DATIVE].endswith("ci") and noun not in _ONLY_CI:
        found[DATIVE] = found[LOCATIVE] = (cells[DATIVE], f"{noun[:-1]}i")
    if re.search("...[aeo]rka$", noun):
        found[VOCATIVE] = (noun, vocative)
    if entry.gender == "f" and instrumental.endswith("u") and cells[GENITIVE].endswith("i"):
        found[INSTRUMENTAL] = (instrumental, cells[GENITIVE])
    if entry.gender == "m" and noun[-1] not in "aeo" and re.search("[jčćđšžc]om$", instrumental):
        # An e before the soft consonant favours -om: mišem, but muzejom.
        soft = f"{instrumental[:-2]}em"
        after_e = re.search("e(dž|.)om$", instrumental)
        found[INSTRUMENTAL] = (instrumental, soft) if after_e else (soft, instrumental)
    if "animate" in entry.flags and noun.endswith("ar") and vocative == f"{noun}e":
        found[VOCATIVE] = (vocative, f"{noun}u")
    return found


def _attested_variants(entry: Entry, in_use: Container[str]) -> dict[int, tuple[str, str]]:
    """Regular forms that only some nouns of their kind have, so that use must vouch for them."""
    noun, cells = entry.noun, entry.paradigm
    stem, other = cells[GENITIVE][:-1], {"om": "em", "em": "om"}.get(cells[INSTRUMENTAL][-2:], "")
    if noun.endswith("a"):
        made = {VOCATIVE: f"{stem}o"} if noun.endswith("ica") and "m" in entry.genders else {}
        made |= dict.fromkeys((DATIVE, LOCATIVE), f"{stem}i") if stem.endswith("h") else {}
        if cells[PLURAL + GENITIVE] == f"{stem[:-1]}aka" and noun not in _ONLY_CI:
            made[PLURAL + GENITIVE] = f"{stem}i"
    else:
        made = (
            {INSTRUMENTAL: stem + other} if entry.gender == "m" and stem.endswith(_EITHER) else {}
        )
    found = {place: (cells[place], form) for place, form in made.items() if form in in_use}
    for plural in _other_plurals(entry):
        if plural[DATIVE] in in_use and plural[0] in entry.forms:
            found |= {PLURAL + n: (cells[PLURAL + n], form) for n, form in enumerate(plural)}
    return found


def _other_plurals(entry: Entry) -> list[Paradigm]:
    """Many short masculines have a plural with -ov- and one without: znakovi, znaci."""
    stem = entry.paradigm[GENITIVE][:-1]
    if entry.gender != "m" or entry.noun.endswith("a") or not entry.paradigm[PLURAL] or not stem:
        return []
    short = stem[:-1] + stem[-1].translate(_BEFORE_I) + "i"
    others = [plural_in_i(f"{stem}ov"), plural_in_i(f"{stem}ev")]
    return [*others, plural_of(entry.paradigm, short)] if entry.noun == stem else others


def with_variants(entry: Entry, in_use: Container[str]) -> Entry:
    """A cell that a label has given several forms stays as it is.

    `in_use` holds the attested spellings that no other word explains.
    """
    cells = list(entry.paradigm)
    for place, forms in (_attested_variants(entry, in_use) | _variants(entry)).items():
        if cells[place] and ALTERNATIVE not in cells[place]:
            cells[place] = ALTERNATIVE.join(dict.fromkeys(forms))
    placed = ALTERNATIVE.join(cells).split(ALTERNATIVE)
    others = tuple(form for form in entry.forms if form not in placed)
    plurals = (
        cells[PLURAL].split(ALTERNATIVE)
        if cells[PLURAL] != entry.paradigm[PLURAL]
        else entry.plurals
    )
    return replace(entry, paradigm=tuple(cells), plurals=tuple(plurals), forms=others)
