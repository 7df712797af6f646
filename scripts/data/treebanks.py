"""Real written text, from Universal Dependencies: its sentences, and tables of its nouns."""

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import conllu

from scripts.data.sources import Source
from scripts.intervals import score


def _source(name: str, commit: str, licence: str, file: str, sha256: str) -> Source:
    url = f"https://raw.githubusercontent.com/UniversalDependencies/UD_{name}/{commit}/{file}"
    credit = "Universal Dependencies and the treebank's annotators"
    return Source(f"UD {name}", commit, "url", f"ud/{file}", sha256, licence, credit, url)


_GSD = ("German-GSD", "297fcf350481058d0737a27f0f8fd03b2eadd67a", "CC BY-SA 4.0")
_SEQUOIA = ("French-Sequoia", "f5b049600c89d2cf15ebbec860f75d703884d32b", "LGPL-LR")
_SET = ("Serbian-SET", "c88193deceecd1c5332f927c1aa0f888085f63f7", "CC BY-SA 4.0")
# To develop on, and to score. A single file has to be cut in two.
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
CREDITS = {
    code: {"name": files[0].name.replace("-", " "), "licence": files[0].licence}
    for code, files in FILES.items()
}
_GENDERS = {"Masc": "m", "Fem": "f", "Neut": "n"}


class Token(NamedTuple):
    """A word as it is written: im and du are one, and count as determiners."""

    form: str
    word_class: str
    gender: str
    # As the treebank writes it: Dat. Empty where it gives none.
    case: str
    number: int
    head: int


class Sentence(NamedTuple):
    text: str
    tokens: list[Token]
    begins_document: bool


def read_sentences(path: Path) -> list[Sentence]:
    return [
        Sentence(each.metadata.get("text", ""), list(_tokens(each)), "newdoc id" in each.metadata)
        for each in conllu.parse(path.read_text(encoding="utf-8"))
    ]


def _tokens(sentence: conllu.TokenList) -> Iterator[Token]:
    fused, last = "", 0
    for token in sentence:
        number = token["id"]
        if isinstance(number, tuple):
            fused, last = (token["form"], number[2]) if number[1] == "-" else (fused, last)
        elif number >= last:
            form, features = fused if number == last else token["form"], token["feats"] or {}
            gender, case = _GENDERS.get(features.get("Gender", ""), ""), features.get("Case", "")
            yield Token(form, token["upos"], gender, case, number, token["head"])


class TreebankNoun(NamedTuple):
    lemma: str
    gender: str
    tokens: int


def treebank(code: str) -> list[TreebankNoun] | None:
    """A language's table, commonest noun first, or None when it is absent. Never for training.

    The tables have no address to download them from, so they are read from GENUS_DATA.
    """
    folder = os.environ.get("GENUS_DATA")
    path = Path(folder or "") / f"treebank-{code}.tsv"
    if not folder or not path.is_file():
        return None
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:])
    return [TreebankNoun(lemma, gender, int(count)) for lemma, gender, count in rows]


def agreement(nouns: Iterable[TreebankNoun], gender_of: Callable[[str], str]) -> dict[str, float]:
    """The share of tokens to which `gender_of` gives the treebank's gender, with its interval."""
    judged = [(noun.tokens, gender_of(noun.lemma) == noun.gender) for noun in nouns]
    return score(sum(tokens for tokens, right in judged if right), sum(t for t, _ in judged))
