"""Putting a phrase into a gender, case and number, with as few changes as that takes."""

import re
from collections.abc import Sequence

from genus.analysis.adjectives import declined
from genus.analysis.phrases import Phrase, Sentence
from genus.analysis.priors import EVERYDAY
from genus.analysis.readings import Reading
from genus.languages.grammar import Slot
from genus.lexicon.inflection import adjectival_slots, forms_in

# A place in the sentence -> the word that belongs there. Empty for one that goes.
Changes = dict[int, str]


def agreeing(sentence: Sentence, phrase: Phrase) -> list[int]:
    """The words that take their form from the noun, and whose forms are known."""
    places = (*phrase.modifiers, *phrase.following)
    return phrase.determiners + [
        place
        for place in places
        if sentence.is_a(place, "adjective", "verb", "determiner") and not sentence.counts(place)
        if any(each.attested for each in sentence.spellings[place].adjectives)
    ]


def _forms(sentence: Sentence, phrase: Phrase, place: int, slot: Slot) -> Sequence[str]:
    grammar, spelling = sentence.grammar, sentence.spellings[place]
    if place in phrase.determiners:
        own = grammar.paradigms[spelling.key].forms.get(slot, ())
        of_another = spelling.key not in own and slot in grammar.tabled.get(spelling.key, ())
        return [spelling.key] if of_another else own
    if place < phrase.head:
        names = phrase.frame.declensions
        return [it for name in names for it in declined(grammar, spelling.adjectives, slot, name)]
    # After "to be" it shows no case, and has no ending where it can do without.
    forms = declined(grammar, spelling.adjectives, slot._replace(case=grammar.cases[0]))
    bare = [it.bare for it in spelling.adjectives if grammar.file.stem_changes]
    return sorted(forms, key=lambda form: form not in bare)


def inflected(sentence: Sentence, phrase: Phrase, noun: Reading, slot: Slot) -> Changes | None:
    """None if one of its words has no such form."""
    grammar, entry, words = sentence.grammar, noun.entry, dict[int, str]()
    fits = slot in noun.slots
    if "adjectival" in entry.flags:
        fits &= slot in adjectival_slots(grammar, entry, noun.form, phrase.frame.declensions)
    forms = [noun.form] if fits else forms_in(grammar, entry, slot, phrase.frame.declensions[0])
    if not forms:
        return None
    # An accusative goes like the genitive where it differs from the nominative: mog brata.
    cited = (entry.noun, *entry.plurals * slot.plural)
    like = grammar.cases[0] if forms[0] in cited else "genitive"
    for place in agreeing(sentence, phrase):
        options = _forms(sentence, phrase, place, slot)
        if slot.case == "accusative" and options[1:] and like in grammar.cases:
            alike = _forms(sentence, phrase, place, slot._replace(case=like))
            options = [each for each in options if each in alike] or options
        if not options:
            return None
        written = grammar.stands_for(sentence.key(place))
        word = next((each for each in options if each in written), options[0])
        words[place] = _shaped(sentence, phrase, noun, slot, place, word)
    words = _fused(sentence, phrase, words)
    changes = {place: word for place, word in words.items() if word != sentence.key(place)}
    return changes if fits else changes | {phrase.head: forms[0]}


def _shaped(
    sentence: Sentence, phrase: Phrase, noun: Reading, slot: Slot, place: int, word: str
) -> str:
    """In the form that the next sound asks for. Where that is unsure, the written one stands."""
    grammar, written = sentence.grammar, sentence.key(place)
    if place > phrase.head or not grammar.sounds:
        return word
    after, is_head = sentence.spellings[place + 1], place + 1 == phrase.head
    sound = grammar.sound(word, after.sounded, is_head, slot)
    if sound and ("aspirate" in noun.entry.flags if is_head else after.is_aspirate):
        sound = None
    doubts = (re.match(it.unsure, after.lower) for it in grammar.sounds if it.unsure)
    unsure = not after.text.islower() or any(doubts)
    if is_head:
        unsure &= not (noun.is_listed and noun.entry.classroom and noun.uses >= EVERYDAY)
    else:
        unsure &= not any(word.frequency >= EVERYDAY for word in after.words)
    if any(article in grammar.unchanged for _, article in grammar.fusions.values()):
        # Its articles change within a fused word too: dello.
        written = grammar.unfused(written)
    if unsure and word in grammar.unchanged.get(written, ()):
        return written
    if not sound or (written == word and (unsure or word in sound.optional.split())):
        return word
    return sound.changes[word]


def _fused(sentence: Sentence, phrase: Phrase, words: Changes) -> Changes:
    """With its article and preposition joined or parted: au parc, in der Stadt."""
    grammar = sentence.grammar
    if not phrase.determiners:
        return words
    first, key = phrase.determiners[0], sentence.key(phrase.determiners[0])
    if key in grammar.fusions and words[first] != key and grammar.paradigms[key].kind == "definite":
        preposition, article = grammar.fusions[key]
        pair = f"{preposition} {words[first]}"
        return words | {
            first: key if words[first] == article else grammar.file.fused.get(pair, pair)
        }
    if phrase.preposition is not None and not grammar.file.optional_fusion:
        pair = f"{sentence.key(phrase.preposition)} {words[first]}"
        if pair in grammar.file.fused:
            return words | {phrase.preposition: grammar.file.fused[pair], first: ""}
    return words


def may_be_misshapen(sentence: Sentence, phrase: Phrase) -> bool:
    """A quick look for an article that should have been elided or fused, or should not."""
    grammar = sentence.grammar
    for place in (*phrase.determiners, *phrase.modifiers) if grammar.sounds else ():
        key, after = grammar.unfused(sentence.key(place)), sentence.after(place)
        if grammar.sound(key, after):
            return True
        plain = grammar.unchanged.get(key, ())
        if plain and (after[0] == "h" or all(grammar.shaped(it, after) != key for it in plain)):
            return True
        pair = f"{sentence.key(place - 1)} {key}"
        if pair in grammar.file.fused and not grammar.file.optional_fusion:
            return True
    return False
