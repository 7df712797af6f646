"""The look-up lexicon: one entry a spelling, corrected, paired by dialect and counted."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from app.lexicon import Entry
from app.studies.serbian.declension.cells import CELLS, PLURAL
from scripts.data.corrections import corrected, read_table
from scripts.data.serbian import apertium
from scripts.data.serbian.additions import additions, doublets_in_ista
from scripts.data.serbian.frequency import mainly_croatian, noun_frequencies, per_million
from scripts.data.serbian.hunspell import speller
from scripts.data.serbian.nouns import Noun, apertium_nouns, declined
from scripts.data.serbian.paradigms import ACCUSATIVE, GENITIVE, plural_in_i
from scripts.data.serbian.yat import ekavian_spellings
from scripts.data.tables import with_splits

LABELS = Path(__file__).parent / "labels"
# Every entry starts with this frequency; one that a correction empties is not counted.
_UNCOUNTED = -1.0

Readings = Mapping[str, Sequence[Noun]]


def _readings(nouns: Iterable[Noun]) -> dict[str, list[Noun]]:
    """Each spelling's readings, the best supported first."""
    readings: dict[str, list[Noun]] = defaultdict(list)
    for noun in sorted(
        nouns, key=lambda n: (not n.paradigm[0], not n.forms, not n.glosses, n.animate)
    ):
        readings[noun.spelling].append(noun)
    return dict(readings)


def _entry(spelling: str, readings: Sequence[Noun]) -> Entry:
    first = readings[0]
    flags = {
        "animate": first.animate,
        "plural-only": not first.paradigm[0],
        "name": spelling not in speller().words and spelling.title() in speller().words,
    }
    return Entry(
        spelling,
        tuple(dict.fromkeys(reading.gender for reading in readings)),
        _UNCOUNTED,
        flags=tuple(flag for flag, present in flags.items() if present),
        senses=(", ".join(map(str.strip, first.glosses[:2])),) if first.glosses else (),
    )


def _with_paradigm(entry: Entry, readings: Sequence[Noun], cells: Mapping[str, str]) -> Entry:
    """The paradigm of the entry's usual gender; its other readings' forms lead to it too."""
    animate = "animate" in entry.flags and entry.gender == "m"
    fitting = (r for r in readings if (r.gender, r.animate) == (entry.gender, animate))
    hints = [[form] for form in readings[0].paradigm] if readings else [[]] * len(CELLS)
    noun = next(fitting, None) or declined(entry.noun, entry.gender, animate, hints)
    paradigm = [cells.get(cell.key, form) for cell, form in zip(CELLS, noun.paradigm, strict=True)]
    if entry.gender == "m" and entry.noun.endswith("ista"):
        paradigm[PLURAL:] = plural_in_i(entry.noun.removesuffix("a"))
    if entry.gender == "m" and paradigm[0] and not entry.noun.endswith("a"):
        paradigm[ACCUSATIVE] = paradigm[GENITIVE if animate else 0]
    paradigm = ["" if form == "-" else form for form in paradigm]
    others = [r for r in readings if r.gender in entry.genders and r.paradigm != noun.paradigm]
    forms = {*entry.forms, *noun.forms}.union(*(r.forms or r.paradigm for r in others))
    return replace(
        entry,
        paradigm=tuple(paradigm),
        plurals=(paradigm[PLURAL],) if paradigm[0] and paradigm[PLURAL] else (),
        forms=tuple(sorted(forms - {"", *paradigm})),
    )


def _missing_twins(readings: Readings) -> Iterable[Noun]:
    """Ekavian spellings that only the spelling dictionary has."""
    for spelling, (noun, *_) in readings.items():
        spellings = list(ekavian_spellings(spelling))
        if noun.paradigm[0] and readings.keys().isdisjoint(spellings):
            twins = (declined(each, noun.gender, noun.animate) for each in spellings)
            yield from (replace(twin, glosses=noun.glosses) for twin in twins if twin.forms)


def _twins(entries: Mapping[str, Entry]) -> dict[str, str]:
    """Each Ijekavian spelling's Ekavian one."""
    listed = speller().words
    return {
        noun: twin
        for noun, entry in entries.items()
        for twin in ekavian_spellings(noun)
        if twin in entries
        and set(entry.genders) & set(entries[twin].genders)
        and (twin in listed or noun not in listed)
    }


