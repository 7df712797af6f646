"""The words that the guesser may learn from and consult."""

import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from genus.guesser.relatives import (
    BREAKS,
    MARK,
    OTHER_KINDS,
    WIDTH,
    Alphabet,
    Kinds,
    KnownWords,
    as_keys,
    both_ends,
)
from genus.languages import Language
from genus.lexicon import Entry
from genus.lexicon.words import Word
from scripts.data.tables import with_splits

FOLDS = 5


def genders_of(language: Language, entries: Sequence[Entry]) -> Kinds:
    index = {gender: number for number, gender in enumerate(language.genders)}
    return np.array([index[(it.usual_genders or it.genders)[0]] for it in entries], np.int8)


def sound_nouns(entries: Sequence[Entry]) -> list[Entry]:
    """Those with one gender from a source, split or not, but none spelled like a test noun."""
    test = {entry.noun.lower() for entry in entries if entry.split == "test"}
    return [
        entry
        for entry, again in zip(entries, with_splits(entries, ()), strict=True)
        if (entry.split or again.split)
        and entry.noun.lower() not in test
        and "by-rule" not in entry.flags
    ]


def stems(words: Iterable[Word]) -> list[tuple[str, str]]:
    """Each adjective, and each verb without the usual two letters of an infinitive, else one."""
    lemmas = sorted({(it.lemma, it.word_class) for it in words if it.word_class in OTHER_KINDS})
    endings = Counter(lemma[-2:] for lemma, kind in lemmas if kind == "verb")
    usual = max(endings, key=endings.__getitem__, default="")
    return [
        (lemma[: -2 if lemma.endswith(usual) else -1] if kind == "verb" else lemma, kind)
        for lemma, kind in lemmas
    ]


def alphabet_of(words: Iterable[str]) -> Alphabet:
    counts = Counter("".join(words).lower())
    return Alphabet("".join(c for c, _ in counts.most_common() if c not in BREAKS))


def known_words(words: Sequence[bytes], kinds: Kinds, gender_count: int) -> KnownWords:
    """No two nouns are spelled alike, and nouns come before other words."""
    codes = np.frombuffer(b"".join(map(both_ends, words)), np.uint8).reshape(-1, 2, WIDTH)
    readings = (codes | MARK).reshape(-1, WIDTH)
    order = as_keys(readings).argsort(kind="stable")
    return KnownWords(readings[order], kinds[order // 2], gender_count)


@dataclass(frozen=True)
class Known:
    language: Language
    alphabet: Alphabet
    # Of nouns spelled alike, only the commonest. The next three follow their order.
    entries: list[Entry]
    nouns: list[bytes]
    genders: Kinds
    folds: NDArray[np.intp]
    # Each with its kind.
    stems: list[tuple[bytes, int]]

    @classmethod
    def of(cls, language: Language, entries: Sequence[Entry], words: Iterable[Word]) -> "Known":
        sound = sound_nouns(entries)
        alphabet = alphabet_of(entry.noun for entry in sound)
        kept = {alphabet.spell(it.noun): it for it in sorted(sound, key=lambda it: it.frequency)}
        nouns = sorted(kept)
        chosen = [kept[noun] for noun in nouns]
        # A hash of each noun, so that correcting one does not move the others.
        folds = np.array([zlib.crc32(entry.noun.lower().encode()) % FOLDS for entry in chosen])
        kinds = {kind: number for number, kind in enumerate(OTHER_KINDS, len(language.genders))}
        others = sorted({(alphabet.spell(stem), kinds[kind]) for stem, kind in stems(words)})
        return cls(language, alphabet, chosen, nouns, genders_of(language, chosen), folds, others)

    def among(self, chosen: NDArray[np.bool_]) -> list[bytes]:
        return [self.nouns[row] for row in np.flatnonzero(chosen)]

    def words(self, chosen: NDArray[np.bool_]) -> KnownWords:
        """The chosen nouns and all the stems, ready to be consulted."""
        words = self.among(chosen) + [stem for stem, _ in self.stems]
        kinds = np.append(self.genders[chosen], np.array([k for _, k in self.stems], np.int8))
        return known_words(words, kinds, len(self.language.genders))
