"""How much the letters at one end of a noun tell of its gender."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from genus.guesser.model import Floats
from genus.guesser.relatives import Kinds
from genus.languages import Language
from genus.lexicon import Entry
from genus.studies.survey.results import Affix, Side
from scripts.guesser.calibration import score_of

MOST_LETTERS = 8
_AFFIXES, _LONGEST_AFFIX = 12, 5
# An affix must put right this many more nouns than it spoils, and this share of all.
_LEAST_GAIN, _LEAST_SHARE = 4, 0.002
# How many nouns a shorter ending's verdict counts for.
_SMOOTHING = 2


def numbered(keys: Sequence[object]) -> NDArray[np.intp]:
    """Equal keys get one number."""
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.intp)


def _counts(groups: NDArray[np.intp], genders: Kinds, count: int) -> NDArray[np.intp]:
    """(group, gender)"""
    size = (int(groups.max()) + 1) * count
    return np.bincount(groups * count + genders, minlength=size).reshape(-1, count)


def votes(groups: NDArray[np.intp], genders: Kinds, before: Floats) -> Floats:
    """(noun, gender): the shares among the others of its group, falling back on `before`."""
    count = before.shape[1]
    others = _counts(groups, genders, count)[groups] - np.eye(count)[genders]
    p: Floats = (others + _SMOOTHING * before) / (others.sum(1, keepdims=True) + _SMOOTHING)
    return p


def shares(genders: Kinds, count: int) -> Floats:
    """(noun, gender): the same for every noun."""
    return np.tile(np.bincount(genders, minlength=count) / len(genders), (len(genders), 1))


class End:
    """The nouns, grouped by their last letters or by their first."""

    def __init__(
        self, language: Language, entries: Sequence[Entry], genders: Kinds, *, last: bool
    ) -> None:
        self._language, self._entries, self._genders = language, entries, genders
        self._step = -1 if last else 1
        self._words = [language.letters(entry.noun)[:: self._step] for entry in entries]
        sizes = range(1, MOST_LETTERS + 1)
        self._groups = [numbered([word[:size] for word in self._words]) for size in sizes]
        # (noun, gender), from all the letters in the end.
        self.p = shares(genders, len(language.genders))
        self._scores = [score_of(self.p.argmax(1) == genders)]
        for groups in self._groups:
            self.p = votes(groups, genders, self.p)
            self._scores.append(score_of(self.p.argmax(1) == genders))

    def side(self) -> Side:
        return Side(self._scores, self._affixes())

    def _affixes(self) -> list[Affix]:
        """Start from the commonest gender, and keep adding the affix that puts most nouns right."""
        genders, count, found = self._genders, len(self._language.genders), []
        said = np.full(len(genders), np.bincount(genders).argmax())
        sizes = [(each, _counts(each, genders, count)) for each in self._groups[:_LONGEST_AFFIX]]
        for _ in range(_AFFIXES):
            gains = [c.max(1) - np.bincount(groups, said == genders) for groups, c in sizes]
            size = int(np.argmax([gain.max() for gain in gains]))
            if gains[size].max() < max(_LEAST_GAIN, _LEAST_SHARE * len(genders)):
                break
            (groups, counts), group = sizes[size], gains[size].argmax()
            inside, gender = groups == group, counts[group].argmax()
            said[inside] = gender
            rows = np.flatnonzero(inside & (genders == gender)).tolist()
            alike = (self._entries[row] for row in rows)
            example = max(alike, key=lambda entry: (entry.classroom, entry.frequency))
            found.append(
                Affix(
                    "".join(self._words[rows[0]][: size + 1][:: self._step]),
                    self._language.genders[gender],
                    int(inside.sum()),
                    len(rows) / int(inside.sum()),
                    float((said == genders).mean()),
                    example.noun,
                )
            )
        return found
