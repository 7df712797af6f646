"""The nouns that Serbian makes freely: učenik/ca, ta sudija, moj mobilni, PDV-a."""

import re
from collections.abc import Iterator

from genus.derivations.base import (
    Derivation,
    Rules,
    made,
    nouns_spelled,
    sense_of,
    title_of_a_woman,
    word_spelled,
)
from genus.languages.letters import LONGEST_ABBREVIATION
from genus.languages.serbian import INCLUSIVE
from genus.lexicon import Entry, Lexicon

_NO_PLURAL = ("",) * 7
# The cases of a definite adjective in the singular, then in the plural.
_ADJECTIVAL = {
    "m": "i og om og/i im om i i ih im e im im i".split(),
    "f": "a e oj u om oj a e ih im e im im e".split(),
    "n": "o og om o im om o a ih im a im im a".split(),
}
_ADJECTIVE_FORM = re.compile(r"(.{2,}?)(og|om|oj|im|ih|[aeiou])")
# The share of an adjective's uses that are as a noun.
_ALONE = 0.01
_HYPHENATED_CASE = re.compile(r"([^\W\d]{2,})-(a|u|om|em|[oe]v(?:i|a|e|ima))")


def inclusives(lexicon: Lexicon, word: str) -> Iterator[Derivation]:
    stem, slash, ending = word.partition("/")
    if slash and INCLUSIVE.pattern.search(word):
        for man in [noun for noun in nouns_spelled(lexicon, stem) if "m" in noun.genders][:1]:
            entry = Entry(f"{man.noun}/{ending}", ("m", "f"), 1, senses=sense_of(man))
            yield made("inclusive", man.noun, entry, entry.noun)


def titles(lexicon: Lexicon, word: str) -> Iterator[Derivation]:
    """Those in -a keep their cases. Of a woman, the others are not declined."""
    for noun in dict.fromkeys((word, f"{word[:-1]}a", f"{word.removesuffix('om')}a")):
        for man in nouns_spelled(lexicon, noun):
            cells = man.paradigm[:7] if noun.endswith("a") else (man.noun,) * 7
            if "title" in man.flags and word in cells:
                yield title_of_a_woman(man, word, paradigm=cells + _NO_PLURAL)


def adjectives(lexicon: Lexicon, word: str) -> Iterator[Derivation]:
    """After a determiner any adjective can stand for a noun that is left out: ta plava."""
    adjective = word_spelled(lexicon, word, "adjective")
    if not adjective or not (parts := _ADJECTIVE_FORM.fullmatch(adjective.form)):
        return
    stem, ending = parts.groups()
    for gender, endings in _ADJECTIVAL.items():
        # After a soft consonant the endings have e for o, and these would be wrong.
        if ending not in endings or (gender != "f" and stem[-1] in "jćčđšž"):
            continue
        cells = tuple(stem + each.replace("/", f"/{stem}") for each in endings)
        frequency = (adjective.frequency + 1) * _ALONE
        entry = Entry(cells[0], (gender,), frequency, plurals=(cells[7],), paradigm=cells)
        yield made("adjective", adjective.lemma, entry, adjective.form)


def hyphenated_cases(lexicon: Lexicon, word: str) -> Iterator[Derivation]:
    if parts := _HYPHENATED_CASE.fullmatch(word):
        stem, ending = parts.groups()
        noun = stem.upper() if len(stem) <= LONGEST_ABBREVIATION else stem.capitalize()
        instrumental = "-em" if ending.startswith("e") else "-om"
        singular = (noun + each for each in ("", "-a", "-u", "", instrumental, "-u"))
        cells = (*singular, "", *_NO_PLURAL)
        entry = Entry(noun, ("m",), 1, flags=("abbreviation",), paradigm=cells)
        yield made("abbreviation", noun, entry, f"{noun}-{ending}")


RULES = Rules((inclusives, hyphenated_cases), after_determiner=(titles, adjectives))
