"""Training on all folds but one, so that every known noun has a guess made without it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from rich.progress import track

from genus.guesser.model import BATCH, Confidence, Floats, Model
from genus.guesser.relatives import Kinds
from scripts.guesser.calibration import UNFITTED, fit_confidence
from scripts.guesser.known import FOLDS, Known
from scripts.guesser.linear import Features, averaged, fit_endings, fit_weights, recipe_for

# With fewer, new words get the confidence of all nouns.
FEWEST_RECENT = 100
# How many observations a trigram's shorter context counts for.
_SMOOTHING = 4


def _trigrams(nouns: Sequence[bytes], symbols: int) -> NDArray[np.float32]:
    text = np.frombuffer(b"\0\0".join([b"", *nouns]) + b"\0", np.uint8).astype(np.int32)
    trigrams = (text[:-2] * symbols + text[1:-1]) * symbols + text[2:]
    inside = (text[1:-1] > 0) | (text[2:] > 0)
    counts = np.bincount(trigrams[inside], minlength=symbols**3).reshape((symbols,) * 3)
    p = np.full(symbols, 1 / symbols)
    for seen in (counts.sum((0, 1)), counts.sum(0), counts):
        p = (seen + _SMOOTHING * p) / (seen.sum(-1, keepdims=True) + _SMOOTHING)
    return np.array(-np.log(p).round(1), np.float32)


def _read(model: Model, words: Sequence[bytes], own: Kinds | None = None) -> list[Floats]:
    batches = [slice(start, start + BATCH) for start in range(0, len(words), BATCH)]
    read = (model.read(words[each], None if own is None else own[each]) for each in batches)
    return list(map(np.concatenate, zip(*read, strict=True)))


@dataclass(frozen=True)
class Trained:
    known: Known
    # For unlisted words, which are new words.
    model: Model
    # For the dictionary's own nouns.
    listed: Confidence
    # For each known noun, from the fold that held it out: the guess, and what endings alone say.
    held_out: Floats
    by_endings: NDArray[np.intp]

    def guess(self, nouns: Sequence[str]) -> Floats:
        """(noun, gender) for listed nouns."""
        rows = {noun: row for row, noun in enumerate(self.known.nouns)}
        found = np.array([rows.get(self.known.alphabet.spell(noun), -1) for noun in nouns])
        p: Floats = self.held_out[found]
        if unknown := np.flatnonzero(found < 0).tolist():
            model = replace(self.model, confidence=self.listed)
            p[unknown] = model.guess([nouns[row] for row in unknown])
        return p


def fit(known: Known) -> Trained:
    genders, count, alphabet = known.genders, len(known.language.genders), known.alphabet
    everything = known.words(known.folds >= 0)
    scores, signs = np.empty((len(genders), count)), np.empty((len(genders), len(UNFITTED.weights)))
    by_endings, weights = np.empty(len(genders), np.intp), []
    for fold in track(range(FOLDS), "guesser"):
        # The held-out nouns are in no feature of the others either.
        hidden = known.folds == fold
        learnt, asked = known.among(~hidden), known.among(hidden)
        features = Features.of(known.words(~hidden), learnt, genders[~hidden])
        weights.append(fit_weights(features, genders[~hidden], count, recipe_for(len(genders))))
        trigrams = _trigrams(learnt, alphabet.size)
        model = Model(alphabet, everything, weights[-1], trigrams, UNFITTED)
        scores[hidden], signs[hidden] = _read(model, asked, genders[hidden])
        endings = fit_endings(features, genders[~hidden], count)
        by_endings[hidden] = endings.scores(*Features.of(everything, asked).endings()).argmax(1)

    listed = new = fit_confidence(scores, signs, genders)
    p = listed.probabilities(scores, signs)
    recent = np.array(["recent" in entry.flags for entry in known.entries])
    if recent.sum() >= FEWEST_RECENT:

        def fitted_on(rows: NDArray[np.bool_]) -> Confidence:
            return fit_confidence(scores[rows], signs[rows], genders[rows], listed)

        new = fitted_on(recent)
        # So that the confidence that is measured on them was not fitted on them.
        for hidden in (recent & (known.folds == fold) for fold in range(FOLDS)):
            p[hidden] = fitted_on(recent & ~hidden).probabilities(scores[hidden], signs[hidden])
    trigrams = _trigrams(known.nouns, alphabet.size)
    model = Model(alphabet, everything, averaged(weights), trigrams, new)
    return Trained(known, model, listed, p, by_endings)