def _as_twin(entry: Entry, ekavian: Entry) -> Entry:
    return replace(
        entry,
        genders=ekavian.genders,
        flags=(*ekavian.flags, "ijekavian"),
        kind=ekavian.kind,
        senses=ekavian.senses or entry.senses,
    )


def _counted(entries: Sequence[Entry], twins: Mapping[str, str], doubtful: set[str]) -> list[Entry]:
    """Both spellings count towards the Ekavian noun, so lists by frequency show each noun once."""
    counted = [entry for entry in entries if entry.frequency]
    frequencies = noun_frequencies([entry.paradigm for entry in counted], doubtful)
    totals = defaultdict(float, zip((entry.noun for entry in counted), frequencies, strict=True))
    for noun, twin in twins.items():
        # An Ijekavian spelling that is far the commoner one is a word of Croatian.
        totals[twin] += min(totals.pop(noun, 0), totals[twin])
    listed = speller().words
    return [
        replace(entry, frequency=totals[entry.noun] if _in_serbian_use(entry, listed) else 0)
        for entry in entries
    ]


def _in_serbian_use(entry: Entry, listed: Mapping[str, object]) -> bool:
    """The counts mix Serbian with Croatian, whose own words (tjedan, tisuća) get none."""
    spelled = (
        entry.plural_only or entry.noun in listed or entry.noun.replace("ista", "ist") in listed
    )
    return spelled and not mainly_croatian(entry.paradigm)


def lexicon_entries() -> list[Entry]:
    doubtful = apertium.other_parts_of_speech(word for word in per_million() if word.isalpha())
    nouns = apertium_nouns()
    nouns += additions(nouns, doubtful)
    nouns += doublets_in_ista(nouns)
    readings = _readings([*nouns, *_missing_twins(_readings(nouns))])
    uncorrected = (_entry(spelling, found) for spelling, found in readings.items())
    tables = LABELS / "corrections.tsv", LABELS / "senses.tsv"
    entries = {entry.noun: entry for entry in corrected(uncorrected, *tables)}
    for noun in entries.keys() - readings.keys():
        entries[noun] = replace(entries[noun], frequency=_UNCOUNTED)
    for row in read_table(LABELS / "corpus.tsv"):
        entries[row["noun"]] = replace(entries[row["noun"]], senses=(row["gloss"],))
    twins = _twins(entries)
    entries |= {noun: _as_twin(entries[noun], entries[twin]) for noun, twin in twins.items()}
    cells: dict[str, dict[str, str]] = defaultdict(dict)
    for row in read_table(LABELS / "cells.tsv"):
        cells[row["noun"]] |= _cells(row["cells"], row["forms"])
    if stale := cells.keys() - entries.keys():
        raise SystemExit(f"cells.tsv: {', '.join(sorted(stale))} not in the lexicon.")
    declined_entries = [
        _with_paradigm(entry, readings.get(noun, ()), cells.get(noun, {}))
        for noun, entry in entries.items()
    ]
    if bare := [e.noun for e in declined_entries if e.noun not in e.paradigm[::PLURAL]]:
        raise SystemExit(f"No source declines {', '.join(bare)}: give the forms in cells.tsv.")
    counted = _counted(declined_entries, twins, doubtful)
    # A twin has no split, so that no test noun is trained on in its other spelling.
    return [
        *with_splits(entry for entry in counted if entry.noun not in twins),
        *(entry for entry in counted if entry.noun in twins),
    ]


def _cells(names: str, forms: str) -> dict[str, str]:
    """A row of cells.tsv: see its heading."""
    if names not in ("sg", "pl"):
        return dict.fromkeys(names.split(), forms)
    given = forms.split() if forms != "-" else ["-"] * (PLURAL if names == "sg" else 4)
    if names == "pl":
        nominative, genitive, dative, accusative = given
        given = [nominative, genitive, dative, accusative, dative, dative, nominative]
    keys = [cell.key for cell in CELLS if cell.key.endswith(names)]
    return dict(zip(keys, given, strict=True))
