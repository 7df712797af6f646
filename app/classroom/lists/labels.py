"""The words with which lists label things: genders, and columns.

A list is labelled in its teacher's language, which need not be that of its nouns, so these
tables are shared by all languages.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from app.languages import Language


def _inverted(table: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in table.items() for word in words.split()}


_GENDERS = _inverted({
    "m": "m nm r masc mask masculine masculin maskulin maskulinum männlich muški muski mpl nmpl",
    "f": "f nf w e ž z fem fém feminine féminin feminin femininum weiblich ženski zenski fpl nfpl",
    "n": "n s nt sr neut neutr neuter neutre neutral neutrum sächlich srednji",
    "mf": "mf nmf",
    "": "pl plur plural sg sing inv mn ou or oder ili et and und rod",
})  # fmt: skip
# The n of n.f. is "noun", and the r of ž. r. is "gender".
_AROUND_GENDER = re.compile(r"^(?:n\.|n |nom |noun |subst\.)(?=.*\w)|(?<=[. ])r\W*$")
_LABEL_WORD = re.compile(r"[^\s.,;/|()\[\]&+]+")


@dataclass(frozen=True, slots=True)
class Label:
    """What a list says of a noun's gender: das, der/die, (f.), nm."""

    text: str
    determiners: tuple[str, ...]
    genders: str
    # The letters n, e and s also stand for "noun" or for a plural ending.
    unsure: bool = False
    # False for a stray word, such as a slip of the pen, in a column of articles.
    understood: bool = True


def read_label(language: Language, text: str) -> Label | None:
    return _read_label(language, text) if len(text) <= 24 else None


@lru_cache(maxsize=1024)
def _read_label(language: Language, text: str) -> Label | None:
    lower = text.lower().replace("’", "'").replace("un(e)", "un/une")
    if language.second_script and not lower.isascii():
        lower = language.second_script.read(lower)
    words = _LABEL_WORD.findall(_AROUND_GENDER.sub("", lower.lstrip("([")))
    if not words or not all(word in language.determiners or word in _GENDERS for word in words):
        return None
    determiners = tuple(word for word in words if word in language.determiners)
    marked = "".join(_GENDERS[word] for word in words if word not in determiners)
    genders = "".join(gender for gender in language.genders if gender in marked)
    return Label(text.strip("()[] "), determiners, genders, words in (["n"], ["e"], ["s"]))


_HEADINGS = _inverted({
    "noun": "noun nouns word words term vocabulary vocab lemma headword front name nomen "
    "substantiv substantive hauptwort wort wörter vokabel vokabeln begriff singular einzahl nom "
    "noms mot mots substantif substantifs vocabulaire singulier imenica imenice reč reči riječ "
    "jednina",
    "article": "article articles artikel član determiner déterminant zamenica",
    "gender": "gender genus geschlecht genre rod",
    "translation": "translation meaning definition gloss back übersetzung bedeutung traduction "
    "sens définition signification prevod prijevod značenje",
    "plural": "plural mehrzahl pluriel množina",
    "number": "no nr n° № # id number nummer numéro br rb broj",
    "remark": "note notes comment notiz notizen bemerkung remarque remarques napomena",
    "example": "example sentence beispiel beispielsatz exemple phrase primer",
    "lesson": "lesson unit chapter topic level week page lektion kapitel thema niveau seite leçon "
    "unité chapitre thème lekcija tema nivo",
    "German": "german deutsch allemand nemački",
    "French": "french französisch français francais francuski",
    "Serbian": "serbian serbisch serbe srpski",
    "English": "english englisch anglais engleski",
})  # fmt: skip
_HEADING_WORD = re.compile(r"n°|[#№]|[^\W\d_]+")


def heading_kind(language: Language, text: str) -> str:
    """What a column with this heading would hold: noun, gender, English... Empty if unknown."""
    lower = text.lower()
    if language.second_script:
        lower = language.second_script.read(lower)
    words = _HEADING_WORD.findall(lower[:60])
    if len(words) > 1 and set(words) == set(language.articles.values()):
        return "article"
    # "Das Wort" is an entry, and "Unit 3" a title.
    if not 0 < len(words) <= 4 or words[0] in language.determiners or re.search(r"\d", lower):
        return ""
    kinds = [_HEADINGS[word] for word in words if word in _HEADINGS]
    # "English word" is a column of English.
    return next((kind for kind in kinds if kind[0].isupper()), kinds[0] if kinds else "")


def is_header_line(language: Language, cells: Sequence[str]) -> bool:
    """Two kinds of heading, and not just two words in a long line of nouns."""
    kinds = [heading_kind(language, cell) for cell in cells[:100] if cell]
    return len(set(kinds) - {""}) > 1 and (len(kinds) <= 8 or 3 * kinds.count("") <= 2 * len(kinds))
