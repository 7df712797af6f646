"""A quiz with no memory: a round is replayed from its deck, its seed and the answers so far."""

import random
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from app.exports import Export, cached_on_export
from app.lexicon import Entry, lexicon_of
from app.lexicon.columns import columns_of
from app.lexicon.endings import ending_of, rows_of
from app.lexicon.matching import matches
from app.lexicon.reading import Typed
from app.networks.curves import curves_of
from app.networks.symbols import symbols_for
from app.refusals import BadInput, NotFound
from app.sheets import Sheet, rule_for, sheet_of

DECKS = {
    "common": "Common nouns",
    "ending": "One ending",
    "words": "A sheet’s words",
    "breakers": "Rule-breakers",
}
MODEL = "spelling-backward"
ROUND = 20
COMMON_NOUNS = 500
# The other decks draw on this many of their commonest nouns.
POOL = 100
# Rule-breakers rarer than this are used only to fill a round.
EVERYDAY_NOUNS = 4000
# A missed noun comes back after this many others.
GAP = 3
MAX_ANSWERS = 1000


@dataclass(frozen=True)
class Deck:
    kind: str
    # The cheat sheet that gives the rules, the words and the rule-breakers.
    size: str
    ending: str = ""


@dataclass(frozen=True)
class Turn:
    entry: Entry
    given: str

    @property
    def right(self) -> bool:
        return self.given in self.entry.genders


@dataclass(frozen=True)
class Round:
    nouns: Sequence[Entry]
    turns: Sequence[Turn]
    # What is still to be answered, the next noun first.
    waiting: Sequence[Entry]

    @property
    def first_tries(self) -> list[Turn]:
        """Only these count for the score."""
        first: dict[str, Turn] = {}
        for turn in self.turns:
            first.setdefault(turn.entry.noun, turn)
        return list(first.values())

    @property
    def is_repeat(self) -> bool:
        return any(turn.entry == self.waiting[0] for turn in self.turns)


@dataclass(frozen=True)
class Result:
    """One noun, as the learner, the sheet and the network answered it."""

    turn: Turn
    sheet: str
    memorised: bool
    network: str


@dataclass(frozen=True)
class Score:
    results: Sequence[Result]
    learner: int
    sheet: int
    network: int
    # Nouns that the sheet lists outright, and that the network learnt from.
    memorised: int
    trained_on: int
    network_on_unseen: int


def _commonest(export: Export, rows: Iterable[int]) -> list[int]:
    columns = columns_of(export)
    index = np.fromiter(rows, np.intp)
    index = index[columns.classroom[index] & (columns.gender[index] >= 0)]
    ordered: list[int] = index[np.argsort(-columns.frequency[index], kind="stable")].tolist()
    return ordered


@cached_on_export
def _in_use(export: Export) -> list[int]:
    return _commonest(export, np.flatnonzero(columns_of(export).frequency))


def _entry(export: Export, noun: str) -> Entry:
    """With every gender that the dictionary has for this spelling."""
    found = matches(lexicon_of(export), Typed(noun, noun, "", False))
    return next(match.entry for match in found if match.entry.noun == noun)


@cached_on_export
def _pools(export: Export, deck: Deck) -> tuple[list[str], list[str]]:
    """The deck's nouns, and exceptions to mix in."""
    columns, sheet = columns_of(export), sheet_of(export, deck.size)
    if deck.kind == "common":
        return [columns.noun(row) for row in _in_use(export)[:COMMON_NOUNS]], []
    if deck.kind == "words":
        lexicon = lexicon_of(export)
        return [word for word in sheet.words if (e := lexicon.get(word)) and e.genders], []
    if deck.kind == "breakers":
        return _breakers(export, deck.size), []

    usual = ending_of(export, deck.ending).gender
    rows = _commonest(export, rows_of(export, deck.ending))
    rows = [row for row in rows if columns.frequency[row]] or rows
    follows = columns.gender == export.language.genders.index(usual)
    regular = [columns.noun(row) for row in rows if follows[row]]
    # Beyond the first few, an exception must be about as common as the other nouns.
    exceptions = max(3, sum(not follows[row] for row in rows[: 2 * POOL]))
    return regular[:POOL], [columns.noun(row) for row in rows if not follows[row]][:exceptions]


def _breakers(export: Export, size: str) -> list[str]:
    columns, genders = columns_of(export), export.language.genders
    found: list[str] = []
    for rank, row in enumerate(_in_use(export)):
        if len(found) >= (POOL if rank < EVERYDAY_NOUNS else ROUND):
            break
        noun = columns.noun(row)
        gender = rule_for(export, noun, size).gender
        if gender != genders[columns.gender[row]] and gender not in _entry(export, noun).genders:
            found.append(noun)
    return found


def draw(export: Export, deck: Deck, seed: int) -> list[Entry]:
    """A round's nouns. An ending's exceptions get a quarter of it, or it would be one answer."""
    if deck.kind not in DECKS:
        raise BadInput(f"There is no such deck. The decks are {', '.join(DECKS)}.")
    usual, exceptions = _pools(export, deck)
    chance = random.Random(seed)
    nouns = chance.sample(exceptions, min(len(exceptions), max(ROUND // 4, ROUND - len(usual))))
    nouns += chance.sample(usual, min(len(usual), ROUND - len(nouns)))
    chance.shuffle(nouns)
    if not nouns:
        ends = f"No {export.language.name} noun to practise ends in -{deck.ending}."
        raise NotFound(ends if deck.kind == "ending" else "This sheet has no such nouns.")
    return [_entry(export, noun) for noun in dict.fromkeys(nouns)]


def replay(export: Export, nouns: Sequence[Entry], answers: str) -> Round:
    """`answers` has a gender's letter for each turn."""
    genders = export.language.genders
    if not set(answers) <= set(genders):
        raise BadInput(f"Each answer must be one of the letters {', '.join(genders)}.")
    if len(answers) > MAX_ANSWERS:
        raise BadInput(f"A round takes up to {MAX_ANSWERS:,} answers. Start a new one.")
    waiting, turns = deque(nouns), []
    for given in answers:
        if not waiting:
            raise BadInput("There are more answers than the round has questions.")
        turns.append(turn := Turn(waiting.popleft(), given))
        if not turn.right:
            waiting.insert(GAP, turn.entry)
    return Round(nouns, turns, list(waiting))


def score(export: Export, size: str, turns: Sequence[Turn]) -> Score:
    sequences = [symbols_for(export.language, MODEL, turn.entry.noun) for turn in turns]
    rules = [rule_for(export, turn.entry.noun, size) for turn in turns]
    results = [
        Result(turn, rule.gender, rule.kind == "word", curve.gender)
        for turn, rule, curve in zip(turns, rules, curves_of(export, MODEL, sequences), strict=True)
    ]
    network_right = [each.turn.entry for each in results if each.network in each.turn.entry.genders]
    return Score(
        results,
        learner=sum(turn.right for turn in turns),
        sheet=sum(each.sheet in each.turn.entry.genders for each in results),
        network=len(network_right),
        memorised=sum(each.memorised for each in results),
        trained_on=sum(turn.entry.split == "train" for turn in turns),
        network_on_unseen=sum(entry.split != "train" for entry in network_right),
    )


def sheet_endings(sheet: Sheet) -> list[str]:
    """Endings worth a round, in the sheet's order."""
    cues = (cue for _, cue, _ in sheet.tree.outcomes() if cue and cue.kind == "ending")
    return list(dict.fromkeys(ending for cue in cues for ending in cue.any_of))
