"""Serbian demonstratives, possessives and prepositions."""

import re
from collections.abc import Iterator

from app.languages.grammar import Grammar, Slots, merged, slots_of

GENDERS = ("m", "f", "n")
CASES = ("nominative", "genitive", "dative", "accusative", "instrumental", "locative", "vocative")

# The cases of each gender in the singular, then in the plural. "-" is the dictionary form, and
# O is o, or e after a soft consonant.
_ENDINGS = """
    - Og/Oga Om/Ome/Omu -/Og/Oga im/ime Om/Ome/Omu - | a e oj u om oj a
    | O Og/Oga Om/Ome/Omu O im/ime Om/Ome/Omu O
    | i ih im/ima e im/ima im/ima i | e ih im/ima e im/ima im/ima e | a ih im/ima a im/ima im/ima a
"""
_HARD = """taj:t ovaj:ov onaj:on jedan:jedn nijedan:nijedn njegov:njegov njen:njen njezin:njezin
    njihov:njihov neki:nek svaki:svak kakav:kakv takav:takv ovakav:ovakv onakav:onakv
    nikakav:nikakv"""
_SOFT = "moj:moj tvoj:tvoj svoj:svoj naš:naš vaš:vaš koji:koj čiji:čij sav:sv"
# Contracted, and so masculine or neuter and in no nominative: mog, svom.
_SHORT = "mog moga mom mome tvog tvoga tvom tvome svog svoga svom svome kog kom"

_PREPOSITIONS = {
    "genitive": """bez blizu do duž ispod ispred iz iza između iznad izvan kod kraj nakon od
        oko osim pokraj pomoću poput pored posle poslije pre preko prije protiv putem radi tokom
        umesto unutar usled van zbog""",
    "dative": "k ka nasuprot uprkos",
    "dative locative": "prema",
    "accusative": "kroz niz uz",
    "locative": "pri",
    "accusative locative": "na o po",
    "accusative locative genitive": "u",
    "accusative instrumental": "među nad pod pred",
    "accusative instrumental genitive": "za",
    "instrumental genitive": "s sa",
}


def _determiners() -> Iterator[tuple[str, Slots]]:
    for words, vowel in ((_HARD, "o"), (_SOFT, "e")):
        columns = _ENDINGS.replace("O", vowel).split("|")
        for lemma, stem in (word.split(":") for word in words.split()):
            for place, column in enumerate(columns):
                for case, cell in zip(CASES, column.split(), strict=True):
                    slots = slots_of(GENDERS[place % 3], [case], [place >= 3])
                    # One can call “moj sine”, but not “taj sine”.
                    if case != "vocative" or words is _SOFT:
                        yield from (
                            (lemma if e == "-" else stem + e, slots) for e in cell.split("/")
                        )
    yield from ((word, slots_of("mn", CASES[1:], [False])) for word in _SHORT.split())


def _plural_genders(noun: str, genders: tuple[str, ...]) -> tuple[str, ...]:
    feminine = noun in ("oko", "uho", "uvo") or (noun.endswith("a") and "m" in genders)
    return ("f", *genders) if feminine else genders


GRAMMAR = Grammar(
    genders=GENDERS,
    cases=CASES,
    determiners=merged(_determiners()),
    prepositions={
        word: slots_of(GENDERS, cases.split())
        for cases, words in _PREPOSITIONS.items()
        for word in words.split()
    },
    quantifiers=frozenset(
        """dva dve dvije oba obe tri četiri pet šest sedam osam devet deset
        mnogo malo nekoliko više puno""".split()
    ),
    conjunctions=frozenset({"i", "ili"}),
    adjective=re.compile(
        r"(?i).{2,}(?:(?:[sščc]k|[oei]v|[nćjt])(?:[aeiou]|[oe][gmj]|i[hm])|[oe]v|in)"
    ),
    plural_genders=_plural_genders,
)
