"""The shape that every language has: a description, which is data, and optional hooks."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import msgspec

from genus.languages.genders import Gender
from genus.languages.grammar import Grammar, Slot
from genus.languages.grammar_file import Compounding, GrammarFile
from genus.languages.letters import clusters


# With slots, one that was decoded has its default model too, and writes it to a manifest.
@dataclass(frozen=True, slots=True)
class Example:
    """A comparison offered with one click."""

    title: str
    nouns: tuple[str, ...]
    model: str = "spelling-backward"


@dataclass(frozen=True)
class Script:
    """A second script. The lexicon and the models know only the first."""

    name: str
    # In its own order.
    alphabet: str
    read: Callable[[str], str]
    write: Callable[[str], str]

    @cached_property
    def letters(self) -> re.Pattern[str]:
        return re.compile(f"[{self.alphabet}]", re.IGNORECASE)


@dataclass(frozen=True)
class Inclusive:
    """The ways to write a noun for people of any gender, and the one that is shown."""

    pattern: re.Pattern[str]
    usual: Callable[[re.Match[str]], str]


@dataclass(frozen=True, eq=False, kw_only=True)
class Description:
    """What an export's manifest says of its language. That is enough for every page."""

    code: str
    name: str
    # Its genders, in the order used everywhere.
    inventory: tuple[Gender, ...]
    # As Unicode names it.
    script: str = "Latin"
    direction: Literal["ltr", "rtl"] = "ltr"
    sample_nouns: tuple[str, ...]
    comparisons: tuple[Example, ...]
    models: tuple[str, ...] = ("spelling-backward",)
    capitalises_nouns: bool = False
    # The order of `Entry.paradigm`.
    cases: tuple[str, ...] = ()
    # The names of `Entry.attributes`: the further columns of the file that it was trained on.
    attributes: tuple[str, ...] = ()
    # In its own order, where a letter with a mark is not sorted as the plain one.
    alphabet: str = ""
    # Lower-case letters beyond a to z -> how people type them without the right keyboard.
    plain_spellings: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # Legacy encodings in which its speakers' spreadsheets are saved, likeliest first.
    encodings: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False, kw_only=True)
class Language(Description):
    # An export's language has the export's own.
    grammar_file: GrammarFile = field(default_factory=GrammarFile)
    inclusive: Inclusive | None = None
    # Its section in the English Wiktionary, where that is not its name.
    wiktionary_name: str = ""
    # Whether `scripts` and `genus.studies` rebuild a published study of it.
    has_study: bool = False
    # Pages that only this language has: route name -> label.
    extra_pages: Mapping[str, str] = field(default_factory=dict)
    # Characters that people type for a letter that they look like: β for ß.
    stand_ins: Mapping[int, str] = field(default_factory=dict)
    second_script: Script | None = None
    # The espeak-ng voice that transcribes unlisted words for the sound models.
    voice: str | None = None
    split_letters: Callable[[str], tuple[str, ...]] = clusters

    @classmethod
    def described(cls, description: Description) -> "Language":
        """A language without hooks."""
        return cls(**vars(description))

    @classmethod
    def shipped(cls, code: str, **hooks: Any) -> "Language":
        """One with a study, which a file of this package describes."""
        content = Path(__file__).with_name(f"{code}.toml").read_bytes()
        return cls(**vars(msgspec.toml.decode(content, type=Description)), has_study=True, **hooks)

    @cached_property
    def last_part_decides(self) -> bool:
        return self.grammar_file.compounds is not None

    @cached_property
    def compounding(self) -> Compounding:
        return self.grammar_file.compounds or Compounding()

    @property
    def case_word(self) -> str:
        """What its `cases` tell. A suffixed article's forms stand in their place."""
        return "definiteness" if "definite" in self.cases else "case"

    @property
    def description(self) -> Description:
        return Description(**{each.name: getattr(self, each.name) for each in fields(Description)})

    @cached_property
    def genders(self) -> tuple[str, ...]:
        """Their codes."""
        return tuple(gender.code for gender in self.inventory)

    @cached_property
    def gender_names(self) -> dict[str, str]:
        return {gender.code: gender.name for gender in self.inventory}

    @cached_property
    def articles(self) -> dict[str, str]:
        return {gender.code: gender.article for gender in self.inventory}

    @cached_property
    def grammar(self) -> Grammar:
        return Grammar(self.grammar_file, self.inventory, self.cases)

    def gender(self, code: str) -> Gender:
        return self.inventory[self.genders.index(code)]

    @cached_property
    def slug(self) -> str:
        """The name of this language's modules under `scripts` and `genus.studies`."""
        return self.name.lower()

    def spaced(self, noun: str) -> str:
        """Hebrew's hyphen joins the words of a phrase, and makes no compound."""
        return re.sub("[־-]", " ", noun) if self.script == "Hebrew" else noun

    def head_word(self, noun: str) -> str:
        """Of a phrase, the word whose form tells its gender: the first, unless the last heads."""
        words = self.spaced(noun).split() or [noun]
        return words[-1 if self.last_part_decides or self.grammar_file.head == "last" else 0]

    def letters(self, noun: str) -> tuple[str, ...]:
        """The lower-case letters of a noun, as models and endings count them."""
        return self.split_letters(noun.lower())

    def article(self, noun: str, gender: str, aspirate: bool = False) -> str:
        """As it is before this noun; the indefinite one where it would be elided: une eau."""
        grammar, article = self.grammar, self.articles[gender]
        if aspirate:
            return article
        if grammar.shaped(article, noun).endswith("'"):
            article = grammar.articles["indefinite"][Slot(gender, grammar.cases[0], False)][0]
        return self.before(article, noun)

    def before(self, article: str, noun: str) -> str:
        """As it is printed there."""
        return self.grammar.shaped(article, noun).replace("'", "’")

    def disguise(self, gender: str, article: str = "") -> str:
        """Why a noun of this gender may have another's article, or has this one: el agua."""
        usual = self.articles[gender]
        for sound in self.grammar.sounds:
            changed = sound.changes.get(usual)
            if changed in self.articles.values() and article in ("", changed):
                return f"Just before {sound.in_full or sound.name}, “{usual}” becomes “{changed}”."
        return ""
