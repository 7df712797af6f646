"""What can be said of an untrained cell with no network and no gender, from the trained forms."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from statistics import fmean

from rapidfuzz.distance import Postfix, Prefix

from genus.studies.serbian.declension.corpus import Lemma
from genus.studies.serbian.declension.inputs import CELLS


class Baselines:
    def __init__(self, lemmas: Sequence[Lemma]) -> None:
        self._trained = {
            it.noun: {c.index: it.forms[c.index] for c in CELLS if it.status(c.index) == "trained"}
            for it in lemmas
        }
        # (from cell, to cell) -> the two forms of each noun that was trained on both.
        self._pairs: dict[tuple[int, int], list[tuple[str, str]]] = defaultdict(list)
        for own in self._trained.values():
            for source, before in own.items():
                for target, after in own.items():
                    self._pairs[source, target].append((before, after))
        self.by_name: dict[str, Callable[[Lemma, int], str]] = {
            "copying": self.copying,
            "analogy": self.analogy,
        }

    def copying(self, lemma: Lemma, cell: int) -> str:
        """The noun's trained cell that is most often spelled like this one."""
        own = self._trained[lemma.noun]

        def alike(source: int) -> float:
            return fmean([before == after for before, after in self._pairs[source, cell]] or [0])

        return own[max(own, key=alike)]

    def analogy(self, lemma: Lemma, cell: int) -> str:
        """Other nouns vote for their change. Each letter of a shared ending doubles a vote."""
        votes: Counter[str] = Counter()
        for source, form in self._trained[lemma.noun].items():
            for before, after in self._pairs[source, cell]:
                kept = Prefix.similarity(before, after)
                cut, shared = len(before) - kept, Postfix.similarity(before, form)
                if shared >= cut:
                    votes[form[: len(form) - cut] + after[kept:]] += 2**shared
        return max(votes, key=votes.__getitem__, default="")
