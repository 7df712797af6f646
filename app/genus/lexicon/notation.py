"""What a dictionary or a textbook writes after a noun: der Tisch, -e; livre (f.); Apfel, der."""

import re

from genus.languages import Language

_NOTE = re.compile(r"""(?<=\w)(?:, ?[-¨"\u0308].*| \([^()]*\))$""")
# An n alone may stand for "noun", or for a plural ending.
_GENDER_NOTE = re.compile(r"(?<=\w),? (?:\((?:n\.? ?)?([mf])\.?\)|n\.? ?([mf])\.?|([mf])\.)$")
_DASH_AFTER_PHRASE = re.compile(r"(?<=\w) (\w+) [-–—=] ")


def dash_as_comma(text: str) -> str:
    """After an article and a noun, a dash begins a translation and no compound: das Auto - car."""
    return _DASH_AFTER_PHRASE.sub(r" \1, ", text)


def without_notes(language: Language, text: str) -> str:
    """A gender that a note gives goes before the noun, as its article."""
    if " " not in text and "," not in text:
        return text
    determiners = language.grammar.determiners
    marked = _GENDER_NOTE.search(text)
    if marked and (gender := "".join(marked.groups(""))) in language.genders:
        noun = text[: marked.start()]
        has_one = noun.lower().replace("'", "' ").split()[0] in determiners
        return (
            noun
            if has_one
            else f"{language.article(noun, gender)} {noun}".strip().replace("’ ", "'")
        )
    noun, comma, last = text.rpartition(", ")
    if comma and " " not in noun and last in determiners:
        return f"{last} {noun}"
    return _NOTE.sub("", text)
