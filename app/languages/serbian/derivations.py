"""Serbian's inclusive spellings: učenik/ca, student(kinja)."""

import re
from collections.abc import Iterator

from app.languages.derivation import FOR_ANYONE, Derivation, Dictionary, Inclusive

INCLUSIVE = Inclusive(
    re.compile(r"(?<=\w\w)(?:/-?|\(-?)(ica|ca|kinja|inja|ka)\)?(?!\w)", re.IGNORECASE),
    lambda found: f"/{found[1]}",
)


def inclusives(dictionary: Dictionary, word: str) -> Iterator[Derivation]:
    stem, slash, ending = word.partition("/")
    if slash and INCLUSIVE.pattern.search(word):
        for man in [noun for noun in dictionary.nouns_spelled(stem) if "m" in noun.genders][:1]:
            yield Derivation(
                rule="inclusive",
                sentence=FOR_ANYONE,
                base=man.noun,
                noun=f"{man.noun}/{ending}",
                form=f"{man.noun}/{ending}",
                genders=("m", "f"),
                frequency=1,
                meaning=man.meaning,
            )


RULES = (inclusives,)
