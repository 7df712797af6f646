"""An unlisted noun's forms, from the nouns of its gender that share its longest ending."""

from collections import Counter
from collections.abc import Iterator
from os.path import commonprefix

from app.exports import Export, cached_on_export
from app.lexicon.entry import ALTERNATIVE, COLUMNS, UNTELLING_FLAGS, Entry
from app.lexicon.store import Lexicon, lexicon_of

# How many nouns are asked, spread evenly over those with the ending, and how many must answer.
_MOST_ASKED, _FEWEST = 40, 3
_LONGEST_ENDING = 7
_GENDERS = COLUMNS.index("genders")

# Letters to cut from the end, and those to add.
Change = tuple[int, str]
# The change for the plural, then for each cell of the paradigm; None where there is no form.
Pattern = tuple[Change | None, ...]


def _pattern(entry: Entry) -> Pattern:
    def change(cell: str) -> Change | None:
        form = cell.partition(ALTERNATIVE)[0]
        shared = len(commonprefix([entry.noun, form]))  # noqa: RUF071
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
def _votes(export: Export, ending: str, gender: str, without: str) -> Counter[Pattern]:
    return Counter(_patterns(lexicon_of(export), ending, gender, without))


def by_analogy(export: Export, noun: str, gender: str) -> Entry:
    """A listed noun gets no vote on its own forms, so that this can be scored on the lexicon."""
    lexicon, lower = lexicon_of(export), noun.lower()
    without = noun if lexicon.get(noun) else ""
    votes: Counter[Pattern] = Counter()
    for length in range(min(len(lower), _LONGEST_ENDING), -1, -1):
        # A noun with a longer ending in common votes again at each shorter one.
        votes = Counter({pattern: 2 * count for pattern, count in votes.items()})
        found = _votes(export, lower[len(lower) - length :], gender, without)
        votes += found
        if found.total() >= _FEWEST:
            break
    if not votes or " " in noun:
        return Entry(noun, (gender,))
    whole = [pattern for pattern in votes if len(pattern) > 1]
    plural, *paradigm = (
        noun[: len(noun) - change[0]] + change[1] if change else ""
        for change in max(whole or votes, key=votes.__getitem__)
    )
    return Entry(noun, (gender,), plurals=(plural,), paradigm=tuple(paradigm))
