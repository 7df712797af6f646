"""Which nouns are compounds, and of what."""

from collections import Counter
from collections.abc import Iterable, Iterator

from genus.compounds import split_compound, splitter_of
from genus.lexicon import Lexicon
from genus.sheets.cues import SHORTEST_LAST_PART, LastParts
from scripts.sheets.inventory import Inventory, words


class Families:
    def __init__(self, lexicon: Lexicon, inventory: Inventory) -> None:
        self._lexicon, self._inventory = lexicon, inventory
        self._heads: dict[str, str] = {}

    def head(self, noun: str) -> str:
        """The listed noun that is its last part, if it has one."""
        if noun not in self._heads:
            splits = self._lexicon.language.last_part_decides
            compound = split_compound(self._lexicon, noun) if splits else None
            head = compound.head.noun if compound else ""
            plain = SHORTEST_LAST_PART <= len(head) < len(noun)
            self._heads[noun] = head if plain and noun.lower().endswith(head.lower()) else ""
        return self._heads[noun]

    def last_parts(self, noun: str) -> tuple[str, ...]:
        """Longest first: Hauptbahnhof has Bahnhof and Hof."""
        return (head, *self.last_parts(head)) if (head := self.head(noun)) else ()

    def is_compound(self, noun: str) -> bool:
        return "-" in noun or " " in noun or bool(self.head(noun))

    def _is_built_on(self, noun: str, word: str) -> bool:
        return word.lower().endswith(tuple(map(str.lower, self.last_parts(noun))))

    def _compounds_of(self, word: str) -> Iterator[str]:
        """The nouns that decline like the word, or have a word before it: Spiegelei, not Blei."""
        lexicon = self._lexicon
        head = lexicon.homographs(word)[0]
        # A plural without an ending shows nothing: hår is no kind of år.
        plurals = tuple(it.lower() for it in head.plurals if it != word)
        for entry in map(lexicon.__getitem__, lexicon.rows_ending_in(word)):
            if entry == head or head.gender not in entry.genders or not entry.classroom:
                continue
            declines_alike = any(plural.lower().endswith(plurals) for plural in entry.plurals)
            if declines_alike or self._is_first_part(entry.noun[: -len(word)]):
                yield entry.noun.lower()

    def _is_first_part(self, front: str) -> bool:
        fronts = splitter_of(self._lexicon.export).counts.fronts
        return front.endswith("-") or front.lower() in fronts or bool(self.head(front))

    def matcher(self, memorised: Iterable[str]) -> LastParts:
        """The compound cue for these words, told which of the dictionary's nouns only look so."""
        memorised = list(memorised)
        short = (word for word in memorised if len(word) < SHORTEST_LAST_PART)
        listed = {noun: word for word in short for noun in self._compounds_of(word)}
        matcher = LastParts(memorised)
        # A suffix is no last part: -schaft has nothing to do with Haft.
        endings = words(self._inventory.endings)
        matcher.look_alikes.update(end for end in endings if matcher.of(f"--{end[1:]}"))
        rows = {row for word in memorised for row in self._lexicon.rows_ending_in(word)}
        entries = (self._lexicon[row] for row in sorted(rows))
        fit = (e.noun for e in entries if e.classroom)
        nouns = sorted((n for n in fit if not self._inventory.is_obscene(n.lower())), key=len)
        # Nor is Alter the last part of what ends in Halter, while Kirchort is no kind of Hort.
        votes: Counter[str] = Counter()
        for noun in nouns:
            if last := matcher.of(noun.lower()):
                votes[noun.lower()[-len(last) - 1 :]] += -1 if self._is_built_on(noun, last) else 1
        own = {noun.lower() for noun in nouns} - set(map(str.lower, memorised))
        matcher.look_alikes.update(end for end in own if votes[end] > 0)
        for noun in nouns:
            if (last := matcher.of(noun.lower())) and not self._is_built_on(noun, last):
                matcher.look_alikes.add(noun.lower())
        return LastParts(memorised, matcher.look_alikes, listed)
