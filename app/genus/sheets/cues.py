"""A cue: one yes-or-no question about a noun. Matching ignores case."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from genus.languages.letters import as_ending
from genus.output.tables import isolated

Kind = Literal["ending", "beginning", "shape", "class"]
# What a reader can tell of a noun that no list holds, without knowing its gender.
Known = Literal["", "infinitive", "woman", "person"]

_AFFIX_QUESTIONS = {"ending": "Ends in {}?", "beginning": "Starts with {}?"}

SHORTEST_FIRST_PART = 2
SHORTEST_LAST_PART = 3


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


def affix_cue(kind: Kind, *affixes: str) -> Cue:
    labels = [isolated(as_ending(it) if kind == "ending" else f"{it}-") for it in affixes]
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


class LastParts:
    """The cue that lets a memorised word settle its compounds: das Haus, so das Rathaus.

    A reader sees that Sport is no kind of Ort. `look_alikes` stands in for that judgement: they are
    endings that hold a memorised word by chance, and the longest match wins.

    Nearly all that ends in a very short word does so by chance, so its compounds are `listed`.
    """

    def __init__(
        self,
        words: Iterable[str],
        look_alikes: Iterable[str] = (),
        listed: Mapping[str, str] | None = None,
    ) -> None:
        self._words = {word.lower(): word for word in words}
        self.look_alikes = set(look_alikes)
        self.listed = dict(listed or {})

    def of(self, word: str, head: str = "") -> str | None:
        """The last part of a lower-case word, as the sheet spells it. A known `head` rules."""
        if head:
            return self._words.get(head) or self.of(head)
        if word in self.listed:
            return self.listed[word]
        for start in range(len(word) - SHORTEST_LAST_PART + 1):
            rest = word[start:]
            if start >= SHORTEST_FIRST_PART and rest in self._words:
                return self._words[rest]
            if rest in self.look_alikes:
                return None
        return None

    def to_json(self) -> dict[str, Any]:
        return {
            "kind": "compound",
            "label": "compound",
            "question": "Is its last part one of the words?",
            "any_of": sorted(word for word in self._words if len(word) >= SHORTEST_LAST_PART),
            "shortest_first_part": SHORTEST_FIRST_PART,
            "look_alikes": sorted(self.look_alikes),
            "listed": self.listed,
            "gender": None,
        }
