"""A harder test where the last part decides: a head and its compounds are hidden together."""

import numpy as np
from numpy.typing import NDArray

from app.compounds import split_compound
from app.guesser.spellings import Indices
from app.lexicon import Lexicon
from scripts.guesser.baselines import by_endings
from scripts.guesser.folds import Known, Models, among, folds_of

_RESAMPLES = 1000


def family_score(right: NDArray[np.bool_], families: Indices) -> dict[str, float]:
    """An accuracy with a 95% interval that resamples whole families, which err together."""
    hits, sizes = np.bincount(families, right), np.bincount(families)
    random = np.random.default_rng(0)
    draws = (random.integers(len(sizes), size=len(sizes)) for _ in range(_RESAMPLES))
    shares = [hits[drawn].sum() / sizes[drawn].sum() for drawn in draws]
    low, high = np.quantile(shares, (0.025, 0.975)).tolist()
    return {"accuracy": float(right.mean()), "low": low, "high": high, "n": len(right)}


class Families:
    def __init__(self, lexicon: Lexicon, known: Known) -> None:
        self._lexicon, self._kin = lexicon, known.kin
        self._found: dict[str, str] = {}
        self._heads = np.array([self.head_of(noun) for noun in known.nouns])
        # The known nouns of one fold of heads.
        self.hidden: NDArray[np.bool_] = folds_of([head.encode() for head in self._heads]) == 0

    def head_of(self, noun: str) -> str:
        """The innermost head: Tür for Hinterhaustür, and for Tür."""
        if noun not in self._found:
            self._found[noun] = noun
            if compound := split_compound(self._lexicon, noun):
                self._found[noun] = self.head_of(compound.head.noun)
        return self._found[noun]

    def scores(self, models: Models, weights: NDArray[np.float64]) -> dict[str, dict[str, float]]:
        """For models fitted without the hidden nouns, none of which may consult another."""
        kin, hidden = self._kin, self.hidden
        rest, words = among(kin, ~hidden), kin.nouns[hidden]
        _, families = np.unique(self._heads[hidden], return_inverse=True)
        predictions = {
            "guesser": (models.logits(rest, words) @ weights).argmax(1),
            "endings": by_endings(rest, words),
        }
        return {
            method: family_score(predicted == kin.genders[hidden], families)
            for method, predicted in predictions.items()
        }
