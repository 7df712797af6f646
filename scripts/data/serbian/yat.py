"""Pairing Ijekavian spellings with their Ekavian twins: mlijeko, mleko."""

import re
from collections.abc import Iterator

# How Ijekavian writes the old vowel yat, and what Ekavian has in its place.
_REFLEXES = (
    (re.compile("ilje(?=[žš])"), "ele"),
    # Not in loans (premijer, klijent), nor where the j belongs to a participle (mišljenje).
    (re.compile("ije(?!ra?$|nt|$)|(?<=zv)ije|(?<![iln])je(?=.)|(?<=[ln])je(?!nje$|nost$|$)"), "e"),
    (re.compile("(?<=d)i(?=o)|(?<=[rm])i(?=ja[nčlv])"), "e"),
    (re.compile("(?<=t)je(?=ca)|(?<=l)i?je(?=v)"), "i"),
)


def ekavian_spellings(word: str) -> Iterator[str]:
    """What the word would be in Ekavian if it were Ijekavian. Most of these are no words."""
    for reflex, ekavian in _REFLEXES:
        if reflex.search(word):
            yield reflex.sub(ekavian, word)
            for found in reflex.finditer(word):
                yield word[: found.start()] + ekavian + word[found.end() :]
