"""A productive rule makes nouns that no dictionary can list: das Duschen, la notif."""

from genus.derivations import french, german, serbian
from genus.derivations.base import Rules
from genus.languages import Language

_RULES = {"fr": french.RULES, "de": german.RULES, "sr": serbian.RULES}


def rules_of(language: Language) -> Rules:
    return _RULES.get(language.code, Rules())
