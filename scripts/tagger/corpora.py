"""Annotated text, with the word class of each stretch of it."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from genus.lexicon.keys import has_accent
from scripts.data.treebanks import Sentence

# Of a word of the everyday sentences that is no noun or name.
UNMARKED = "?"


class Tagged(NamedTuple):
    start: int
    end: int
    # As Universal Dependencies names them.
    word_class: str
    gender: str = ""
    case: str = ""
    plural: bool = False


def without_accents(text: str) -> str:
    """Letter for letter."""
    letters = (unicodedata.normalize("NFD", it)[0] if has_accent(it) else it for it in text)
    return "".join(letters).translate(str.maketrans("đĐ", "dD"))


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
        return Corpus(without_accents(self.text), self.words)


def corpus_of(sentences: Iterable[Sentence]) -> Corpus:
    """Each sentence is a paragraph."""
    sentences = list(sentences)
    text, words, end = "\n\n".join(each.text for each in sentences), [], 0
    for token in (token for sentence in sentences for token in sentence.tokens):
        start = text.index(token.form, end)
        end = start + len(token.form)
        words.append(Tagged(start, end, token.word_class, token.gender, token.case, token.plural))
    return Corpus(text, words)


def everyday(code: str) -> Corpus:
    """The project's own sentences, in which a noun is in [brackets] and a name in {braces}.

    Another word's class may follow it where that is the point: la/PRON.
    """
    lines = (Path(__file__).with_name("everyday") / f"{code}.txt").read_text("utf-8").splitlines()
    text, words = "", list[Tagged]()
    for piece in re.findall(r"\[.*?]|{.*?}|[^\s[{]+|\s+", "\n\n".join(lines[1:])):
        word_class = {"[": "NOUN", "{": "PROPN"}.get(piece[0], UNMARKED)
        if named := re.search(r"/([A-Z]{3,})", piece):
            word_class, piece = named[1], piece.replace(named[0], "")
        start, text = len(text), text + piece.strip("[]{}")
        words.append(Tagged(start, len(text), word_class))
    return Corpus(text, words)
