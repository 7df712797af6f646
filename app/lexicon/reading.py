"""Reading what the user typed: the one way from raw text to a word that can be looked up."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache

from app.languages import Language
from app.refusals import BadInput

MAX_LENGTH = 80

_PUNCTUATION = str.maketrans(
    dict.fromkeys("’‘ʼ‛′´`", "'")
    | dict.fromkeys("‐‑‒–—―−", "-")
    # Soft hyphens, zero-width and direction marks: invisible, and they come along when pasting.
    | dict.fromkeys("\xad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufeff", "")
)
_SURROUNDINGS = " .,;:!?¿¡…\"'«»„“”‚‹›()*•-"
_SPACED_JOIN = re.compile(r" ?([-'])[-' ]*")
_LATIN = "a-zA-ZÀ-ÖØ-öø-ɏḀ-ỿʻ"
_LATIN_LETTER = re.compile(f"[{_LATIN}]")
_CYRILLIC_LETTER = re.compile("[Ѐ-ӿ]")
_NO_PART_OF_A_NOUN = re.compile(f"[^{_LATIN} '-]")
_COMBINING = re.compile("[\u0300-\u036f]")
_LATIN_TWINS, _CYRILLIC_TWINS = "aeopcyxjkABEKMHOPCTXJ", "аеорсухјкАВЕКМНОРСТХЈ"


@dataclass(frozen=True, slots=True)
class Typed:
    """Clean text in the lexicon's script."""

    text: str
    # The text without its leading article, and that article in lower case.
    word: str
    determiner: str
    second_script: bool


def read(language: Language, raw: str) -> Typed:
    raw = raw.strip()
    # Composing accents shortens text, so only far longer input is refused before cleaning.
    text = _clean(language, raw) if len(raw) <= 4 * MAX_LENGTH else raw
    if len(text) > MAX_LENGTH:
        raise BadInput(f"That is more than {MAX_LENGTH} characters. Type one noun.")
    script = language.second_script
    second_script = False
    if script and script.letters.search(text):
        second_script = len(script.letters.findall(text)) >= len(_LATIN_LETTER.findall(text))
        text = script.read(text)
    if "/" in text:
        text = _first_of_several_articles(language, text)
    if not text:
        raise BadInput(f"Type a {language.name} noun.")
    if stray := _NO_PART_OF_A_NOUN.search(text):
        raise BadInput(_complaint(language, stray[0]))
    article = _determiner_pattern(language).match(text)
    if article is None:
        return Typed(text, text, "", second_script)
    return Typed(text, text[article.end() :], article[0].strip().casefold(), second_script)


def _clean(language: Language, text: str) -> str:
    if text.isascii() and text.isalpha():
        return text
    text = unicodedata.normalize("NFKC", text.translate(_PUNCTUATION))
    # What is still a separate mark is a stress mark or the like, and no part of the spelling.
    text = _COMBINING.sub("", text.translate(language.look_alikes))
    text = " ".join(map(_one_script, text.split()))
    return _SPACED_JOIN.sub(r"\1", text).strip(_SURROUNDINGS)


def _one_script(word: str) -> str:
    """In a word of mixed scripts, read a stray letter as the one that it looks like."""
    cyrillic = _CYRILLIC_LETTER.findall(word)
    latin = _LATIN_LETTER.findall(word) if cyrillic else []
    if not latin:
        return word
    could_be_latin = set(cyrillic) <= set(_CYRILLIC_TWINS)
    could_be_cyrillic = set(latin) <= set(_LATIN_TWINS)
    if could_be_cyrillic and (not could_be_latin or len(cyrillic) > len(latin)):
        return word.translate(str.maketrans(_LATIN_TWINS, _CYRILLIC_TWINS))
    return word.translate(str.maketrans(_CYRILLIC_TWINS, _LATIN_TWINS)) if could_be_latin else word


def _first_of_several_articles(language: Language, text: str) -> str:
    """As a dictionary prints it: le/la prof."""
    articles, _, noun = re.sub(" ?/ ?", "/", text).partition(" ")
    if noun and language.determiners.keys() >= set(articles.lower().split("/")):
        return f"{articles.partition('/')[0]} {noun}"
    return text


def _complaint(language: Language, character: str) -> str:
    if character.isdigit():
        return f"A noun has no digits. Type a {language.name} noun in letters."
    if character.isalpha():
        scripts = "Latin or Serbian Cyrillic" if language.second_script else "Latin"
        return f"“{character}” is not a {language.name} letter. Type the noun in {scripts} letters."
    shown = f"“{character}”" if character.isprintable() else "A control character"
    return f"{shown} is no part of a noun. Type one {language.name} noun, in letters."


@cache
def _determiner_pattern(language: Language) -> re.Pattern[str]:
    longest_first = sorted(language.determiners, key=len, reverse=True)
    choices = (re.escape(each if each.endswith("'") else f"{each} ") for each in longest_first)
    return re.compile(f"(?:{'|'.join(choices)})(?=.)", re.IGNORECASE)


def in_script(language: Language, text: str, second_script: bool) -> str:
    """The lexicon's text in the script that was typed."""
    script = language.second_script
    return script.write(text) if script and second_script else text
