"""How likely each word class is among a word's neighbours, by a small BiLSTM.

It sees what the dictionary says of each word, and the identity of only the commonest, so it needs
little annotated text and outlives corrections. Its classes are offsets on the dictionary's own
frequencies, which are all that a language without a tagger has. scripts/tagger/ trains it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from math import log10
from typing import Any

import numpy as np
from numpy.typing import NDArray

from genus.analysis.adjectives import declines
from genus.analysis.priors import DOUBT, UNSEEN
from genus.analysis.readings import Reading
from genus.analysis.spellings import Spelling
from genus.analysis.tokens import NUMBER
from genus.exports import Export, cached_on_export
from genus.languages.grammar import Grammar, Slots
from genus.networks.inference import open_session

NETWORK, TAGGER = "tagger.onnx", "tagger.json"
CLASSES = (
    "other", "determiner", "preposition", "numeral", "noun", "name", "adjective", "verb", "adverb",
    "pronoun", "conjunction",
)  # fmt: skip
# The most that a word can have. The rest of its row is its classes' priors and its slots.
FEATURES = 15
# The network takes several kilobytes for each word of a batch.
_BATCH_WORDS = 2000
_MOST_ROWS = 16_000

Row = NDArray[np.float32]
Cell = tuple[str, bool]


@dataclass(frozen=True)
class Counts:
    """What was counted in the training text."""

    features: list[str] = field(default_factory=list)
    # The share of a noun's uses in each of `cells_of`.
    cells: list[float] = field(default_factory=list)


def cells_of(grammar: Grammar) -> list[Cell]:
    """Each case and number, in the order of a paradigm."""
    return [(case, plural) for plural in (False, True) for case in grammar.cases]


def class_of(reading: Reading) -> str:
    word = reading.word
    if word and word.word_class == "other":
        return word.tag if word.tag in CLASSES else "other"
    return reading.word_class or "noun"


def uses_by_class(spelling: Spelling, slip: float, cells: dict[Cell, float]) -> dict[str, float]:
    """Capitals play no part: what they say depends on the sentence."""
    grammar, uses = spelling.lexicon.language.grammar, defaultdict[str, float](float)
    for each in spelling.nouns:
        if not (each.derivation and each.derivation.needs_determiner):
            share = sum(cells[it] for it in {slot[1:] for slot in each.slots})
            uses[class_of(each)] += each.uses * share * (slip if each.respelled else 1)
    for each in spelling.others:
        uses[class_of(each)] += each.uses * (slip if each.respelled else 1)
    for name, words in (("determiner", grammar.determiners), ("preposition", grammar.prepositions)):
        if spelling.key in words and name not in uses:
            uses[name] = sum(uses.values()) + UNSEEN
    if spelling.text.isdecimal() or spelling.text == NUMBER:
        uses["numeral"] = 1
    return uses


def features_of(spelling: Spelling, uses: dict[str, float]) -> Iterator[str]:
    grammar, text, key = spelling.lexicon.language.grammar, spelling.text, spelling.key
    yield f"word {NUMBER if text.isdecimal() and text != '1' else key}"
    yield f"capitals {text[0].isupper()} {text[1:].isupper()} {'-' in text[1:]} {len(text) > 1}"
    if grammar.sounds:
        yield f"vowel {' '.join(map(str, spelling.sounds))}"
    yield from (f"ending {key[-size:]}" for size in (1, 2, 3) if len(key) > size)
    yield f"uses {uses and round(log10(sum(uses.values()) + UNSEEN**2))}"
    if nouns := spelling.nouns:
        noun = max(nouns, key=lambda each: (not each.respelled, each.uses))
        yield f"noun {noun.source} {noun.derivation and noun.derivation.rule} {noun.inflected}"
        yield f"flags {noun.entry.flags[:1]} {len(noun.entry.genders)} {noun.entry.plural_only}"
    # A reading that is next to unknown would look like any other: dede is hardly a verb.
    words = [it for it in spelling.words if it.frequency + UNSEEN > sum(uses.values()) / DOUBT**2]
    if verb := next((word for word in words if word.word_class == "verb"), None):
        yield f"verb {verb.lemma}"
        yield f"takes {grammar.verbs.get(verb.lemma)}"
    for tag in sorted({word.tag for word in words if word.word_class != "other"})[:3]:
        yield f"tag {tag}"
    if key in grammar.determiners:
        yield f"determiner {grammar.paradigms[key].kind} {grammar.paradigms[key].adjectives}"
    elif key in grammar.titles or key in grammar.measures or key in grammar.quantifiers:
        yield f"title {key in grammar.titles}"


@lru_cache(4096)
def _bits(grammar: Grammar, slots: Slots) -> list[float]:
    return [float(slot in slots) for slot in sorted(grammar.slots)]


def _asked(spelling: Spelling, declension: str, counts: bool) -> Slots:
    """What a word would allow a noun that it went with, where adjectives decline so."""
    grammar, key = spelling.lexicon.language.grammar, spelling.key
    if key in grammar.determiners:
        fits = declension in grammar.paradigms[key].adjectives
        return grammar.determiners[key] if fits else frozenset()
    if key in grammar.prepositions or counts:
        return grammar.prepositions.get(key) or grammar.counted(key)
    known = any(map(declines, spelling.words))
    return (known and spelling.as_adjective((declension,))) or frozenset()


class Tagger:
    def __init__(self, export: Export, counts: Counts) -> None:
        self.export, self.grammar = export, export.language.grammar
        self.is_learnt = bool(counts.features)
        self._numbers = {name: number for number, name in enumerate(counts.features, 1)}
        self._rows: dict[tuple[str, float], Row] = {}
        cells = cells_of(self.grammar)
        self.cells = dict(zip(cells, counts.cells or [1 / len(cells)] * len(cells), strict=True))

    @cached_property
    def session(self) -> Any:
        return open_session(self.export.read(NETWORK))

    def row(self, spelling: Spelling, slip: float) -> Row:
        """Remembered from one text to the next, since most of their words are the same."""
        if (row := self._rows.get(key := (spelling.text, slip))) is None:
            if len(self._rows) >= _MOST_ROWS:
                self._rows.clear()
            row = self._rows[key] = self._row(spelling, slip)
        return row

    def _row(self, spelling: Spelling, slip: float) -> Row:
        uses = uses_by_class(spelling, slip, self.cells)
        numbers = [self._numbers.get(name, 0) for name in features_of(spelling, uses)]
        total = sum(uses.values()) or 1
        exact = [it for it in spelling.nouns if not it.respelled or slip == 1] or spelling.nouns
        most = max((each.uses for each in exact), default=0)
        has = frozenset().union(*(each.slots for each in exact if each.uses > most * UNSEEN))
        values: list[float] = [*numbers, *[0] * (FEATURES - len(numbers))]
        values += [uses.get(name, 0) / total for name in CLASSES]
        for name in self.grammar.declensions:
            values += _bits(self.grammar, _asked(spelling, name, "numeral" in uses))
        values += _bits(self.grammar, has or self.grammar.subjects.get(spelling.key, has))
        return np.array(values, np.float32)

    def chances(self, sentences: Sequence[Sequence[Row]]) -> list[Row]:
        """For each word: of each class, of each cell, and that its ending is a mistake.

        Sentences of one length go together, so that none depends on another's padding.
        """
        places, found = defaultdict(list), dict[int, Row]()
        for place, rows in enumerate(sentences):
            places[len(rows)].append(place)
        for length, alike in places.items():
            size = max(_BATCH_WORDS // length, 1)
            for batch in (alike[start : start + size] for start in range(0, len(alike), size)):
                words = np.array([sentences[place] for place in batch])
                found.update(zip(batch, self.session.run(None, {"words": words})[0], strict=True))
        return [found[place] for place in range(len(sentences))]


@cached_on_export
def tagger_of(export: Export) -> Tagger:
    return Tagger(export, export.record(TAGGER, Counts) if export.has(TAGGER) else Counts())
