"""The best guess at a noun's gender from its spelling alone.

relatives -> features -> model. The lexicon's own nouns skip all that: their guesses are stored.
"""

import io
from collections.abc import Sequence

import marisa_trie
import numpy as np
from numpy.typing import NDArray

from genus.exports import Export, cached_on_export
from genus.guesser.model import model_of
from genus.guesser.similar import similar_nouns

__all__ = ["GUESSES", "STEPS", "WORDS", "guess", "in_steps", "similar_nouns"]

WORDS, GUESSES = "guesses.marisa", "guesses.npz"
# Probabilities are whole numbers of these steps.
STEPS = 10_000


def in_steps(p: NDArray[np.float64]) -> NDArray[np.uint16]:
    """(word, gender), rounded so that each row still adds up to STEPS."""
    steps: NDArray[np.uint16] = (p.cumsum(1) * STEPS).round().astype(np.uint16)
    steps[:, 1:] -= steps[:, :-1].copy()
    return steps


@cached_on_export
def _stored(export: Export) -> tuple[marisa_trie.Trie, NDArray[np.uint16]]:
    """The row of each of the lexicon's nouns, in lower case, and the guesses."""
    with np.load(io.BytesIO(export.read(GUESSES))) as arrays:
        return marisa_trie.Trie().frombytes(export.read(WORDS)), arrays["steps"]


def guess(export: Export, nouns: Sequence[str]) -> list[dict[str, float]]:
    """Each gender's probability for each noun, from a model that never saw that noun."""
    (words, stored), nouns = _stored(export), list(map(export.language.head_word, nouns))
    rows = [words.get(noun.lower()) for noun in nouns]
    steps = stored.take([row or 0 for row in rows], 0)
    if unlisted := [place for place, row in enumerate(rows) if row is None]:
        steps[unlisted] = in_steps(model_of(export).guess([nouns[place] for place in unlisted]))
    return [dict(zip(export.language.genders, p, strict=True)) for p in (steps / STEPS).tolist()]
