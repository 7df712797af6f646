"""The look-up lexicon: one entry a noun, corrected, declined, paired by dialect and counted."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from genus.lexicon import Entry
from genus.lexicon.words import Word
from genus.studies.serbian.declension.inputs import CELLS, PLURAL
from scripts.data.abbreviations import labelled_shorts, short_words, with_spellings
from scripts.data.corrections import corrected, read_table
from scripts.data.serbian import apertium
from scripts.data.serbian.additions import additions, doublets_in_ista
from scripts.data.serbian.adjectival import adjectival_nouns
from scripts.data.serbian.collectives import COLLECTIVE, with_collectives
from scripts.data.serbian.frequency import attested, per_million
from scripts.data.serbian.hunspell import speller
from scripts.data.serbian.names import names
from scripts.data.serbian.nouns import Noun, apertium_nouns, declined
from scripts.data.serbian.paradigms import ACCUSATIVE, GENITIVE, plural_in_i
from scripts.data.serbian.titles import with_titles
from scripts.data.serbian.today import with_todays_words
from scripts.data.serbian.uses import counted
from scripts.data.serbian.variants import with_variants
from scripts.data.serbian.votes import voted
from scripts.data.serbian.words import other_words
from scripts.data.serbian.yat import ekavian_spellings
from scripts.data.shares import with_estimates
from scripts.data.tables import held_out, with_splits

LABELS = Path(__file__).parent / "labels"
# Until it is counted, an entry's frequency is its share of its spelling's uses.
_WHOLE = 1.0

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
    """The best supported reading. A second noun of the spelling is given in homographs.tsv."""
    first = readings[0]
    flags = {
        "animate": first.animate,
        "plural-only": not first.paradigm[0],
        "name": spelling not in speller().words and spelling.title() in speller().words,
    }
    return Entry(
        spelling,
        (first.gender,),
        _WHOLE,
        flags=tuple(flag for flag, present in flags.items() if present),
        senses=(", ".join(map(str.strip, first.glosses[:2])),) if first.glosses else (),
    )


def _declined(entry: Entry, readings: Sequence[Noun]) -> Entry:
    """With the paradigm of its usual gender. The forms of its other readings lead to it too."""
    if entry.paradigm:
        return entry
    animate = "animate" in entry.flags and entry.gender == "m"
    fitting = (r for r in readings if (r.gender, r.animate) == (entry.gender, animate))
    hints = [[form] for form in readings[0].paradigm] if readings else [[]] * len(CELLS)
    noun = next(fitting, None) or declined(entry.noun, entry.gender, animate, hints)
    paradigm = list(noun.paradigm)
    if entry.gender == "m" and entry.noun.endswith("ista"):
        paradigm[PLURAL:] = plural_in_i(entry.noun.removesuffix("a"))
    if entry.gender == "m" and paradigm[0] and not entry.noun.endswith("a"):
        paradigm[ACCUSATIVE] = paradigm[GENITIVE if animate else 0]
    others = [r for r in readings if r.gender in entry.genders and r.paradigm != noun.paradigm]
    forms = {*entry.forms, *noun.forms}.union(*(r.forms or r.paradigm for r in others))
    return replace(entry, paradigm=tuple(paradigm), forms=tuple(forms))


def _cells(which: str, forms: str) -> dict[str, str]:
    """A row of cells.tsv: see its heading."""
    if which not in ("sg", "pl"):
        return dict.fromkeys(which.split(), forms)
    given = forms.split() if forms != "-" else ["-"] * (PLURAL if which == "sg" else 4)
    if which == "pl":
        nominative, genitive, dative, accusative = given
        given = [nominative, genitive, dative, accusative, dative, dative, nominative]
    keys = [cell.key for cell in CELLS if cell.key.endswith(which)]
    return dict(zip(keys, given, strict=True))


def _with_cells(entries: Sequence[Entry]) -> list[Entry]:
    """With the forms of cells.tsv, and the plurals and other forms that follow from the cells."""
    given: dict[str, dict[str, str]] = defaultdict(dict)
    for row in read_table(LABELS / "cells.tsv"):
        given[row["noun"]] |= _cells(row["cells"], row["forms"])
    finished = []
    for entry in entries:
        own = given.pop(f"{entry.noun} ({entry.gender})", None) or given.pop(entry.noun, {})
        cells = (own.get(c.key, form) for c, form in zip(CELLS, entry.paradigm, strict=True))
        paradigm = tuple("" if form == "-" else form for form in cells)
        if entry.noun not in paradigm[::PLURAL]:
            raise SystemExit(f"No source declines {entry.noun}: give its forms in cells.tsv.")
        plurals = paradigm[PLURAL].split("/") if paradigm[0] and paradigm[PLURAL] else ()
        forms = sorted({*entry.forms} - {"", *"/".join(paradigm).split("/")})
        finished.append(
            replace(entry, paradigm=paradigm, plurals=tuple(plurals), forms=tuple(forms))
        )
    if given:
        raise SystemExit(f"cells.tsv: {', '.join(sorted(given))} not in the lexicon.")
    return finished


def _missing_twins(readings: Readings) -> Iterable[Noun]:
    """Ekavian spellings that only the spelling dictionary has."""
    for spelling, (noun, *_) in readings.items():
        spellings = list(ekavian_spellings(spelling))
        if noun.paradigm[0] and readings.keys().isdisjoint(spellings):
            twins = (declined(each, noun.gender, noun.animate) for each in spellings)
            yield from (replace(twin, glosses=noun.glosses) for twin in twins if twin.forms)


def _first_nouns(entries: Sequence[Entry]) -> dict[str, Entry]:
    return {entry.noun: entry for entry in reversed(entries)}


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


def _common_nouns() -> tuple[list[Entry], dict[str, str]]:
    """The declined nouns, and each Ijekavian spelling's Ekavian one."""
    nouns = voted(apertium_nouns())
    nouns += additions(nouns, {form for form, _, _ in apertium.analyses(per_million())})
    nouns += doublets_in_ista(nouns)
    readings = _readings([*nouns, *_missing_twins(_readings(nouns))])
    entries = corrected(map(_entry, readings, readings.values()), LABELS / "corrections.tsv")
    entries = [it if it.noun in readings else replace(it, frequency=_WHOLE) for it in entries]
    entries = [_declined(entry, readings.get(entry.noun, ())) for entry in entries]
    glosses = {row["noun"]: (row["gloss"],) for row in read_table(LABELS / "corpus.tsv")}
    entries = [replace(it, senses=glosses.get(it.noun, it.senses)) for it in entries]
    entries = with_todays_words(entries, LABELS / "today.tsv")
    entries = corrected(entries, LABELS / "senses.tsv", LABELS / "homographs.tsv")
    entries = with_titles(entries, LABELS / "titles.tsv")
    first = _first_nouns(entries)
    twins = _twins(first)
    paired = (_as_twin(it, first[twins[it.noun]]) if it.noun in twins else it for it in entries)
    entries = [_declined(entry, readings.get(entry.noun, ())) for entry in paired]
    entries = _with_cells([*entries, *adjectival_nouns(LABELS / "adjectival.tsv")])
    entries = list(with_collectives(entries))
    return entries, twins | _twins({it.noun: it for it in entries if COLLECTIVE in it.flags})


