"""What one word can be: a listed noun, a derived one, a compound, or no noun at all.

Each reading has a score, the log10 of how often it would be typed so: its frequency per million
words, plus the weights below. docs/dictionary.md explains them.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import log10
from typing import Literal

from app.compounds import split_compound
from app.exports import Export, cached_on_export
from app.languages import Language
from app.languages.derivation import Derivation
from app.languages.grammar import Slots
from app.lexicon import Entry, Lexicon, lexicon_of
from app.lexicon.entry import ALTERNATIVE, NAME_FLAGS
from app.lexicon.inflection import slots_of_form
from app.lexicon.matching import Match
from app.lexicon.reading import Typed
from app.lexicon.spelling import Speller, could_spell, forms_meant
from app.lexicon.words import Word

Source = Literal["dictionary", "derived", "compound", "guess"]
WordClass = Literal["noun", "name", "verb", "adjective", "other"]
# How the determiner goes with the form, the best first. Empty where none was typed.
Fit = Literal["", "right", "plural", "oblique", "marked", "wrong"]
FITS: tuple[Fit, ...] = ("", "right", "plural", "oblique", "marked", "wrong")

# People come here with nouns, and mostly with their dictionary forms.
HEADWORD, PLURAL, OBLIQUE = 1.4, -0.5, -1.0
RESPELLED = -1.5
# A capital may be the keyboard's; a missing one may be haste, but is less so in a name.
STRAY_CAPITAL, NOUN_IN_LOWER_CASE, TELLING_CASE = -0.3, -0.7, -1.5
WRONG_DETERMINER, WRONG_PREPOSITION = -2.5, -1.0
DETERMINER_BEFORE_NAME, DETERMINER_BEFORE_NO_NOUN = -1.0, -5.0
UNLISTED_COMPOUND = -2.5
# Frequencies. Another word's is capped, so that an everyday noun is never hidden: son, pas, été.
UNSEEN_NOUN, UNSEEN_WORD, COMMON_WORD, CAPPED_WORD = 0.01, 0.03, 1.0, 300.0

_SHORTEST_FRONT, _SHORTEST_DERIVED_HEAD = 3, 5


@dataclass(slots=True)
class Reading:
    """One thing that a text can be. Shared through caches, so never changed once it is made."""

    typed: Typed
    # Made up, for anything but a listed noun.
    entry: Entry
    # What was typed, as the dictionary spells it.
    form: str
    source: Source
    word_class: WordClass | None
    score: float
    # Whether more than its case differs from what was typed.
    respelled: bool = False
    # What the form can be, and what the words before it leave of that.
    slots: Slots = frozenset()
    agreed: Slots = frozenset()
    fit: Fit = ""
    # Whether the preposition allows one of the cases that the form and its determiner can have.
    governed: bool = True
    word: Word | None = None
    derivation: Derivation | None = None
    # A compound's parts, and the one that decides its gender.
    parts: tuple[str, ...] = ()
    head: Entry | None = None
    others: tuple[Entry, ...] = ()

    @property
    def inflected(self) -> bool:
        return self.form != self.entry.noun

    @property
    def is_noun(self) -> bool:
        """Names and unknown words are taken for nouns."""
        return self.word_class in ("noun", "name", None)

    @property
    def match(self) -> Match:
        return Match(self.entry, self.form, self.respelled, self.typed.determiner)


def noun_reading(
    language: Language, typed: Typed, entry: Entry, form: str, source: Source, score: float
) -> Reading:
    """`score` is the noun's own; what the typed text says for or against it is added."""
    grammar, slots = language.grammar, slots_of_form(language, entry, form)
    agreed, fit, governed = _agreement(language, typed, entry, slots)
    if form == entry.noun and source != "derived" and "overshadowed" not in entry.flags:
        score += HEADWORD
    elif form != entry.noun:
        score += OBLIQUE if slots.isdisjoint(grammar.nominative) else PLURAL
    respelled = form.lower() != typed.word.lower()
    ordinary = language.capitalises_nouns and NAME_FLAGS.isdisjoint(entry.flags)
    score += RESPELLED * respelled + WRONG_DETERMINER * (fit == "wrong")
    score += WRONG_PREPOSITION * (not governed)
    score += _case_weight(typed.word, form, NOUN_IN_LOWER_CASE if ordinary else TELLING_CASE)
    word_class: WordClass = "name" if "name" in entry.flags else "noun"
    return Reading(
        typed, entry, form, source, word_class, score, respelled, slots, agreed, fit, governed
    )


