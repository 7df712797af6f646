"""The nouns of real written text, from Universal Dependencies. For checking, never for training.

The tables have no address to download them from, so they are read from GENUS_DATA or not at all.
"""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from scripts.intervals import score

CREDITS = {
    "fr": {"name": "UD French Sequoia", "licence": "LGPL-LR"},
    "de": {"name": "UD German GSD", "licence": "CC BY-SA 4.0"},
    "sr": {"name": "UD Serbian SET", "licence": "CC BY-SA 4.0"},
}


class TreebankNoun(NamedTuple):
    lemma: str
    gender: str
    tokens: int


def treebank(code: str) -> list[TreebankNoun] | None:
    """A language's table, commonest noun first, or None when it is absent."""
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
