"""A noun in its sentence: what stands before it, and which noun and case that makes it."""

from collections.abc import Sequence
from typing import NamedTuple

from app.classroom.texts.articles import kind_of
from app.classroom.texts.tokens import NUMBER
from app.classroom.texts.words import Form
from app.languages.grammar import Slots
from app.lexicon.reading import Typed
from app.lookup.evidence import COMMON_WORD
from app.lookup.headwords import cited_genders
from app.lookup.readings import Reading, readings

_MOST_MODIFIERS = 5
# A rival of another gender leaves doubt unless the leader is this many times commoner.
_CLEAR_LEAD = 4


class Frame(NamedTuple):
    """The words that govern a noun, in lower case."""

    determiner: str = ""
    preposition: str = ""
    # What the determiner allows here.
    allowed: Slots | None = None
    # Whether neither a preposition nor a noun precedes the determiner.
    stands_alone: bool = False


class Choice(NamedTuple):
    reading: Reading
    # Several where the sentence leaves it open: les élèves, die Bands.
    genders: tuple[str, ...]
    slots: Slots
    # The part of the frame that agrees with it. What does not may be a pronoun, or a mistake.
    frame: Frame


def frame_at(forms: Sequence[Form], nouns: Sequence[bool], place: int) -> tuple[Frame, int]:
    """And the place of the determiner, or else of the first word after the preposition."""
    grammar, at, counted = forms[place].lexicon.language.grammar, place - 1, False
    while at >= 0 and place - at <= _MOST_MODIFIERS and not nouns[at]:
        word, after_modifier = forms[at].lower, at < place - 1
        if word in grammar.determiners:
            allowed = grammar.determiners[word] | grammar.before(word, forms[at + 1].word)
            before = forms[at - 1].lower if at and not counted else ""
            if _may_be_relative(forms, at - (before in grammar.prepositions), allowed):
                break
            if before in grammar.prepositions:
                return Frame(word, before, allowed), at
            return Frame(word, "", allowed, not (at and nouns[at - 1])), at
        if word in grammar.prepositions:
            # A number may govern the case itself: za dva dana.
            return (Frame(), place) if counted else (Frame("", word), at + 1)
        if word == NUMBER or word in grammar.quantifiers:
            counted = True
        elif not (forms[at].is_modifier or (after_modifier and _links(forms, nouns, at))):
            break
        at -= 1
    return Frame(), place


def _may_be_relative(forms: Sequence[Form], at: int, allowed: Slots) -> bool:
    """Whether a determiner agrees with a noun before its comma: der Mann, der Katzen liebt.

    Without cases, nothing false would follow from it.
    """
    if at < 2 or forms[at - 1].word != "," or not forms[at].lexicon.language.cases:
        return False
    noun, own = forms[at - 2], {(slot.gender, slot.plural) for slot in allowed}
    if not noun.listed:
        return noun.capital
    return any((slot.gender, slot.plural) in own for each in noun.listed for slot in each.slots)


def _links(forms: Sequence[Form], nouns: Sequence[bool], at: int) -> bool:
    """Whether a word belongs to the adjective after it: ein sehr alter und kluger Mann."""
    form = forms[at]
    if form.word == "," or form.lower in form.lexicon.language.grammar.conjunctions:
        return at > 0 and not nouns[at - 1] and forms[at - 1].other_class == "adjective"
    return form.other_class == "adverb" or (form.word == "." and forms[at - 1].word == NUMBER)


def choose(form: Form, frame: Frame) -> Choice | None:
    """The commonest noun that agrees with the frame. None for a word that nothing explains."""
    grammar = form.lexicon.language.grammar
    nouns = [each for each in form.readings if each.word_class == "noun"]
    if frame.allowed and not any(_agreeing(each, frame.allowed) for each in nouns):
        # Only its determiner makes it this noun: la professeur.
        word = form.spelling
        typed = Typed(word, word, frame.determiner, allowed=frame.allowed, is_noun=True)
        found = readings(form.lexicon, typed)
        # A listed noun outweighs what a rule makes of another word: Ist das Liebe?
        listed = any(not each.inflected and each.entry.frequency >= COMMON_WORD for each in nouns)
        nouns += [
            each
            for each in found
            if each.derivation and not each.respelled
            if not (listed and form.others)
        ]
    if not nouns:
        return None
    if len(nouns) > 1:
        nouns.sort(key=lambda each: (not _is_usual(each), -_weight(each)))
    for attempt in _attempts(form, frame):
        allowed = attempt.allowed or grammar.slots
        if attempt.preposition:
            allowed &= grammar.prepositions[attempt.preposition]
        # A rare homograph does not excuse an article: das Tag.
        usual = (each for each in nouns if each is nouns[0] or _is_usual(each))
        if fitting := [(each, slots) for each in usual if (slots := _agreeing(each, allowed))]:
            if attempt.stands_alone and len(fitting) > 1:
                # Der See is the lake, though it could be the sea's dative.
                fitting = [each for each in fitting if each[1] & grammar.nominative] or fitting
            return _choice(fitting, attempt)
    return _choice([(nouns[0], nouns[0].slots)], Frame())


def _attempts(form: Form, frame: Frame) -> list[Frame]:
    """All of the frame, then less. Before an article, während or nach may govern nothing."""
    attempts = [frame]
    if frame.preposition and kind_of(form.lexicon.language, frame.determiner) is not None:
        attempts.append(frame._replace(preposition=""))
    return [*attempts, Frame()]


def _is_usual(reading: Reading) -> bool:
    entry = reading.entry
    return bool(entry.usual_genders or not entry.genders) and "overshadowed" not in entry.flags


def _weight(reading: Reading) -> float:
    """All the uses of a noun without a singular are plurals, and few of its rival's: kola, kolo."""
    return reading.entry.frequency * (_CLEAR_LEAD if reading.entry.plural_only else 1)


def _agreeing(reading: Reading, allowed: Slots) -> Slots:
    slots, entry = reading.slots & allowed, reading.entry
    if entry.usual_genders and (entry.rare or entry.regional):
        usual = frozenset(s for s in slots if s.gender not in entry.rare + entry.regional)
        return usual or frozenset(slot for slot in slots if slot.gender not in entry.rare)
    return slots


def _choice(fitting: Sequence[tuple[Reading, Slots]], frame: Frame) -> Choice:
    """The first, with the genders and cases of its close rivals too."""
    lead, genders, possible = fitting[0][0].entry, list[str](), fitting[0][1]
    for reading, slots in fitting:
        entry, agreed = reading.entry, {slot.gender for slot in slots}
        # A plural with a declension of its own has become the noun: deca, from dete.
        outgrown = lead.paradigm and lead.noun in entry.plurals and lead.noun != entry.noun
        if entry is lead or (entry.frequency * _CLEAR_LEAD > lead.frequency and not outgrown):
            cited = cited_genders(entry.genders, entry)
            picked = [each for each in entry.genders if each in agreed]
            genders += [each for each in cited if each in picked] or picked[:1] or cited
            possible |= slots
    return Choice(fitting[0][0], tuple(dict.fromkeys(filter(None, genders))), possible, frame)
