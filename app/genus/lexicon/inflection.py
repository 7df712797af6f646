"""The cases and numbers that a noun's forms have."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from genus.languages import Language
from genus.languages.grammar import PLAIN, Grammar, Slot, Slots
from genus.lexicon.entry import ALTERNATIVE, Entry
from genus.lexicon.keys import index_key


def slots_of_form(language: Language, entry: Entry, form: str) -> Slots:
    grammar = language.grammar
    count, genders = len(grammar.cases), entry.genders or grammar.genders
    if "adjectival" in entry.flags and (own := adjectival_slots(grammar, entry, form)):
        plural = bool(entry.plurals) or entry.plural_only
        return frozenset(it for it in own if it.gender in genders and plural >= it.plural)
    if form in entry.forms:
        # A second spelling stands wherever the first does: Fluß, maitre.
        usual = (it for it in (entry.noun, *entry.inflected) if index_key(it) == index_key(form))
        form = next(usual)
    cells = [
        place
        for place, cell in enumerate(entry.paradigm)
        if cell == form or (ALTERNATIVE in cell and form in cell.split(ALTERNATIVE))
    ]
    # What the paradigm leaves open is allowed: a right article must never be called wrong.
    if form == entry.noun and not entry.plural_only and not (cells and cells[0] < count):
        cells += range(count)
    plural = form in entry.plurals or (entry.plural_only and form == entry.noun)
    if plural and not (cells and max(cells) >= count):
        cells += range(count if entry.paradigm or form == entry.noun else 1, 2 * count)
    if not cells:
        cells += range(2 * count)
    in_plural = grammar.plural_genders(entry.noun, genders, form)
    slots = _slots(grammar, tuple(cells), genders, in_plural)
    unlisted = grammar.unlisted_slots(form, entry.flags)
    return slots.union(it for it in unlisted if it.gender in genders) if unlisted else slots


def adjectival_stem(grammar: Grammar, entry: Entry) -> str:
    """Of a noun that declines like an adjective."""
    endings = (end for table in grammar.endings.get(PLAIN, ()) for end in table)
    return entry.noun.removesuffix(max(filter(entry.noun.endswith, endings), key=len, default=""))


def adjectival_slots(
    grammar: Grammar, entry: Entry, form: str, declensions: Iterable[str] = ()
) -> Slots:
    """Those that its ending allows in these declensions, or in any."""
    ending = form[len(adjectival_stem(grammar, entry)) :]
    tables = (table for name in declensions or grammar.endings for table in grammar.endings[name])
    return frozenset().union(*(table.get(ending, ()) for table in tables))


def forms_in(grammar: Grammar, entry: Entry, slot: Slot, declension: str = PLAIN) -> list[str]:
    """The noun in this case and number, the usual form first. None if it is not known."""
    if slot.plural and not (entry.plurals or entry.plural_only):
        return []
    if "adjectival" in entry.flags and declension in grammar.declensions:
        stem = adjectival_stem(grammar, entry)
        return [stem + ending for ending in grammar.declensions[declension][0][slot]]
    if entry.paradigm:
        cell = entry.paradigm[grammar.cases.index(slot.case) + len(grammar.cases) * slot.plural]
        return cell.split(ALTERNATIVE) if cell else []
    if slot.case != grammar.cases[0]:
        return []
    return [entry.noun] if slot.plural == entry.plural_only else list(entry.usual_plurals)


@lru_cache(4096)
def _slots(
    grammar: Grammar, cells: tuple[int, ...], genders: tuple[str, ...], in_plural: tuple[str, ...]
) -> Slots:
    count = len(grammar.cases)
    return frozenset(
        Slot(gender, grammar.cases[place % count], place >= count)
        for place in cells
        for gender in (in_plural if place >= count else genders)
    )


def cases_in_words(language: Language, slots: Slots) -> str:
    """Such as "dative or genitive singular". Empty where the slots say nothing."""
    grammar, said = language.grammar, []
    if not slots.isdisjoint(grammar.citation):
        return ""
    for plural, number in ((True, "plural"), (False, "singular")):
        found = {slot.case for slot in slots if slot.plural == plural}
        if grammar.cases[0] in found:
            said.append(number)
        elif found:
            said.append(f"{grammar.case_names(found)} {number}")
    return ", or ".join(said if said[:1] == ["plural"] else reversed(said))


class Cell(NamedTuple):
    """One of a declension table."""

    slot: Slot
    # Each is an article, which may be empty, and the forms that follow it.
    lines: list[tuple[str, str]]


def declension(language: Language, entry: Entry, gender: str = "") -> list[tuple[Cell, Cell]]:
    """Each case's singular and plural."""
    grammar, gender = language.grammar, gender or entry.gender or language.genders[0]
    bare = "name" in entry.flags and "takes-article" not in entry.flags

    def after(kind: str, slot: Slot) -> tuple[str, str]:
        """Where this kind of article has no form, the noun stands alone."""
        article = grammar.articles[kind].get(slot, [""])[0]
        name = grammar.paradigms[article].adjectives[0] if article else PLAIN
        return article, "".join(forms_in(grammar, entry, slot, name)[:1])

    def cell(slot: Slot, forms: str) -> Cell:
        if forms and "adjectival" in entry.flags:
            return Cell(slot, [after(kind, slot) for kind in grammar.articles])
        article = "" if bare else grammar.articles.get("definite", {}).get(slot, [""])[0]
        return Cell(slot, [(article, forms.replace(ALTERNATIVE, ", "))] if forms else [])

    rows = zip(grammar.cases, entry.paradigm, entry.paradigm[len(grammar.cases) :], strict=False)
    return [
        (cell(Slot(gender, case, False), one), cell(Slot(gender, case, True), many))
        for case, one, many in rows
    ]
