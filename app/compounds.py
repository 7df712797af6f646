"""Splitting a compound before its last part, which gives it its gender.

Every cut with known words on both sides is weighed by how often the dictionary's own compounds use
that first part and that last part: Arbeits|amt, not Arbeit|samt. Those counts also show which
nouns only look like last parts (the Ion of Nation). scripts/data/german/parts.py makes them.
"""

import gzip
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from math import log1p
from typing import NamedTuple

import marisa_trie
import orjson

from app.exports import Export, cached_on_export
from app.lexicon import Entry, Lexicon, lexicon_of
from app.lexicon.entry import NAME_FLAGS
from app.lexicon.matching import could_spell

FIRST_PARTS = "first-parts.marisa"
PART_COUNTS = "part-counts.json.gz"

LINKS = ("", "s", "n", "en", "e", "es")
# No last part lies within one of these: the Schaft of Mannschaft, the Tor of Operator.
SUFFIXES = (
    "schaft", "ismus", "länder", "ator", "itor", "chen", "lein", "ling", "ion", "tum", "nis", "sal",
    "ei", "er", "el", "on", "ur", "ar",
)  # fmt: skip
# Nor is one of these a last part, though some are nouns: Fall-out, Come-back.
ENGLISH_PARTICLES = frozenset({"back", "down", "in", "off", "on", "out", "over", "up"})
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
INFLECTED_COST = 2.0
RESPELLED_COST = 1.0


@dataclass(frozen=True, slots=True)
class Compound:
    # Joined, they give the word. A part keeps its linking element or hyphen.
    parts: tuple[str, ...]
    # With the genders that it has as a last part: Tag is only masculine there.
    head: Entry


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
    # First part with its link -> the number of compounds that begin so.
    front_counts: Mapping[str, int]
    # Noun -> the number of compounds that end in it, and its genders there: none for a look-alike.
    heads: Mapping[str, tuple[int, str]]
    # Infinitives that are spelled like a noun's form, and what stands before them in a verb.
    verbs: Collection[str]
    verb_particles: Collection[str]

    def split(self, word: str) -> Compound | None:
        front, hyphen, last = word.rpartition("-")
        if hyphen:
            return self._hyphenated(front, last)
        best = max(filter(self._is_safe, self.cuts(word)), key=Cut.weight, default=None)
        if best is None:
            return None
        bounds = zip((0, *best.starts), (*best.starts, None), strict=True)
        return Compound(tuple(word[start:end] for start, end in bounds), self._as_head(best.head))

    def cuts(self, word: str) -> Iterator[Cut]:
        """Every way to read the word as known first parts and a noun, longest noun first."""
        lower = word.lower()
        if len(lower) != len(word):
            return
        # Position -> the weight of the best first parts that end there, and where they were cut.
        fronts: dict[int, tuple[float, tuple[int, ...]]] = {0: (0.0, ())}
        suffix = next(filter(lower.endswith, SUFFIXES), "")
        for start in range(len(lower) - max(SHORTEST_HEAD, len(suffix) + 1) + 1):
            if start not in fronts:
                continue
            weight, starts = fronts[start]
            rest = lower[start:]
            if start and (found := self._noun(rest)):
                head, cost = found
                inflected = cost >= INFLECTED_COST
                if not self._is_verb(lower[:start], rest, head, inflected):
                    count, _ = self.heads.get(head.noun, (0, ""))
                    count += EVERYDAY_COUNT * (head.frequency >= EVERYDAY)
                    yield Cut(starts, head, inflected, weight, _weight(head.noun, count) - cost)
            for part, own in self._first_parts(rest):
                if own < LEAST_FRONT:
                    continue
                total = min(weight, own) - EXTRA_PART_COST if start else own
                end = start + len(part)
                known = fronts.get(end)
                # Nachtisch stays whole, however common Nach- and Tisch- are.
                if known is None or (len(known[1]) > len(starts) and total > known[0]):
                    fronts[end] = total, (*starts, end)

    def _is_verb(self, front: str, rest: str, head: Entry, inflected: bool) -> bool:
        """Abwarten and Abladen are infinitives, with no Warte or Laden in them."""
        misread = inflected or head.gender != "n"
        return misread and front in self.verb_particles and rest in self.verbs

    def _first_parts(self, text: str) -> Iterator[tuple[str, float]]:
        for stem in self.first_parts.prefixes(text):
            for link in LINKS:
                if text.startswith(part := stem + link):
                    yield part, _weight(stem, self.front_counts.get(part, 0))

    def _noun(self, text: str, any_kind: bool = False) -> tuple[Entry, float] | None:
        """The likeliest noun with this lower-case form, and what reading it so costs."""
        found = []
        for entry in self.lexicon.candidates(text):
            if not any_kind and not NAME_FLAGS.isdisjoint(entry.flags):
                continue
            if (cost := self._cost(entry, text)) is not None:
                found.append((entry, cost))
        return min(found, key=lambda each: (each[1], -each[0].frequency), default=None)

    def _cost(self, entry: Entry, text: str) -> float | None:
        noun = entry.noun.lower()
        if noun == text:
            return INFLECTED_COST * ("overshadowed" in entry.flags)
        # The dative in -e has died out, and would make Abrede a form of "Ab-Red".
        forms = [*entry.plurals, *(form for form in entry.forms if form[-1] != "e")]
        if text in map(str.lower, forms):
            return INFLECTED_COST
        for form in (noun, *forms):
            if len(text) > len(form) and could_spell(self.lexicon.language, text, form):
                return RESPELLED_COST + INFLECTED_COST * (form != noun)
        return None

    def _is_safe(self, cut: Cut) -> bool:
        _, genders = self.heads.get(cut.head.noun, (0, cut.head.gender))
        heavy = cut.head_weight >= LEAST_HEAD and cut.weight() >= LEAST_WEIGHT
        return heavy and (bool(genders) or cut.head.plural_only)

    def _as_head(self, entry: Entry) -> Entry:
        genders = tuple(self.heads.get(entry.noun, (0, ""))[1]) or entry.genders
        if genders == entry.genders:
            return entry
        if len(genders) == 1:
            return replace(entry, genders=genders, kind="", senses=())
        senses = dict(zip(entry.genders, entry.senses, strict=False))
        return replace(entry, genders=genders, senses=tuple(senses[g] for g in genders if senses))

    def _hyphenated(self, front: str, last: str) -> Compound | None:
        """The hyphen shows the cut, so the front may be anything."""
        if not front or len(last) < SHORTEST_HEAD:
            return None
        parts = tuple(f"{part}-" for part in front.split("-"))
        if last.lower() in ENGLISH_PARTICLES:
            return None
        if found := self._noun(last.lower(), any_kind=True):
            return Compound((*parts, last), self._as_head(found[0]))
        inner = self.split(last)
        return inner and Compound((*parts, *inner.parts), inner.head)


@cached_on_export
def splitter_of(export: Export) -> Splitter:
    lexicon = lexicon_of(export)
    counts = orjson.loads(gzip.decompress(export.read(PART_COUNTS)))
    first_parts = marisa_trie.Trie().frombytes(export.read(FIRST_PARTS))
    verbs, particles = set(counts["verbs"]), set(counts["particles"])
    return Splitter(lexicon, first_parts, counts["fronts"], counts["heads"], verbs, particles)


def split_compound(lexicon: Lexicon, word: str) -> Compound | None:
    """The word's parts, if it is safely a compound. Its own entry, if it has one, plays no part."""
    return splitter_of(lexicon.export).split(word)
