"""The shape that every language has."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

GENDER_NAMES = {"m": "masculine", "f": "feminine", "n": "neuter"}


@dataclass(frozen=True)
class Example:
    """A comparison offered with one click."""

    title: str
    nouns: tuple[str, ...]
    model: str = "spelling-backward"


@dataclass(frozen=True)
class Script:
    """A second script. The lexicon and the models know only the first."""

    letters: re.Pattern[str]
    read: Callable[[str], str]
    write: Callable[[str], str]


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str
    # Gender -> the word that shows it, in the order used everywhere.
    articles: Mapping[str, str]
    # Words that people type before a noun -> the genders they allow; "p" is any plural.
    determiners: Mapping[str, str]
    # Lower-case letters beyond a to z -> how people type them without the right keyboard.
    plain_spellings: Mapping[str, tuple[str, ...]]
    # Legacy encodings in which its speakers' spreadsheets are saved, likeliest first.
    encodings: tuple[str, ...]
    sample_nouns: tuple[str, ...]
    comparisons: tuple[Example, ...]
    models: tuple[str, ...] = ("spelling-backward",)
    # Whether `scripts` and `app.studies` rebuild a published study of it.
    has_study: bool = False
    # Pages that only this language has: route name -> label.
    extra_pages: Mapping[str, str] = field(default_factory=dict)
    capitalises_nouns: bool = False
    last_part_decides: bool = False
    # Where a noun may be several words, headed by the first: what links the rest to it.
    phrase_links: tuple[str, ...] = ()
    # Nouns that before another word are a verb or a prefix, and so head nothing.
    false_heads: frozenset[str] = frozenset()
    # What to take off an unlisted word that was typed with a plural article.
    plural_endings: tuple[str, ...] = ()
    look_alikes: Mapping[int, str] = field(default_factory=dict)
    second_script: Script | None = None
    # The espeak-ng voice that transcribes unlisted words for the sound models.
    voice: str | None = None
    plural_articles: Mapping[str, str] = field(default_factory=dict)
    split_letters: Callable[[str], tuple[str, ...]] = tuple
    # (noun, gender, begins with an aspirate h) -> an article, where the usual one will not do.
    special_article: Callable[[str, str, bool], str | None] = lambda noun, gender, aspirate: None

    @cached_property
    def genders(self) -> tuple[str, ...]:
        return tuple(self.articles)

    @cached_property
    def slug(self) -> str:
        """The name of this language's modules under `scripts` and `app.studies`."""
        return self.name.lower()

    def letters(self, noun: str) -> tuple[str, ...]:
        """The lower-case letters of a noun, as models and endings count them."""
        return self.split_letters(noun.lower())

    def article(self, noun: str, gender: str, aspirate: bool = False) -> str:
        return self.special_article(noun, gender, aspirate) or self.articles[gender]
