"""Correct noun phrases, and words that are no nouns, from Universal Dependencies."""

from collections.abc import Iterator
from typing import NamedTuple

from scripts.data.treebanks import Token


class Phrase(NamedTuple):
    text: str
    # The treebank's.
    gender: str
    # Whether it is a determiner and its noun, and nothing else.
    pair: bool


def phrases(sentence: list[Token]) -> Iterator[Phrase]:
    """Each noun with all its own adjectives, determiners and preposition just before it."""
    for place, noun in enumerate(sentence):
        start = place
        while start and sentence[start - 1].head == noun.number:
            before = sentence[start - 1]
            if before.word_class not in ("ADJ", "DET", "ADP") or not before.form[0].isalnum():
                break
            start -= 1
        if noun.word_class != "NOUN" or start == place or not noun.form[-1].isalpha():
            continue
        if sentence[place + 1 :][:1] and sentence[place + 1].form == "-":
            continue
        words = [token.form for token in sentence[start : place + 1]]
        yield Phrase(" ".join(words).replace("' ", "'"), noun.gender, False)
        if sentence[place - 1].word_class == "DET":
            yield Phrase(" ".join(words[-2:]).replace("' ", "'"), noun.gender, True)


def nouns(sentence: list[Token]) -> Iterator[tuple[str, str]]:
    """Each that the treebank gives a gender, without the signs that it calls nouns: %."""
    for token in sentence:
        if token.word_class == "NOUN" and token.gender and any(map(str.isalpha, token.form)):
            yield token.form, token.gender


def verbs_and_adverbs(sentence: list[Token]) -> Iterator[str]:
    for token in sentence:
        if token.word_class in ("VERB", "ADV") and token.form.isalpha() and token.form.islower():
            yield token.form
