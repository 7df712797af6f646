"""Finding the noun among the words that were typed, and what to do when none is known."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from app.exports import Export
from app.languages.grammar import slots_of
from app.lexicon import Entry, Lexicon, lexicon_of
from app.lexicon.reading import Typed, read, require_letters
from app.lexicon.spelling import Speller, forms_meant
from app.lexicon.words import Word
from app.lookup.compounding import joined
from app.lookup.evidence import COMMON_WORD, UNSEEN_NOUN, Reading, derived, dictionary_case, listed
from app.lookup.readings import readings
from app.refusals import BadInput

_MODIFIER_TAGS = ("present-participle", "past-participle", "numeral", "determiner")
_NO_DIGITS = str.maketrans("", "", "0123456789")


class Marked(NamedTuple):
    """A text that a word list calls a noun, perhaps with the genders that it gives it."""

    text: str
    genders: tuple[str, ...] = ()


def identify(export: Export, text: str | Marked, strict: bool = False) -> list[Reading]:
    """What a text can be, the best first. Never empty: an unknown word is read as a noun.

    `strict` reads it as a word list gives it: an article that can be a nominative is one.
    """
    lexicon, grammar = lexicon_of(export), export.language.grammar
    raw = text if isinstance(text, str) else text.text
    typed = read(export.language, raw, partial(_precedes, lexicon))
    if isinstance(text, Marked):
        given = slots_of(text.genders, grammar.cases[:1])
        typed = replace(typed, allowed=typed.allowed or given or None, is_noun=True)
    if strict and typed.allowed and not typed.preposition:
        typed = replace(typed, allowed=typed.allowed & grammar.nominative or typed.allowed)
    if typed.word != typed.text and (whole := _listed_whole(lexicon, typed, strict)):
        return whole
    if " " in typed.text and (name := _name_of_several_words(lexicon, typed, strict)):
        return name
    return (
        readings(lexicon, typed, strict)
        or _headed_by_first_word(lexicon, typed, strict)
        or [_unknown(lexicon, typed)]
    )


def _listed_whole(lexicon: Lexicon, typed: Typed, strict: bool) -> list[Reading]:
    """What precedes a noun may belong to it: au revoir, le petit déjeuner. L'arme is no larme."""
    front = typed.text[: -len(typed.word)]
    for start in (0, *(place + 1 for place, each in enumerate(front[:-1]) if each in " '")):
        rest = typed.text[start:]
        if lexicon.has_form(rest):
            # What stands before the rest, read as if before any noun.
            before = read(lexicon.language, f"{typed.text[:start]}{rest[0]}")
            frame = typed if before.determiner == typed.determiner else before
            frame = replace(frame, text=typed.text, word=rest, second_script=typed.second_script)
            found = readings(lexicon, frame, strict)
            if whole := [r for r in found if r.entry.genders and _joins(r.form) == _joins(rest)]:
                return whole
    return []


def _name_of_several_words(lexicon: Lexicon, typed: Typed, strict: bool) -> list[Reading]:
    """One that a rule knows, or capitalised words that no noun explains: Novi Sad, la Game Boy."""
    language, words = lexicon.language, typed.text.split()
    if known := list(derived(lexicon, replace(typed, word=" ".join(words[-2:])), ())):
        return known
    is_function_word = language.grammar.is_function_word
    own = list(takewhile(lambda it: it.istitle() and not is_function_word(it.lower()), words[::-1]))
    name = " ".join(reversed(own))
    is_listed = " " in typed.word and lexicon.has_form(typed.word)
    # A word list may have its translation in the same line.
    if strict or len(own) < 2 or len(name) < len(typed.word) or is_listed:
        return []
    if not any(word.form == name for word in lexicon.words.candidates(name)):
        if " " in typed.word:
            heads = own[-1:] if language.phrase_links else own
            if name != typed.word or all(_is_everyday_noun(lexicon, word) for word in heads):
                return []
        elif language.capitalises_nouns:
            return []
        else:
            # The noun that ends it gives it its gender: u Južnoj Americi.
            found = readings(lexicon, replace(typed, is_noun=True))
            if nouns := [each for each in found if each.entry.genders and not each.respelled]:
                return nouns
    require_letters(language, name)
    entry = Entry(name, (), flags=("name",))
    return [Reading(typed, entry, name, "guess", "name", 0, word=Word(name, "name", name))]


def _is_everyday_noun(lexicon: Lexicon, word: str) -> bool:
    entries = (each.entry for each in listed(lexicon, Typed(word, word)))
    return any(entry.classroom and entry.frequency >= COMMON_WORD for entry in entries)


def _joins(text: str) -> int:
    return sum(map(text.count, " '-"))


def _uses(lexicon: Lexicon, word: str, adverbs: bool = False) -> tuple[float, float]:
    """How often a word is a noun, and how often one that describes a noun."""
    language, lower = lexicon.language, word.lower()
    as_noun = sum(
        entry.frequency + UNSEEN_NOUN
        for entry in lexicon.candidates(word)
        if forms_meant(language, word, entry)
    )
    as_modifier = sum(
        each.frequency + UNSEEN_NOUN
        for each in Speller(lexicon).words_spelled(lower)
        if each.word_class == "adjective"
        or each.tag in _MODIFIER_TAGS
        # A loan that never inflects: onlajn kupovina.
        or (each.word_class == "other" and not each.tag)
        or (adverbs and each.tag == "adverb")
    )
    return as_noun, as_modifier


