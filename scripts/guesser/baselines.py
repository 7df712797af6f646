"""What the guesser is measured against."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch

from app.guesser.cues import ENDINGS
from app.guesser.relatives import Kin
from app.guesser.spellings import Indices, Spellings
from app.languages import Language
from scripts.guesser.folds import all_features
from scripts.guesser.linear import fit_linear
from scripts.options import Edition

# Language -> last letter -> gender, where schools teach such a rule. "" stands for any other.
SCHOOL_RULES = {"sr": {"a": "f", "o": "n", "e": "n", "": "m"}}

PUBLISHED = {
    ("fr", Edition.paper): {
        "accuracy": 0.905,
        "model": "the best LSTM of the paper’s authors",
        "measured": "in the predictions that they released for this test set",
    },
    ("de", Edition.open): {
        "accuracy": 0.962,
        "model": "the LSTM of aakhundov/deep-german",
        "measured": "on a random split of its own noun list",
    },
}

_ENDINGS_FREEDOM = 1.0


def by_endings(kin: Kin, words: Spellings) -> Indices:
    """The genders that logistic regression gives from the last letters alone."""
    known, asked = (all_features(kin, each).cues[:, :ENDINGS] for each in (kin.nouns, words))
    nothing = np.zeros((len(known), 0), np.float32)
    model = fit_linear(nothing, known, kin.genders, kin.gender_count, _ENDINGS_FREEDOM, 1)
    genders: Indices = model(torch.zeros(len(asked), 0), torch.from_numpy(asked)).argmax(1).numpy()
    return genders


def by_rule(language: Language, rule: Mapping[str, str], nouns: Sequence[str]) -> Indices:
    return np.array([language.genders.index(rule.get(noun[-1], rule[""])) for noun in nouns])
