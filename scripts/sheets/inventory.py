"""The cues that a sheet may use. They are listed without genders; the fit supplies those."""

import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from app.languages import Language
from app.lexicon import Entry
from app.sheets import cues
from app.sheets.cues import Cue

FOLDER = Path(__file__).parent / "candidates"


@cache
def _listed(language: Language) -> dict[str, Any]:
    path = FOLDER / f"{language.code}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def _words(text: str) -> list[str]:
    return [word.replace("_", " ") for word in text.split()]


def candidate_cues(language: Language, nouns: Iterable[str]) -> list[Cue]:
    """The cues in the language's file; a language without one gets its last letters."""
    listed = _listed(language)
    endings = _words(listed.get("endings", "")) or sorted({language.letters(n)[-1] for n in nouns})
    found = [
        *map(cues.ending, endings),
        *map(cues.beginning, _words(listed.get("beginnings", ""))),
        *(cues.shape(**shape) for shape in listed.get("shapes", ())),
        *(
            cues.word_class(each["label"], each["question"], _words(each["members"]))
            for each in listed.get("classes", ())
        ),
    ]
    if "syllable" in listed:
        found.append(cues.one_syllable(**listed["syllable"]))
    return found


@cache
def _unsuited(language: Language) -> frozenset[str]:
    """Ordinary nouns that a teacher would not pick as an example or set to be learned."""
    return frozenset(_words(_listed(language).get("unsuited", "")))


def suits_a_sheet(language: Language, entry: Entry) -> bool:
    return entry.noun not in _unsuited(language) and "ijekavian" not in entry.flags
