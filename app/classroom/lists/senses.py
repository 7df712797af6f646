"""Which reading of an entry the list means, and whether its own article goes with that."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from app.classroom.lists.cells import has_article
from app.classroom.lists.reader import Listed
from app.exports import Export
from app.guesser import guess
from app.languages import Language
from app.languages.grammar import Slots, slots_of
from app.lexicon import Entry, Lexicon, lexicon_of
from app.lexicon.words import Word
from app.lookup.evidence import Reading, dictionary_case
from app.lookup.headwords import cited_genders
from app.lookup.phrases import Marked, identify
from app.refusals import BadInput

# A bare word is no noun if it is this many times as often something else: in a list whose nouns
# have articles, in one that has verbs and adjectives too, and in any other.
_ODDS_IF_UNMARKED, _ODDS_IF_MIXED, _ODDS = 1 / 3, 3, 30
_UNSEEN = 0.01
# Two readings whose scores differ by less than this are about as likely.
_AS_LIKELY = 0.3
_PLAIN_FLAGS = frozenset({"animate", "aspirate", "weak", "recent"})
_SENSES = re.compile(r"(?:^| ?[,;/(] ?)(?:the |an? )?")


class Habits(NamedTuple):
    """How the list as a whole is written."""

    # Its nouns have an article or a mark, or a capital: so a word without is something else.
    marks: bool
    capitals: bool
    # It has words of other classes.
    mixed: bool
    # Its entries have translations.
    translated: bool


# A guess this sure comes from a suffix of the language: Entgoogelung is no stray English line.
_TELLING_FORM = 0.97


class Claim(NamedTuple):
    """An article or a gender mark of the list, and what that allows."""

    text: str
    slots: Slots


def is_marked(language: Language, row: Listed) -> bool:
    label = row.label
    return bool(label.determiners or label.genders) or has_article(language, row.text)


def plain_entry(lexicon: Lexicon, row: Listed) -> Entry | None:
    """The noun of the commonest kind of row: one that leaves nothing to weigh or to check.

    This is a short cut: the readings would give the same, in three times as long.
    """
    language, (article, _, word) = lexicon.language, row.text.rpartition(" ")
    if row.label.text or row.role != "entry" or not word.isalpha():
        return None
    alike = lexicon.candidates(word)
    entries = [each for each in alike if each.noun == word]
    if len(entries) != 1 or len((entry := entries[0]).genders) != 1:
        return None
    if not (_PLAIN_FLAGS.issuperset(entry.flags) and entry.usual_genders):
        return None
    if any(each is not entry and means(each, row.gloss) for each in alike):
        return None
    if article:
        whole = language.phrase_links and lexicon.has_form(row.text)
        right = article == language.article(word, entry.gender, "aspirate" in entry.flags)
        return entry if right and not whole else None
    rivals = lexicon.words.candidates(word)
    if language.capitalises_nouns:
        rivals = [each for each in rivals if each.word_class == "other"]
    return None if any(map(_is_cited, rivals)) else entry


def _is_cited(word: Word) -> bool:
    """A list gives dictionary forms: uzdah is a sigh there, not an aorist."""
    return word.tag in ("infinitive", "base") or word.word_class == "other"


def readings_of(export: Export, row: Listed) -> list[Reading]:
    """The best first. One of them is a noun, if only an unknown one."""
    language, articles = export.language, "/".join(row.label.determiners)
    bare = not articles or has_article(language, row.text)
    text = row.text if bare else f"{articles} {row.text}"
    is_noun = row.label.genders or row.label.word_class == "noun"
    found = identify(export, Marked(text, row.label.genders) if is_noun else text, strict=True)
    front, _, last = text.rpartition(" ")
    if found[0].source == "compound" and found[0].parts[-1] == last != found[0].typed.word:
        # In la voiture rouge, the noun is voiture.
        classes = {word.word_class for word in lexicon_of(export).words.candidates(last)}
        found = identify(export, front, strict=True) if "adjective" in classes else found
    if _is_adverb_phrase(lexicon_of(export), found):
        raise BadInput("That is several words.")
    if not all(each.word for each in found):
        return found
    noun = dictionary_case(language, found[0].typed.word)
    return [*found, Reading(found[0].typed, Entry(noun, ()), noun, "guess", None, 0)]


def _is_adverb_phrase(lexicon: Lexicon, found: Sequence[Reading]) -> bool:
    """The tout of tout droit is no determiner."""
    typed = found[0].typed
    if not typed.determiner or lexicon.language.capitalises_nouns:
        return False
    describes = any(r.word and r.word.tag in ("adverb", "base") and not r.respelled for r in found)
    before = lexicon.words.candidates(typed.determiner) if describes else ()
    return any((each.form, each.tag) == (typed.determiner, "adverb") for each in before)


def other_class(export: Export, row: Listed, found: Sequence[Reading], habits: Habits) -> str:
    """What the entry is instead of a noun: a word class, name, phrase or stray; or empty."""
    language, lead, label = export.language, found[0], row.label
    if label.word_class:
        return "" if label.word_class == "noun" else label.word_class
    marked = is_marked(language, row)
    unlisted = lead.source != "dictionary"
    sentence = row.text[-1] in "!?" or (row.text[-1] == "." and " " in lead.typed.word)
    trailing = language.capitalises_nouns and lead.typed.word.partition(" ")[2].islower()
    if sentence or lead.typed.preposition or (trailing and unlisted):
        return "phrase"
    words = [each.word for each in found if each.word and not each.respelled]
    cited = [*filter(_is_cited, words)]
    rival = next(iter(cited or words), lead.word)
    noun = next(
        (r for r in found if r.source == "dictionary" and _is_dictionary_form(r, row.gloss)), None
    )
    # Frites is as likely a noun's plural as the form of an adjective, which no list would give.
    close = (r for r in found if r.score > lead.score - _AS_LIKELY and not (cited or r.respelled))
    noun = noun or next((each for each in close if each.form in each.entry.plurals), None)
    if rival and lead.word and not noun and not (marked and " " not in lead.typed.word):
        return rival.word_class
    if marked or label.plural:
        return ""
    common = noun and noun.word_class == "noun"
    if lead.word_class == "name" and "takes-article" not in lead.entry.flags and not common:
        return "name"
    # Tout droit is no kind of droit.
    cited_after = cited and lead.typed.word != lead.typed.text
    if " " in row.text and (lead.source == "guess" or (habits.marks and (unlisted or cited_after))):
        return "phrase"
    if habits.capitals and row.text.islower() and (rival or unlisted or lead.inflected):
        return rival.word_class if rival else "other"
    unlike = habits.marks or (habits.translated and not row.gloss)
    if lead.source == "guess" and unlike and not rival:
        sure = max(guess(export, [lead.entry.noun])[0].values()) >= _TELLING_FORM
        return "" if sure else "stray"
    if not (rival and cited):
        return ""
    entry = (noun or lead).entry
    if language.capitalises_nouns and not row.text.islower():
        # Sie and Hallo have their capital without being nouns.
        small = lead.word and lead.word_class == "other" and (row.gloss or not entry.meaning)
        commoner = rival.frequency > _ODDS * entry.frequency
        return "other" if small and commoner and not means(entry, row.gloss) else ""
    if rival.tag == "infinitive" and row.gloss.startswith("to "):
        return "verb"
    odds = _ODDS_IF_UNMARKED if habits.marks else _ODDS_IF_MIXED if habits.mixed else _ODDS
    commoner = rival.frequency > odds * (entry.frequency or _UNSEEN)
    return rival.word_class if commoner and not means(entry, row.gloss) else ""


def means(entry: Entry, gloss: str) -> bool:
    if not gloss:
        return False
    own, listed = (set(_SENSES.split(each.lower())) for each in (gloss, entry.meaning))
    return bool(own & listed - {""})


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
    elif len(nouns) > 1 and not _fits(nouns[0], claims):
        # Der Socken is a noun of its own, though rarer than the plural of Socke.
        # A rare noun's plural excuses no article before a headword, though: die Riese.
        form = nouns[0].inflected
        nouns.sort(key=lambda r: r.inflected > form or r.respelled or not _fits(r, claims))
    if len(nouns) > 1 and row.gloss:
        # Typed without its accent, suma is the forest if her translation says so.
        nouns.sort(
            key=lambda r: not (means(r.entry, row.gloss) and (not claims or _fits(r, claims)))
        )
    if len(nouns) > 1 and row.label.plural:
        nouns.sort(key=lambda each: each.respelled or not any(s.plural for s in each.slots))
    lead = nouns[0]
    twins = [r for r in nouns if r.is_twin_of(lead)]
    if len(twins) > 1:
        twins.sort(key=lambda each: (not _fits(each, claims), not means(each.entry, row.gloss)))
    return twins


def _is_dictionary_form(reading: Reading, gloss: str) -> bool:
    """In a list, pile is a chick before it is the plural of pila."""
    entry = reading.entry
    usual = entry.usual_genders and entry.classroom and "overshadowed" not in entry.flags
    as_typed = not (reading.word or reading.inflected or reading.respelled)
    return as_typed and bool(usual or means(entry, gloss))


def _fits(reading: Reading, claims: Sequence[Claim]) -> bool:
    slots = usual_slots(reading)
    return bool(slots) and all(not slots.isdisjoint(claim.slots) for claim in claims)


def genders_meant(row: Listed, twins: Sequence[Reading], claims: Sequence[Claim]) -> list[str]:
    """The usual genders, narrowed by a right article or else by the translation."""
    lead = twins[0]
    if len(twins) == 1 and len(lead.entry.genders) < 2:
        return list(lead.entry.genders)
    narrowed = means(lead.entry, row.gloss) and len(claims) < 2
    alike = (r for r in twins[1:] if (r.source, r.word_class) == (lead.source, lead.word_class))
    common = [lead, *(each for each in alike if each.entry.usual_genders and not narrowed)]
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
