"""The exported model, which guesses the words that the lexicon lacks."""

import gzip
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from app.exports import Export, cached_on_export
from app.guesser.confidence import Familiarity, probabilities
from app.guesser.features import features_of
from app.guesser.relatives import Kin
from app.guesser.spellings import spell
from app.guesser.stored import NOT_KNOWN, stored_of
from app.networks.inference import open_session

MODEL = "guesser.onnx.gz"
# Small enough for a batch's arrays to stay in the processor's cache.
_BATCH = 64


class Model:
    def __init__(self, export: Export) -> None:
        self._language = language = export.language
        stored = stored_of(export)
        rows = np.flatnonzero(stored.genders != NOT_KNOWN)
        nouns = spell(language, map(stored.words.restore_key, rows))
        self._kin = Kin(nouns, stored.genders[rows], len(language.genders))
        self._familiarity = Familiarity(nouns)
        self._session = open_session(gzip.decompress(export.read(MODEL)))

    def guess(self, words: Sequence[str]) -> NDArray[np.float64]:
        """(word, gender)"""
        batches = []
        for start in range(0, len(words), _BATCH):
            batch = spell(self._language, words[start : start + _BATCH])
            (logits,) = self._session.run(None, features_of(self._kin, batch)._asdict())
            batches.append(probabilities(logits, self._familiarity.trust(batch)))
        return np.concatenate(batches)


@cached_on_export
def model_of(export: Export) -> Model:
    return Model(export)
