"""From typed text to an answer: the one pipeline behind pages, API and command line.

The dictionary is asked first, then the word's parts, and only then the guesser.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from app.compounds import split_compound
from app.exports import Export
from app.guesser import guess
from app.languages import Language
from app.lexicon import Entry, Lexicon, lexicon_of
from app.lexicon.matching import Match, determiner_fits, matches
from app.lexicon.reading import Typed, in_script, read
from app.refusals import BadInput
from app.sheets import DEFAULT_SIZE, Rule, rule_for

Source = Literal["dictionary", "compound", "guess"]


@dataclass(frozen=True, slots=True)
class Reading:
    """The noun that a text was taken for. An unlisted one gets a made-up entry."""

    typed: Typed
    source: Source
    match: Match
    # Other nouns that the same text can be.
    others: tuple[Entry, ...] = ()
    # A compound's parts, and the one that decides its gender.
    parts: tuple[str, ...] = ()
    head: Entry | None = None


@dataclass(frozen=True, slots=True)
class Unreadable:
    query: str
    error: str


@dataclass(frozen=True, slots=True)
class Answer:
    language: Language
    query: str
    reading: Reading
    # What the form alone suggests, from a model that never saw this noun.
    guess: dict[str, float]
    rule: Rule

    @property
    def entry(self) -> Entry:
        """The dictionary's entry; for an unlisted noun, a bare one."""
        return self.reading.match.entry

    @property
    def noun(self) -> str:
        return self.entry.noun

    @property
    def source(self) -> Source:
        return self.reading.source

    @property
    def guessed(self) -> str:
        return max(self.guess, key=self.guess.__getitem__)

    @property
    def genders(self) -> tuple[str, ...]:
        return (self.guessed,) if self.source == "guess" else self.entry.genders

    @property
    def plural_only(self) -> bool:
        return self.entry.plural_only

    @property
    def senses(self) -> dict[str, str]:
        """Gender -> what the noun means with it, where that is known."""
        if len(self.entry.senses) != len(self.genders):
            return dict.fromkeys(self.genders, self.entry.senses[0]) if self.entry.senses else {}
        return dict(zip(self.genders, self.entry.senses, strict=True))

    @property
    def article_conflict(self) -> bool:
        """Whether the article that was typed is wrong. A guess never says so."""
        return self.source != "guess" and not determiner_fits(self.language, self.reading.match)

    def written(self, text: str) -> str:
        """Text from the lexicon, in the script that was typed."""
        return in_script(self.language, text, self.reading.typed.second_script)

    def article(self, gender: str) -> str:
        return self.written(article_of(self.language, self.entry, gender))

    @property
    def headword(self) -> str:
        """The noun after its articles: der/die See."""
        articles = dict.fromkeys(map(self.article, cited_genders(self.genders, self.entry)))
        return f"{'/'.join(articles)} {self.written(self.noun)}"


def cited_genders(genders: tuple[str, ...], entry: Entry) -> tuple[str, ...]:
    """Those whose articles stand before the noun. Variants would only mislead a learner there."""
    return (genders[:1] if entry.kind == "variants" or entry.plural_only else genders) or ("",)


def article_of(language: Language, entry: Entry, gender: str) -> str:
    if entry.plural_only:
        return language.plural_articles[gender]
    return language.article(entry.noun, gender, "aspirate" in entry.flags)


def answer(export: Export, text: str, size: str = DEFAULT_SIZE) -> Answer:
    (result,) = answer_all(export, [text], size)
    if isinstance(result, Unreadable):
        raise BadInput(result.error)
    return result


def answer_all(
    export: Export, texts: Sequence[str], size: str = DEFAULT_SIZE
) -> list[Answer | Unreadable]:
    """One result a text, in order. `size` names the cheat sheet that gives the rule."""
    lexicon = lexicon_of(export)
    readings: list[Reading | Unreadable] = []
    for text in texts:
        try:
            readings.append(_identify(lexicon, read(export.language, text)))
        except BadInput as refusal:
            readings.append(Unreadable(text, str(refusal)))
    nouns = [each.match.entry.noun for each in readings if isinstance(each, Reading)]
    guesses = iter(guess(export, nouns) if nouns else ())
    return [
        each
        if isinstance(each, Unreadable)
        else Answer(
            export.language,
            text,
            each,
            next(guesses),
            rule_for(export, each.match.entry.noun, size),
        )
        for text, each in zip(texts, readings, strict=True)
    ]


