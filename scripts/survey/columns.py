"""What a further column of the file, such as animacy, adds to a noun's form."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, cross_val_predict

from genus.guesser.model import Floats
from genus.guesser.relatives import Kinds
from genus.lexicon import Entry
from genus.studies.judging import mean_of
from genus.studies.survey.results import Column
from scripts.guesser.calibration import score_of
from scripts.survey.letters import numbered

_FOLDS = 5
# Enough for an interval of a few tenths of a point.
_MOST_NOUNS = 20_000
_LEAST_P = 1e-3


def columns(
    names: Sequence[str], entries: Sequence[Entry], genders: Kinds, ends: Sequence[Floats]
) -> Iterator[Column]:
    """`ends` are the probabilities that the other nouns give to each noun by its two ends."""
    rows = np.random.default_rng(0).permutation(len(entries))[:_MOST_NOUNS]
    form, truth = np.log(np.hstack([p[rows] for p in ends]) + _LEAST_P) / 3, genders[rows]

    def right(*features: Floats) -> NDArray[np.bool_]:
        model = LogisticRegression(max_iter=1000, tol=1e-3)
        said = cross_val_predict(model, np.hstack(features), truth, cv=KFold(_FOLDS))
        return np.asarray(said == truth)

    by_form = right(form) if names else np.zeros(0, bool)
    for at, name in enumerate(names):
        values = numbered([entries[row].attributes[at] for row in rows])
        column = np.eye(values.max() + 1)[values]
        by_both = right(form, column)
        gain = mean_of((by_both.astype(float) - by_form).tolist())
        yield Column(name, score_of(right(column)), score_of(by_form), score_of(by_both), gain)
