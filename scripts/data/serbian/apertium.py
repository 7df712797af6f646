"""Apertium's Serbian nouns, glosses and parts of speech."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from genus.languages.serbian import CASES
from scripts.data.apertium import analysed, generated, run
from scripts.data.serbian.sources import APERTIUM

_CELLS = {
    (number, case[:3]): row * len(CASES) + column
    for row, number in enumerate(("sg", "pl"))
    for column, case in enumerate(CASES)
}
_GENDERS = ("ma", "mi", "f", "nt")
_NOUNS = (["n"], ["np", "ant"], ["np", "top"])


@dataclass(frozen=True)
class Listing:
    """One noun as Apertium generates it. A cell may hold several forms, or none."""

    key: str
    tag: str
    cells: tuple[tuple[str, ...], ...]

    @property
    def gender(self) -> str:
        return self.tag[0]

    @property
    def animate(self) -> bool:
        return self.tag == "ma"


def listings(standard: str, word_class: str = "n") -> list[Listing]:
    """Every noun (n), or given and place name (np), of a standard: SR is Ekavian, BS Ijekavian."""
    cells: dict[tuple[str, str], list[set[str]]] = defaultdict(lambda: [set() for _ in _CELLS])
    for form in generated(APERTIUM, f"eng-hbs_{standard}", word_class):
        if list(form.tags[:-3]) in _NOUNS and form.tags[-3] in _GENDERS and not form.joined:
            tag, number, case = form.tags[-3:]
            cells[form.lemma, tag][_CELLS[number, case]].add(form.text)
    return [
        Listing(key, tag, tuple(tuple(sorted(cell)) for cell in forms))
        for (key, tag), forms in sorted(cells.items())
    ]


def glosses(nouns: Sequence[Listing]) -> list[list[str]]:
    """Each noun's English translations."""
    text = "".join(f"^{noun.key}<n><{noun.tag}><sg><nom>$\n" for noun in nouns)
    lines = run(APERTIUM, ["lt-proc", "-b"], "hbs-eng.autobil", text).splitlines()
    return [re.findall(r"/([^@<#/]+)<n>", line) for line in lines]


def analyses(words: Iterable[str]) -> set[tuple[str, str, str]]:
    """Form, lemma and part of speech of each reading that is no common noun."""
    forms = analysed(APERTIUM, "hbs-eng", words)
    return {(form.text, form.lemma, form.tags[0]) for form in forms if form.tags[0] != "n"}
