"""Which reading of an entry the list means, and whether its own article goes with that."""

from collections.abc import Sequence
from typing import NamedTuple

from app.classroom.lists.cells import has_article
from app.classroom.lists.reader import Listed
from app.exports import Export
from app.languages import Language
from app.languages.grammar import Slots, slots_of
from app.lexicon import Entry
from app.lookup.headwords import cited_genders
from app.lookup.phrases import Marked, identify
from app.lookup.readings import Reading

# Among verbs and adjectives, a word is no noun if it is this many times as often something else.
_FAR_COMMONER = 3


class Habits(NamedTuple):
    """How the list as a whole is written."""

    # Its nouns have an article or a mark, or a capital: so a word without is something else.
    marks: bool
    capitals: bool
    # It has words of other classes.
    mixed: bool


class Claim(NamedTuple):
    """An article or a gender mark of the list, and what that allows."""

    text: str
    slots: Slots


def is_marked(language: Language, row: Listed) -> bool:
    label = row.label
    return bool(label.determiners or label.genders) or has_article(language, row.text)


def readings_of(export: Export, row: Listed) -> list[Reading]:
    """The best first. One of them is a noun, if only an unknown one."""
    language, articles = export.language, "/".join(row.label.determiners)
    bare = not articles or has_article(language, row.text)
    text = row.text if bare else f"{articles} {row.text}"
    if row.label.genders or row.label.word_class == "noun":
        return identify(export, Marked(text, row.label.genders), strict=True)
    found = identify(export, text, strict=True)
    return found + identify(export, Marked(text), True) if all(r.word for r in found) else found


def other_class(language: Language, row: Listed, found: Sequence[Reading], habits: Habits) -> str:
    """What the entry is instead of a noun: verb, adjective, name, phrase, other; or empty."""
    lead, label = found[0], row.label
    if label.word_class:
        return "" if label.word_class == "noun" else label.word_class
    marked = is_marked(language, row)
    unlisted = lead.source != "dictionary"
    sentence = row.text[-1] in "!?" or (row.text[-1] == "." and " " in lead.typed.word)
    trailing = language.capitalises_nouns and lead.typed.word.partition(" ")[2].islower()
    if sentence or lead.typed.preposition or (trailing and unlisted):
        return "phrase"
    if lead.word and not (marked and (lead.is_noun or " " not in lead.typed.word)):
        return str(lead.word_class)
    if marked or label.plural:
        return ""
    if lead.word_class == "name" and "takes-article" not in lead.entry.flags:
        return "name"
    lower_case = habits.capitals and row.text.islower()
    rival = next((each.word for each in found if each.word and not each.respelled), None)
    if rival is None or rival.word_class == "name":
        several = " " in row.text and (lead.source == "guess" or (habits.marks and unlisted))
        return "phrase" if several else "other" * (lower_case and (unlisted or lead.inflected))
    if language.capitalises_nouns and not row.text.islower():
        return ""
    if lower_case or habits.marks or (rival.word_class == "verb" and row.gloss.startswith("to ")):
        return rival.word_class
    commoner = habits.mixed and rival.frequency > _FAR_COMMONER * lead.entry.frequency
    return rival.word_class if commoner and not _means(lead.entry, row.gloss) else ""


def _means(entry: Entry, gloss: str) -> bool:
    word = gloss.lower().removeprefix("the ").partition(",")[0]
    return bool(word) and word in entry.meaning.lower().replace(";", ",").split(", ")


def claims_of(language: Language, row: Listed, lead: Reading) -> list[Claim]:
    grammar, label, typed = language.grammar, row.label, lead.typed
    if not (label.text or typed.determiner):
        return []
    allowed = {word: grammar.determiners[word] for word in label.determiners}
    if typed.determiner and typed.allowed and len(allowed.keys() - {typed.determiner}) == 0:
        allowed[typed.determiner] = typed.allowed
    elif typed.determiner:
        allowed[typed.determiner] = grammar.determiners[typed.determiner]
    # A list gives dictionary forms: der Frau is no dative there.
    claims = [Claim(word, slots & grammar.nominative or slots) for word, slots in allowed.items()]
    return claims + [Claim("", slots_of([code], grammar.cases[:1])) for code in label.genders]


def usual_slots(reading: Reading) -> Slots:
    entry = reading.entry
    marked = entry.regional + entry.rare
    return (
        frozenset(s for s in reading.slots if s.gender not in marked) if marked else reading.slots
    )


def meant(row: Listed, found: Sequence[Reading], claims: Sequence[Claim]) -> list[Reading]:
    """The noun's homographs, with those that the list means first."""
    nouns = [each for each in found if each.is_noun and not each.word]
    if len(nouns) > 1 and not claims:
        nouns.sort(key=lambda each: not _is_dictionary_form(each, row.gloss))
    if len(nouns) > 1 and row.label.plural:
        nouns.sort(key=lambda each: each.respelled or not any(s.plural for s in each.slots))
    lead = nouns[0]
    twins = [r for r in nouns if r.form == lead.form and r.entry.noun == lead.entry.noun]
    if len(twins) > 1:
        twins.sort(key=lambda each: (not _fits(each, claims), not _means(each.entry, row.gloss)))
    return twins


def _is_dictionary_form(reading: Reading, gloss: str) -> bool:
    """In a list, pile is a chick before it is the plural of pila."""
    entry = reading.entry
    usual = entry.usual_genders and entry.classroom and "overshadowed" not in entry.flags
    return not (reading.inflected or reading.respelled) and bool(usual or _means(entry, gloss))


def _fits(reading: Reading, claims: Sequence[Claim]) -> bool:
    slots = usual_slots(reading)
    return bool(slots) and all(not slots.isdisjoint(claim.slots) for claim in claims)


def genders_meant(row: Listed, twins: Sequence[Reading], claims: Sequence[Claim]) -> list[str]:
    """The usual genders, narrowed by a right article or else by the translation."""
    lead = twins[0]
    if len(twins) == 1 and len(lead.entry.genders) < 2:
        return list(lead.entry.genders)
    narrowed = _means(lead.entry, row.gloss) and len(claims) < 2
    common = [lead, *(each for each in twins[1:] if each.entry.usual_genders and not narrowed)]
    usual = [g for each in common for g in cited_genders(each.entry.genders, each.entry) if g]
    usual += [g for g in lead.entry.usual_genders if claims]
    slots = frozenset().union(*map(usual_slots, common))
    # Die See is the sea before it is a plural of anything.
    fitting = [slots & claim.slots for claim in claims]
    picked = [
        {s.gender for s in each if not s.plural} or {s.gender for s in each} for each in fitting
    ]
    narrowest = min(map(len, filter(None, picked)), default=0)
    chosen = {gender for each in picked if len(each) == narrowest for gender in each}
    return list(dict.fromkeys([gender for gender in usual if gender in chosen] or usual))
