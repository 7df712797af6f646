"""Finding the nouns that are unfit for a classroom: obscenities, slurs and explicit words."""

import re
from dataclasses import replace

from app.lexicon import Entry

_IN_THE_WORD = re.compile(
    r"^arsch|(?<![mbh])arsch$|arschloch|verarsch|fick|fotze|schei(?:ß|ss)|wichs|nutte"
    r"|^hure|hure$|neger|nigger|zigeuner"
    r"|porno|titte|pimmel|kack|^piss|pisse|schwuchtel|schlampe$|idiot(?:in)?$|vergewaltig|orgasm"
    r"|penis|vagina|bordell|prostitu|masturb|onanie|^sex(?!t|is)|sex$|schwanzlutsch|judensau"
)
_IN_THE_DEFINITION = re.compile(
    r"Schimpfwort|vulgär|beleidigend|rassistische Bezeichnung|Penis|Vagina|Vulva|Geschlechtsverkehr"
    r"|Prostitu|Ejakul|Mastur|[Pp]orno|Bordell|\b[Ss]exuelle\w* (?:Prakti|Handlung|Erregung)"
)


def flagged(entry: Entry, gloss: str) -> Entry:
    first_sense = gloss.partition(" | ")[0]
    if _IN_THE_WORD.search(entry.noun.lower()) or _IN_THE_DEFINITION.search(first_sense):
        return replace(entry, flags=(*entry.flags, "obscene"))
    return entry
