"""What a recipe says, and what its sources give."""

import os
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec

from genus.languages import Description
from genus.lexicon.keys import bare_letters
from scripts.data.apertium import Form, analysed, generated
from scripts.data.opencorpora import OpenCorpora
from scripts.data.sources import Source
from scripts.data.wordfreq import WORDFREQ, read_counts

# Per million words: rarer spellings are not given to the analyser.
_ANALYSED = 0.03


@dataclass(frozen=True, kw_only=True)
class Recipe:
    language: Description
    apertium: Source
    # A better source, if there is one. Apertium then gives only the nouns that this lacks.
    opencorpora: Source | None = None
    # The one that translates into this language: cat-spa.
    direction: str
    hunspell: Source
    dictionary: str
    # wordfreq's list.
    counts: str
    # Apertium's tag -> the genders that it stands for.
    genders: dict[str, tuple[str, ...]]
    # Whether a spelling with two genders is as a rule two nouns, and not one for a man or a woman.
    homographs: bool = False
    # For each cell of a paradigm, the tags after the gender's, and its share of a noun's uses.
    # "sp" is both numbers.
    cells: dict[str, float]
    # A noun's tags that name no cell, such as its animacy.
    ignored: frozenset[str] = frozenset()
    # An ending that any of a noun's forms may take without filling a cell: flickans.
    clitic: str = ""
    # Tags of an adjective's forms that agree with nothing.
    undeclined: frozenset[str] = frozenset()

    @property
    def sources(self) -> list[Source]:
        return [*filter(None, (self.apertium, self.opencorpora, self.hunspell, WORDFREQ))]

    @cached_property
    def _counts(self) -> dict[str, float]:
        return read_counts(self.counts)

    @cached_property
    def _better(self) -> OpenCorpora | None:
        return OpenCorpora(self.opencorpora, self._counts) if self.opencorpora else None

    @cached_property
    def uses(self) -> dict[str, float]:
        """Per million words, by lower-case spelling."""
        return dict(self._better.uses) if self._better else self._counts

    @cached_property
    def _better_forms(self) -> list[Form]:
        return list(self._better.forms()) if self._better else []

    @cached_property
    def trusted(self) -> set[str]:
        """Spellings that need no second opinion."""
        return {form.text for form in self._better_forms}

    def forms(self) -> Iterator[Form]:
        if not self._better:
            made = list(generated(self.apertium, self.direction))
            back = "-".join(reversed(self.direction.split("-")))
            used = (it for it, uses in self.uses.items() if uses >= _ANALYSED and it.isalpha())
            read = analysed(self.apertium, back, sorted(self.well_spelled(used)))
            # The analyser files misspellings and synonyms under a noun: pagina, marra for falla.
            lemmas = {it.lemma for it in made if it.tags[0] == "n"}
            yield from made
            yield from (it for it in read if it.tags[0] != "n" or it.lemma not in lemmas)
            return
        yield from self._better_forms
        spellings = set(map(bare_letters, self.trusted))
        nouns = generated(self.apertium, self.direction, "n")
        yield from (form for form in nouns if bare_letters(form.lemma) not in spellings)

    def well_spelled(self, words: Iterable[str]) -> set[str]:
        """Those that the spelling dictionary accepts."""
        with tempfile.TemporaryDirectory() as folder:
            for name in (f"{self.dictionary}.aff", f"{self.dictionary}.dic"):
                Path(folder, name).write_bytes(self.hunspell.read(f"hunspell/{name}"))
            command = ["hunspell", "-i", "utf-8", "-G", "-d", f"{folder}/{self.dictionary}"]
            locale = os.environ | {"LC_ALL": "C.UTF-8"}
            accepted = subprocess.check_output(command, input="\n".join(words).encode(), env=locale)
        return set(accepted.decode().split())


def read_recipe(path: Path) -> Recipe:
    return msgspec.toml.decode(path.read_bytes(), type=Recipe)