def nouns_and_words() -> tuple[list[Entry], list[Word]]:
    """The nouns and names, and the words of other classes."""
    entries, twins = _common_nouns()
    spellings = {form for entry in entries for form in entry.inflected}
    words = other_words(spellings, LABELS / "function-words.tsv")
    others = {word.form for word in words if word.word_class != "name"}
    named = names(LABELS / "names.tsv", spellings | others)
    # Apertium has many names and peoples in lower case too.
    capitalised = {it.noun.lower() for it in (*entries, *named) if it.noun[0].isupper()}
    entries = [it for it in entries if not ("name" in it.flags and it.noun in capitalised)]
    entries += [replace(entry, frequency=_WHOLE) for entry in named]
    unexplained = attested() - others - {form for entry in entries for form in entry.paradigm}
    entries = [with_variants(entry, unexplained) for entry in entries]
    nouns = {entry.noun for entry in entries}
    words = [word for word in words if word.word_class != "name" or word.form not in nouns]
    entries, words = counted(entries, words, twins)
    shorts = labelled_shorts(LABELS / "short-forms.tsv")
    words += short_words(shorts, {it: per_million().get(it.rstrip("."), 0) for it, _ in shorts})
    entries = with_spellings(corrected(entries, LABELS / "frequencies.tsv"), shorts)
    today = {row["noun"] for row in read_table(LABELS / "today.tsv")}
    today |= {entry.noun for entry in entries if {"recent", "adjectival"} & {*entry.flags}}
    # A twin has no split, so that no test noun is trained on in its other spelling.
    ekavian = with_estimates((entry for entry in entries if entry.noun not in twins), today)
    ijekavian = [entry for entry in entries if entry.noun in twins]
    return [*with_splits(ekavian, held_out(LABELS.parent)), *ijekavian], words
