"""Choosing and ordering cues: greedy insertion, then swaps until none helps.

Nouns that match the same candidates are pooled, so a step costs the same for any size of table.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Mask = NDArray[np.bool_]

# What makes a cue a real generalisation, counted on the nouns that it decides.
FEWEST_NOUNS = 15
FEWEST_SIMPLE_NOUNS = 8
CLEAR_MAJORITY = 2 / 3
# Enough while the first list grows: French -e is clear only once -age and -isme stand before it.
BARE_MAJORITY = 0.5
# A cue must win this share of the weight to be worth remembering.
LEAST_GAIN = 1e-4
# Cues added beyond the budget and pruned again, which finds pairs that only work together.
OVERSHOOT = 4
OPENING_MOVES = 3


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
        _, first, self.pool_of = np.unique(
            np.packbits(matches, axis=1), axis=0, return_index=True, return_inverse=True
        )
        # (candidate, pool), with a last row for the default, which matches everything.
        self.matches = np.vstack([matches[first].T, np.ones(len(first), bool)])
        self.pair_candidates, self.pair_pools = np.nonzero(self.matches[:-1])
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


def _sums(cells: Ints, rows: Floats, size: int) -> Floats:
    return np.stack([np.bincount(cells, row, size) for row in rows]).astype(float)


def _is_general(of_gender: Floats, nouns: Floats, simple: Floats, majority: float) -> Mask:
    enough = (nouns >= FEWEST_NOUNS) & (simple >= FEWEST_SIMPLE_NOUNS)
    return np.asarray(enough & (of_gender >= majority * nouns))


class CueSearch:
    """The best list for some weights. Only nouns in `counted` are evidence that a cue is real."""

    def __init__(self, pools: Pools, weights: Floats, counted: Mask) -> None:
        self.pools = pools
        self.weights = pools.totals(weights / weights.sum())
        simple = pools.totals((counted & pools.simple).astype(float)).sum(axis=0)
        # Nouns of each gender, then nouns that are no compounds: (gender + 1, pool).
        self.counts = np.vstack([pools.totals(counted.astype(float)), simple])
        self._every_pool = np.arange(self.weights.shape[1])
        self._pair_counts = self.counts[:, pools.pair_pools]
        self._pair_weights = self.weights[:, pools.pair_pools]

    def best(self, budget: int) -> CueList:
        openings = (
            self._grown(CueList((), default), min(budget, OPENING_MOVES), BARE_MAJORITY)
            for default in range(self.pools.gender_count)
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

    def _general(self, cues: CueList, majority: float = CLEAR_MAJORITY) -> Mask:
        size = len(cues.choices)
        counts = _sums(self.pools.positions(cues), self.counts, size + 1)[:, :size]
        of_gender = counts[cues.genders[:size], np.arange(size)]
        return _is_general(of_gender, counts[:-1].sum(axis=0), counts[-1], majority)

    def _with_one_more(self, cues: CueList, majority: float) -> CueList | None:
        """The best cue inserted at its best place."""
        pools, places = self.pools, len(cues.choices) + 1
        candidates = len(pools.matches) - 1
        positions = pools.positions(cues)
        change = self._pair_weights - self._right(cues, positions)[pools.pair_pools]
        # Places run backward, so a running sum covers every noun that gets as far as the place.
        cells = (places - 1 - positions[pools.pair_pools]) * candidates + pools.pair_candidates
        sums = _sums(cells, np.vstack([change, self._pair_counts]), places * candidates)
        sums = sums.reshape(-1, places, candidates).cumsum(axis=1)
        gains, counts, simple = sums[: len(change)], sums[len(change) : -1], sums[-1]
        gains = gains.round(12) * _is_general(counts, counts.sum(axis=0), simple, majority)
        while gains.flat[top := int(gains.argmax())] > LEAST_GAIN:
            gender, place, candidate = map(int, np.unravel_index(top, gains.shape))
            longer = cues.inserting(places - 1 - place, Choice(candidate, gender))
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
        orders = list({frozenset(order): order for order in longer}.values())
    return CueList(tuple(cues.choices[position] for position in longest), cues.default)