def _noun_share(as_noun: float, as_modifier: float) -> float:
    return as_noun / (as_noun + as_modifier) if as_modifier else 1.0


def _precedes(lexicon: Lexicon, words: Sequence[str], place: int) -> bool:
    """Whether a word stands before the noun, and so is not the noun."""
    language, word = lexicon.language, words[place].rstrip(",")
    word = word.lower() if word.isupper() else word
    grammar, lower = language.grammar, word.lower()
    if lower in grammar.conjunctions:
        return place > 0
    function = grammar.is_function_word(lower) or (word[:1].isdigit() and "-" not in word)
    if function and lower not in grammar.also_nouns:
        return True
    # An adverb needs an adjective after it: ein sehr alter Mann, but not sehr gut.
    as_noun, as_modifier = _uses(lexicon, word, adverbs=place < len(words) - 2)
    if not language.phrase_links:
        shaped = grammar.adjective and grammar.adjective.fullmatch(word)
        lower_case = language.capitalises_nouns and word.islower() and not words[-1].islower()
        behind = (
            it for name in grammar.names_behind(word) for it in lexicon.words.candidates(name)
        )
        of_name = any(each.word_class == "name" for each in behind)
        return bool(as_modifier or of_name or (shaped and (lower_case or not as_noun)))
    # Here the noun may come first, and many words are both: le son grave, une simple question.
    later = list(takewhile(lambda it: it.lower() not in grammar.prepositions, words[place + 1 :]))
    if not later or lower in language.false_heads:
        return False
    if f"{later[0].lower()} ".startswith(language.phrase_links):
        return False
    if function:
        return not place or words[place - 1].lower() not in language.articles.values()
    nounlike = max(_noun_share(*_uses(lexicon, each)) for each in later[:2])
    return bool(as_modifier) and (not as_noun or _noun_share(as_noun, as_modifier) < nounlike)


def _picked_by_determiner(lexicon: Lexicon, typed: Typed, strict: bool) -> list[Reading]:
    """Where a noun ends its phrase, but for loans: der Kaffee to go, die Chai Latte."""
    language, words = lexicon.language, typed.word.split()
    if typed.determiner and not strict:
        open_compound = language.last_part_decides and all(map(str.istitle, words))
        word = "-".join(words) if open_compound else words[0]
        found = readings(lexicon, replace(typed, word=word, is_noun=True))
        if fitting := [each for each in found if each.entry.genders and each.fit != "wrong"]:
            return fitting
    raise BadInput(
        f"That is several words. Type one {language.name} noun, alone or after its article "
        "and adjectives."
    )


def _headed_by_first_word(lexicon: Lexicon, typed: Typed, strict: bool) -> list[Reading]:
    """A phrase such as machine à laver, or voiture rouge."""
    language = lexicon.language
    first, _, rest = typed.word.partition(" ")
    if not rest:
        return []
    if not language.phrase_links:
        return _picked_by_determiner(lexicon, typed, strict)
    rest = rest.lower() if typed.word.isupper() else rest
    linked = rest.startswith(language.phrase_links)
    if not linked and first.lower() in language.false_heads:
        return readings(lexicon, replace(typed, word=f"{first}-{rest}"), strict)
    found = readings(lexicon, replace(typed, word=first), strict)
    if found and not found[0].is_noun and not linked:
        return found[:1]
    # With nothing else to show that this is the language at all, nothing is mended: the fork.
    sure = linked or typed.word != typed.text
    nouns = [each for each in found if each.entry.genders and (sure or not each.respelled)]
    # Only an adjective or a link shows that the first word is the head: not so in la game boy.
    if not nouns or (
        nouns[0].fit == "wrong" and not linked and not _uses(lexicon, rest.split()[0])[1]
    ):
        return []
    # An adjective agrees, so the singular of voitures rouges cannot be had by changing one word.
    if not linked and nouns[0].inflected:
        return nouns
    phrases = [joined(language, typed, each, each.score, back=f" {rest}") for each in nouns]
    for phrase, noun in zip(phrases, nouns, strict=True):
        phrase.score = noun.score
        phrase.entry = phrase.entry if linked else replace(phrase.entry, plurals=())
    return phrases


def _unknown(lexicon: Lexicon, typed: Typed) -> Reading:
    language = lexicon.language
    # After a determiner, an abbreviation may have digits: la 5G.
    coded = typed.determiner and typed.word.isupper()
    require_letters(language, typed.word.translate(_NO_DIGITS) if coded else typed.word)
    noun = form = dictionary_case(language, typed.word)
    plural = typed.determiner and typed.allowed and all(slot.plural for slot in typed.allowed)
    if plural:
        noun = form.removesuffix(next(filter(form[1:].endswith, language.plural_endings), ""))
    entry = Entry(noun, (), plurals=(form,) * (form != noun))
    return Reading(typed, entry, form, "guess", None, 0)
