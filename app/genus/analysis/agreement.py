"""Weighing a word's readings by how well each agrees with the rest of its phrase."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from genus.analysis.priors import CERTAIN, DOUBT, EVERYDAY, Priors
from genus.analysis.readings import Reading
from genus.analysis.spellings import Spelling
from genus.analysis.tagger import Cell
from genus.languages.grammar import PLAIN, Grammar, Slots
from genus.lexicon.inflection import adjectival_slots

# How the determiner goes with the form, the best first. Empty where there is none.
Fit = Literal["", "right", "plural", "oblique", "marked", "wrong"]
FITS: tuple[Fit, ...] = ("", "right", "plural", "oblique", "marked", "wrong")


class Frame(NamedTuple):
    """The slots that the words before a noun allow it. None where there is no such word."""

    determiner: Slots | None = None
    preposition: Slots | None = None
    # Of each number and adjective.
    modifiers: tuple[Slots, ...] = ()
    # Those that adjectives may have here.
    declensions: tuple[str, ...] = (PLAIN,)


NO_FRAME = Frame()


@dataclass(slots=True, eq=False)
class Sense:
    """A reading in its phrase."""

    reading: Reading
    weight: float
    # Those of its slots that the phrase has least against.
    slots: Slots = frozenset()
    fit: Fit = ""
    # Whether the preposition allows one of the cases that the form and its determiner can have.
    governed: bool = True
    # Whether every word of the frame allows those slots.
    agrees: bool = True

    @property
    def is_plural(self) -> bool:
        return bool(self.slots) and all(slot.plural for slot in self.slots)

    @property
    def hides_number(self) -> bool:
        """Whether only its article makes it a plural: die Mädchen, a common mistake for one."""
        return self.is_plural and not (self.reading.inflected or self.reading.entry.plural_only)

    @property
    def genders(self) -> tuple[str, ...]:
        """Those of the noun's usual ones that the phrase allows, else any that it does."""
        entry = self.reading.entry
        if len(entry.genders) < 2:
            return entry.genders
        allowed = tuple(g for g in entry.genders if any(slot.gender == g for slot in self.slots))
        usual = entry.usual_genders[: 1 if entry.kind == "variants" else None]
        if self.fit == "marked":
            return tuple(dict.fromkeys(usual + allowed[:1]))
        return tuple(each for each in usual if each in allowed) or allowed[:1] or usual


class _Fitted(NamedTuple):
    slots: Slots
    cells: tuple[Cell, ...]
    fit: Fit
    governed: bool
    agrees: bool


def _fit(grammar: Grammar, agreed: Slots, marked: tuple[str, ...], plural_only: bool) -> Fit:
    usual = {slot for slot in agreed if slot.gender not in marked}
    if not usual:
        return "marked" if agreed else "wrong"
    if usual.isdisjoint(grammar.nominative):
        return "oblique"
    return "plural" if usual.isdisjoint(grammar.citation) and not plural_only else "right"


@lru_cache(8192)
def _fitted(
    grammar: Grammar, frame: Frame, slots: Slots, marked: tuple[str, ...], plural_only: bool
) -> _Fitted:
    """A preposition outranks the determiner, since it is the article that gets mistaken."""
    usual = frozenset(slot for slot in slots if slot.gender not in marked)
    best, agrees = slots, True
    for allowed in (frame.preposition, frame.determiner, *frame.modifiers):
        if allowed is not None:
            agrees &= not best.isdisjoint(allowed)
            best = best & allowed or best
    best = best & usual or best
    agreed = slots if frame.determiner is None else slots & frame.determiner
    governed = not agreed or frame.preposition is None or not agreed.isdisjoint(frame.preposition)
    fit = "" if frame.determiner is None else _fit(grammar, agreed, marked, plural_only)
    return _Fitted(best, tuple({slot[1:] for slot in best}), fit, governed, agrees)


def _typing(spelling: Spelling, reading: Reading, frame: Frame, priors: Priors) -> float:
    """How likely this reading is to be typed so."""
    typed, form, factor = spelling.text, reading.form, priors.slip if reading.respelled else 1
    if form[0].isupper() == typed[0].isupper() and form.isupper() == typed.isupper():
        return factor
    # A keyboard adds a first capital by itself, so that says little unless only nouns have one.
    telling = form[0].isupper() or typed.isupper() or spelling.lexicon.language.capitalises_nouns
    return factor * priors.capital ** (1 if telling or frame is not NO_FRAME else 1 / 3)


def _is_headword(spelling: Spelling, reading: Reading, fit: Fit, priors: Priors) -> bool:
    """What a rule makes is one only once its article shows that it is meant, and in no list."""
    if reading.inflected or not reading.entry.genders or reading.source == "guess":
        return False
    if fit in ("plural", "oblique"):
        return False
    if reading.word_class == "name":
        return not spelling.text.islower()
    is_meant = fit == "right" and not priors.requires_citation
    return not reading.derivation or bool(reading.head) or is_meant


