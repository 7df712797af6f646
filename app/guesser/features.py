"""Everything that the guesser reads of a word, for training and for serving."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.guesser.cues import cues_of
from app.guesser.evidence import CUTS, cut_evidence, word_evidence
from app.guesser.relatives import Kin, Numbers
from app.guesser.spellings import Spellings

# Each cut sees two letters on either side. Beyond the word's end it reads the padding.
WINDOW = 4
FIRST_LETTERS = 3
_WINDOWS = (np.arange(CUTS)[:, None] + np.arange(WINDOW) - 1).ravel()


class Features(NamedTuple):
    """The names are those of the exported model's inputs."""

    # (word, CUTS * WINDOW) and (word, FIRST_LETTERS)
    windows: NDArray[np.int32]
    first_letters: NDArray[np.int32]
    cuts: Numbers
    evidence: Numbers
    cues: NDArray[np.int64]


def features_of(kin: Kin, words: Spellings) -> Features:
    relatives = kin.relatives(words)
    return Features(
        (words.backward.take(_WINDOWS, 1) * (_WINDOWS >= 0)).astype(np.int32),
        words.forward[:, :FIRST_LETTERS].astype(np.int32),
        cut_evidence(words, relatives),
        word_evidence(words, relatives),
        cues_of(kin, words, relatives),
    )
