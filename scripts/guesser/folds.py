"""Training on all folds but one, so that every known noun has a guess made without it."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray

from app.guesser.confidence import Familiarity
from app.guesser.features import Features, features_of
from app.guesser.relatives import Kin
from app.guesser.spellings import Indices, Spellings, as_keys, spell
from app.languages import Language
from app.lexicon import Entry
from scripts.guesser.linear import Linear, fit_linear
from scripts.guesser.network import CutNetwork, Recipe, fit_network
from scripts.guesser.new_compounds import new_compounds
from scripts.parallel import Report

LEARNED_SPLITS = ("train", "validation")
FOLDS = 5
FREEDOM = 0.2
LEAST_USES = 2
_BATCH = 2048


@dataclass(frozen=True)
class Known:
    """The nouns that the guesser may learn from and consult."""

    language: Language
    nouns: list[str]
    kin: Kin
    folds: Indices

    @classmethod
    def of(cls, language: Language, entries: Sequence[Entry]) -> "Known":
        """The train and validation nouns, and of those spelled alike only the commonest."""
        usable = [entry for entry in entries if entry.split in LEARNED_SPLITS]
        usable.sort(key=lambda entry: -entry.frequency)
        words = spell(language, (entry.noun for entry in usable))
        _, rows = np.unique(as_keys(words.forward), return_index=True)
        kept, words = [usable[row] for row in rows], words[rows]
        kin = Kin(words, genders_of(language, kept), len(language.genders))
        return cls(language, [entry.noun for entry in kept], kin, folds_by_spelling(words))


@dataclass(frozen=True)
class Models:
    network: CutNetwork
    linear: Linear
    familiarity: Familiarity

    @torch.inference_mode()
    def logits(self, kin: Kin, words: Spellings) -> NDArray[np.float32]:
        """(word, gender, model): the network's and the regression's, before they are blended."""
        logits = []
        for batch in _batches(kin, words):
            *inputs, evidence, cues = map(torch.from_numpy, batch)
            both = [self.network(*inputs, evidence), self.linear(evidence, cues)]
            logits.append(torch.stack(both, 2).numpy())
        return np.concatenate(logits)


def _batches(kin: Kin, words: Spellings) -> list[Features]:
    starts = range(0, len(words), _BATCH)
    return [features_of(kin, words[start : start + _BATCH]) for start in starts]


def all_features(kin: Kin, *groups: Spellings) -> Features:
    batches = [batch for words in groups for batch in _batches(kin, words)]
    return Features(*map(np.concatenate, zip(*batches, strict=True)))


def genders_of(language: Language, entries: Sequence[Entry]) -> NDArray[np.int8]:
    return np.array([language.genders.index(entry.gender) for entry in entries], np.int8)


def folds_of(keys: Sequence[bytes]) -> Indices:
    """A hash of each key, so that correcting one noun does not move the others."""
    return np.array([zlib.crc32(key) % FOLDS for key in keys])


def folds_by_spelling(words: Spellings) -> Indices:
    return folds_of(as_keys(words.forward).tolist())


def among(kin: Kin, chosen: NDArray[np.bool_]) -> Kin:
    return Kin(kin.nouns[chosen], kin.genders[chosen], kin.gender_count)


def fit(kin: Kin, recipe: Recipe, seed: int, report: Report) -> Models:
    """Learn from these nouns, consulting no others: a held-out noun is in no feature either."""
    coined, coined_genders = new_compounds(kin, seed)
    features = all_features(kin, kin.nouns, coined)
    genders, count = np.concatenate([kin.genders, coined_genders]), kin.gender_count
    return Models(
        fit_network(features, genders, count, recipe, seed, report),
        fit_linear(features.evidence, features.cues, genders, count, FREEDOM, LEAST_USES),
        Familiarity(kin.nouns),
    )
