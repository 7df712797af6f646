"""Where a phrase does not agree, the smallest change that mends it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from math import prod
from typing import NamedTuple

from genus.analysis.inflecting import Changes, agreeing, inflected, may_be_misshapen
from genus.analysis.phrases import Phrase, Sentence
from genus.analysis.priors import DOUBT, EVERYDAY, EVIDENT, SUSPECTED
from genus.analysis.readings import Reading
from genus.analysis.tagger import Cell
from genus.languages.grammar import Grammar, Slot, Slots
from genus.lexicon import Entry
from genus.lexicon.inflection import forms_in


class Mistake(NamedTuple):
    phrase: Phrase
    # What the phrase should be.
    noun: Reading
    slot: Slot
    changes: Changes
    # Whether no other correction is as likely.
    is_sure: bool = True


def suspicion(sentence: Sentence, phrase: Phrase) -> float:
    """The chance that a word of the phrase has the wrong ending.

    Without the tagger, only an article just before its noun is suspected, and never evidently.
    """
    if sentence.chances is None:
        return SUSPECTED * (phrase.determiners[-1:] == [phrase.head - 1])
    places = [*phrase.determiners, *phrase.modifiers, *phrase.following, phrase.head]
    return 1 if _is_stranded(sentence, phrase) else max(map(sentence.suspicion, places))


def _is_stranded(sentence: Sentence, phrase: Phrase) -> bool:
    """Right only as a genitive plural, with no noun to belong to: der Fenster ist offen."""
    if phrase.start not in phrase.determiners or not sentence.grammar.verbs_take_cases:
        return False
    cases = {slot.case for it in phrase.senses[:1] if it.hides_number for slot in it.slots}
    neighbour = phrase.start - 1 if phrase.start else phrase.head + 1
    return cases == {"genitive"} and sentence.is_a(neighbour, "verb")


def _nouns(sentence: Sentence, phrase: Phrase) -> list[Reading]:
    """Those that it may be. None if the likeliest is too uncertain to call anything wrong."""
    if slots := sentence.grammar.subjects.get(word := sentence.key(phrase.head)):
        genders = tuple({slot.gender: None for slot in sorted(slots)})
        return [Reading(Entry(word, genders), word, "dictionary", "other", 1, slots=slots)]
    found, priors = [each.reading for each in phrase.senses], sentence.priors
    if not found or not (lead := found[0]).is_certain:
        return []
    stray = phrase.head and sentence.tokens[phrase.head].word.istitle() and lead.form.islower()
    has_name = any(it.word_class == "name" for it in sentence.spellings[phrase.head].others)
    named = stray and (lead.uses < EVERYDAY or lead.inflected or (has_name and not priors.cited))
    if named or sentence.is_a(phrase.head, "name") or lead.word_class == "name":
        # Only so much is known of a name's genders: la France, but die Müllers.
        return [lead] * ("takes-article" in lead.entry.flags and (priors.cited or " " in lead.form))
    if lead.respelled and priors.slip < 1 and not priors.cited:
        return []
    return [it for it in found if it.word_class == "noun" and it.respelled <= lead.respelled]


def _governed(sentence: Sentence, phrase: Phrase, prepositions: Mapping[str, Slots]) -> Slots:
    """By its preposition, which may be fused with the article."""
    grammar, key = sentence.grammar, sentence.key(phrase.start)
    if key in grammar.fusions:
        return prepositions[grammar.fusions[key][0]]
    if _is_stranded(sentence, phrase):
        return grammar.slots - phrase.senses[0].slots
    return prepositions[key] if phrase.frame.preposition else grammar.slots


def _odds(sentence: Sentence, phrase: Phrase, place: int) -> float:
    """That a word is a mistake. A noun's own form is seldom one."""
    chance = sentence.suspicion(place) + 1 / DOUBT / (DOUBT if place == phrase.head else 1)
    return chance / (1 + 2 / DOUBT - chance)


def _slots(grammar: Grammar, noun: Reading) -> Iterator[tuple[Slot, bool]]:
    """Each that a noun can be put in, and whether a correction may put it there."""
    entry = noun.entry
    genders = tuple(it for it in entry.genders or grammar.genders if it not in entry.rare)
    plural = noun.form if noun.inflected else "".join(entry.plurals[:1])
    in_plural = grammar.plural_genders(entry.noun, genders, plural)
    for slot in sorted(grammar.slots if noun.is_noun else noun.slots):
        own = in_plural if slot.plural else genders
        if slot.gender in own:
            standard = own[:1] if own != genders else entry.usual_genders or own
            yield slot, slot.gender in standard


