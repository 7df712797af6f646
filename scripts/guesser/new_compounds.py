"""Made-up training nouns for first words that set a compound's gender, such as porte-.

A lexicon has too few of them to outweigh a telling ending, so without these the models call
porte-voiture feminine. Which first words qualify is learned from the training nouns alone.
"""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from app.guesser.relatives import TO_BREAK, Kin
from app.guesser.spellings import BACKWARD, BREAK, FORWARD, Spellings, from_codes

# A first word qualifies when this share of its compounds has one gender, and this many of them
# have it although their last word does not.
_LEAST_SHARE, _LEAST_OVERRULED = 0.85, 2
_EACH = 16


def _ruling_first_words(kin: Kin, hyphenated: NDArray[np.bool_]) -> dict[bytes, int]:
    """The codes of each such word with its hyphen -> the gender that it sets."""
    compounds = kin.nouns[hyphenated]
    relatives = kin.relatives(compounds)
    families = defaultdict(list)
    for row, gender in enumerate(kin.genders[hyphenated]):
        size = relatives.piece_sizes[row, FORWARD, TO_BREAK]
        last_gender = relatives.piece_genders[row, BACKWARD, TO_BREAK] - 1
        overruled = last_gender not in (-1, gender)
        families[compounds.forward[row, : size + 1].tobytes()].append((gender, overruled))

    ruling = {}
    for first_word, family in families.items():
        genders, overruling = np.array(family).T
        usual = genders == (gender := np.bincount(genders).argmax())
        if usual.mean() >= _LEAST_SHARE and overruling[usual].sum() >= _LEAST_OVERRULED:
            ruling[first_word] = int(gender)
    return ruling


def new_compounds(kin: Kin, seed: int) -> tuple[Spellings, NDArray[np.int8]]:
    """Each ruling first word before some known nouns, and the genders that result."""
    hyphenated = (kin.nouns.forward == BREAK).any(1)
    random, plain = np.random.default_rng(seed), kin.nouns[~hyphenated]
    words, genders = [], []
    for first_word, gender in _ruling_first_words(kin, hyphenated).items():
        for row in random.choice(len(plain), _EACH):
            words.append(first_word + plain.forward[row, : plain.lengths[row]].tobytes())
            genders.append(gender)
    return from_codes(words), np.array(genders, np.int8)
