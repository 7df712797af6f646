"""An unlisted noun's forms, from the nouns of its gender that share its longest ending."""

from collections import Counter
from collections.abc import Iterator

from app.exports import Export, cached_on_export
from app.lexicon.entry import ALTERNATIVE, COLUMNS, UNTELLING_FLAGS, Entry
from app.lexicon.keys import shared_start
from app.lexicon.store import Lexicon, lexicon_of

# How many nouns are asked, spread evenly over those with the ending, and how many must answer.
_MOST_ASKED, _FEWEST = 24, 4
# The shorter ending counts as this many nouns.
_BACKING = 1.5
_LONGEST_ENDING = 6
_GENDERS = COLUMNS.index("genders")

# Letters to cut from the end, and those to add.
Change = tuple[int, str]
# The change for the plural, then for each cell of the paradigm; None where there is no form.
Pattern = tuple[Change | None, ...]


def _pattern(entry: Entry) -> Pattern:
    def change(cell: str) -> Change | None:
        form = cell.partition(ALTERNATIVE)[0]
        shared = len(shared_start(entry.noun, form))
        return (len(entry.noun) - shared, form[shared:]) if form else None

    return tuple(map(change, (entry.plurals[0], *entry.paradigm)))


def _patterns(lexicon: Lexicon, ending: str, gender: str, without: str) -> Iterator[Pattern]:
    rows = lexicon.rows_ending_in(ending)
    asked = rows[:: len(rows) // _MOST_ASKED + 1]
    for row, cells in zip(asked, lexicon.cells(asked), strict=True):
        if cells[_GENDERS] == gender and cells[0] != without and " " not in cells[0]:
            entry = lexicon[row]
            if entry.plurals and UNTELLING_FLAGS.isdisjoint(entry.flags):
                pattern = _pattern(entry)
                # A change that reaches beyond the shared ending is that noun's own.
                if all(change[0] <= len(ending) for change in pattern if change):
                    yield pattern


@cached_on_export
def _votes(export: Export, ending: str, gender: str, without: str) -> dict[Pattern, float]:
    """Each pattern's share. Where few nouns have the ending, those with a shorter one back them."""
    found = Counter(_patterns(lexicon_of(export), ending, gender, without))
    few = ending and found.total() < _FEWEST
    shorter = _votes(export, ending[1:], gender, without) if few else {}
    return {
        pattern: (found[pattern] + _BACKING * shorter.get(pattern, 0)) / (found.total() + _BACKING)
        for pattern in (*found, *shorter)
    }


@cached_on_export
def _commonest(export: Export, ending: str, gender: str, without: str) -> Pattern:
    votes = _votes(export, ending, gender, without)
    whole = [pattern for pattern in votes if len(pattern) > 1]
    return max(whole or votes, key=votes.__getitem__, default=())


def by_analogy(export: Export, noun: str, gender: str, held_out: bool = False) -> Entry:
    """A listed noun that is `held_out` has no vote, so that this can be scored on the lexicon."""
    ending = lexicon_of(export).longest_ending(noun)[-_LONGEST_ENDING:]
    pattern = _commonest(export, ending, gender, noun * held_out) if " " not in noun else ()
    forms = tuple(noun[: len(noun) - it[0]] + it[1] if it else "" for it in pattern)
    return Entry(noun, (gender,), plurals=forms[:1], paradigm=forms[1:])
