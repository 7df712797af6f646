"""Which nouns are compounds, and of what."""

from collections.abc import Iterable, Sequence

from app.compounds import split_compound
from app.lexicon import Lexicon
from app.sheets.compounds import SHORTEST_LAST_PART, LastParts
from app.sheets.cues import Cue


class Families:
    def __init__(self, lexicon: Lexicon, candidates: Sequence[Cue]) -> None:
        self._lexicon = lexicon
        self._endings = [cue.ending for cue in candidates if cue.ending]
        self._last_parts: dict[str, tuple[str, ...]] = {}

    def last_parts(self, noun: str) -> tuple[str, ...]:
        """Longest first: Hauptbahnhof has Bahnhof and Hof."""
        if noun not in self._last_parts:
            splits = self._lexicon.language.last_part_decides
            compound = split_compound(self._lexicon, noun) if splits else None
            head = compound.head.noun if compound else ""
            plain = len(head) >= SHORTEST_LAST_PART and noun.lower().endswith(head.lower())
            self._last_parts[noun] = (head, *self.last_parts(head)) if plain else ()
        return self._last_parts[noun]

    def is_compound(self, noun: str) -> bool:
        return "-" in noun or " " in noun or bool(self.last_parts(noun))

    def matcher(self, words: Iterable[str]) -> LastParts:
        """The compound cue for these words, told which of the dictionary's nouns only look so."""
        words = list(words)
        matcher = LastParts(words)
        # A suffix is no last part: -schaft has nothing to do with Haft.
        matcher.look_alikes.update(end for end in self._endings if matcher.of(f"--{end[1:]}"))
        rows = {row for word in words for row in self._lexicon.rows_ending_in(word)}
        entries = (self._lexicon[row] for row in sorted(rows))
        for noun in sorted((entry.noun for entry in entries if entry.classroom), key=len):
            last = matcher.of(noun.lower())
            if last and not last.lower().endswith(tuple(map(str.lower, self.last_parts(noun)))):
                matcher.look_alikes.add(noun.lower())
        return matcher
