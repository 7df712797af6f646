"""Treebanks as running text, with the word class of each stretch of it."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import conllu

from scripts.data.sources import Source


def _source(name: str, commit: str, licence: str, file: str, sha256: str) -> Source:
    url = f"https://raw.githubusercontent.com/UniversalDependencies/UD_{name}/{commit}/{file}"
    credit = "Universal Dependencies and the treebank's annotators"
    return Source(f"UD {name}", commit, "url", f"ud/{file}", sha256, licence, credit, url)


_GSD = ("German-GSD", "297fcf350481058d0737a27f0f8fd03b2eadd67a", "CC BY-SA 4.0")
_SEQUOIA = ("French-Sequoia", "f5b049600c89d2cf15ebbec860f75d703884d32b", "LGPL-LR")
_SET = ("Serbian-SET", "c88193deceecd1c5332f927c1aa0f888085f63f7", "CC BY-SA 4.0")
# To train on, and to score. Of a single file, the last third of its documents is scored.
FILES = {
    "de": (
        _source(
            *_GSD,
            "de_gsd-ud-dev.conllu",
            "00431f2624cbbf66796c097a9303bbc8f8e8ca88ef35c4c5664aa396b2d674c9",
        ),
        _source(
            *_GSD,
            "de_gsd-ud-test.conllu",
            "bceb8e867ba3ee7f1449d44fb31538d63a514f07e6763e7d9a5ffe794407bed4",
        ),
    ),
    "fr": (
        _source(
            *_SEQUOIA,
            "fr_sequoia-ud-train.conllu",
            "56424954edf9d20a4d1184e37bfe931fb7c64da82bf2a587b4f35b828d79d767",
        ),
        _source(
            *_SEQUOIA,
            "fr_sequoia-ud-test.conllu",
            "a650e7a223fe191009ded17cedae740659449be20354bd68205c376de4ddef2d",
        ),
    ),
    "sr": (
        _source(
            *_SET,
            "sr_set-ud-dev.conllu",
            "f324dad34c78d239261ffdf1d9d7e69dd47ec51640db5b8377dd2fbd5ef5138f",
        ),
    ),
}


class Tagged(NamedTuple):
    start: int
    end: int
    word_class: str
    # As the treebank writes them: Masc, Dat. Empty where it gives none.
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


def corpus(code: str, test: bool = False) -> Corpus:
    sources = FILES[code]
    sentences = conllu.parse(sources[-test].path().read_text(encoding="utf-8"))
    if len(sources) == 1:
        starts = [place for place, each in enumerate(sentences) if "newdoc id" in each.metadata]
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


def _joined(sentences: Sequence[conllu.TokenList]) -> Corpus:
    words, at = list[Tagged](), 0
    for sentence in sentences:
        words += _tagged(sentence, at)
        at += len(sentence.metadata["text"]) + 2
    return Corpus("\n\n".join(each.metadata["text"] for each in sentences), words)


def _tagged(sentence: conllu.TokenList, at: int) -> Iterator[Tagged]:
    text, end, fused_until = sentence.metadata["text"], 0, 0
    for token in sentence:
        number = token["id"]
        if isinstance(number, tuple):
            if number[1] != "-":
                continue
            fused_until = number[2]
        elif number <= fused_until:
            continue
        start = text.index(token["form"], end)
        end, features = start + len(token["form"]), token["feats"] or {}
        gender, case = features.get("Gender", ""), features.get("Case", "")
        yield Tagged(at + start, at + end, token["upos"], gender, case)
