"""Correct noun phrases, and words that are no nouns, from Universal Dependencies."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import conllu

# The files to develop on, and to score. Serbian has one, which is cut in half.
FILES = {
    "de": ("de_gsd-ud-dev", "de_gsd-ud-test"),
    "fr": ("fr_sequoia-ud-train", "fr_sequoia-ud-test"),
    "sr": ("sr_set-ud-dev", "sr_set-ud-dev"),
}
_GENDERS = {"Masc": "m", "Fem": "f", "Neut": "n"}


class Token(NamedTuple):
    """A word as it is written: im and du are one, and count as determiners."""

    form: str
    word_class: str
    lemma: str
    gender: str
    number: int
    head: int


class Phrase(NamedTuple):
    text: str
    # The treebank's.
    gender: str
    # Whether it is a determiner and its noun, and nothing else.
    pair: bool


def sentences(folder: Path, code: str, test: bool) -> list[list[Token]]:
    text = (folder / f"{FILES[code][test]}.conllu").read_text(encoding="utf-8")
    found = [list(_tokens(sentence)) for sentence in conllu.parse(text)]
    if len(set(FILES[code])) > 1:
        return found
    return found[len(found) // 2 :] if test else found[: len(found) // 2]


def _tokens(sentence: conllu.TokenList) -> Iterator[Token]:
    fused, last = "", 0
    for token in sentence:
        number = token["id"]
        if isinstance(number, tuple):
            fused, last = (token["form"], number[2]) if number[1] == "-" else (fused, last)
        elif number >= last:
            form = fused if number == last else token["form"]
            gender = _GENDERS.get((token["feats"] or {}).get("Gender", ""), "")
            yield Token(form, token["upos"], token["lemma"], gender, number, token["head"])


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


def verbs_and_adverbs(sentence: list[Token]) -> Iterator[str]:
    for token in sentence:
        if token.word_class in ("VERB", "ADV") and token.form.isalpha() and token.form.islower():
            yield token.form
