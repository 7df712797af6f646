"""Asking the dictionary which cells are nouns. It decides every doubt about a file's shape."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from app.classroom.lists.cells import is_plural_mark, read_cell
from app.classroom.lists.grids import Row
from app.classroom.lists.labels import read_label
from app.compounds import split_compound
from app.exports import Export
from app.lexicon import lexicon_of
from app.lexicon.matching import matches
from app.lexicon.reading import read
from app.refusals import BadInput

SAMPLE_ROWS = 120


class Sighting(NamedTuple):
    # The dictionary's headword; else the word as written, or nothing if it cannot be a noun.
    noun: str = ""
    known: bool = False
    # How strongly the cell says that the nouns are here: about 1 for a plain dictionary noun.
    weight: float = 0.0


def sample(rows: Sequence[Row]) -> Sequence[Row]:
    return rows[:: len(rows) // SAMPLE_ROWS + 1]


class Recogniser:
    """Lives for one list, so that its memory of the cells does too."""

    def __init__(self, export: Export) -> None:
        self.language = export.language
        self._lexicon = lexicon_of(export)
        self._seen: dict[str, Sighting] = {}

    def __call__(self, cell: str) -> Sighting:
        if cell not in self._seen:
            self._seen[cell] = self._look(cell)
        return self._seen[cell]

    def evidence(self, cells: Iterable[str]) -> float:
        """Each noun counts once, so that a column of topics does not pass for the list."""
        weights: dict[str, float] = {}
        for noun, _, weight in map(self, cells):
            weights[noun] = max(weight, weights.get(noun, 0))
        return round(sum(weights.values()), 6)

    def is_grammar(self, cell: str) -> bool:
        """An article, a gender or a plural ending. La and son are nouns too, but rarely."""
        return is_plural_mark(cell) or read_label(self.language, cell) is not None

    def _look(self, cell: str) -> Sighting:
        item = read_cell(self.language, cell)
        try:
            typed = read(self.language, item.text)
        except BadInput:
            return Sighting()
        if self.is_grammar(cell):
            return Sighting(typed.word, False, 0.01)
        noun, known, weight = typed.word, True, 0.1
        if found := matches(self._lexicon, typed):
            match = found[0]
            # Translations and plurals are often nouns too, but seldom spelled as the headword is.
            noun = match.entry.noun
            weight = 1 if typed.word == noun else 0.6 if match.inflected or match.respelled else 0.9
        elif " " in typed.word:
            first, *rest = typed.word.split()
            if len(rest) > 3:
                return Sighting()
            known = " ".join(rest).startswith(self.language.phrase_links) and self(first).known
            weight = 0.9 if known else 0.05
        elif self.language.last_part_decides and split_compound(self._lexicon, typed.word):
            weight = 0.6
        else:
            known = False
        if typed.determiner:
            weight += 0.3
        return Sighting(noun, known, weight / 2 if item.more else weight)
