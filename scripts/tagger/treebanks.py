"""Treebanks as running text, with the word class of each stretch of it."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from scripts.data.treebanks import FILES, Sentence, read_sentences


class Tagged(NamedTuple):
    start: int
    end: int
    word_class: str
    gender: str
    case: str


class Corpus(NamedTuple):
    text: str
    words: list[Tagged]

    def at(self) -> list[Tagged | None]:
        """The word at each character."""
        found: list[Tagged | None] = [None] * len(self.text)
        for word in self.words:
            found[word.start : word.end] = [word] * (word.end - word.start)
        return found

    def in_lower_case(self) -> "Corpus":
        return Corpus("".join(each.lower()[0] for each in self.text), self.words)

    def without_accents(self) -> "Corpus":
        letters = (unicodedata.normalize("NFD", each)[0] for each in self.text)
        return Corpus("".join(letters).translate(str.maketrans("đĐ", "dD")), self.words)


def corpus(code: str, test: bool = False) -> Corpus:
    """Of a single file, the last third of its documents is scored."""
    sentences = read_sentences(FILES[code][-test].path())
    if len(FILES[code]) == 1:
        starts = [place for place, each in enumerate(sentences) if each.begins_document]
        cut = starts[len(starts) * 2 // 3]
        return _joined(sentences[cut:] if test else sentences[:cut])
    return _joined(sentences)


def everyday(code: str) -> Corpus:
    """The project's own sentences, in which a noun is in [brackets] and a name in {braces}."""
    lines = (Path(__file__).with_name("everyday") / f"{code}.txt").read_text("utf-8").splitlines()
    text, words = "", list[Tagged]()
    for piece in re.findall(r"\[.*?]|{.*?}|[^[{]+", "\n\n".join(lines[1:])):
        start, word_class = len(text), {"[": "NOUN", "{": "PROPN"}.get(piece[0], "X")
        text += piece.strip("[]{}")
        words.append(Tagged(start, len(text), word_class, "", ""))
    return Corpus(text, words)


def _joined(sentences: Sequence[Sentence]) -> Corpus:
    text, words, end = "\n\n".join(each.text for each in sentences), [], 0
    for sentence in sentences:
        for token in sentence.tokens:
            start = text.index(token.form, end)
            end = start + len(token.form)
            words.append(Tagged(start, end, token.word_class, token.gender, token.case))
    return Corpus(text, words)
