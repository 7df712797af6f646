"""Which dictionary nouns a typed word can be. `app.lookup.readings` replaces this."""

from typing import NamedTuple

from app.lexicon import Entry, Lexicon
from app.lexicon.reading import Typed
from app.lexicon.spelling import could_spell, forms_meant

__all__ = ["could_spell", "matches"]


class Match(NamedTuple):
    entry: Entry


def matches(lexicon: Lexicon, typed: Typed) -> list[Match]:
    word = typed.word
    found = [it for it in lexicon.candidates(word) if forms_meant(lexicon.language, word, it)]
    return list(map(Match, sorted(found, key=lambda it: (it.noun != word, -it.frequency))))
