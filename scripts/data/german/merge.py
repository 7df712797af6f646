"""One entry a spelling, from the rows of both dictionaries."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence

from app.lexicon import Entry
from scripts.data.german import rows
from scripts.data.german.sources import ADJECTIVAL, Row

NAME_TAGS = frozenset({"Toponym", "Vorname", "Nachname", "Eigenname", "Straßenname"})
ABBREVIATION_TAGS = frozenset({"Abkürzung", "Buchstabe"})

# Wiktionary's tables for languages, towns and first names have no gender; the definition tells it.
_LANGUAGE = re.compile(r"[Ss]prach|[Dd]ialekt|Mundart|Varietät")
_PLACE = re.compile(r"[^|]*?(?:[Ss]tadt|[Gg]emeinde|Staat|Bundesland|Dorf|Ortsteil|Kontinent)\b")
_RIVER_OR_MOUNTAIN = re.compile(r"[^|]*?(?:[Ff]luss|Strom|Berg|[Gg]ebirge|See)\b")


def headword(row: Row) -> str:
    """An adjectival noun is cited as it stands after its article: der Beamte."""
    if ADJECTIVAL in rows.tags(row):
        return row.get("nominativ singular schwach", row["lemma"])
    return row["lemma"]


def _genders(row: Row, gloss: str) -> list[str]:
    if stated := rows.genders(row):
        return stated
    tags = rows.tags(row)
    if "Vorname" in tags:
        return {"männlicher": ["m"], "weiblicher": ["f"]}.get(gloss.partition(" ")[0], [])
    if _is_plural(row):
        return []
    if "Toponym" in tags:
        return ["n"] if _PLACE.match(gloss) and not _RIVER_OR_MOUNTAIN.match(gloss) else []
    is_language = row["lemma"].lower().endswith(("isch", "deutsch")) and _LANGUAGE.search(gloss)
    return ["n"] if tags == {"Substantiv"} and is_language else []


def _is_plural(row: Row) -> bool:
    return (
        not rows.genders(row)
        and not rows.cells(row, "nominativ singular")
        and row["lemma"] in rows.cells(row, "nominativ plural")
    )


def _plurals(row: Row) -> list[str]:
    weak = ADJECTIVAL in rows.tags(row)
    return rows.cells(row, "nominativ plural schwach" if weak else "nominativ plural")


def _follows_its_referent(row: Row) -> bool:
    """Der Angestellte is also die Angestellte; only der Beamte has a feminine of its own."""
    adjectival = ADJECTIVAL in rows.tags(row) and NAME_TAGS.isdisjoint(rows.tags(row))
    return adjectival and "m" in rows.genders(row) and not headword(row).lower().endswith("beamte")


def _kind(genders: Sequence[str], of_first_table: Sequence[str]) -> str:
    """One table with several genders is one noun; several tables are several nouns."""
    # Masculine and feminine may as well be one word for a man or a woman: der/die Hindu.
    if len(genders) < 2 or set(genders) == {"m", "f"}:
        return ""
    return "variants" if set(of_first_table) == set(genders) else "homographs"


def _entry(noun: str, found: Sequence[Row], gloss: str) -> Entry | None:
    usable = [row for row in found if _genders(row, gloss) or _is_plural(row)]
    common = [row for row in usable if NAME_TAGS.isdisjoint(rows.tags(row))]
    spelled_out = [row for row in common if ABBREVIATION_TAGS.isdisjoint(rows.tags(row))]
    kept = spelled_out or common or usable
    if not kept:
        return None
    genders = tuple(dict.fromkeys(gender for row in kept for gender in _genders(row, gloss)))
    if any(map(_follows_its_referent, kept)):
        genders, kind = tuple(dict.fromkeys(("m", "f", *genders))), "either"
    else:
        kind = _kind(genders, _genders(kept[0], gloss))
    flags = {
        "plural-only": not genders,
        "name": not common,
        "abbreviation": (bool(common) and not spelled_out) or noun.isupper(),
    }
    plurals = tuple(dict.fromkeys(form for row in kept for form in _plurals(row) if genders))
    forms = {form for row in kept for form in rows.cells(row, *rows.CASES)} - {noun, *plurals}
    return Entry(
        noun,
        genders,
        flags=tuple(flag for flag, holds in flags.items() if holds),
        kind=kind,
        plurals=plurals,
        forms=tuple(sorted(forms)),
    )


def entries_of(table: Iterable[Row], glosses: Mapping[str, str]) -> dict[str, Entry]:
    grouped = defaultdict(list)
    for row in table:
        noun = headword(row)
        # LehrerInnen, for both sexes, would hide the plural of Lehrerin.
        if rows.is_word(row["lemma"]) and rows.is_word(noun) and not noun.endswith("Innen", 1):
            grouped[noun].append(row)
    made = (_entry(noun, found, glosses.get(noun, "")) for noun, found in grouped.items())
    return {entry.noun: entry for entry in made if entry}


def _is_adjective(entry: Entry) -> bool:
    """LanguageTool lists every adjective and participle as a neuter noun: das Verblühendere."""
    return entry.gender == "n" and entry.noun.endswith("e") and f"{entry.noun}s" not in entry.forms


def merged(
    first: Mapping[str, Entry],
    second: Mapping[str, Entry],
    attested: Container[str],
) -> dict[str, Entry]:
    """Fill the gaps of `first`. No addition and no name may hide a form of a common noun."""
    common = {noun: entry for noun, entry in first.items() if "name" not in entry.flags}
    taken = {form for entry in common.values() for form in (entry.noun, *entry.inflected)}
    names = {noun: entry for noun, entry in first.items() if noun not in taken}
    added = {
        noun: entry
        for noun, entry in second.items()
        if noun not in taken
        and not _is_adjective(entry)
        and (noun in attested or not (entry.gender == "n" and noun.endswith(("en", "ln", "rn"))))
    }
    return common | names | {noun: entry for noun, entry in added.items() if noun not in names}


def without_old_spellings(
    entries: Mapping[str, Entry], probabilities: Mapping[str, float]
) -> list[Entry]:
    """Of Schloss and Schloß, or Straße and Strasse, keep the one that is written more."""
    spellings = defaultdict(list)
    for entry in entries.values():
        spellings[entry.noun.replace("ß", "ss"), entry.gender].append(entry)
    return [
        max(group, key=lambda entry: probabilities.get(entry.noun, 0.0))
        for group in spellings.values()
    ]
