"""Splitting a compound before its last part, which gives it its gender.

Every cut with known words on both sides is weighed by how often the dictionary's own compounds use
that first part and that last part: Arbeits|amt, not Arbeit|samt. Those counts also show which
nouns only look like last parts (the Ion of Nation). scripts/data/parts.py makes them.
"""

import gzip
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from math import log1p
from typing import NamedTuple

import marisa_trie
import msgspec

from genus.exports import Export, cached_on_export
from genus.lexicon import Entry, Lexicon, lexicon_of
from genus.lexicon.entry import NAME_FLAGS
from genus.lexicon.spelling import could_spell

FIRST_PARTS = "first-parts.marisa"
PART_COUNTS = "part-counts.json.gz"
# Among the first parts of `PartCounts.senses`: any word for a person.
ANY_PERSON = "<person>"

SHORTEST_HEAD = 2
# A cut's weight is the log count of each side, plus this much a letter: short words turn up
# inside others by chance.
LETTER_WEIGHT = 1.0
LETTERS_COUNTED = 6
# Each side must weigh this much alone, and both together this much. Set on validation nouns.
LEAST_FRONT, LEAST_HEAD, LEAST_WEIGHT = 4.0, 5.0, 11.0
# A noun used this often per million words counts as if it ended this many more compounds.
EVERYDAY, EVERYDAY_COUNT = 2.0, 3
EXTRA_PART_COST = 2.0
OTHER_LINK_COST = 1.0
INFLECTED_COST = 2.0
RESPELLED_COST = 1.0


@dataclass(frozen=True, slots=True)
class Compound:
    # Joined, they give the word. A part keeps its linking element or hyphen.
    parts: tuple[str, ...]
    # Of a spelling's nouns, the one that such compounds end in: der Messer for Wind|messer.
    head: Entry
    # Those of its homographs that end many compounds too, so that the choice is in doubt.
    other_genders: tuple[str, ...] = ()


@dataclass(frozen=True)
class PartCounts:
    """How the training nouns are put together."""

    # First part with its link -> the number of compounds that begin so.
    fronts: dict[str, int]
    # Noun -> the number of compounds that end in it, and its genders there: none for a look-alike.
    heads: dict[str, tuple[int, str]]
    # Infinitives that are spelled like a noun's form, and what stands before them in a verb.
    verbs: set[str]
    particles: set[str]
    # Those of `verbs` that are far commoner than that noun: backen.
    mostly_verbs: set[str] = field(default_factory=set)
    # Spelling -> first part ("" for any other) -> the place of the homograph that follows it.
    senses: dict[str, dict[str, int]] = field(default_factory=dict)


class Cut(NamedTuple):
    # Where each part after the first begins.
    starts: tuple[int, ...]
    head: Entry
    inflected: bool
    front_weight: float
    head_weight: float

    def weight(self) -> float:
        return self.front_weight + self.head_weight


def _weight(part: str, compounds: int) -> float:
    return log1p(compounds) + LETTER_WEIGHT * min(len(part), LETTERS_COUNTED)


