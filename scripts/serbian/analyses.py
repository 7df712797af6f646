"""From the 15 runs to the figures of the study page and the list of errors."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from app.languages.serbian import SERBIAN
from app.studies.serbian.declension.inputs import CONDITIONS
from app.studies.serbian.declension.phonology import decode
from scripts.intervals import score
from scripts.serbian import statistics
from scripts.serbian.items import Items
from scripts.serbian.regimes import Regime
from scripts.serbian.training import Run

Mask = NDArray[np.bool_]
Values = NDArray[np.float64]

# Errors are analysed at the first checkpoint where every condition has learnt this much.
CRITERION = 0.9
# Slopes are given in log odds for this many trials.
SLOPE_TRIALS = 100_000
_ANIMACY, _FORM = (list(CONDITIONS).index(key) for key in ("animacy", "form"))


def _by_condition(values: NDArray[Any]) -> dict[str, Any]:
    return dict(zip(CONDITIONS, values.round(5).tolist(), strict=True))


class Analysis:
    def __init__(self, items: Items, runs: Mapping[str, Sequence[Run]], regime: Regime) -> None:
        self.items, self.regime = items, regime
        # (conditions, runs, checkpoints, forms, 7, 5), and the same without the last two.
        self.said = np.array([[run.said for run in runs[key]] for key in CONDITIONS])
        self.right = np.array([[run.right(items) for run in runs[key]] for key in CONDITIONS])
        self.done = np.arange(1, regime.checkpoints + 1) / regime.checkpoints
        self.trials = (self.done * regime.trials).round().astype(int)
        self.learning = self.right[..., items.trained].mean(-1)
        passed = (self.learning.mean(1) > CRITERION).all(0)
        self.checkpoint = int(passed.argmax()) if passed.any() else regime.checkpoints - 1

    def results(self) -> dict[str, Any]:
        items = self.items
        masculine_accusative = (items.genders() == "m") & items.in_cell("acc.sg")
        groups = {
            "trained": items.trained,
            "withheld": items.tested,
            "unattested": items.unattested,
        }
        return {
            "trials": self.trials,
            "criterion": CRITERION,
            "checkpoint": self.checkpoint,
            "curves": {
                name: _by_condition(self.right[..., groups[name]].mean(-1))
                for name in ("trained", "withheld")
            },
            "scores": {name: self._scores(forms) for name, forms in groups.items()},
            "slopes": self._slopes(),
            "errors": {
                "all": self._errors(items.trained, self.checkpoint),
                "no_accusative": self._errors(
                    items.trained & ~masculine_accusative, self.checkpoint
                ),
                "withheld": self._errors(items.tested, self.checkpoint),
                "withheld_at_end": self._errors(items.tested, -1),
            },
            "last_phoneme": self._last_phoneme(),
        }

    def _scores(self, forms: Mask) -> dict[str, dict[str, float]]:
        """The mean of the runs at the end. Its interval is over forms, which the runs share."""
        total, means = int(forms.sum()), self.right[:, :, -1, forms].mean((1, 2))
        return {
            key: score(round(mean * total), total) | {"accuracy": float(mean)}
            for key, mean in zip(CONDITIONS, means, strict=True)
        }

    def _slopes(self) -> dict[str, Any]:
        steady = np.isclose([self.regime.rate_at(done) for done in self.done], self.regime.rate)
        trials = self.trials[steady]
        fits = np.apply_along_axis(
            lambda curve: statistics.logistic_fit(trials / SLOPE_TRIALS, curve),
            2,
            self.learning[..., steady],
        )
        slopes = fits[..., 0]
        return {
            "per_trials": SLOPE_TRIALS,
            "stretch": trials[[0, -1]],
            "runs": _by_condition(slopes),
            "r2": [fits[..., 1].min(), fits[..., 1].max()],
            "model": statistics.one_way(slopes),
            "contrast": statistics.contrast(slopes, _ANIMACY, _FORM),
        }

    def _errors(self, forms: Mask, checkpoint: int) -> dict[str, Any]:
        wrong, genders = ~self.right[:, :, checkpoint], self.items.genders()
        # (conditions, runs, genders)
        rates = np.stack([wrong[..., forms & (genders == g)].mean(-1) for g in SERBIAN.genders], -1)
        return {
            "runs": _by_condition(rates),
            **statistics.mixed(rates),
            "contrast": statistics.contrast(rates.mean(2), _ANIMACY, _FORM),
        }

    def _last_phoneme(self) -> dict[str, dict[str, int]]:
        """Masculine errors over all runs, and those that begin at a nominative's last phoneme."""
        items = self.items
        masculine = items.trained & (items.genders() == "m")
        targets = items.phonemes[masculine].reshape(masculine.sum(), -1)
        last = targets.shape[1] - 1 - (targets[:, ::-1] > 0).argmax(1)
        nominative = items.in_cell("nom.sg")[masculine]
        counts = {}
        for key, said in zip(CONDITIONS, self.said[:, :, self.checkpoint], strict=True):
            differs = said[:, masculine].reshape(len(said), *targets.shape) != targets
            wrong = differs.any(-1)
            counts[key] = {
                "errors": int(wrong.sum()),
                "nominative": int((wrong & nominative).sum()),
                "last": int((wrong & nominative & (differs.argmax(-1) == last)).sum()),
            }
        return counts

    def mistakes(self) -> dict[str, dict[str, list[tuple[str, int, str, int]]]]:
        """By stage and condition: noun, cell, the commonest wrong form, and the runs that erred."""
        stages = {
            "withheld": (self.items.tested, -1),
            "unattested": (self.items.unattested, -1),
            "learning": (self.items.trained, self.checkpoint),
            "trained": (self.items.trained, -1),
        }
        return {
            stage: {key: self._mistakes(number, *where) for number, key in enumerate(CONDITIONS)}
            for stage, where in stages.items()
        }

    def _mistakes(
        self, condition: int, forms: Mask, checkpoint: int
    ) -> list[tuple[str, int, str, int]]:
        wrong, said = ~self.right[condition, :, checkpoint], self.said[condition, :, checkpoint]
        rows = []
        for form in np.flatnonzero(forms & wrong.any(0)).tolist():
            lemma, cell = self.items.forms[form]
            attempts = Counter(map(decode, said[wrong[:, form], form]))
            rows.append((lemma.noun, cell, attempts.most_common(1)[0][0], attempts.total()))
        return rows
