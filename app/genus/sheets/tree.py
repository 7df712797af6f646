"""A tree of yes-or-no questions, as data.

It is held the way a person reads it: a list of questions, each with what follows on yes, and a
default for a noun that answers no to all. What follows is itself a tree, so any binary tree fits;
a leaf is a tree with no questions.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from genus.sheets.cues import Cue, Known

# The position of the question answered yes at each level; one past the last means the default.
Path = tuple[int, ...]


@dataclass(frozen=True)
class Branch:
    cue: Cue
    yes: "Tree"


@dataclass(frozen=True)
class Tree:
    branches: tuple[Branch, ...]
    default: str

    @property
    def is_leaf(self) -> bool:
        return not self.branches

    @property
    def leaves(self) -> int:
        return 1 + sum(branch.yes.leaves for branch in self.branches)

    @cached_property
    def _by_last_letter(self) -> dict[str, list[tuple[int, Branch]]]:
        """The branches that a word can take, with their positions; "" is for any other letter."""
        cues = [each.cue for each in self.branches if each.cue.kind == "ending"]
        return {
            letter: [
                (position, each)
                for position, each in enumerate(self.branches)
                if each.cue.kind != "ending" or letter in (it[-1] for it in each.cue.any_of)
            ]
            for letter in {"", *(ending[-1] for cue in cues for ending in cue.any_of)}
        }

    def path(self, noun: str, head: str = "", known: Known = "") -> Path:
        if not self.branches:
            return ()
        word, head, possible = noun.lower(), head.lower(), self._by_last_letter
        for position, branch in possible.get(word[-1:], possible[""]):
            if branch.cue.fits(word, head, known) if head or known else branch.cue.test(word):
                return (position, *branch.yes.path(word, head, known))
        return (len(self.branches),)

    def with_cues(self, change: Callable[[Cue], Cue]) -> "Tree":
        branches = (Branch(change(each.cue), each.yes.with_cues(change)) for each in self.branches)
        return Tree(tuple(branches), self.default)

    def outcomes(self, last_yes: Cue | None = None) -> Iterator[tuple[Path, Cue | None, str]]:
        """Each leaf's path, the last cue answered yes on the way, and its gender."""
        for position, branch in enumerate(self.branches):
            for path, cue, gender in branch.yes.outcomes(branch.cue):
                yield (position, *path), cue, gender
        yield () if self.is_leaf else (len(self.branches),), last_yes, self.default

    def to_json(self) -> dict[str, Any]:
        """A cue carries a `gender`, or else `cues` and a `default` of its own."""
        return {
            "cues": [
                branch.cue.to_json()
                | ({"gender": branch.yes.default} if branch.yes.is_leaf else branch.yes.to_json())
                for branch in self.branches
            ],
            "default": self.default,
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Tree":
        branches = tuple(
            Branch(Cue.from_json(cue), cls.from_json(cue) if "cues" in cue else leaf(cue["gender"]))
            for cue in data["cues"]
        )
        return cls(branches, data["default"])


def leaf(gender: str) -> Tree:
    return Tree((), gender)
