"""A reading is one thing that a word can be. Its prior is its own frequency."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from genus.analysis.priors import EVERYDAY, UNSEEN
from genus.derivations.base import Derivation, Rule
from genus.languages import Language
from genus.languages.grammar import Slots
from genus.languages.letters import LONGEST_ABBREVIATION
from genus.lexicon import Entry, Lexicon
from genus.lexicon.inflection import slots_of_form
from genus.lexicon.spelling import could_spell, forms_meant
from genus.lexicon.words import ASPIRATE, Word

Source = Literal["dictionary", "derived", "compound", "guess"]
WordClass = Literal["noun", "name", "verb", "adjective", "other"]
# The corpora are older than today's words, and count an Ijekavian noun towards its Ekavian twin.
_UNCOUNTED = frozenset({"recent", "ijekavian"})


@dataclass(slots=True, eq=False)
class Reading:
    """Shared through caches, so never changed once it is made."""

    # Made up, for anything but a listed noun.
    entry: Entry
    # What was typed, as the dictionary spells it.
    form: str
    source: Source
    # None for an unknown word.
    word_class: WordClass | None
    # Per million words: of all of a noun's forms, or of this form of another word.
    uses: float
    # Whether more than its case differs from what was typed.
    respelled: bool = False
    slots: Slots = frozenset()
    word: Word | None = None
    derivation: Derivation | None = None
    # A compound's parts, and the one that decides its gender.
    parts: tuple[str, ...] = ()
    head: Entry | None = None
    # The guesser's chance of a guess's gender.
    confidence: float = 1

    @property
    def inflected(self) -> bool:
        return self.form != self.entry.noun

    @property
    def is_noun(self) -> bool:
        """Names and unknown words are taken for nouns."""
        return self.word_class in ("noun", "name", None)

    @property
    def is_listed(self) -> bool:
        """Whether it is a noun of the dictionary, spelled as it was typed."""
        return not (self.word or self.respelled) and self.source == "dictionary"

    @property
    def is_cited_word(self) -> bool:
        """Whether it is the dictionary form of a word of another class."""
        tag = self.word.tag if self.word else ""
        return tag in ("infinitive", "base") or bool(self.word and self.word_class == "other")

    @property
    def is_certain(self) -> bool:
        """Whether it may call an article wrong.

        An abbreviation can stand for other things, and an unused noun's form be an unlisted word.
        """
        unused = self.is_listed and self.inflected and not self.entry.frequency
        if self.source == "guess" or "abbreviation" in self.entry.flags or unused:
            return False
        return not self.derivation or self.derivation.certain

    def is_twin_of(self, other: "Reading") -> bool:
        """Whether the two are the same form of homographs."""
        return self.form == other.form and self.entry.noun == other.entry.noun


def noun_reading(
    language: Language, typed: str, entry: Entry, form: str, source: Source, uses: float
) -> Reading:
    word_class: WordClass = "name" if "name" in entry.flags else "noun"
    respelled = form != typed and form.lower() != typed.lower()
    slots = slots_of_form(language, entry, form)
    return Reading(entry, form, source, word_class, uses, respelled, slots)


def listed(lexicon: Lexicon, typed: str) -> Iterator[Reading]:
    language = lexicon.language
    for entry in lexicon.candidates(typed):
        source: Source = "derived" if "by-rule" in entry.flags else "dictionary"
        uses = max(entry.frequency, EVERYDAY * (not _UNCOUNTED.isdisjoint(entry.flags))) + UNSEEN
        for form in forms_meant(language, typed, entry):
            yield noun_reading(language, typed, entry, form, source, uses)


def other_words(lexicon: Lexicon, typed: str) -> Iterator[Reading]:
    for word in lexicon.words.candidates(typed):
        respelled, name = word.form.lower() != typed.lower(), word.word_class == "name"
        if word.tag != ASPIRATE and (
            not respelled or could_spell(lexicon.language, typed, word.form)
        ):
            entry = Entry(word.form, (), flags=("name",) * name)
            source: Source = "guess" if name else "dictionary"
            uses = word.frequency + UNSEEN
            yield Reading(entry, word.form, source, word.word_class, uses, respelled, word=word)


def derived(lexicon: Lexicon, typed: str, rules: Sequence[Rule]) -> Iterator[Reading]:
    for made in (made for rule in rules for made in rule(lexicon, typed.lower())):
        uses = made.entry.frequency or UNSEEN
        reading = noun_reading(lexicon.language, typed, made.entry, made.form, "derived", uses)
        reading.derivation = made
        yield reading


def dictionary_case(language: Language, word: str) -> str:
    """An unlisted word as a dictionary would write it. Abbreviations keep their capitals."""
    usual = str.capitalize if language.capitalises_nouns else str.lower
    if word.isupper() and len(word) > LONGEST_ABBREVIATION:
        return "-".join(map(usual, word.split("-")))
    # A capital beyond the first is meant: KI, XLR-Kabel, eSIM.
    return "-".join(p if p[1:] != p[1:].lower() else usual(p) for p in word.split("-"))