@dataclass(frozen=True)
class Splitter:
    lexicon: Lexicon
    # In lower case, without linking elements.
    first_parts: marisa_trie.Trie
    counts: PartCounts

    def split(self, word: str) -> Compound | None:
        front, hyphen, last = word.rpartition("-")
        if hyphen:
            return self._hyphenated(front, last)
        for cut in sorted(filter(self._is_safe, self.cuts(word)), key=Cut.weight, reverse=True):
            if not self._cuts_another_word(word.lower(), cut):
                bounds = zip((0, *cut.starts), (*cut.starts, None), strict=True)
                parts = tuple(word[start:end] for start, end in bounds)
                return self._compound(parts, cut.head)
        return None

    def cuts(self, word: str) -> Iterator[Cut]:
        """Every way to read the word as known first parts and a noun, longest noun first."""
        lower = word.lower()
        if len(lower) != len(word):
            return
        # Position -> the weight of the best first parts that end there, and where they were cut.
        fronts: dict[int, tuple[float, tuple[int, ...]]] = {0: (0.0, ())}
        suffix = next(filter(lower.endswith, self.lexicon.language.compounding.suffixes), "")
        for start in range(len(lower) - max(SHORTEST_HEAD, len(suffix) + 1) + 1):
            if start not in fronts:
                continue
            weight, starts = fronts[start]
            rest = lower[start:]
            if start and (found := self.noun_spelled(rest)):
                head, cost = found
                inflected = cost >= INFLECTED_COST
                if not self._is_verb(lower[:start], rest, head, inflected):
                    count, _ = self.counts.heads.get(head.noun, (0, ""))
                    count += EVERYDAY_COUNT * (head.frequency >= EVERYDAY)
                    yield Cut(starts, head, inflected, weight, _weight(head.noun, count) - cost)
            for part, own in self._first_parts(rest):
                total = min(weight, own) - EXTRA_PART_COST if start else own
                end = start + len(part)
                known = fronts.get(end)
                # Nachtisch stays whole, however common Nach- and Tisch- are.
                if known is None or (len(known[1]) > len(starts) and total > known[0]):
                    fronts[end] = total, (*starts, end)

    def _is_verb(self, front: str, rest: str, head: Entry, inflected: bool) -> bool:
        """Abwarten and Abladen are infinitives, with no Warte or Laden in them."""
        misread = inflected or head.gender != self.lexicon.language.compounding.infinitive_gender
        misread = misread or rest in self.counts.mostly_verbs
        return misread and front in self.counts.particles and rest in self.counts.verbs

    def _cuts_another_word(self, word: str, cut: Cut) -> bool:
        """Untersucht has no Sucht in it, and Kunst|schaffende no Ende."""
        return any(
            each.form == word[start:] and each.tag != "infinitive"
            for start in (0, *cut.starts[:-1])
            for each in self.lexicon.words.candidates(word[start:])
        )

    def _first_parts(self, text: str) -> Iterator[tuple[str, float]]:
        links, fronts = self.lexicon.language.compounding.links, self.counts.fronts
        for stem in self.first_parts.prefixes(text):
            for part in (stem + link for link in links if text.startswith(link, len(stem))):
                count = fronts.get(part, 0)
                if (weight := _weight(stem, count)) >= LEAST_FRONT:
                    # A word keeps to its link: Ausflugs|orte, as none begins Ausflug|.
                    otherwise = 0 if count else max(fronts.get(stem + link, 0) for link in links)
                    yield part, weight - OTHER_LINK_COST * log1p(otherwise)

    def noun_spelled(self, text: str, any_kind: bool = False) -> tuple[Entry, float] | None:
        """The likeliest noun with this lower-case form, and what reading it so costs."""
        if text in self.counts.mostly_verbs:
            gender = self.lexicon.language.compounding.infinitive_gender
            return Entry(text.capitalize(), (gender,)), 0.0
        found = []
        for entry in self.lexicon.candidates(text):
            if not any_kind and not NAME_FLAGS.isdisjoint(entry.flags):
                continue
            if (cost := self._cost(entry, text)) is not None:
                found.append((entry, cost))
        return min(found, key=lambda each: (each[1], -each[0].frequency), default=None)

    def _cost(self, entry: Entry, text: str) -> float | None:
        noun, language = entry.noun.lower(), self.lexicon.language
        if noun == text:
            return INFLECTED_COST * ("overshadowed" in entry.flags)
        forms = {it.lower() for it in entry.inflected if it not in entry.rare and it[-1:] != "."}
        if (dead := entry.noun + language.compounding.dead_ending) not in entry.usual_plurals:
            forms.discard(dead.lower())
        if text in forms:
            return INFLECTED_COST
        for form in (noun, *forms):
            if len(form) != len(text) and could_spell(language, text, form):
                return RESPELLED_COST + INFLECTED_COST * (form != noun)
        return None

    def _is_safe(self, cut: Cut) -> bool:
        _, genders = self.counts.heads.get(cut.head.noun, (0, cut.head.gender))
        heavy = cut.head_weight >= LEAST_HEAD and cut.weight() >= LEAST_WEIGHT
        return heavy and (bool(genders) or cut.head.plural_only)

    def _compound(self, parts: tuple[str, ...], last: Entry) -> Compound:
        head, senses = self._as_head(last, parts), self.counts.senses.get(last.noun, {})
        if len(senses) < 2:
            return Compound(parts, head)
        seen = self.counts.heads.get(last.noun, (0, ""))[1]
        nouns = self.lexicon.homographs(last.noun)
        labelled = nouns[senses.get(ANY_PERSON, senses[""])].gender
        others = (it.gender for it in nouns if it.gender in (*seen, labelled) and it.usual_genders)
        return Compound(parts, head, tuple(it for it in others if it not in head.genders))

    def _sense(self, senses: dict[str, int], front: str) -> int:
        front = front.lower().removesuffix("-")
        if front not in senses and ANY_PERSON in senses and self._is_person(front):
            front = ANY_PERSON
        return senses.get(front, senses[""])

    def _is_person(self, front: str) -> bool:
        """One that is a feminine or has one, or that declines like an adjective."""
        feminine = self.lexicon.language.compounding.feminine

        def is_feminine(word: str) -> bool:
            entries = self.lexicon.candidates(word)
            return any(plural.endswith(feminine) for it in entries for plural in it.plurals[:1])

        return is_feminine(front) or any(
            "adjectival" in it.flags or is_feminine(it.noun.removesuffix("e") + feminine)
            for it in self.lexicon.candidates(front)
        )

    def _as_head(self, entry: Entry, parts: tuple[str, ...]) -> Entry:
        """The homograph that follows such a first part, with the genders it has in compounds."""
        if senses := self.counts.senses.get(entry.noun):
            usual = self.lexicon.homographs(entry.noun)[self._sense(senses, parts[-2])]
            forms = map(str.lower, (usual.noun, *usual.inflected))
            # Only one of them may have the form: Bände is der Band.
            if parts[-1].lower() in forms or entry.noun.lower() == parts[-1].lower():
                entry = usual
        seen = self.counts.heads.get(entry.noun, (0, ""))[1]
        genders = tuple(gender for gender in seen if gender in entry.genders)
        if entry.kind == "either" or not genders:
            genders = entry.usual_genders or entry.genders
        return replace(
            entry,
            genders=genders,
            kind=entry.kind if genders[1:] else "",
            regional=tuple(each for each in entry.regional if each not in genders[:1]),
            rare=tuple(each for each in entry.rare if each not in genders[:1]),
        )

    def _hyphenated(self, front: str, last: str) -> Compound | None:
        """The hyphen shows the cut, so the front may be anything."""
        if not front or len(last) < SHORTEST_HEAD:
            return None
        parts = tuple(f"{part}-" for part in front.split("-"))
        if last.lower() in self.lexicon.language.compounding.particles:
            return None
        if found := self.noun_spelled(last.lower(), any_kind=True):
            return self._compound((*parts, last), found[0])
        inner = self.split(last)
        return inner and replace(inner, parts=(*parts, *inner.parts))


@cached_on_export
def splitter_of(export: Export) -> Splitter:
    lexicon = lexicon_of(export)
    if not export.has(PART_COUNTS):
        # Nothing was counted for a language from a file, so any noun is as good a part as another.
        nouns = marisa_trie.Trie(lexicon.noun(row).lower() for row in range(len(lexicon)))
        return Splitter(lexicon, nouns, PartCounts({}, {}, set(), set()))
    counts = msgspec.json.decode(gzip.decompress(export.read(PART_COUNTS)), type=PartCounts)
    first_parts = marisa_trie.Trie().frombytes(export.read(FIRST_PARTS))
    return Splitter(lexicon, first_parts, counts)


def split_compound(lexicon: Lexicon, word: str) -> Compound | None:
    """The word's parts, if it is safely a compound. Its own entry, if it has one, plays no part."""
    return splitter_of(lexicon.export).split(word)
