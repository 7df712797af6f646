"""A noun as the dictionary has it."""

from dataclasses import dataclass, fields

CASES = (
    "nominative", "genitive", "dative", "accusative", "instrumental", "locative", "vocative",
)  # fmt: skip
NAME_FLAGS = frozenset({"name", "abbreviation"})
# The end of such an entry says nothing about gender, so nothing is learnt or counted from it.
UNTELLING_FLAGS = NAME_FLAGS | {"plural-only"}
# Kept out of suggestions, examples, quizzes and sheets; still answered when typed.
UNFIT_FLAGS = NAME_FLAGS | {"obscene"}


@dataclass(frozen=True, slots=True)
class Entry:
    noun: str
    # The usual one first. Empty for a German noun that exists only in the plural.
    genders: tuple[str, ...]
    # Occurrences of all its forms per million words; 0 when unknown.
    frequency: float = 0.0
    # train, validation or test; empty for a noun that no model learns from or is scored on.
    split: str = ""
    # plural-only, aspirate, name, abbreviation, obscene, animate, ijekavian, overshadowed.
    flags: tuple[str, ...] = ()
    # Why it has several genders: homographs, either or variants. Empty when not known.
    kind: str = ""
    # A short English sense for each of `genders`, or one gloss for the noun.
    senses: tuple[str, ...] = ()
    plurals: tuple[str, ...] = ()
    # Other spellings and inflected forms that lead here, beyond `plurals` and `paradigm`.
    forms: tuple[str, ...] = ()
    # CASES in the singular, then in the plural; a cell may be empty.
    paradigm: tuple[str, ...] = ()
    ipa: str = ""
    # The letters and the sounds of its derivational suffix, where one is known.
    suffix: str = ""
    suffix_ipa: str = ""
    formation: str = ""

    @property
    def gender(self) -> str:
        """The usual gender, or an empty string."""
        return self.genders[0] if self.genders else ""

    @property
    def plural_only(self) -> bool:
        return "plural-only" in self.flags

    @property
    def classroom(self) -> bool:
        return UNFIT_FLAGS.isdisjoint(self.flags)

    @property
    def inflected(self) -> tuple[str, ...]:
        return self.plurals + self.paradigm + self.forms


COLUMNS = tuple(column.name for column in fields(Entry))
