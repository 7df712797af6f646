"""A cue: one yes-or-no question about a noun. Matching ignores case."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from genus.languages.letters import as_ending
from genus.output.direction import isolated

Kind = Literal["ending", "beginning", "shape", "class"]
# What a reader can tell of a noun that no list holds, without knowing its gender.
Known = Literal["", "infinitive", "woman", "person"]

_AFFIX_QUESTIONS = {"ending": "Ends in {}?", "beginning": "Starts with {}?"}


@dataclass(frozen=True)
class Cue:
    kind: Kind
    label: str
    question: str
    # In lower case: endings, beginnings, regular expressions or a class's members, as `kind` says.
    any_of: tuple[str, ...]
    # The rest is a class's. Its members that are never listed, as no classroom wants them.
    withheld: tuple[str, ...] = ()
    # It holds every noun that is known to be this.
    covers: Known = ""
    # The members whose compounds are members too: a Busfahrer drives, a Kopfhörer does not hear.
    heads: frozenset[str] = frozenset()

    @cached_property
    def test(self) -> Callable[[str], object]:
        """`matches` for a word already in lower case."""
        any_of = self.any_of
        match self.kind:
            case "ending":
                return lambda word: word.endswith(any_of)
            case "beginning":
                return lambda word: word.startswith(any_of)
            case "shape":
                return re.compile("|".join(any_of)).search
            case "class":
                return frozenset(any_of + self.withheld).__contains__

    def fits(self, word: str, head: str, known: Known) -> object:
        """`test`, for a reader who also sees a word's last part, or what it stands for."""
        if known and self.covers:
            return known == self.covers
        return self.test(word) or head in self.heads

    @property
    def is_affix(self) -> bool:
        return self.kind in _AFFIX_QUESTIONS

    @property
    def ending(self) -> str:
        """The ending, where the cue is just one."""
        return self.any_of[0] if self.kind == "ending" and len(self.any_of) == 1 else ""

    def matches(self, noun: str) -> bool:
        return bool(self.test(noun.lower()))

    def to_json(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "label": self.label,
            "question": self.question,
            "any_of": list(self.any_of),
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Cue":
        return cls(data["kind"], data["label"], data["question"], tuple(data["any_of"]))


def either(choices: Sequence[str]) -> str:
    """The choices as "a, b or c"."""
    return " or ".join(filter(None, (", ".join(choices[:-1]), choices[-1])))


def _affix_label(kind: Kind, affix: str) -> str:
    return isolated(as_ending(affix) if kind == "ending" else f"{affix}-")


def affix_cue(kind: Kind, *affixes: str) -> Cue:
    labels = [_affix_label(kind, affix) for affix in affixes]
    return Cue(kind, "/".join(labels), _AFFIX_QUESTIONS[kind].format(either(labels)), affixes)


def any_question(cues: Sequence[Cue]) -> str:
    """One question that is answered yes when any of the cues matches."""
    labels: dict[str, list[str]] = {}
    for cue in cues:
        labels.setdefault(cue.kind if cue.is_affix else cue.question, []).append(cue.label)
    return " ".join(
        _AFFIX_QUESTIONS[key].format(either(group)) if key in _AFFIX_QUESTIONS else key
        for key, group in labels.items()
    )
