"""Which nouns a round draws on, and the order in which a learner meets new ones."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from genus.classroom.practice.cards import Pick, entry_of, pick_of, rule_name, share_of
from genus.classroom.practice.links import unpack
from genus.exports import Export, cached_on_export
from genus.lexicon import Entry, lexicon_of
from genus.lexicon.columns import columns_of
from genus.lexicon.endings import ending_of, rows_of
from genus.output.exhibits import exhibits
from genus.refusals import BadInput, NotFound
from genus.sheets import DEFAULT_SIZE, Sheet, rule_for, sheet_of

DECKS = exhibits("classroom")["decks"].labels
_KINDS = (*DECKS, "rule", "list")
ROUND = 20
COMMON_NOUNS = 500
# The other decks draw on this many of their commonest nouns.
POOL = 100
# Rule-breakers rarer than this are used only to fill a round.
EVERYDAY_NOUNS = 4000
# Rules are weighed, and new cards dealt, over this many nouns.
TAUGHT_NOUNS = 10_000

Noun = tuple[Pick, Entry]


@dataclass(frozen=True)
class Deck:
    kind: str
    # The cheat sheet that gives the rules, the words and the rule-breakers.
    size: str = DEFAULT_SIZE
    ending: str = ""
    rule: str = ""
    # A list's nouns, as `links.pack` wrote them.
    nouns: str = ""


class _Ruled(NamedTuple):
    row: int
    rule: str
    follows: bool
    share: float


def _commonest(export: Export, rows: NDArray[np.intp]) -> list[int]:
    """Without frequencies, in a fixed random order: the rows' own goes ending by ending."""
    columns = columns_of(export)
    rows = rows[columns.classroom[rows] & (columns.gender[rows] >= 0)]
    rows = np.random.default_rng(0).permutation(rows)
    if columns.frequency[rows].any():
        rows = rows[columns.frequency[rows] > 0]
    ordered: list[int] = rows[np.argsort(-columns.frequency[rows], kind="stable")].tolist()
    return ordered


@cached_on_export
def taught(export: Export) -> list[int]:
    """The rows of the commonest nouns."""
    return _commonest(export, np.arange(len(lexicon_of(export))))[:TAUGHT_NOUNS]


@cached_on_export
def _ruled(export: Export, size: str) -> list[_Ruled]:
    entries = ((row, lexicon_of(export)[row]) for row in taught(export))
    rules = ((row, entry, rule_for(export, entry.noun, size)) for row, entry in entries)
    return [
        _Ruled(row, rule_name(rule), rule.holds_for(entry), share_of(export, entry))
        for row, entry, rule in rules
    ]


def rule_shares(export: Export) -> dict[str, float]:
    """For each rule of the default sheet, the summed `Card.share` of the nouns that follow it."""
    shares: dict[str, float] = defaultdict(float)
    for noun in _ruled(export, DEFAULT_SIZE):
        if noun.rule and noun.follows:
            shares[noun.rule] += noun.share
    return dict(shares)


def _with_exceptions(rows: Sequence[tuple[int, bool]]) -> tuple[list[int], list[int]]:
    """Beyond the first few, an exception must be about as common as the other nouns."""
    exceptions = max(3, sum(not follows for _, follows in rows[: 2 * POOL]))
    regular = [row for row, follows in rows if follows]
    return regular[:POOL], [row for row, follows in rows if not follows][:exceptions]


@cached_on_export
def _pools(export: Export, deck: Deck) -> tuple[list[int], list[int]]:
    """The rows of the deck's nouns, and of exceptions to mix in."""
    if deck.kind == "common":
        return taught(export)[:COMMON_NOUNS], []
    if deck.kind == "ending":
        usual = export.language.genders.index(ending_of(export, deck.ending).gender)
        rows = _commonest(export, rows_of(export, deck.ending))
        follows = (columns_of(export).gender[rows] == usual).tolist()
        return _with_exceptions(list(zip(rows, follows, strict=True)))
    ruled = _ruled(export, deck.size)
    if deck.kind == "rule":
        return _with_exceptions([(it.row, it.follows) for it in ruled if it.rule == deck.rule])
    everyday = [each.row for each in ruled[:EVERYDAY_NOUNS] if not each.follows]
    rarer = [each.row for each in ruled[EVERYDAY_NOUNS:] if not each.follows]
    return everyday[:POOL] + rarer[: max(0, ROUND - len(everyday))], []


def nouns_in(export: Export, rows: Sequence[int]) -> list[Noun]:
    return [(pick_of(export, entry), entry) for entry in map(lexicon_of(export).__getitem__, rows)]


def nouns_picked(export: Export, picks: Sequence[Pick]) -> list[Noun]:
    return [(pick, entry) for pick in picks if (entry := entry_of(export, pick))]


def _in_turn(picks: list[Pick], seed: int) -> list[Pick]:
    """One seed after another goes through all of them before any comes again."""
    rounds = max(1, -(-len(picks) // ROUND))
    cycle, place = divmod(seed, rounds)
    random.Random(cycle).shuffle(picks)
    return picks[place::rounds]


def draw(export: Export, deck: Deck, seed: int) -> list[Noun]:
    """A round's nouns. Exceptions get a quarter of a drill, or it would be one answer."""
    if deck.kind not in _KINDS:
        raise BadInput(f"There is no such deck. The decks are {', '.join(_KINDS)}.")
    if deck.kind == "list":
        nouns = nouns_picked(export, _in_turn(unpack(deck.nouns), seed))
    elif deck.kind == "words":
        words = [Pick(*word) for word in sheet_of(export, deck.size).words.items()]
        nouns = nouns_picked(export, random.Random(seed).sample(words, min(len(words), ROUND)))
    else:
        (usual, exceptions), chance = _pools(export, deck), random.Random(seed)
        rows = chance.sample(exceptions, min(len(exceptions), max(ROUND // 4, ROUND - len(usual))))
        rows += chance.sample(usual, min(len(usual), ROUND - len(rows)))
        chance.shuffle(rows)
        nouns = nouns_in(export, rows)
    if not nouns:
        ends = f"No {export.language.name} noun to practise ends in -{deck.ending}."
        raise NotFound(ends if deck.kind == "ending" else "This deck has no nouns to practise.")
    return nouns


def sheet_endings(sheet: Sheet) -> list[str]:
    """Endings worth a round, in the sheet's order."""
    cues = (cue for _, cue, _ in sheet.tree.outcomes() if cue and cue.kind == "ending")
    return list(dict.fromkeys(ending for cue in cues for ending in cue.any_of))
