"""Flags that follow from a noun's spelling and from Wiktionary."""

import re
from collections.abc import Container
from dataclasses import replace

from app.lexicon import Entry

_VOWEL = re.compile("[aàâäeéèêëiîïoôöuùûüyœæ]")


def flagged(entry: Entry, aspirate: Container[str]) -> Entry:
    noun = entry.noun
    flags = list(entry.flags)
    if noun[0] == "h" and (noun in aspirate or re.split("[- ]", noun)[0] in aspirate):
        flags.append("aspirate")
    if len(noun) == 1 or noun[1:] != noun[1:].lower() or not _VOWEL.search(noun.lower()):
        flags.append("abbreviation")
    elif noun[0].isupper():
        flags.append("name")
    return replace(entry, flags=tuple(flags))
