"""What a rule may ask of the lexicon, and what it makes. Case and missing accents are ignored."""

import tomllib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from genus.lexicon import Entry, Lexicon
from genus.lexicon.spelling import could_spell
from genus.lexicon.words import Word

_PATTERNS = tomllib.loads(Path(__file__).with_name("patterns.toml").read_text("utf-8"))
# The share of a title's uses that are feminine.
_OF_WOMEN = 0.03


@dataclass(frozen=True, slots=True)
class Derivation:
    base: str
    # Its frequency is how often such a noun may be expected.
    entry: Entry
    # The form of it that was typed.
    form: str
    # Its name in docs/dictionary.md.
    rule: str
    # Explains the gender. "{}" stands for `base`.
    sentence: str
    # Whether the rule is firm enough to call an article wrong.
    certain: bool = True
    # Whether only a determiner makes the word this noun: la professeur.
    needs_determiner: bool = False
    # Whether it freely takes a word in front: Rasenmähen.
    heads_compounds: bool = False

    def explanation(self, write: Callable[[str], str] = str) -> str:
        return self.sentence.format(write(self.base))


Rule = Callable[[Lexicon, str], Iterable[Derivation]]


class Rules(NamedTuple):
    usual: tuple[Rule, ...] = ()
    # Those that only a determiner calls for: la bleue, ta sudija.
    after_determiner: tuple[Rule, ...] = ()
    # Those for a word that nothing else explains.
    last_resorts: tuple[Rule, ...] = ()
    # How a last part that a rule makes can end.
    head_endings: tuple[str, ...] = ()


def made(
    pattern: str, base: str, entry: Entry, form: str, detail: str = "", **traits: bool
) -> Derivation:
    """By one of patterns.toml. `traits` are those that depend on the word."""
    known = _PATTERNS[pattern]
    fields = known | traits | {"sentence": known["sentence"].replace("{detail}", detail)}
    entry = replace(entry, kind="either") if entry.genders[1:] else entry
    return Derivation(base, entry, form, **fields)


def sense_of(noun: Entry | None, remark: str = "") -> tuple[str, ...]:
    """The senses of what is made from it."""
    return (noun.meaning + remark,) if noun and noun.meaning else ()


def title_of_a_woman(
    man: Entry, form: str, plurals: tuple[str, ...] = (), paradigm: tuple[str, ...] = ()
) -> Derivation:
    """La professeur, ta sudija."""
    uses, senses = man.frequency * _OF_WOMEN, sense_of(man)
    entry = Entry(man.noun, ("f",), uses, senses=senses, plurals=plurals, paradigm=paradigm)
    return made("title", man.noun, entry, form)


def nouns_spelled(lexicon: Lexicon, text: str) -> list[Entry]:
    found = [it for it in lexicon.candidates(text) if could_spell(lexicon.language, text, it.noun)]
    return sorted(found, key=lambda entry: (entry.noun.lower() != text, -entry.frequency))


def word_spelled(lexicon: Lexicon, text: str, kind: str) -> Word | None:
    """The likeliest of this class, or with this tag. Any participle is a "participle"."""
    words = lexicon.words.candidates(text)
    alike = (it for it in words if it.word_class == kind or it.tag.rpartition("-")[2] == kind)
    found = (it for it in alike if could_spell(lexicon.language, text, it.form))
    return min(found, key=lambda word: (word.form != text, -word.frequency), default=None)