def _agreement(
    language: Language, typed: Typed, entry: Entry, slots: Slots
) -> tuple[Slots, Fit, bool]:
    if typed.allowed is None and not typed.preposition:
        return slots, "", True
    grammar, marked = language.grammar, entry.regional + entry.rare
    agreed = slots if typed.allowed is None else slots & typed.allowed
    governed = agreed & grammar.prepositions.get(typed.preposition, agreed)
    is_governed, agreed = bool(governed or not agreed), governed or agreed
    usual = frozenset(slot for slot in agreed if slot.gender not in marked) if marked else agreed
    fit: Fit
    if typed.allowed is None:
        fit = ""
    elif not usual:
        fit = "marked" if agreed else "wrong"
    elif usual.isdisjoint(grammar.nominative):
        fit = "oblique"
    else:
        fit = "plural" if usual.isdisjoint(grammar.citation) and not entry.plural_only else "right"
    return usual or agreed, fit, is_governed


def _case_weight(word: str, form: str, lower: float, capital: float = STRAY_CAPITAL) -> float:
    """`lower` is for a capital that was left out, and `capital` for one that was added."""
    if word.isupper():
        return 0 if form.isupper() else STRAY_CAPITAL
    if form.isupper() and len(form) > 1:
        return TELLING_CASE
    if word[0].isupper() == form[0].isupper():
        return 0
    return capital if word[0].isupper() else lower


def _listed(lexicon: Lexicon, typed: Typed) -> Iterator[Reading]:
    language = lexicon.language
    for entry in lexicon.candidates(typed.word):
        source: Source = "derived" if "by-rule" in entry.flags else "dictionary"
        score = log10(entry.frequency + UNSEEN_NOUN)
        for form in forms_meant(language, typed.word, entry):
            reading = noun_reading(language, typed, entry, form, "dictionary", score)
            reading.source = source
            yield reading


def _other_words(lexicon: Lexicon, typed: Typed) -> Iterator[Reading]:
    language, text = lexicon.language, typed.word
    for word in lexicon.words.candidates(text):
        respelled, name = word.form.lower() != text.lower(), word.word_class == "name"
        if (typed.is_noun and not name) or (
            respelled and not could_spell(language, text, word.form)
        ):
            continue
        capital = TELLING_CASE if language.capitalises_nouns else STRAY_CAPITAL
        score = log10(min(word.frequency, CAPPED_WORD) + UNSEEN_WORD) + RESPELLED * respelled
        score += _case_weight(text, word.form, TELLING_CASE, capital)
        if typed.determiner:
            score += DETERMINER_BEFORE_NAME if name else DETERMINER_BEFORE_NO_NOUN
        entry = Entry(word.form, (), flags=("name",) * name)
        source: Source = "guess" if name else "dictionary"
        yield Reading(typed, entry, word.form, source, word.word_class, score, respelled, word=word)


def _derived(lexicon: Lexicon, typed: Typed) -> Iterator[Reading]:
    language, speller, word = lexicon.language, Speller(lexicon), typed.word.lower()
    for rule in language.derivations:
        for made in rule(speller, word):
            entry = Entry(
                made.noun,
                made.genders,
                flags=made.flags,
                kind="either" if len(made.genders) > 1 else "",
                senses=(made.meaning,) if made.meaning else (),
                plurals=made.plurals,
                paradigm=made.paradigm,
            )
            score = log10(min(made.frequency, CAPPED_WORD / 10) + UNSEEN_NOUN / 10)
            reading = noun_reading(language, typed, entry, made.form, "derived", score)
            reading.derivation = made
            if not made.needs_determiner or reading.fit in ("right", "plural"):
                yield reading


