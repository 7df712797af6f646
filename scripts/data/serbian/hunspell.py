"""The spelling dictionary as a second source: it lists each word's forms, unlabelled."""

import re
from collections import defaultdict
from functools import cache

from scripts.data.serbian.sources import HUNSPELL

Forms = frozenset[str]
_SUFFIX_RULE = re.compile(r"^SFX (\d+) (?![YN] )(\S+) (\S+)", re.MULTILINE)
_PREFIXES = {"19": "ne", "989": "naj"}


def lines_of(dictionary: str) -> list[str]:
    return HUNSPELL.read(f"hunspell/{dictionary}.dic").decode().splitlines()[1:]


class Speller:
    def __init__(self, affixes: str, lines: list[str]) -> None:
        self._rules: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for flag, cut, added in _SUFFIX_RULE.findall(affixes):
            self._rules[flag].append((cut.strip("0"), added.strip("0")))
        self.words: dict[str, list[str]] = defaultdict(list)
        for line in lines:
            word, _, flags = line.partition("/")
            flag, *prefixes = flags.split(",")
            self.words[word].append(flag)
            for prefix in prefixes:
                self.words[_PREFIXES[prefix] + word].append(flag)

    def families(self, word: str) -> list[Forms]:
        """The forms of each word with this spelling."""
        return [
            frozenset({word, *(word.removesuffix(cut) + added for cut, added in self._rules[flag])})
            for flag in self.words.get(word, ())
        ]


@cache
def speller() -> Speller:
    return Speller(HUNSPELL.read("hunspell/sr_Latn_RS.aff").decode(), lines_of("sr_Latn_RS"))
