"""A short English meaning for each noun, the usual sense first.

Ding's lines are in no useful order. A translation gains from each line that has it, most where it
and the noun come first; from the phrases and compounds that translate the noun by it; and from
being a common English word.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import log, log1p

from app.lexicon import Entry
from scripts.data.german.ding import DATED, REGIONS, Mention

LONGEST = 40
# The probability of an English word that the corpus lacks.
UNSEEN = 1e-8
SHORTEST_LOAN, LEAST_LOAN = 5, 5e-7
PHRASE_WEIGHT, ENGLISH_WEIGHT = 0.8, 0.25
# A second meaning is given if it is of another line, and scores within this of the first.
SECOND_WITHIN = 0.9
_UNUSUAL = DATED | REGIONS | {"slang", "vulg.", "übtr.", "humor.", "pej."}
_WORD = re.compile(r"[^\W\d_]+")


class Meanings:
    def __init__(
        self,
        mentions: Iterable[Mention],
        lines: Iterable[Sequence[tuple[str, str]]],
        english: Mapping[str, float],
    ) -> None:
        self._english = english
        self._mentions = defaultdict(list)
        for mention in mentions:
            self._mentions[mention.word].append(mention)
        # Noun -> the English of each group that has it, for nouns with a choice to make.
        self._phrases = defaultdict(list)
        for german, translation in (group for line in lines for group in line):
            for word in set(_WORD.findall(german)):
                if word[0].isupper() and word in self._mentions:
                    self._phrases[word].append(translation)

    def _own(self, entry: Entry) -> list[Mention]:
        own = list(self._mentions.get(entry.noun, ()))
        if "adjectival" in entry.flags:
            own += self._mentions.get(entry.noun + ("s" if entry.gender == "n" else "r"), ())
        if entry.plural_only or "name" in entry.flags:
            return own
        return [each for each in own if not set(each.genders).isdisjoint(entry.genders)]

    def _as_loan(self, entry: Entry) -> str:
        """Ding omits many nouns that are the same in English. A plural in -s shows them."""
        word = entry.noun.lower()
        loan = entry.plurals[:1] == (f"{entry.noun}s",) and len(word) >= SHORTEST_LOAN
        return word if loan and self._english.get(word, 0) > LEAST_LOAN else ""

    def of(self, entry: Entry) -> str:
        votes: Counter[str] = Counter()
        lines = defaultdict(set)
        for line, each in enumerate(self._own(entry)):
            weight = 1 / (1 + each.place / 2) * (1 if each.group else 1 + log(each.groups) / 2)
            weight *= 1 if _UNUSUAL.isdisjoint(each.marks) else 0.3
            for place, text in enumerate(each.english):
                if len(text) <= LONGEST and not set(text) & set("|~…()"):
                    votes[text] += weight / (1 + place)  # type: ignore[assignment]
                    lines[text].add(line)
        if len(votes) < 2:
            return next(iter(votes), "") or self._as_loan(entry)
        phrases = self._phrases[entry.noun]

        def score(text: str) -> float:
            pattern = re.compile(rf"\b{re.escape(text)}s?\b") if len(phrases) > 2 else None
            uses = sum(text in p and bool(pattern.search(p)) for p in phrases) if pattern else 0
            words = text.split()
            rarest = min(self._english.get(word, UNSEEN) for word in words) / 10 ** (len(words) - 1)
            return log(votes[text]) + PHRASE_WEIGHT * log1p(uses) + ENGLISH_WEIGHT * log(rarest)

        scores = {text: score(text) for text in votes}
        first, *others = sorted(scores, key=lambda text: -scores[text])
        for text in others:
            close = scores[first] - scores[text] < SECOND_WITHIN
            new = lines[text] - lines[first] and first[:5] not in text and text[:5] not in first
            if close and new and len(first + text) < LONGEST:
                return f"{first}, {text}"
        return first