def dictionary_case(language: Language, word: str) -> str:
    """An unlisted word as a dictionary would write it. Abbreviations keep their capitals."""
    parts = word.split("-")
    shouted = word.isupper() and not _is_abbreviation(word)
    usual = str.capitalize if language.capitalises_nouns else str.lower
    return "-".join(p if not shouted and _has_own_capitals(p, parts) else usual(p) for p in parts)


def _is_abbreviation(word: str) -> bool:
    return word.isupper() and 2 <= len(word) <= 4


def _has_own_capitals(part: str, parts: list[str]) -> bool:
    return _is_abbreviation(part) or (len(parts) > 1 and not part.islower() and not part.istitle())


def compound_reading(
    language: Language, typed: Typed, inner: Reading, front: str = "", back: str = ""
) -> Reading:
    """The noun that `inner` makes with what stands before or after it."""

    def joined(cell: str) -> str:
        lower = front and not front.endswith("-")
        forms = (cell.lower() if lower else cell).split(ALTERNATIVE) if cell else ()
        return ALTERNATIVE.join(front + form + back for form in forms)

    head = inner.entry
    kept = ("plural-only", "adjectival", "weak", *["aspirate"] * (not front))
    entry = Entry(
        joined(head.noun),
        (head.usual_genders or head.genders),
        flags=tuple(flag for flag in head.flags if flag in kept),
        kind=head.kind if len(head.usual_genders) > 1 else "",
        plurals=tuple(map(joined, head.usual_plurals or head.plurals)),
        paradigm=tuple(map(joined, head.paradigm)),
    )
    source: Source = "derived" if inner.derivation else "compound"
    reading = noun_reading(language, typed, entry, joined(inner.form), source, UNLISTED_COMPOUND)
    reading.derivation, reading.head = inner.derivation, head
    reading.parts = (front, entry.noun[len(front) :]) if front else (f"{head.noun} ", back[1:])
    return reading


def _compounds(lexicon: Lexicon, typed: Typed) -> Iterator[Reading]:
    """The splitter finds the cut and the usual sense; what the last part can be competes again."""
    language = lexicon.language
    word = dictionary_case(language, typed.word)
    compound = split_compound(lexicon, word)
    if compound:
        front, last = "".join(compound.parts[:-1]), compound.parts[-1]
        alone = Typed(last, last if last.isupper() else last.capitalize())
        inner = _best_of_each([*_listed(lexicon, alone), *_derived(lexicon, alone)])
        usual = compound.head
        for each in inner:
            if each.entry.noun == usual.noun and each.entry.homograph == usual.homograph:
                each = replace(
                    each, entry=usual, score=inner[0].score if _same(each, inner[0]) else each.score
                )
                weight = 0.0
            elif each.word_class == "name" or each.respelled or "overshadowed" in each.entry.flags:
                continue
            else:
                weight = -1.0 if each.entry.noun == usual.noun else -0.1
            reading = compound_reading(language, typed, each, front)
            reading.parts = (*compound.parts[:-1], reading.parts[-1])
            base = UNLISTED_COMPOUND + HEADWORD * (not inner[0].inflected)
            own = HEADWORD if reading.source == "compound" and not each.inflected else 0.0
            reading.score += base - UNLISTED_COMPOUND - own + weight + each.score - inner[0].score
            yield reading
    yield from _derived_compounds(lexicon, typed, word, len(compound.parts[-1]) if compound else 0)


def _same(one: Reading, other: Reading) -> bool:
    return one.entry.noun == other.entry.noun


