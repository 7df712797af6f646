"""A sheet, and the rule that it gives for a noun."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from genus.languages import Language
from genus.lexicon import Entry
from genus.output.exhibits import exhibits
from genus.sheets.cues import Cue, Known, LastParts
from genus.sheets.facts import Facts
from genus.sheets.tree import Path, Tree


@dataclass(frozen=True, slots=True)
class Rule:
    gender: str
    # A short label: "-e", "Ge-", "female person", "memorised", "compound of Haus", "default".
    cue: str
    # word, compound, ending, beginning, shape, class or default.
    kind: str
    # Without its hyphen, where the cue is one ending.
    ending: str = ""
    # The memorised word that decided.
    word: str = ""
    # Where the noun left the tree; None when a word decided.
    path: Path | None = None
    # The noun ends in `word` by chance: Kamerad is no kind of Rad.
    by_chance: bool = False

    @property
    def step(self) -> str:
        """Names the line of the sheet that decided."""
        return self.kind if self.path is None else step_at(self.path)

    def holds_for(self, entry: Entry) -> bool:
        """A regional or rarer variant makes no rule right: die Butter is not masculine."""
        genders = entry.usual_genders or entry.genders
        return self.gender in (genders[:1] if entry.kind == "variants" else genders)

    def written(self, write: Callable[[str], str]) -> "Rule":
        """With the language's own letters in another script."""
        cue = write(self.cue) if self.kind in ("ending", "beginning") else self.cue
        return replace(self, cue=cue, word=write(self.word))

    def cells(self, followed: bool | None) -> tuple[str, str, str]:
        """For a spreadsheet, which would take a leading hyphen for a formula."""
        name = f"{self.kind} {self.cue}" if self.kind in ("ending", "beginning") else self.cue
        return name, self.gender, {True: "yes", False: "no", None: ""}[followed]

    def sentence(self, language: Language) -> str:
        words = exhibits("sheets")["rule"].labels["by-chance" if self.by_chance else self.kind]
        return words.format(gender=language.gender_names[self.gender], word=self.word, cue=self.cue)


def step_at(path: Path) -> str:
    return "-".join(["cue", *map(str, path)])


def _tree_rule(path: Path, cue: Cue | None, gender: str) -> Rule:
    if cue is None:
        return Rule(gender, "default", "default", path=path)
    return Rule(gender, cue.label, cue.kind, cue.ending, path=path)


@dataclass(frozen=True, eq=False)
class Sheet:
    """Applied in this order: `words`, their compounds, then the tree of cues."""

    words: Mapping[str, str]
    tree: Tree
    last_parts: LastParts | None = None

    @property
    def cue_count(self) -> int:
        return self.tree.leaves - 1 + (self.last_parts is not None)

    @property
    def things(self) -> int:
        """How much there is to remember: words, cues and the default."""
        return len(self.words) + self.cue_count + 1

    @cached_property
    def _word_rules(self) -> dict[str, Rule]:
        return {
            word.lower(): Rule(gender, "memorised", "word", word=word)
            for word, gender in self.words.items()
        }

    @cached_property
    def _tree_rules(self) -> dict[Path, Rule]:
        return {outcome[0]: _tree_rule(*outcome) for outcome in self.tree.outcomes()}

    def rule(self, noun: str, head: str = "", known: Known = "") -> Rule:
        word = noun.lower()
        if rule := self._word_rules.get(word):
            return rule
        whole = known and not head
        if self.last_parts and not whole and (last := self.last_parts.of(word, head.lower())):
            return Rule(self.words[last], f"compound of {last}", "compound", word=last)
        return self._tree_rules[self.tree.path(word, head, known)]

    def to_json(self) -> dict[str, Any]:
        tree = self.tree.to_json()
        first = [self.last_parts.to_json()] if self.last_parts else []
        return {"words": dict(self.words), **tree, "cues": first + tree["cues"]}

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> "Sheet":
        words, cues, last_parts = data["words"], data["cues"], None
        if cues and cues[0]["kind"] == "compound":
            first, *cues = cues
            last_parts = LastParts(words, first["look_alikes"], first.get("listed"))
        return Sheet(words, Tree.from_json({"cues": cues, "default": data["default"]}), last_parts)


@dataclass(frozen=True, eq=False)
class ScoredSheet(Sheet):
    facts: Facts = field(kw_only=True)

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | vars(self.facts)
