"""A language's file of the cues that its sheets may use. The fit supplies their genders."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec

from genus.languages import Language
from genus.lexicon import Entry
from genus.sheets.cues import Cue, Known, affix_cue

FOLDER = Path(__file__).parent / "candidates"


def ending(*endings: str) -> Cue:
    return affix_cue("ending", *endings)


def beginning(*beginnings: str) -> Cue:
    return affix_cue("beginning", *beginnings)


def shape(label: str, question: str, pattern: str) -> Cue:
    """`pattern` is searched for in the word; keep to syntax that JavaScript reads too."""
    return Cue("shape", label, question, (pattern,))


def word_class(label: str, question: str, members: Iterable[str]) -> Cue:
    return Cue("class", label, question, tuple(sorted({member.lower() for member in members})))


def one_syllable(vowels: str, diphthongs: Sequence[str]) -> Cue:
    """One run of vowel letters, where a diphthong ends a run: Haus, but not Feu-er."""
    pair = "|".join(diphthongs)
    run = f"(?=[{vowels}])(?:(?!{pair})[{vowels}])*(?:{pair})?"
    return shape("one syllable", "One written syllable?", f"^[^{vowels}]*{run}[^{vowels}]*$")


def words(text: str) -> list[str]:
    return [word.replace("_", " ") for word in text.lower().split()]


@dataclass(frozen=True, kw_only=True)
class ClassTest:
    """Who belongs to a class. No part of it can ask for a gender."""

    label: str
    question: str
    members: str = ""
    # Nouns that pass a test below, but are not what the question asks for.
    but_not: str = ""
    # Every form that the dictionary's other words tag so.
    spelled_like: str = ""
    # Every noun whose singular and plural end so.
    inflects: tuple[str, str] | None = None
    # Every noun whose gender is that of the person meant.
    by_referent: bool = False
    # Patterns, each with its replacement, that lead from a derived noun to its base.
    derivations: tuple[tuple[str, str], ...] = ()
    # By those, every noun that is derived from a member of this class, or is the base of one.
    # Two nouns whose meanings share no word are not such a pair: Zimmer and Zimmerin.
    derived_from: str = ""
    bases_of: str = ""
    # Every noun that lookup knows to be this, listed or not.
    covers: Known = ""
    # Every compound of `members` and of what `inflects` so, unless that is `ambiguous`.
    compounds: bool = False
    ambiguous: str = ""


@dataclass(frozen=True, kw_only=True)
class Inventory:
    endings: str = ""
    beginnings: str = ""
    # Endings that every course teaches. No search finds them, as they have the default's gender.
    taught: str = ""
    vowels: str = ""
    # With these, "one syllable" is a cue.
    diphthongs: tuple[str, ...] = ()
    shapes: tuple[dict[str, str], ...] = ()
    classes: tuple[ClassTest, ...] = ()
    # Ordinary nouns that a teacher would not pick as an example or set to be learned.
    unsuited: str = ""
    # Parts of words that no list shows, though the dictionary has no flag on them.
    obscene: str = ""

    def spelling_cues(self) -> list[Cue]:
        return [
            *map(ending, words(self.endings)),
            *map(beginning, words(self.beginnings)),
            *(shape(**each) for each in self.shapes),
            *([one_syllable(self.vowels, self.diphthongs)] if self.diphthongs else ()),
        ]

    @cached_property
    def _unsuited(self) -> frozenset[str]:
        return frozenset(words(self.unsuited))

    @cached_property
    def _obscene(self) -> list[str]:
        return words(self.obscene)

    def is_obscene(self, word: str) -> bool:
        return any(part in word for part in self._obscene)

    def suits(self, entry: Entry) -> bool:
        word = entry.noun.lower()
        return not (word in self._unsuited or "ijekavian" in entry.flags or self.is_obscene(word))


def inventory_of(language: Language) -> Inventory:
    """Empty for a language that has no such file."""
    path = FOLDER / f"{language.code}.toml"
    return msgspec.toml.decode(path.read_bytes(), type=Inventory) if path.exists() else Inventory()
