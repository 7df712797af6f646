"""Drawing the forms that the networks are tested on, the way the paper drew its own."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, islice, zip_longest

from genus.languages.serbian import SERBIAN
from genus.lexicon import Entry
from genus.studies.serbian.declension.corpus import Lemma
from genus.studies.serbian.declension.inputs import CELLS, PLURAL
from scripts.data.serbian.paradigms import GENITIVE, VOCATIVE

SEED = 2005
REGULAR = "unchanged stem"
# The nouns of each gender that give a form to each test, by its field of `Lemma`.
TEST_NOUNS = {"strict": 50, "withheld": 40, "validation": 30}
# A noun keeps at least this many spellings to learn its stem from.
_SPELLINGS_LEFT = 2


def _shuffled(names: Iterable[str], purpose: str) -> list[str]:
    return sorted(
        names, key=lambda name: hashlib.sha256(f"{SEED} {purpose} {name}".encode()).digest()
    )


def pattern(entry: Entry) -> str:
    """Its declension. In each gender the largest class adds endings to an unchanged stem."""
    noun, forms = entry.noun, entry.paradigm
    if (entry.gender == "m") == noun.endswith("a") and entry.gender != "n":
        return "masculine in -a" if entry.gender == "m" else "feminine in a consonant"
    stem = noun[:-1] if noun[-1] in "aeo" else noun
    if entry.gender == "n" and len(forms[GENITIVE]) > len(noun):
        return "lengthened stem"
    if not all(form.startswith(stem) for form in forms[:VOCATIVE] + forms[PLURAL:] if form):
        return "changing stem"
    return "long plural" if forms[PLURAL] in (f"{stem}ovi", f"{stem}evi") else REGULAR


def _without_one(lemma: Lemma, test: str) -> Lemma | None:
    """The lemma with a trained cell kept back for `test`, if it can spare one."""
    trained = {c.key: c.index for c in CELLS if lemma.status(c.index) == "trained"}
    for key in _shuffled(trained, f"{test} {lemma.noun}"):
        tested = replace(lemma, **{test: trained[key]})  # type: ignore[arg-type]
        left = {
            lemma.forms[cell]
            for cell in trained.values()
            if cell != trained[key] and tested.status(cell) == "trained"
        }
        if len(left) >= _SPELLINGS_LEFT:
            return tested
    return None


def with_tests(lemmas: Sequence[Lemma]) -> list[Lemma]:
    """In each gender half of a test's nouns are of the smaller classes, if enough can spare one."""
    by_noun = {lemma.noun: lemma for lemma in lemmas}
    for test, total in TEST_NOUNS.items():
        tried = (_without_one(by_noun[noun], test) for noun in _shuffled(by_noun, test))
        able = [lemma for lemma in tried if lemma]
        for gender in SERBIAN.genders:
            own = [lemma for lemma in able if lemma.gender == gender]
            rarer = [lemma for lemma in own if lemma.pattern != REGULAR]
            regular = [lemma for lemma in own if lemma.pattern == REGULAR]
            in_turn = filter(None, chain.from_iterable(zip_longest(rarer, regular)))
            by_noun |= {lemma.noun: lemma for lemma in islice(in_turn, total)}
    return list(by_noun.values())