def weighed(
    spelling: Spelling, reading: Reading, frame: Frame, cells: Mapping[Cell, float], priors: Priors
) -> Sense:
    """`cells` has the share of each case and number: in this sentence, or else in general."""
    entry, grammar = reading.entry, spelling.lexicon.language.grammar
    factor = _typing(spelling, reading, frame, priors)
    if reading.is_noun and (reading.uses >= EVERYDAY or priors.noun == CERTAIN):
        factor *= priors.noun
    if not reading.slots:
        factor *= priors.wrong if frame.determiner else 1
        return Sense(reading, reading.uses**priors.power * factor)
    if "adjectival" in entry.flags and frame.determiner:
        declined = adjectival_slots(grammar, entry, reading.form, frame.declensions)
        frame = frame._replace(determiner=frame.determiner & (declined or reading.slots))
    found = _fitted(grammar, frame, reading.slots, entry.regional + entry.rare, entry.plural_only)
    share = sum(map(cells.__getitem__, found.cells))
    if entry.plural_only:
        share /= sum(each for (_, plural), each in cells.items() if plural)
    is_cited = priors.cited and not frame.preposition
    if is_cited and _is_headword(spelling, reading, found.fit, priors):
        factor *= priors.headword
    # A noun that is rare as a whole has paid for that by its frequency.
    if (found.fit == "marked" and (entry.usual_genders or entry.regional)) or not found.agrees:
        factor *= priors.wrong
    if reading.derivation and reading.derivation.needs_determiner and found.fit in ("", "wrong"):
        factor = 0
    weight = (reading.uses * share) ** priors.power * factor
    return Sense(reading, weight, found.slots, found.fit, found.governed, found.agrees)


def ranked(senses: Iterable[Sense]) -> list[Sense]:
    """Those that are possible, the likeliest first, and only the likeliest form of each noun."""
    best: dict[object, Sense] = {}
    for each in sorted((it for it in senses if it.weight), key=lambda sense: -sense.weight):
        entry = each.reading.entry
        best.setdefault((entry.noun, entry.genders, entry.homograph, each.reading.word_class), each)
    return list(best.values())


def noun_senses(
    spelling: Spelling, frame: Frame, cells: Mapping[Cell, float], priors: Priors
) -> list[Sense]:
    """The nouns and names that a word can be in its frame."""
    senses = [weighed(spelling, each, frame, cells, priors) for each in spelling.nouns]
    if not frame.determiner:
        return ranked(senses)
    common = [it for it in senses if it.reading.is_listed and it.reading.word_class == "noun"]
    if any(it.reading.uses >= EVERYDAY and it.fit not in ("marked", "wrong") for it in common):
        # An everyday noun goes with the determiner, so no commoner one makes that a mistake.
        senses = [
            replace(it, weight=it.weight * priors.wrong) if it.fit == "wrong" else it
            for it in senses
        ]
    else:
        senses = [weighed(spelling, each, frame, cells, priors) for each in spelling.all_nouns]
    # A name excuses no article of a word in lower case: le main.
    is_no_name = common and spelling.text.islower()
    return ranked(it for it in senses if not (is_no_name and it.reading.word_class == "name"))


def in_doubt(senses: list[Sense], priors: Priors) -> list[Sense]:
    """The first, and those that it does not leave far behind."""
    least = senses[0].weight / DOUBT**priors.power
    return [each for each in senses if each.weight > least]


def excuse(grammar: Grammar, senses: list[Sense]) -> Reading | None:
    """Another noun that the determiner goes with, where it does not with the first.

    A noun in use excuses in any form, and any other only as it is cited: not so in der Bild.
    """
    for each in senses[1:] if senses[0].fit == "wrong" else ():
        it = each.reading
        if each.fit in ("", "wrong") or senses[0].reading.word_class not in ("noun", it.word_class):
            continue
        in_use = it.is_listed and it.word_class == "noun" and it.entry.frequency
        cited = not it.inflected and not each.slots.isdisjoint(grammar.citation)
        if in_use or (cited and (it.uses >= EVERYDAY or not it.respelled)):
            return it
    return None


def usual_noun(senses: list[Sense]) -> Reading | None:
    """An everyday noun of this spelling, where only a seldom used one goes with the determiner.

    Das Regen is right, but far more often a slip for der Regen.
    """
    lead = senses[0].reading
    in_use = lead.uses >= EVERYDAY and not lead.derivation
    if in_use or senses[0].fit in ("", "wrong") or lead.source == "guess":
        return None
    others = (it.reading for it in senses if it.fit == "wrong" and it.reading.is_listed)
    usual = (it for it in others if not it.inflected and it.uses > max(DOUBT * lead.uses, EVERYDAY))
    return next(
        (it for it in usual if it.word_class == "noun" and "title" not in it.entry.flags), None
    )
