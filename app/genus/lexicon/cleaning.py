"""Cleaning what the user typed: its spaces, signs, script and notation."""

import re
import unicodedata
from typing import NamedTuple

from genus.languages import Language
from genus.languages.letters import JOINERS, is_mark
from genus.refusals import BadInput

MAX_LENGTH = 80
# As in a dictionary, these tell homographs apart: Bank².
SUPERSCRIPTS = "¹²³⁴⁵⁶⁷⁸⁹"

_PUNCTUATION = str.maketrans(
    dict.fromkeys("’‘ʼ‛′´`", "'")
    | dict.fromkeys("‐‑‒–—―−", "-")
    # Soft hyphens, zero-width and direction marks: invisible, and they come along when pasting.
    | dict.fromkeys("\xad\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff", "")
    | dict.fromkeys("\u2066\u2067\u2068\u2069", "")
)
_SURROUNDINGS = " .,;:!?¿¡…\"'«»„“”‚‹›()*•-।॥،؛؟。、"
_SPACED_JOIN = re.compile(r" ?([-'])[-' ]*")
_LATIN = "a-zA-ZÀ-ÖØ-öø-ɏḀ-ỿʻ"
_LATIN_LETTER = re.compile(f"[{_LATIN}]")
_CYRILLIC_LETTER = re.compile("[Ѐ-ӿ]")
# Beside letters, a noun may hold the first; only a listed or a derived one the second.
_JOINS, _SIGNS = " '-׳״־་", "0123456789.,:·*/&+"
_NOT_LATIN = re.compile(f"[^{_LATIN} '-]")
_LOOSE_MARK = re.compile(f"[\u0300-\u036f{JOINERS}]")
_LATIN_TWINS, _CYRILLIC_TWINS = "aeopcyxjkABEKMHOPCTXJ", "аеорсухјкАВЕКМНОРСТХЈ"
# Compatibility forms are mere typography in these. Elsewhere they can be letters: Thai ำ.
_WITH_LIGATURES = ("Latin", "Arabic", "Hebrew")

# What a dictionary or a textbook writes after a noun: der Tisch, -e; livre (f.); Apfel, der.
_NOTE = re.compile(r"""(?<=\w)(?:, ?[-¨"\u0308].*| \([^()]*\))$""")
# An n alone may stand for "noun", or for a plural ending.
_GENDER_NOTE = re.compile(r"(?<=\w),? (?:\((?:n\.? ?)?([mf])\.?\)|n\.? ?([mf])\.?|([mf])\.)$")
_DASH_AFTER_PHRASE = re.compile(r"(?<=\w) (\w+) [-–—=] ")


class Typed(NamedTuple):
    # Clean, and in the lexicon's script.
    text: str
    second_script: bool = False
    # The number of the homograph that was asked for, if one was.
    homograph: int = 0


def read(language: Language, raw: str) -> Typed:
    raw = raw.strip()
    if raw.isascii() and raw.isalpha() and raw[1:].islower() and len(raw) <= MAX_LENGTH:
        return Typed(raw)
    homograph = SUPERSCRIPTS.find(raw[-1]) + 1 if raw else 0
    raw = raw[:-1] if homograph else raw
    # Composing accents shortens text, so only far longer input is refused before cleaning.
    short = len(raw) <= 4 * MAX_LENGTH
    text = _normalised(language, _dash_as_comma(raw)) if short else raw
    if len(text.strip(_SURROUNDINGS)) > MAX_LENGTH:
        raise BadInput(f"That is more than {MAX_LENGTH} characters. Type one noun.")
    script = language.second_script
    second_script = False
    if script and script.letters.search(text):
        second_script = len(script.letters.findall(text)) >= len(_LATIN_LETTER.findall(text))
        text = script.read(text)
    if language.inclusive and not (text.isalpha() and text[1:].islower()):
        text = language.inclusive.pattern.sub(language.inclusive.usual, text)
    text = _without_notes(language, text).strip(_SURROUNDINGS)
    if not text:
        raise BadInput(f"Type a {language.name} noun.")
    _refuse_strays(language, text, _SIGNS if any(map(str.isalpha, text)) else "")
    return Typed(text, second_script, homograph)


def clean(language: Language, text: str) -> str:
    """Text as `read` leaves it, and so as a lexicon should hold it."""
    return _normalised(language, text).strip(_SURROUNDINGS)


def _dash_as_comma(text: str) -> str:
    """After an article and a noun, a dash begins a translation and no compound: das Auto - car."""
    return _DASH_AFTER_PHRASE.sub(r" \1, ", text)


def _without_notes(language: Language, text: str) -> str:
    """A gender that a note gives goes before the noun, as its article."""
    if " " not in text and "," not in text:
        return text
    determiners = language.grammar.determiners
    marked = _GENDER_NOTE.search(text)
    if marked and (gender := "".join(marked.groups(""))) in language.genders:
        noun = text[: marked.start()]
        if noun.lower().replace("'", "' ").split()[0] in determiners:
            return noun
        return f"{language.article(noun, gender)} {noun}".strip().replace("’ ", "'")
    noun, comma, last = text.rpartition(", ")
    if comma and " " not in noun and last in determiners:
        return f"{last} {noun}"
    return _NOTE.sub("", text)


def _normalised(language: Language, text: str) -> str:
    if text.isascii() and text.isalpha():
        return text
    text = text.translate(_PUNCTUATION)
    text = unicodedata.normalize("NFKC" if language.script in _WITH_LIGATURES else "NFC", text)
    if language.plain_spellings:
        # Its alphabet is known, so what is still a separate mark is a stress mark or the like.
        text = _LOOSE_MARK.sub("", text.translate(language.stand_ins))
    text = " ".join(map(_one_script, text.split())).replace(" ,", ",")
    return _SPACED_JOIN.sub(r"\1", text).replace(" /", "/").replace("/ ", "/")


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


def _refuse_strays(language: Language, text: str, signs: str = "") -> None:
    if text.isascii() and text.isalpha():
        return
    latin_only = bool(language.plain_spellings)
    for each in _NOT_LATIN.findall(text):
        letter = not latin_only and (each.isalpha() or is_mark(each) or each in _JOINS)
        if not letter and each not in signs:
            raise BadInput(_complaint(language, each))


def require_letters(language: Language, word: str) -> None:
    """Refuse an unlisted word that no model of this language could read."""
    _refuse_strays(language, word)
    if language.plain_spellings:
        return
    letters = [each for each in word if each.isalpha()]
    script = language.script.upper()
    if not any(script in unicodedata.name(each, "") for each in letters):
        raise BadInput(_complaint(language, (letters or word)[0]))


def _complaint(language: Language, character: str) -> str:
    if character.isdigit():
        return f"A noun has no digits. Type a {language.name} noun in letters."
    if character.isalpha():
        second = language.second_script
        scripts = language.script + (f" or {language.name} {second.name}" if second else "")
        return f"“{character}” is not a {language.name} letter. Type the noun in {scripts} letters."
    shown = f"“{character}”" if character.isprintable() else "A control character"
    return f"{shown} is no part of a noun. Type one {language.name} noun, in letters."


def in_script(language: Language, text: str, second_script: bool) -> str:
    """The lexicon's text in the script that was typed."""
    script = language.second_script
    return script.write(text) if script and second_script else text
