"""Serbian sounds as the networks see them: 16 features a phoneme, five phonemes a syllable.

Spelling is phonemic, so a phoneme is named by its letter.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from genus.languages.serbian import SERBIAN
from genus.studies.report import published

FEATURES = (
    "consonant", "vocalic", "obstruent", "sonorant", "lateral", "continuant", "noncontinuant",
    "voiced", "voiceless", "nasal", "labial", "coronal", "palatal", "high", "distributed", "dorsal",
)  # fmt: skip
SLOTS = ("first onset", "second onset", "vowel", "first coda", "second coda")
MAX_SYLLABLES = 6
EMPTY = ""
# Written under r, l and n where they carry a syllable.
SYLLABIC = "\u0329"

_LETTERS = published(__file__, dict[str, str])
# A syllabic consonant gains "vocalic" and keeps "consonant", without which r would equal e.
_CODES = {
    EMPTY: "0" * len(FEATURES),
    **_LETTERS,
    **{letter + SYLLABIC: f"11{_LETTERS[letter][2:]}" for letter in "rln"},
}
PHONEMES = tuple(_CODES)
VECTORS = np.array([list(map(int, code)) for code in _CODES.values()], dtype=np.float32)
_NUMBERS = {phoneme: number for number, phoneme in enumerate(PHONEMES)}
_VOWELS = frozenset("aeiou")
_OBSTRUENTS = frozenset(letter for letter, code in _LETTERS.items() if code[2] == "1")

# One phoneme for each of SLOTS.
Syllable = tuple[str, ...]


class Unpronounceable(ValueError):
    """A word that does not fit the networks' output. The message completes "it ..."."""


def _nuclei(letters: Sequence[str]) -> list[int]:
    nuclei = {place for place, letter in enumerate(letters) if letter in _VOWELS}
    for sonorants in ("r",), ("l", "n"):
        for place, letter in enumerate(letters):
            supported = letter == "r" or (place > 0 and letters[place - 1] in _OBSTRUENTS)
            if letter in sonorants and supported and not nuclei & {place - 1, place + 1}:
                nuclei.add(place)
    return sorted(nuclei)


def syllabify(word: str) -> list[Syllable]:
    """Each onset takes up to two consonants, and consonants lie next to their vowel."""
    letters = SERBIAN.letters(word)
    if not set(letters) <= _LETTERS.keys():
        raise Unpronounceable("has a character that is no Serbian sound")
    if not (nuclei := _nuclei(letters)):
        raise Unpronounceable("has no syllable")
    if len(nuclei) > MAX_SYLLABLES:
        raise Unpronounceable(f"has more than {MAX_SYLLABLES} syllables")
    cuts = [0, *(max(last + 1, this - 2) for last, this in pairwise(nuclei)), len(letters)]
    syllables = []
    for (start, end), nucleus in zip(pairwise(cuts), nuclei, strict=True):
        onset, vowel, coda = letters[start:nucleus], letters[nucleus], letters[nucleus + 1 : end]
        if len(onset) > 2 or len(coda) > 2:
            raise Unpronounceable("has more than two consonants on one side of a syllable")
        vowel += "" if vowel in _VOWELS else SYLLABIC
        syllables.append((*(EMPTY, EMPTY, *onset)[-2:], vowel, *(*coda, EMPTY, EMPTY)[:2]))
    return syllables


def spell(phonemes: Sequence[str]) -> str:
    return "".join(phonemes).replace(SYLLABIC, "")


def encode(word: str) -> NDArray[np.int64]:
    """Numbers into PHONEMES, a row a syllable, then empty rows: at least one, to end the word."""
    rows = np.zeros((MAX_SYLLABLES + 1, len(SLOTS)), dtype=np.int64)
    for row, syllable in enumerate(syllabify(word)):
        rows[row] = [_NUMBERS[phoneme] for phoneme in syllable]
    return rows


def squared_distances(activations: NDArray[np.float32]) -> NDArray[np.float32]:
    """From each vector of features in the last axis to every phoneme."""
    flat = activations.reshape(-1, len(FEATURES))
    squares = (flat**2).sum(1, keepdims=True) - 2 * flat @ VECTORS.T + VECTORS.sum(1)
    distances: NDArray[np.float32] = np.maximum(squares, 0)
    return distances.reshape(*activations.shape[:-1], len(PHONEMES))


def nearest(activations: NDArray[np.float32]) -> NDArray[np.int64]:
    """The nearest phoneme in each slot of each word. A word ends at its first empty syllable."""
    phonemes: NDArray[np.int64] = squared_distances(activations).argmin(-1)
    speaking = np.logical_and.accumulate(phonemes.any(-1), axis=-1)
    return phonemes * speaking[..., None]


def decode(phonemes: NDArray[np.int64]) -> str:
    return spell([PHONEMES[number] for number in phonemes.flat])


@dataclass(frozen=True)
class Sound:
    """One slot of one syllable. An empty phoneme is silence."""

    slot: str
    phoneme: str
    distance: float
    runner_up: str
    runner_up_distance: float
    expected: str
    # One for each feature.
    activations: list[float]
    targets: list[bool]


@dataclass(frozen=True, eq=False)
class Attempt:
    """One network's try at one cell. The arrays have a row a syllable, and a column a slot."""

    activations: NDArray[np.float32]
    said: NDArray[np.int64]
    target: NDArray[np.int64]

    @property
    def phonemes(self) -> list[str]:
        return [PHONEMES[number] for number in self.said.flat if number]

    @property
    def text(self) -> str:
        return decode(self.said)

    @property
    def right(self) -> bool:
        return bool((self.said == self.target).all())

    def syllables(self) -> list[list[Sound]]:
        """Each syllable, up to the silence that ends the word."""
        spoken = int(self.said.any(1).sum())
        distances = np.sqrt(squared_distances(self.activations[: spoken + 1]))
        return [
            [self._sound(step, slot, by_phoneme) for slot, by_phoneme in enumerate(by_slot)]
            for step, by_slot in enumerate(distances)
        ]

    def _sound(self, step: int, slot: int, distances: NDArray[np.float32]) -> Sound:
        first, second = distances.argsort(kind="stable")[:2]
        return Sound(
            SLOTS[slot],
            PHONEMES[first],
            round(float(distances[first]), 3),
            PHONEMES[second],
            round(float(distances[second]), 3),
            PHONEMES[self.target[step, slot]],
            [round(value, 3) for value in self.activations[step, slot].tolist()],
            VECTORS[self.target[step, slot]].astype(bool).tolist(),
        )
