"""Serbian. The lexicon is in the Latin script."""

import re

import cyrtranslit

from genus.languages.base import Inclusive, Language, Script

# Across a prefix boundary n + j and d + ž stay two letters: конјункција, наджети.
_FALSE_DIGRAPH = re.compile(
    r"(?<=kon)(?=ju[gnk]|jek)|(?<=in)(?=jek|junk)|(?<=van)(?=je[zd])|(?<=tan)(?=jug)|(?<=^an)(?=jon)"
    r"|(?<=^nad)(?=živ|žnj|žet|žup)|(?<=^od)(?=živ|žal[ij]|žari)|(?<=^pod)(?=žup|žanr|ždr)"
    r"|(?<=^pred)(?=ž[iae])|(?<=^feld)(?=žan)",
    re.IGNORECASE,
)
_LETTER = re.compile(r"lj|nj|dž|.")
INCLUSIVE = Inclusive(
    re.compile(r"(?<=\w\w)(?:/-?|\(-?)(ica|ca|kinja|inja|ka)\)?(?!\w)", re.IGNORECASE),
    lambda found: f"/{found[1]}",
)


def _letters(word: str) -> tuple[str, ...]:
    return tuple(letter for part in _FALSE_DIGRAPH.split(word) for letter in _LETTER.findall(part))


def _to_latin(text: str) -> str:
    return str(cyrtranslit.to_latin(text, "sr"))


def _to_cyrillic(text: str) -> str:
    return "".join(cyrtranslit.to_cyrillic(part, "sr") for part in _FALSE_DIGRAPH.split(text))


SERBIAN = Language.shipped(
    "sr",
    inclusive=INCLUSIVE,
    wiktionary_name="Serbo-Croatian",
    stand_ins=str.maketrans({"Ð": "Đ", "ð": "đ", "Ɖ": "Đ", "ɖ": "đ"}),
    second_script=Script("Cyrillic", "абвгдђежзијклљмнњопрстћуфхцчџш", _to_latin, _to_cyrillic),
    split_letters=_letters,
    extra_pages={"decline": "Decline"},
)
CASES = SERBIAN.cases
