"""The words that are no nouns: verbs, adjectives, names and the rest, form by form."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple, cast

import marisa_trie

from genus.lexicon.keys import index_key

WORDS = "words.marisa"
# The tag of a row that only says of its form that nothing is elided before it: la haute mer.
ASPIRATE = "aspirate"

WordClass = Literal["verb", "adjective", "name", "other"]


class Word(NamedTuple):
    form: str
    word_class: WordClass
    lemma: str
    # What a rule needs to know of the form, such as "infinitive": see docs/dictionary.md.
    tag: str = ""
    # Uses of this form in this class per million words; 0 when unknown.
    frequency: float = 0.0

    @property
    def is_finite(self) -> bool:
        """A verb's form that is no infinitive or participle."""
        return self.word_class == "verb" and not self.tag


def _edited(start: str, edit: str) -> str:
    """An edit is the number of letters to cut, and those to add: 2:er."""
    if edit == "0:":
        return start
    cut, _, added = edit.partition(":")
    return start[: len(start) - int(cut)] + added


class Words:
    def __init__(self, content: bytes) -> None:
        self._trie = marisa_trie.Trie().frombytes(content)
        # One word is asked for by its readings, by rules, and by the other forms of its adjective.
        self.candidates = lru_cache(2048)(self._candidates)

    def _candidates(self, text: str) -> list[Word]:
        """Every form that is spelled roughly like `text`."""
        return list(map(self._word, self._trie.keys(f"{index_key(text)}\t")))

    def begins_form(self, start: str) -> bool:
        return next(self._trie.iterkeys(index_key(start)), None) is not None

    def all(self) -> Iterable[Word]:
        return map(self._word, self._trie.iterkeys())

    @staticmethod
    def _word(line: str) -> Word:
        key, spelling, word_class, lemma, tag, frequency = line.split("\t")
        form = _edited(key, spelling)
        return Word(
            form, cast("WordClass", word_class), _edited(form, lemma), tag, float(frequency)
        )
