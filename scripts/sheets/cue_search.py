"""Choosing and ordering cues: greedy insertion, then swaps until none helps.

Nouns that match the same candidates are pooled, so a step costs the same for any size of table.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Mask = NDArray[np.bool_]

# What makes a cue a real generalisation, counted on the nouns that it decides.
# A small table asks for fewer. Half of them must be no compounds.
FEWEST_NOUNS, FEWEST_IN_A_SMALL_TABLE = 15, 5
CLEAR_MAJORITY = 2 / 3
# Enough while the first list grows: French -e is clear only once -age and -isme stand before it.
BARE_MAJORITY = 0.5
# A cue must win this share of the weight to be worth remembering.
LEAST_GAIN = 1e-4
# Cues added beyond the budget and pruned again, which finds pairs that only work together.
OVERSHOOT = 4
OPENING_MOVES = 3
# How many of the commonest genders are tried as the default.
DEFAULTS = 3
ORDERS_KEPT = 8


def fewest_nouns(in_table: int) -> int:
    return max(FEWEST_IN_A_SMALL_TABLE, min(FEWEST_NOUNS, in_table // 100))


class Choice(NamedTuple):
    candidate: int
    gender: int


@dataclass(frozen=True)
class CueList:
    choices: tuple[Choice, ...]
    default: int

    def without(self, position: int) -> "CueList":
        return CueList(self.choices[:position] + self.choices[position + 1 :], self.default)

    def inserting(self, position: int, choice: Choice) -> "CueList":
        return CueList((*self.choices[:position], choice, *self.choices[position:]), self.default)

    @property
    def genders(self) -> Ints:
        return np.array([*(choice.gender for choice in self.choices), self.default])


class Pools:
    """Which candidates each noun matches."""

    def __init__(self, matches: Mask, genders: Ints, simple: Mask) -> None:
        # The first column is there for a table that has no candidates.
        keys = np.packbits(np.column_stack([np.ones(len(matches), bool), matches]), axis=1)
        _, first, self.pool_of = np.unique(keys, axis=0, return_index=True, return_inverse=True)
        # (candidate, pool), with a last row for the default, which matches everything.
        self.matches = np.vstack([matches[first].T, np.ones(len(first), bool)])
        self.pair_pools, self.pair_candidates = np.nonzero(matches[first])
        self.pair_starts = np.searchsorted(self.pair_pools, np.arange(len(first) + 1))
        self.fewest = fewest_nouns(len(genders))
        self.genders, self.simple = genders, simple
        self.gender_count = int(genders.max()) + 1

    def positions(self, cues: CueList) -> Ints:
        """The position of the cue that decides each pool."""
        rows = [*(choice.candidate for choice in cues.choices), -1]
        return np.asarray(self.matches[rows].argmax(axis=0))

    def predict(self, cues: CueList) -> Ints:
        return cues.genders[self.positions(cues)][self.pool_of]

    def totals(self, values: Floats) -> Floats:
        """Sums of a value of each noun, as (gender, pool)."""
        size = self.matches.shape[1]
        cells = self.genders * size + self.pool_of
        sums = np.bincount(cells, values, self.gender_count * size)
        return sums.reshape(self.gender_count, size).astype(float)


class CueSearch:
    """The best list for some weights. Only nouns in `counted` are evidence that a cue is real."""

    def __init__(
        self, pools: Pools, weights: Floats, counted: Mask, allowed: Mask | None = None
    ) -> None:
        self.pools = pools
        self.allowed = True if allowed is None else allowed
        self.weights = pools.totals(weights / (weights.sum() or 1))
        # Nouns of each gender: (gender, pool).
        self.counts = pools.totals(counted.astype(float))
        self.nouns = self.counts.sum(axis=0)
        self.simple = pools.totals((counted & pools.simple).astype(float)).sum(axis=0)
        self._every_pool = np.arange(len(self.nouns))
        # A row a pool. The last column takes what the list in hand gets right.
        self._values = np.vstack(
            [self.weights, self.counts, self.nouns, self.simple, self.nouns]
        ).T.copy()
        self._ones = np.ones(len(pools.pair_pools))
        self._longer: dict[tuple[CueList, float], CueList | None] = {}

    def best(self, budget: int) -> CueList:
        defaults = np.argsort(-self.weights.sum(axis=1), kind="stable")[:DEFAULTS].tolist()
        openings = (
            self._grown(CueList((), default), min(budget, OPENING_MOVES), BARE_MAJORITY)
            for default in defaults
        )
        cues = self._grown(max(openings, key=self.accuracy), budget, BARE_MAJORITY)
        while not (general := self._general(cues)).all():
            cues = cues.without(int(general.argmin()))
        cues = self._swapped(self._grown(cues, budget), budget)
        other = self._swapped(self._pruned(self._grown(cues, budget + OVERSHOOT), budget), budget)
        return max(cues, other, key=self._merit)

    def accuracy(self, cues: CueList) -> float:
        return float(self._right(cues, self.pools.positions(cues)).sum())

    def _merit(self, cues: CueList) -> float:
        return self.accuracy(cues) - LEAST_GAIN * len(cues.choices)

    def _right(self, cues: CueList, positions: Ints) -> Floats:
        return self.weights[cues.genders[positions], self._every_pool]

    def _is_general(self, right: Floats, nouns: Floats, simple: Floats, majority: float) -> Mask:
        enough = (nouns >= self.pools.fewest) & (2 * simple >= self.pools.fewest)
        return np.asarray(enough & (right >= majority * nouns))

    def _general(self, cues: CueList, majority: float = CLEAR_MAJORITY) -> Mask:
        size, positions = len(cues.choices), self.pools.positions(cues)
        of_gender = self.counts[cues.genders[positions], self._every_pool]
        right, nouns, simple = (
            np.bincount(positions, each, size)[:size].astype(float)
            for each in (of_gender, self.nouns, self.simple)
        )
        return self._is_general(right, nouns, simple, majority)

    def _with_one_more(self, cues: CueList, majority: float) -> CueList | None:
        if (cues, majority) not in self._longer:
            self._longer[cues, majority] = self._best_insertion(cues, majority)
        return self._longer[cues, majority]

    def _best_insertion(self, cues: CueList, majority: float) -> CueList | None:
        """The best cue inserted at its best place."""
        pools, places, genders = self.pools, len(cues.choices) + 1, self.pools.gender_count
        candidates = len(pools.matches) - 1
        if not candidates:
            return None
        positions = pools.positions(cues)
        self._values[:, -1] = self._right(cues, positions)
        # Places run backward, so a running sum covers every noun that gets as far as the place.
        cells = (places - 1 - positions[pools.pair_pools]) * candidates + pools.pair_candidates
        shape = (places * candidates, len(positions))
        sums = csc_array((self._ones, cells, pools.pair_starts), shape) @ self._values
        sums = sums.reshape(places, candidates, -1)
        for place in range(1, places):
            sums[place] += sums[place - 1]
        # A cue gives the gender that most of its nouns have: (place, candidate).
        gender = sums[..., genders : 2 * genders].argmax(axis=2)
        won, right = (
            np.take_along_axis(sums, (gender + at)[..., None], 2)[..., 0] for at in (0, genders)
        )
        general = self._is_general(right, sums[..., -3], sums[..., -2], majority)
        gains = (won - sums[..., -1]).round(12) * (general & self.allowed)
        while gains.flat[top := int(gains.argmax())] > LEAST_GAIN:
            place, candidate = divmod(top, candidates)
            longer = cues.inserting(places - 1 - place, Choice(candidate, int(gender.flat[top])))
            # The new cue may leave a later one too few nouns.
            if self._general(longer, majority).all():
                return longer
            gains.flat[top] = 0
        return None

    def _grown(self, cues: CueList, budget: int, majority: float = CLEAR_MAJORITY) -> CueList:
        while len(cues.choices) < budget and (longer := self._with_one_more(cues, majority)):
            cues = longer
        return cues

    def _pruned(self, cues: CueList, budget: int) -> CueList:
        while len(cues.choices) > budget:
            shorter = map(cues.without, range(len(cues.choices)))
            # Dropping the last cue changes no other, so one of these always passes.
            cues = max((each for each in shorter if self._general(each).all()), key=self.accuracy)
        return cues

    def _swapped(self, cues: CueList, budget: int) -> CueList:
        merit, position, tried = self._merit(cues), 0, 0
        while tried < len(cues.choices):
            position = (position + 1) % len(cues.choices)
            other = self._grown(cues.without(position), budget)
            tried += 1
            if (other_merit := self._merit(other)) > merit + 1e-9 and self._general(other).all():
                cues, merit, tried = other, other_merit, 0
        return cues


def grouped(pools: Pools, cues: CueList) -> CueList:
    """The order with the fewest changes of gender in which every noun keeps its cue.

    Within a group, cues keep the order of the candidates where they can.
    """
    positions = pools.positions(cues)
    after = [
        set(np.unique(positions[pools.matches[choice.candidate]]).tolist()) - {position}
        for position, choice in enumerate(cues.choices)
    ]

    def extended(order: tuple[int, ...], gender: int) -> tuple[int, ...]:
        while ready := [
            position
            for position, choice in enumerate(cues.choices)
            if choice.gender == gender and position not in order and after[position] <= set(order)
        ]:
            order += (min(ready, key=cues.choices.__getitem__),)
        return order

    orders: list[tuple[int, ...]] = [()]
    while len(longest := max(orders, key=len)) < len(cues.choices):
        longer = (extended(order, g) for order in orders for g in range(pools.gender_count))
        distinct = {frozenset(order): order for order in longer}.values()
        # Many genders have too many orders to try them all.
        orders = sorted(distinct, key=len, reverse=True)[:ORDERS_KEPT]
    return CueList(tuple(cues.choices[position] for position in longest), cues.default)
