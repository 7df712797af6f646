"""The words that go with a noun, and which genders, cases and numbers each of them allows."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

from genus.languages.genders import Gender
from genus.languages.grammar_file import GrammarFile, Sound

# In a table: no ending, and no form at all.
BARE, _MISSING = "-", "."
# The declension of an adjective that follows no determiner.
PLAIN = "plain"

Value = TypeVar("Value")


class Slot(NamedTuple):
    gender: str
    # Empty in a language without cases.
    case: str
    plural: bool


Slots = frozenset[Slot]
# Each slot's forms or endings, the usual one first.
Table = Mapping[Slot, Sequence[str]]


class Determiner(NamedTuple):
    forms: Table
    # Definite or indefinite, for an article.
    kind: str = ""
    # The declensions that adjectives may have after it.
    adjectives: tuple[str, ...] = (PLAIN,)
    # Those to which a correction may lead; empty for any.
    suggested: Slots = frozenset()


def slots_of(
    genders: Iterable[str], cases: Sequence[str] = ("",), numbers: Sequence[bool] = (False, True)
) -> Slots:
    return frozenset(Slot(g, case, plural) for g in genders for case in cases for plural in numbers)


def slots_by_form(tables: Iterable[Table]) -> dict[str, Slots]:
    found: dict[str, Slots] = defaultdict(frozenset)
    for table in tables:
        for slot, forms in table.items():
            for form in forms:
                found[form] |= {slot}
    return dict(found)


class Grammar:
    """All its words are in lower case."""

    def __init__(
        self, file: GrammarFile, inventory: Sequence[Gender], cases: Sequence[str]
    ) -> None:
        self.file = file
        self._inventory = inventory
        self.genders = tuple(gender.code for gender in inventory)
        # The first is that of a dictionary form.
        self.cases = tuple(cases) or ("",)
        self.slots = slots_of(self.genders, self.cases)
        self.nominative = slots_of(self.genders, self.cases[:1])
        self.citation = slots_of(self.genders, self.cases[:1], [False])
        self.conjunctions = frozenset(file.conjunctions.split())
        self.quantifiers = frozenset(file.quantifiers.split())
        self.titles = frozenset(file.titles.split())
        self.invariable = frozenset(file.invariable.split())
        self.colours = frozenset(file.colours.split())
        self.prefixes = frozenset(file.prefixes.split())
        self.plural_endings = tuple(file.plural_endings.split())
        self.headword_endings = {g: tuple(it.split()) for g, it in file.headword_endings.items()}
        self.measures = self._slots_by_word(file.measures)
        self.subjects = {word: self._named(slots) for word, slots in file.subjects.items()}
        self.verbs = {verb: kind for kind, verbs in file.verbs.items() for verb in verbs.split()}
        self.verbs_take_cases = bool(file.verbs.keys() - {"copula"})
        self.declensions = {
            name: list(map(self._table, it)) for name, it in file.adjectives.items()
        }
        self._numerals = [
            (re.compile(it), self._named(slots)) for it, slots in file.numerals.items()
        ]
        self._unlisted = [
            (re.compile(it.form), set(it.flags.split()), self._named(it.slots))
            for it in file.unlisted_forms
        ]
        self.sounds = file.sounds
        # Each word that changes before a sound -> where it does; each result -> those words.
        self._changing = defaultdict[str, list[tuple[Sound, Slots]]](list)
        self.unchanged: dict[str, list[str]] = {}
        for sound in self.sounds:
            for plain, changed in sound.changes.items():
                self._changing[plain].append((sound, self._named(sound.slots)))
                self.unchanged.setdefault(changed, []).append(plain)

    def _named(self, description: str) -> Slots:
        """Such as "m n genitive singular, f plural". What a part leaves unsaid is open."""
        found: set[Slot] = set()
        for words in map(str.split, description.split(",")):
            genders = [each for each in self.genders if each in words] or self.genders
            cases = [each for each in self.cases if each in words] or self.cases
            numbers = [each == "plural" for each in ("singular", "plural") if each in words]
            found |= slots_of(genders, cases, numbers or (False, True))
        return frozenset(found)

    def _slots_by_word(self, words_by_slots: Mapping[str, str]) -> dict[str, Slots]:
        named = ((self._named(slots), words) for slots, words in words_by_slots.items())
        return {word: slots for slots, words in named for word in words.split()}

    def _table(self, text: str) -> Table:
        """A column for each gender, then one for all their plurals or one for each."""
        columns, count = [column.split() for column in text.split("|")], len(self.genders)
        columns += columns[-1:] * (count - 1) * (len(columns) == count + 1)
        return {
            Slot(self.genders[place % count], case, place >= count): cell.split("/")
            for place, column in enumerate(columns)
            for case, cell in zip(self.cases, column, strict=True)
            if cell != _MISSING
        }

    def _determiners(self) -> Iterator[Determiner]:
        for each in self.file.determiners:
            table = self._table(each.table)
            for word in each.stems.split() or [""]:
                bare, stem = word.partition(":")[0], word.rpartition(":")[2]
                forms = {
                    slot: [bare if end == BARE else stem + end for end in endings]
                    for slot, endings in table.items()
                }
                declensions = tuple(each.adjectives.split())
                yield Determiner(forms, each.kind, declensions, self._named(each.suggested))

    def _articles_alone(self) -> Determiner:
        """Where only the article of each dictionary form is known, any may go with other forms."""
        own = {it.code: it.article.lower().split("/") for it in self._inventory if it.article}
        every = [article for articles in own.values() for article in articles]
        forms = {s: own.get(s.gender, []) if s in self.citation else every for s in self.slots}
        return Determiner(forms)

    @cached_property
    def _paradigms(self) -> list[Determiner]:
        return list(self._determiners()) or [self._articles_alone()]

    @cached_property
    def fusions(self) -> dict[str, tuple[str, str]]:
        """A fused word -> its preposition and its article."""
        fused = self.file.fused | self.file.spoken_fusions
        return {word: (pair.split()[0], pair.split()[1]) for pair, word in fused.items()}

    @cached_property
    def paradigms(self) -> dict[str, Determiner]:
        """The determiner that each word is a form of."""
        found: dict[str, Determiner] = {}
        for each in reversed(self._paradigms):
            found |= {form: each for forms in each.forms.values() for form in forms}
        found = self._with_changed(found)
        return {word: found[article] for word, (_, article) in self.fusions.items()} | found

    @cached_property
    def tabled(self) -> dict[str, Slots]:
        """What a word allows by all the tables that have it: svom is of svoj and of sav."""
        return slots_by_form(each.forms for each in self._paradigms)

    @cached_property
    def determiners(self) -> dict[str, Slots]:
        """What each allows. A preposition that is fused with an article is one: beim, du."""
        changed = {word: self._tabled(plain) for word, plain in self.unchanged.items()}
        found = {word: slots for word, slots in changed.items() if slots} | self.tabled
        for word, (preposition, article) in self.fusions.items():
            found.setdefault(word, found[article] & self.prepositions[preposition])
        return found

    def _tabled(self, words: Iterable[str]) -> Slots:
        return frozenset().union(*(self.tabled.get(each, ()) for each in words))

    def _with_changed(self, words: dict[str, Value]) -> dict[str, Value]:
        changes = ((new, old) for new, plain in self.unchanged.items() for old in plain)
        return {new: words[old] for new, old in changes if old in words} | words

    def unfused(self, word: str) -> str:
        """The article in a fused word. Any other word is itself."""
        return self.fusions.get(word, ("", word))[1]

    def stands_for(self, word: str) -> list[str]:
        """The forms of a table that it may be: le or la for l’, dem for im."""
        article = self.unfused(word)
        return [word, article, *self.unchanged.get(article, ())]

    def sound(
        self, word: str, following: str, is_noun: bool = True, slot: Slot | None = None
    ) -> Sound | None:
        """The one at the start of the following word that changes this one, if any does."""
        for sound, slots in self._changing.get(word, ()):
            applies = (is_noun or not sound.nouns_only) and (slot is None or slot in slots)
            if applies and re.match(sound.pattern, following.lower()):
                return sound
        return None

    def shaped(self, word: str, following: str, is_noun: bool = True) -> str:
        """As it is before that word: l’eau, lo zio, el agua."""
        sound = self.sound(word, following, is_noun)
        return sound.changes[word] if sound else word

    def allowed_before(self, determiner: str, following: str, is_noun: bool = True) -> Slots:
        """With the slots of all those that turn into it there: mon amie, del agua."""
        own, article = self.determiners[determiner], self.unfused(determiner)
        if not (plain := self.unchanged.get(article)):
            return own
        turned = (each for each in plain if self.shaped(each, following, is_noun) == article)
        return own | self._tabled(turned)

    @cached_property
    def standard_prepositions(self) -> dict[str, Slots]:
        return self._with_changed(self._slots_by_word(self.file.prepositions))

    @cached_property
    def prepositions(self) -> dict[str, Slots]:
        """With the cases that speech has in place of the standard ones."""
        also = {self._named(a): self._named(b) for a, b in self.file.tolerated_cases.items()}
        return {word: it | also.get(it, it) for word, it in self.standard_prepositions.items()}

    @cached_property
    def own_words(self) -> frozenset[str]:
        return self.quantifiers.union(self.determiners, self.prepositions, self.measures)

    @cached_property
    def links(self) -> tuple[str, ...]:
        """How a noun's complement begins, where such phrases are cited as one noun."""
        words = (*self.prepositions, *self.fusions) if self.file.adjectives_follow else ()
        return tuple(word if word.endswith("'") else f"{word} " for word in words)

    @cached_property
    def articles(self) -> dict[str, Table]:
        """The forms of the definite and the indefinite one, where there are such."""
        return {each.kind: each.forms for each in self._paradigms if each.kind}

    @cached_property
    def cases_as_taught(self) -> tuple[str, ...]:
        """In the order in which learners meet them."""
        order = dict.fromkeys(("nominative", "accusative", "dative", "genitive", *self.cases))
        return tuple(case for case in order if case in self.cases)

    @cached_property
    def endings(self) -> dict[str, list[dict[str, Slots]]]:
        """For each table of each declension, what an adjective's ending allows."""
        return {name: [slots_by_form([it]) for it in own] for name, own in self.declensions.items()}

    @cached_property
    def tables_by_ending(self) -> dict[str, list[int]]:
        found = defaultdict(list)
        for number, table in enumerate(self.endings.get(PLAIN, ())):
            for ending in table:
                found[ending].append(number)
        return dict(found)

    def case_names(self, cases: Container[str]) -> str:
        """Such as "nominative, accusative or dative"."""
        *first, last = (case for case in self.cases_as_taught if case in cases)
        return f"{', '.join(first)} or {last}" if first else last

    def counted(self, numeral: str) -> Slots:
        """What a noun can be after it."""
        return next((slots for it, slots in self._numerals if it.fullmatch(numeral)), self.slots)

    def unlisted_slots(self, form: str, flags: Sequence[str]) -> Slots:
        """Those that a form has though no paradigm shows them: les prix, des Iran."""
        found: Slots = frozenset()
        for shape, needed, slots in self._unlisted:
            if not (needed and needed.isdisjoint(flags)) and shape.search(form):
                found |= slots
        return found

    def plural_genders(self, noun: str, genders: tuple[str, ...], form: str) -> tuple[str, ...]:
        """Those that agree with this plural of a noun, the usual one first."""
        for it in self.file.plural_genders:
            if it.singular in genders and re.search(it.noun, noun) and re.search(it.form, form):
                return (it.plural,) if it.form else (it.plural, *genders)
        return genders
