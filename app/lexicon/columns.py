"""The whole lexicon as columns, for work that looks at many nouns at once."""

from array import array
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from app.exports import Export
from app.lexicon import lexicon_of
from app.lexicon.entry import UNFIT_FLAGS, UNTELLING_FLAGS


@dataclass(frozen=True)
class Columns:
    """Each column is indexed by lexicon row."""

    noun: Callable[[int], str]
    # The usual gender's index in `Language.genders`; -1 for a noun that endings leave out.
    gender: NDArray[np.int8]
    frequency: NDArray[np.float64]
    classroom: NDArray[np.bool_]


@cache
def columns_of(export: Export) -> Columns:
    lexicon = lexicon_of(export)
    index = {gender: number for number, gender in enumerate(export.language.genders)}
    genders, frequencies, fit = array("b"), array("d"), array("b")
    for noun, gender, frequency, _, cell in lexicon.leading_columns(5, range(len(lexicon))):
        flags = set(cell.split("|")) if cell else ()
        # The end of a phrase, or of a noun with two genders, tells no more than that of a name.
        counted = " " not in noun and UNTELLING_FLAGS.isdisjoint(flags)
        genders.append(index.get(gender, -1) if counted else -1)
        frequencies.append(float(frequency or 0))
        fit.append(UNFIT_FLAGS.isdisjoint(flags))
    return Columns(lexicon.noun, np.array(genders), np.array(frequencies), np.array(fit, bool))
