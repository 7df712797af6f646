"""Which sense of an entry the list means: its translations and its habits are evidence too."""

import re
from collections.abc import Sequence
from dataclasses import replace
from math import sqrt
from typing import NamedTuple

from genus.analysis.agreement import Sense
from genus.analysis.entries import Marked, Parsed, parse_all
from genus.analysis.priors import CERTAIN, DOUBT, LIST, TRANSLATED
from genus.analysis.reader import Reader
from genus.analysis.readings import Reading
from genus.classroom.files.grids import sample
from genus.classroom.lists.cells import has_article
from genus.classroom.lists.probing import MOSTLY
from genus.classroom.lists.reader import Listed
from genus.exports import Export
from genus.languages import Language
from genus.languages.grammar import Slots, slots_of
from genus.lexicon import Entry
from genus.lexicon.keys import bare_letters
from genus.refusals import BadInput

_SENSES = re.compile(r"(?:^| ?[,;/(] ?)(?:the |an? )?")
_STEMS = re.compile(r"\b(?!(?:the|for|and)\b)\w{3,4}")
# The comma of "ä, e" parts nothing.
_PIECES = re.compile(r"(?:\b[äöü]u?,|[^,;\t()/])+")
_PLURAL_MARK = re.compile(r"""([-–¨"=äöüÄÖÜ][-–¨"=äöüÄÖÜu]*),? ?-?(e?[nrs]?|se|nen)""")
# What fewer entries than this share do is no habit.
_FEW = 0.1


class Claim(NamedTuple):
    """An article or a gender mark of the list, and what that allows."""

    text: str
    slots: Slots


class Habits(NamedTuple):
    """How the list as a whole is written."""

    # Its nouns have an article or a mark, so a word without is something else.
    marks: bool
    # It has verbs and adjectives too.
    mixed: bool
    # Its capitals are meant: they are a German noun's, and elsewhere a name's.
    capitals: bool
    # Its articles, verbs and adjectives begin with a capital too.
    all_capitals: bool
    # Its entries have translations; and those are the dictionary's meanings, more or less.
    translated: bool
    english: bool


def is_marked(language: Language, row: Listed) -> bool:
    label = row.label
    return bool(label.determiners or label.genders) or has_article(language, row.text)


def claims_of(language: Language, row: Listed, parsed: Parsed | None = None) -> list[Claim]:
    """Those of its label, and of its own text once that is parsed."""
    grammar, label = language.grammar, row.label
    allowed = {word: grammar.allowed_before(word, row.text) for word in label.determiners}
    if parsed and parsed.determiner and parsed.frame.determiner:
        allowed.setdefault(parsed.determiner, parsed.frame.determiner)
    claims = [Claim(word, slots & grammar.nominative or slots) for word, slots in allowed.items()]
    return claims + [Claim("", slots_of([code], grammar.cases[:1])) for code in label.genders]


def parse_rows(reader: Reader, rows: Sequence[Listed]) -> list[Parsed | BadInput]:
    def text(row: Listed) -> str | Marked:
        if not (row.label.determiners or row.label.genders or row.label.word_class == "noun"):
            return row.text
        slots = frozenset().union(*(each.slots for each in claims_of(reader.language, row)))
        return Marked(row.text, slots or None)

    found = parse_all(reader, list(map(text, rows)))
    reader.guess(each for each in found if isinstance(each, Parsed))
    return found


def _is_seldom_noun(found: Sequence[Reading]) -> bool:
    """Whether only its capital makes one of it: Bezahlen, but not Essen or Fragen."""
    as_word = sum(it.uses for it in found if it.is_cited_word)
    return as_word > DOUBT * sum(it.entry.frequency for it in found if it.is_listed)


