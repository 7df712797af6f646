"""Nouns that decline as an adjective (zaposleni), and names that begin with one (Novi Sad)."""

from collections.abc import Iterator
from pathlib import Path

from genus.lexicon import Entry
from genus.lexicon.entry import ALTERNATIVE, several
from scripts.data.corrections import read_table
from scripts.data.serbian.paradigms import ACCUSATIVE, GENITIVE, Paradigm

# A definite adjective's endings in the singular, then in the plural. O is e after a soft consonant.
_ENDINGS = {
    "m": "i Og Om i im Om i i ih im e im im i",
    "f": "a e oj u om oj a e ih im e im im e",
    "n": "O Og Om O im Om O a ih im a im im a",
}
# Where it stands alone, it may have a longer ending: zaposlenima.
_LONGER = {"og": "a", "eg": "a", "om": "e", "em": "u", "im": "a"}


def adjective_cells(adjective: str, gender: str) -> Paradigm:
    stem = adjective[:-1]
    endings = _ENDINGS[gender].replace("O", "e" if stem[-1] in "jćčđšž" else "o")
    return tuple(stem + ending for ending in endings.split())


def adjectival_nouns(table: Path) -> Iterator[Entry]:
    """Until it is counted, an entry's frequency is its share of its spelling."""
    for row in read_table(table):
        flags = ("adjectival", *several(row.get("flags", "")))
        cells = list(adjective_cells(row["noun"], "m"))
        for place, form in enumerate(cells):
            # The instrumental singular has no longer form in -a.
            if form[-2:] in _LONGER and (form[-2:] != "im" or place >= len(cells) / 2):
                cells[place] += ALTERNATIVE + form + _LONGER[form[-2:]]
        if "animate" in flags:
            cells[ACCUSATIVE] = cells[GENITIVE]
        yield Entry(row["noun"], ("m",), 1, "", flags, senses=(row["senses"],), paradigm=(*cells,))
