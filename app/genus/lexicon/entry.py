"""A noun as the dictionary has it. Homographs are separate entries: das Band, der Band."""

from dataclasses import dataclass, field, fields
from functools import lru_cache

NAME_FLAGS = frozenset({"name", "abbreviation"})
# The end of such an entry says nothing about gender, so nothing is learnt or counted from it.
UNTELLING_FLAGS = NAME_FLAGS | {"plural-only"}
# Kept out of suggestions, examples, quizzes and sheets; still answered when typed.
UNFIT_FLAGS = NAME_FLAGS | {"obscene"}
# Between the forms that share one cell of a paradigm: Tages/Tags.
ALTERNATIVE = "/"
# In the lexicon's table, as in a printed dictionary, this stands for the noun in its forms.
NOUN = "~"


# Never changed, but not frozen: that would make each one five times as slow to build.
@dataclass(slots=True, unsafe_hash=True)
class Entry:
    noun: str
    # The usual one first. Empty for a noun that exists only in a plural that shows no gender.
    genders: tuple[str, ...]
    # Occurrences of all its forms per million words; 0 when unknown.
    frequency: float = 0.0
    # train, validation or test; empty for a noun that no model learns from or is scored on.
    split: str = ""
    # See docs/dictionary.md: plural-only, name, obscene, adjectival, and so on.
    flags: tuple[str, ...] = ()
    # Why it has several genders: either, variants or, where a source pools them, homographs.
    kind: str = ""
    # Its meaning in English, or one for each of `genders`.
    senses: tuple[str, ...] = ()
    # The usual one first.
    plurals: tuple[str, ...] = ()
    # Other spellings and inflected forms that lead here, beyond `plurals` and `paradigm`.
    forms: tuple[str, ...] = ()
    # `Language.cases` in the singular, then in the plural. A cell may be empty or hold several.
    paradigm: tuple[str, ...] = ()
    ipa: str = ""
    # The letters and the sounds of its derivational suffix, where one is known.
    suffix: str = ""
    suffix_ipa: str = ""
    formation: str = ""
    # Those of `genders` and `plurals` that are not in general use. A rare noun has only such.
    regional: tuple[str, ...] = ()
    rare: tuple[str, ...] = ()
    # A value for each of `Language.attributes`.
    attributes: tuple[str, ...] = ()
    # Its place among the entries of its spelling. No column: the order of the rows gives it.
    homograph: int = field(default=1, compare=False)

    @property
    def gender(self) -> str:
        """The first gender, or an empty string."""
        return self.genders[0] if self.genders else ""

    @property
    def usual_genders(self) -> tuple[str, ...]:
        return self._usual(self.genders)

    @property
    def usual_plurals(self) -> tuple[str, ...]:
        return self._usual(self.plurals)

    def _usual(self, values: tuple[str, ...]) -> tuple[str, ...]:
        marked = self.regional + self.rare
        return tuple(each for each in values if each not in marked) if marked else values

    @property
    def meaning(self) -> str:
        return self.senses[0] if self.senses else ""

    def may_be_variant_of(self, other: "Entry") -> bool:
        """Whether neither gender nor meaning tells the two apart."""
        return self.genders == other.genders and len({self.meaning, other.meaning} - {""}) < 2

    @property
    def plural_only(self) -> bool:
        return "plural-only" in self.flags

    @property
    def classroom(self) -> bool:
        return UNFIT_FLAGS.isdisjoint(self.flags)

    @property
    def inflected(self) -> tuple[str, ...]:
        """Its own forms. A collective that serves as its plural is another noun: braća."""
        cells = ALTERNATIVE.join(self.paradigm).split(ALTERNATIVE) if self.paradigm else ()
        return (*self.plurals * ("collective-plural" not in self.flags), *cells, *self.forms)


COLUMNS = tuple(column.name for column in fields(Entry) if column.compare)


def several(cell: str) -> tuple[str, ...]:
    return tuple(cell.split("|")) if cell else ()


# For the columns that have few different values.
_repeated = lru_cache(1024)(several)


def _forms(cell: str, noun: str) -> tuple[str, ...]:
    return tuple(cell.replace(NOUN, noun).split("|")) if cell else ()


def from_row(row: str, homograph: int = 1) -> Entry:
    (
        noun, genders, frequency, split, flags, kind, senses, plurals, forms, paradigm,
        ipa, suffix, suffix_ipa, formation, regional, rare, attributes,
    ) = row.split("\t")  # fmt: skip
    return Entry(
        noun, _repeated(genders), float(frequency or 0), split, _repeated(flags), kind,
        several(senses), _forms(plurals, noun), _forms(forms, noun), _forms(paradigm, noun),
        ipa, suffix, suffix_ipa, formation,
        _repeated(regional), _repeated(rare), _repeated(attributes), homograph,
    )  # fmt: skip
