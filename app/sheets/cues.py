"""A cue: one yes-or-no question about a noun. Matching ignores case."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

Kind = Literal["ending", "beginning", "shape", "class"]

_AFFIX_QUESTIONS = {"ending": "Ends in {}?", "beginning": "Starts with {}?"}


@dataclass(frozen=True)
class Cue:
    kind: Kind
    label: str
    question: str
    # In lower case: endings, beginnings, regular expressions or a class's members, as `kind` says.
    any_of: tuple[str, ...]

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
                return frozenset(any_of).__contains__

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


def _affix_cue(kind: Kind, affixes: tuple[str, ...], labels: Sequence[str]) -> Cue:
    return Cue(kind, "/".join(labels), _AFFIX_QUESTIONS[kind].format(either(labels)), affixes)


def ending(*endings: str) -> Cue:
    return _affix_cue("ending", endings, [f"-{each}" for each in endings])


def beginning(*beginnings: str) -> Cue:
    return _affix_cue("beginning", beginnings, [f"{each}-" for each in beginnings])


def shape(label: str, question: str, pattern: str) -> Cue:
    """`pattern` is searched for in the word; keep to syntax that JavaScript reads too."""
    return Cue("shape", label, question, (pattern,))


def word_class(label: str, question: str, members: Iterable[str]) -> Cue:
    return Cue("class", label, question, tuple(sorted({member.lower() for member in members})))


def one_syllable(vowels: str, diphthongs: Sequence[str]) -> Cue:
    """One run of vowel letters, where a diphthong ends a run: Haus, but not Feu-er."""
    pair = "|".join(diphthongs)
    run = f"(?=[{vowels}])(?:(?!{pair})[{vowels}])*(?:{pair})?"
    return shape("one syllable", "One written syllable?", f"^[^{vowels}]*{run}[^{vowels}]*$")


def any_question(cues: Sequence[Cue]) -> str:
    """One question that is answered yes when any of the cues matches."""
    labels: dict[str, list[str]] = {}
    for cue in cues:
        labels.setdefault(cue.kind if cue.kind in _AFFIX_QUESTIONS else cue.question, []).append(
            cue.label
        )
    return " ".join(
        _AFFIX_QUESTIONS[key].format(either(group)) if key in _AFFIX_QUESTIONS else key
        for key, group in labels.items()
    )