def _options(
    sentence: Sentence, phrase: Phrase, cells: Mapping[Cell, float]
) -> Iterator[tuple[float, Mistake]]:
    """Each way to have the phrase agree, with its weight."""
    grammar = sentence.grammar
    tolerated = _governed(sentence, phrase, grammar.prepositions)
    standard = _governed(sentence, phrase, grammar.standard_prepositions)
    for place in phrase.determiners:
        standard &= grammar.paradigms[sentence.key(place)].suggested or standard
    written = phrase.frame.determiner or grammar.slots
    cases = {slot.case for slot in written}
    # Viele Freund is never mended as vielen Freund.
    before = map(sentence.key, range(phrase.start, phrase.head))
    several = any(re.fullmatch(grammar.file.several, key) for key in before)
    nouns = _nouns(sentence, phrase)
    for noun in nouns:
        entry = noun.entry
        # What a rule makes can excuse a phrase, but is not meant beside a listed noun: die Junge.
        is_meant = not (
            noun.derivation and any(it.is_listed and it.uses >= EVERYDAY for it in nouns)
        )
        numbers = {it.plural for it in noun.slots} & {it.plural for it in written}
        for slot, usual in _slots(grammar, noun):
            changes = inflected(sentence, phrase, noun, slot) if slot in tolerated else None
            may_change = is_meant and usual and slot in standard and (slot.plural or not several)
            if changes is None or (changes and not may_change):
                continue
            # A noun's rarer form or gender is no likelier for needing no change: dem Gesetze.
            first = forms_in(grammar, entry, slot, phrase.frame.declensions[0])[:1]
            rarer = phrase.head not in changes and first not in ([], [noun.form])
            rarer |= slot.gender in entry.genders[1:] and entry.kind != "either"
            # Nor is a number that neither word shows: wegen das Wetter is not wegen der Wetter.
            unasked = bool(numbers) and slot.plural not in numbers
            # Nor is another case than the only one that its article shows: ins Schule.
            recased = len(cases) == 1 and slot.case not in cases
            odds = prod(_odds(sentence, phrase, place) for place, word in changes.items() if word)
            weight = noun.uses * cells[slot[1:]] * odds / DOUBT ** (rarer + recased + 2 * unasked)
            yield weight, Mistake(phrase, noun, slot, changes)


def _is_checked(sentence: Sentence, phrase: Phrase) -> bool:
    """Not where a number overrules agreement, nor where either of two articles will do."""
    before = range(phrase.start, phrase.head)
    if any(sentence.governs(place) or sentence.key(place) == "/" for place in before):
        return False
    # Two adjectives may share a plural: родной и русский языки.
    paired = any(sentence.key(place) in sentence.grammar.conjunctions for place in before)
    if paired and not phrase.determiners and any(it.is_plural for it in phrase.senses[:1]):
        return False
    # Where adjectives have several declensions, a second determiner may follow any: der eine Mann.
    twice = phrase.determiners[1:] and len(sentence.grammar.declensions) > 1
    return not twice and bool(agreeing(sentence, phrase) or phrase.frame.preposition)


def mistake_in(sentence: Sentence, phrase: Phrase, usual: Mapping[Cell, float]) -> Mistake | None:
    """`usual` has the share of each case and number, for where the tagger was not asked."""
    if phrase.start == phrase.head and not phrase.following:
        return None
    grammar, chance = sentence.grammar, suspicion(sentence, phrase)
    suspected = chance >= SUSPECTED
    if not (suspected or may_be_misshapen(sentence, phrase)) or not _is_checked(sentence, phrase):
        return None
    options = _options(sentence, phrase, sentence.cells(phrase.head, usual))
    weights, best = defaultdict[object, float](float), dict[object, Mistake]()
    for weight, option in sorted(options, key=lambda each: -each[0]):
        weights[key := tuple(option.changes.items())] += weight
        best.setdefault(key, option)
    # A phrase that agrees within itself can be wrong only in its case: ich helfe die Frau.
    hidden = phrase.start in phrase.determiners and any(it.hides_number for it in phrase.senses[:1])
    is_cased = grammar.verbs_take_cases or (grammar.cases[1:] and phrase.following)
    is_tagged = sentence.chances is not None
    is_evident = is_cased and is_tagged and chance >= (SUSPECTED if hidden else EVIDENT)
    if not weights or (() in weights and (not is_evident or _is_object(sentence, phrase))):
        return None
    found = best[likeliest := max(weights, key=weights.__getitem__)]
    if not found.changes or not (suspected or is_only_shape(sentence, found)):
        return None
    if () in weights and found.slot in grammar.nominative and _has_subject(sentence, phrase):
        return None
    # Where only the verb could choose among a preposition's cases, the tagger knows too few verbs.
    is_open = phrase.frame.preposition and not grammar.verbs_take_cases and grammar.cases[2:]
    least = EVIDENT if is_open else 0.5
    return found._replace(is_sure=weights[likeliest] > least * sum(weights.values()))


def _is_object(sentence: Sentence, phrase: Phrase) -> bool:
    """Whether it is in a case that few verbs take, and one of those is there: der Natur schaden."""
    cases = {slot.case for each in phrase.senses[:1] for slot in each.slots}
    taken = {each.split()[0] for each in sentence.verbs().values()}
    return phrase.preposition is None and not cases.isdisjoint(taken)


def _has_subject(sentence: Sentence, phrase: Phrase) -> bool:
    """Whether another phrase can be the subject, and this cannot: die Frau liebt den Mann."""
    subjects = [
        each
        for each in sentence.phrases
        if each.preposition is None
        and any(it.agrees and it.slots & sentence.grammar.nominative for it in each.senses[:1])
    ]
    return bool(subjects) and phrase not in subjects and "copula" not in sentence.verbs().values()


def is_only_shape(sentence: Sentence, mistake: Mistake) -> bool:
    """Whether all its words show the right gender and number already: la école, à le parc."""
    phrase, _, slot, changes, _ = mistake
    places = (place for place in changes if place != phrase.preposition)
    allowed = (sentence.allowed(place, phrase.frame.declensions) or () for place in places)
    return phrase.head not in changes and all(slot in each for each in allowed)