def _identify(lexicon: Lexicon, typed: Typed) -> Reading:
    language = lexicon.language
    if found := matches(lexicon, typed):
        others = (match.entry for match in found[1:] if _worth_offering(match, typed))
        return Reading(typed, "dictionary", found[0], tuple(others))
    if " " in typed.word and not language.phrase_links:
        raise BadInput(
            f"That is several words. Type one {language.name} noun, or article and noun."
        )
    form = _dictionary_case(language, typed.word)
    if reading := _from_last_part(lexicon, typed, form) or _from_first_word(lexicon, typed, form):
        return reading
    noun = form
    if language.determiners.get(typed.determiner) == "p" and form[1:].endswith(
        language.plural_endings
    ):
        noun = form[:-1]
    return Reading(typed, "guess", Match(Entry(noun, ()), form, False, typed.determiner))


def _worth_offering(match: Match, typed: Typed) -> bool:
    return match.entry.classroom or match.entry.noun == typed.word


def _dictionary_case(language: Language, word: str) -> str:
    if not language.capitalises_nouns:
        return word.lower()
    # A short part in capitals is an abbreviation: USB-Kabel.
    parts = word.split("-")
    keeps_capitals = len(parts) > 1 and not word.isupper()
    return "-".join(p if keeps_capitals and p.isupper() else p.capitalize() for p in parts)


def _from_last_part(lexicon: Lexicon, typed: Typed, form: str) -> Reading | None:
    compound = split_compound(lexicon, form) if lexicon.language.last_part_decides else None
    if compound is None:
        return None
    head, front = compound.head, "".join(compound.parts[:-1])

    def joined(last: str) -> str:
        return front + (last if front.endswith("-") else last.lower())

    last = matches(lexicon, replace(typed, word=compound.parts[-1], determiner=""))
    meant = next((match for match in last if match.entry.noun == head.noun), None)
    entry = _inheriting(joined(head.noun), head, tuple(map(joined, head.plurals)))
    respelled = bool(meant and meant.respelled)
    match = Match(entry, joined(meant.form) if meant else form, respelled, typed.determiner)
    parts = (*compound.parts[:-1], entry.noun[len(front) :])
    return Reading(typed, "compound", match, parts=parts, head=head)


def _from_first_word(lexicon: Lexicon, typed: Typed, form: str) -> Reading | None:
    """A phrase such as machine à laver. An adjective that comes first agrees with its noun."""
    first, _, rest = form.partition(" ")
    found = matches(lexicon, replace(typed, word=first, determiner="")) if rest else []
    linked = rest.startswith(lexicon.language.phrase_links)
    if not found or (not linked and found[0].entry.noun in lexicon.language.false_heads):
        return None
    head = found[0].entry
    if found[0].inflected and not linked:
        raise BadInput("That phrase is not in the dictionary. Type it in the singular.")
    plurals = tuple(f"{plural} {rest}" for plural in head.plurals if linked)
    entry = _inheriting(f"{head.noun} {rest}", head, plurals)
    if "aspirate" in head.flags:
        entry = replace(entry, flags=(*entry.flags, "aspirate"))
    match = Match(entry, f"{found[0].form} {rest}", found[0].respelled, typed.determiner)
    return Reading(typed, "compound", match, parts=(f"{head.noun} ", rest), head=head)


def _inheriting(noun: str, head: Entry, plurals: tuple[str, ...]) -> Entry:
    flags = ("plural-only",) if head.plural_only else ()
    senses = head.senses if len(head.genders) > 1 else ()
    return Entry(noun, head.genders, flags=flags, kind=head.kind, senses=senses, plurals=plurals)
