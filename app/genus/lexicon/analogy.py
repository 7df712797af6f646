"""An unlisted noun's forms, from the nouns of its gender that share its longest ending."""

import re
from collections import Counter
from collections.abc import Iterator

from genus.exports import Export, cached_on_export
from genus.lexicon.entry import COLUMNS, NOUN, UNTELLING_FLAGS, Entry
from genus.lexicon.store import Lexicon, lexicon_of

# How many nouns are asked, spread evenly over those with the ending, and how many must answer.
_MOST_ASKED, _FEWEST = 20, 4
# Where fewer do, the ending that is one letter shorter counts as this many nouns.
_BACKING = 1.5
_LONGEST_ENDING = 6

_GENDERS, _FLAGS, _PLURALS, _PARADIGM = map(
    COLUMNS.index, ("genders", "flags", "plurals", "paradigm")
)
_ALTERNATIVES = re.compile(r"/[^|]*")
# A pattern is the plural and the paradigm, each form after "|". This stands for all before the
# ending, so Haus gives "|*äuser|*aus|*auses|…" to nouns in -aus.
_STEM = "*"
_OTHER_STEM = re.compile(r"\|[^*|]")


def _patterns(lexicon: Lexicon, ending: str, gender: str, without: str) -> Iterator[str]:
    rows = lexicon.rows_ending_in(ending)
    # From unparsed cells, as a batch may ask this thousands of times.
    for cells in lexicon.cells(rows[:: len(rows) // _MOST_ASKED + 1]):
        noun, plural = cells[0], cells[_PLURALS].partition("|")[0]
        stem = noun[: len(noun) - len(ending)]
        if cells[_GENDERS] != gender or not plural or not stem or noun == without or " " in noun:
            continue
        if UNTELLING_FLAGS.isdisjoint(cells[_FLAGS].split("|")):
            forms = _ALTERNATIVES.sub("", f"|{plural}|{cells[_PARADIGM]}".replace(NOUN, noun))
            pattern = forms.replace(f"|{stem}", f"|{_STEM}")
            # A change that reaches beyond the shared ending is that noun's own.
            if not _OTHER_STEM.search(pattern):
                yield pattern


@cached_on_export
def _shares(export: Export, ending: str, gender: str, without: str) -> dict[str, float]:
    found = Counter(_patterns(lexicon_of(export), ending, gender, without))
    votes: dict[str, float] = dict(found)
    if ending and found.total() < _FEWEST:
        for pattern, share in _shares(export, ending[1:], gender, without).items():
            longer = pattern.replace(_STEM, _STEM + ending[0])
            votes[longer] = votes.get(longer, 0) + _BACKING * share
    return {pattern: count / (found.total() + _BACKING) for pattern, count in votes.items()}


def by_analogy(export: Export, noun: str, gender: str, held_out: bool = False) -> Entry:
    """A listed noun that is `held_out` has no vote, so that this can be scored on the lexicon."""
    ending = lexicon_of(export).longest_ending(noun)[-min(_LONGEST_ENDING, len(noun) - 1) :]
    shares = _shares(export, ending, gender, noun * held_out)
    if not shares or " " in noun or len(noun) < 2:
        return Entry(noun, (gender,))
    # One with a whole table, if any has.
    pattern = max(shares, key=lambda each: (each.count("|") > 2, shares[each]))
    _, plural, *cells = pattern.replace(_STEM, noun[: len(noun) - len(ending)]).split("|")
    return Entry(noun, (gender,), plurals=(plural,), paradigm=tuple(cells) if any(cells) else ())