def habits_of(export: Export, rows: Sequence[Listed]) -> Habits:
    language, entries = export.language, sample([row for row in rows if row.role == "entry"])
    parsed = zip(entries, parse_rows(Reader(export, LIST), entries), strict=True)
    read = [
        (row, [each.reading for each in it.senses]) for row, it in parsed if isinstance(it, Parsed)
    ]
    # Whether each entry that can only be a noun has a mark.
    marks = [
        is_marked(language, row)
        for row, found in read
        if is_marked(language, row) or not (" " in row.text or any(each.word for each in found))
    ]
    capitals, few = sum(not row.text.islower() for row in entries), _FEW * len(entries)
    others = [
        row
        for row, found in read
        if not found[0].is_noun or (_is_seldom_noun(found) and not is_marked(language, row))
    ]
    small = [row.text[0].isupper() for row, _ in read if has_article(language, row.text)]
    small += [row.text[0].isupper() for row in others]
    english = [
        any(resembles(each.entry, row.gloss) for each in found)
        for row, found in read
        if row.gloss and found[0].entry.meaning
    ]
    return Habits(
        marks=sum(marks) > 1 and sum(marks) >= MOSTLY * len(marks),
        mixed=len(others) >= max(1, few),
        capitals=capitals > min(len(marks) / 2, few)
        if language.capitalises_nouns
        else 2 * capitals < len(entries),
        all_capitals=sum(small) > max(1, MOSTLY * len(small), few),
        translated=sum(bool(row.gloss) for row in entries) > MOSTLY * len(entries),
        english=2 * sum(english) > len(english),
    )


def reader_for(export: Export, habits: Habits) -> Reader:
    """Capitals say nothing where nearly every entry has one, or none has; else they say much."""
    telling = habits.capitals and not habits.all_capitals
    return Reader(export, LIST._replace(capital=LIST.capital**2 if telling else 1))


def _senses_of(gloss: str) -> set[str]:
    """Each without what an English plural may add."""
    return {it.removesuffix("s").removesuffix("e") for it in _SENSES.split(gloss.lower())} - {""}


def means(entry: Entry, gloss: str) -> bool:
    if not (gloss and entry.senses):
        return False
    return bool(_senses_of(gloss) & _senses_of(entry.meaning))


def is_cognate(entry: Entry, gloss: str) -> bool:
    """Such a translation may have any of its senses: la poste, post; la mode, Mode."""
    return _senses_of(gloss) == _senses_of(entry.noun)


def resembles(entry: Entry, gloss: str) -> bool:
    """Whether a word of each begins alike: grandpa, grandad."""
    stems = _STEMS.findall(gloss.lower())
    return means(entry, gloss) or any(each in entry.meaning.lower() for each in stems)


def her_plural(entry: Entry, row: Listed) -> str:
    """The one of its plurals that follows it in the row, written out or as a mark: ¨-e."""
    own, *others = "\t".join(row.cells).partition(entry.noun)[2].split("\t")
    for piece in map(str.strip, _PIECES.findall("\t".join([own.partition(";")[0], *others]))):
        mark = _PLURAL_MARK.fullmatch(piece)
        for plural in entry.plurals:
            umlaut = not plural.startswith(entry.noun)
            if mark and umlaut == bool(mark[1].strip("-–")):
                if bare_letters(plural) == bare_letters(entry.noun + mark[2]):
                    return plural
            elif piece.rpartition(" ")[2] == plural and plural not in (row.gloss, entry.noun):
                return plural
    return ""


def support(row: Listed, reading: Reading) -> float:
    """How much likelier her translation and her plural make a reading."""
    entry, gloss = reading.entry, row.gloss
    if reading.word:
        return TRANSLATED if row.names_a_verb and reading.word_class == "verb" else 1
    activity = reading.derivation and reading.derivation.rule == "infinitive"
    factor = TRANSLATED if not reading.inflected and her_plural(entry, row) else 1
    if row.names_a_verb:
        return factor
    if (means(entry, gloss) and not is_cognate(entry, gloss)) or (activity and gloss[-3:] == "ing"):
        return factor * TRANSLATED
    return factor * sqrt(TRANSLATED) if resembles(entry, gloss) else factor


def chosen(row: Listed, parsed: Parsed, habits: Habits) -> list[Sense]:
    """Its senses, with the one that the list means first."""
    if not parsed.senses[1:]:
        return parsed.senses
    # Where capitals say nothing, an everyday noun leads, and is a row to check.
    readings = [each.reading for each in parsed.senses]
    mixed = habits.mixed and (not habits.all_capitals or _is_seldom_noun(readings))

    def weight(sense: Sense) -> float:
        reading, word = sense.reading, sense.reading.word
        factor = support(row, reading)
        if word and row.label.text and row.label.word_class in ("", "noun"):
            factor /= CERTAIN
        elif reading.is_cited_word:
            # A dictionary form too, in a list that has such words or marks its nouns.
            factor *= LIST.headword ** (2 if habits.marks else mixed)
        if row.label.plural and not any(slot.plural for slot in reading.slots):
            factor *= LIST.wrong
        return sense.weight * factor

    senses = (replace(each, weight=weight(each)) for each in parsed.senses)
    return sorted(senses, key=lambda each: -each.weight)
