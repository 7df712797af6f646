"""Which dictionary nouns a typed word can be, the best fit first."""

from dataclasses import dataclass, replace
from functools import partial

from app.languages import Language
from app.lexicon import Entry, Lexicon
from app.lexicon.entry import NAME_FLAGS
from app.lexicon.reading import Typed
from app.lexicon.spelling import could_spell

__all__ = ["Match", "could_spell", "determiner_fits", "matches"]

# Uses per million words.
_EVERYDAY = 3


@dataclass(frozen=True, slots=True)
class Match:
    entry: Entry
    # The form that was meant, as the dictionary spells it.
    form: str
    # Whether more than its case differs from what was typed.
    respelled: bool
    determiner: str

    @property
    def inflected(self) -> bool:
        return self.form != self.entry.noun

    @property
    def oblique(self) -> bool:
        """Neither the headword nor its plural, but another case or spelling."""
        return self.inflected and self.form not in self.entry.plurals


def matches(lexicon: Lexicon, typed: Typed) -> list[Match]:
    if not typed.determiner:
        return _matches(lexicon, typed.word, "")
    # An article may belong to the noun (au revoir), but l'arme is never larme.
    spaced = typed.text.lower().replace("-", " ")
    whole = _matches(lexicon, typed.text, "")
    whole = [match for match in whole if match.form.lower().replace("-", " ") == spaced]
    return whole or _matches(lexicon, typed.word, typed.determiner)


def _matches(lexicon: Lexicon, word: str, determiner: str) -> list[Match]:
    language = lexicon.language
    found: dict[str, Match] = {}
    for entry in lexicon.candidates(word):
        if twin := found.get(entry.noun):
            genders = tuple(dict.fromkeys(twin.entry.genders + entry.genders))
            found[entry.noun] = replace(twin, entry=replace(twin.entry, genders=genders))
        elif match := _match(language, entry, word, determiner):
            found[entry.noun] = match
    if len(found) < 2:
        return list(found.values())
    headwords = [m.entry.frequency for m in found.values() if not (m.inflected or m.respelled)]
    return sorted(found.values(), key=partial(_rank, language, word, max(headwords, default=0)))


def _rank(
    language: Language, word: str, headword_frequency: float, match: Match
) -> tuple[bool | float | str, ...]:
    """The lowest is the best."""
    entry = match.entry
    # A wrong article must be caught, not excused by a case form or by a rarer noun's plural:
    # der Haus is no genitive of Hau, and die Riese no plural of Ries.
    far_fetched = match.oblique or (match.inflected and entry.frequency < headword_frequency)
    return (
        match.respelled,
        not NAME_FLAGS.isdisjoint(entry.flags) and match.form != word,
        bool(match.determiner) and (far_fetched or not determiner_fits(language, match)),
        # A rare noun spelled like a form of a common one (die Schiffe) competes as a form.
        match.inflected or "overshadowed" in entry.flags,
        # Zeugen is the plural of Zeuge before it is a dative of Zeug.
        match.oblique and not entry.paradigm,
        # A capital may be the keyboard's (Aube is aube), unless the other is rare (Suède).
        -entry.frequency if entry.frequency >= _EVERYDAY else 0,
        match.form != word,
        -entry.frequency,
        entry.noun,
    )


def _match(language: Language, entry: Entry, word: str, determiner: str) -> Match | None:
    lower, forms = word.lower(), (entry.noun, *entry.inflected)
    for form in forms:
        if form.lower() == lower:
            return Match(entry, form, False, determiner)
    for form in forms:
        if could_spell(language, word, form):
            return Match(entry, form, True, determiner)
    return None


def is_plural(entry: Entry, form: str) -> bool:
    return (
        entry.plural_only
        or form in entry.plurals
        or form in entry.paradigm[len(entry.paradigm) // 2 :]
    )


def determiner_fits(language: Language, match: Match) -> bool:
    """Whether the article that was typed, if any, can stand before this form."""
    allowed = language.determiners.get(match.determiner)
    if allowed is None:
        return True
    entry = match.entry
    # An inflected form may be in any case, where articles no longer show the gender.
    if match.oblique:
        return True
    if "p" in allowed and (is_plural(entry, match.form) or allowed == "p"):
        return True
    return not match.inflected and any(gender in allowed for gender in entry.genders)
