"""A grammar as its file has it. docs/grammars.md explains each field."""

from typing import Literal

import msgspec

GRAMMAR = "grammar.toml"


class _Record(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Lists of words are written as one string, with spaces between them."""


class Determiners(_Record, frozen=True, kw_only=True):
    table: str
    stems: str = ""
    kind: Literal["definite", "indefinite", ""] = ""
    adjectives: str = "plain"
    suggested: str = ""


class UnlistedForms(_Record, frozen=True, kw_only=True):
    slots: str
    form: str = ""
    flags: str = ""


class PluralGender(_Record, frozen=True, kw_only=True):
    noun: str
    singular: str
    plural: str
    form: str = ""


class Sound(_Record, frozen=True, kw_only=True):
    name: str
    pattern: str
    changes: dict[str, str]
    in_full: str = ""
    unsure: str = ""
    optional: str = ""
    slots: str = ""
    nouns_only: bool = False


class Compounding(_Record, frozen=True, kw_only=True):
    """What the compound splitter must know of a language."""

    # What may join a first part to the next.
    links: tuple[str, ...] = ("",)
    # No last part lies within one of these: the Schaft of Mannschaft, the Tor of Operator.
    suffixes: tuple[str, ...] = ()
    # Nor is one of these a last part, though some are nouns: Fall-out, Come-back.
    particles: tuple[str, ...] = ()
    # A case ending that has died out, and would make Abrede a form of "Ab-Red".
    dead_ending: str = ""
    # The gender of an infinitive that is used as a noun.
    infinitive_gender: str = ""
    # The plural ending of words for women, which shows a first part to be a person.
    feminine: str = ""


class GrammarFile(_Record, frozen=True, kw_only=True):
    head: Literal["first", "last", ""] = ""
    adjectives_follow: bool = False
    predicates_agree: bool = False
    generic_subjects: str = ""
    compounds: Compounding | None = None
    determiners: list[Determiners] = []
    adjectives: dict[str, list[str]] = {}
    owner: str = ""
    particles: str = ""
    joiners: str = ""
    stem_changes: dict[str, str] = {}
    invariable: str = ""
    colours: str = ""
    prepositions: dict[str, str] = {}
    tolerated_cases: dict[str, str] = {}
    fused: dict[str, str] = {}
    optional_fusion: bool = False
    spoken_fusions: dict[str, str] = {}
    sounds: list[Sound] = []
    numerals: dict[str, str] = {}
    measures: dict[str, str] = {}
    quantifiers: str = ""
    several: str = ""
    conjunctions: str = ""
    titles: str = ""
    prefixes: str = ""
    subjects: dict[str, str] = {}
    verbs: dict[str, str] = {}
    plural_articles: dict[str, str] = {}
    plural_endings: str = ""
    plural_genders: list[PluralGender] = []
    headword_endings: dict[str, str] = {}
    unlisted_forms: list[UnlistedForms] = []


def read_grammar(content: bytes) -> GrammarFile:
    return msgspec.toml.decode(content, type=GrammarFile)