def _derived_compounds(lexicon: Lexicon, typed: Typed, word: str, found: int) -> Iterator[Reading]:
    """Those with a longer last part that only a rule makes: Rasen|mähen, Rad|fahrende."""
    if not word.endswith(lexicon.language.derived_head_endings):
        return
    speller = Speller(lexicon)
    for cut in range(_SHORTEST_FRONT, len(word) - max(_SHORTEST_DERIVED_HEAD, found + 1) + 1):
        front, last = word[:cut], word[cut:].capitalize()
        inner = [
            each
            for each in _derived(lexicon, Typed(last, last))
            if not each.respelled and each.derivation and each.derivation.heads_compounds
        ]
        if inner and (
            front.endswith("-") or lexicon.candidates(front) or speller.words_spelled(front.lower())
        ):
            for each in inner:
                reading = compound_reading(lexicon.language, typed, each, front)
                reading.score += HEADWORD + 0.1 + each.score - inner[0].score
                yield reading
            return


def _best_of_each(found: list[Reading]) -> list[Reading]:
    """The best first, and only the best reading of each noun. A rule repeats no listed noun."""
    listed = {(r.entry.noun, g) for r in found if not r.derivation for g in r.entry.genders}
    best: dict[object, Reading] = {}
    for each in sorted(found, key=lambda reading: -reading.score):
        entry = each.entry
        if not (each.derivation and (entry.noun, entry.gender) in listed):
            best.setdefault((entry.noun, entry.genders, entry.homograph, each.word_class), each)
    return list(best.values())


def _is_plain(reading: Reading, strict: bool) -> bool:
    """Whether the text is this just as it stands, so that nothing need be mended to read it."""
    if reading.respelled or reading.fit == "wrong":
        return False
    word = reading.typed.word
    if reading.word_class == "name" and word[0].islower():
        return False
    if reading.word:
        return reading.word.frequency >= COMMON_WORD and not reading.typed.determiner
    if reading.derivation:
        return reading.derivation.certain and reading.fit == "right" and not strict
    return (
        not reading.inflected
        and "overshadowed" not in reading.entry.flags
        and not (strict and reading.fit == "marked")
        and not (reading.form.isupper() and not word.isupper())
    )


def readings(lexicon: Lexicon, typed: Typed, strict: bool = False) -> list[Reading]:
    """All that `typed.word` can be, the best first; none for an unknown word."""
    found = list(_listed(lexicon, typed))
    if asked := [r for r in found if r.entry.homograph == typed.homograph and _is_headword(r)]:
        return [max(asked, key=lambda reading: reading.score)]
    found += _other_words(lexicon, typed)
    known = any(
        r.word or not r.inflected
        for r in found
        if not r.respelled and r.form[0].isupper() <= (typed.word[0].isupper() or not r.word)
    )
    found += (
        each
        for each in _derived(lexicon, typed)
        if each.derivation and (each.derivation.frequency or not found)
    )
    settled = any(each.score > UNLISTED_COMPOUND + HEADWORD or each.derivation for each in found)
    if lexicon.language.last_part_decides and not known and not settled:
        nouns = {each.entry.noun for each in found}
        found += (each for each in _compounds(lexicon, typed) if each.entry.noun not in nouns)
    if len(found) < 2:
        return found
    found = _best_of_each(found)
    if any(_is_plain(each, strict) for each in found):
        found.sort(key=lambda each: each.respelled or each.fit == "wrong")
    # Among homographs the article decides, however much commoner one of them is.
    lead = found[0]
    twins = [r for r in found if r.form == lead.form and _same(r, lead) and r.entry.genders]
    if lead.fit and lead in twins:
        excuses = [r for r in twins if not (strict and (r.fit == "marked" or r.derivation))]
        best = min(excuses or twins, key=lambda each: (not each.governed, FITS.index(each.fit)))
        found.sort(key=lambda each: each is not best)
    return found


def _is_headword(reading: Reading) -> bool:
    return not reading.inflected and not reading.respelled


@cached_on_export
def readings_of(export: Export, word: str) -> tuple[Reading, ...]:
    """Those of one clean word in the lexicon's script, such as a token of a text."""
    return tuple(readings(lexicon_of(export), Typed(word, word)))
