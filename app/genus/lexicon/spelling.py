"""Whether what was typed can be a form that the dictionary spells otherwise."""

import unicodedata

from genus.languages import Language
from genus.languages.letters import JOINERS, clusters
from genus.lexicon.entry import Entry
from genus.lexicon.keys import POINTS

_LOOSE = str.maketrans({"œ": "oe", "æ": "ae"} | dict.fromkeys(f" '-.\u0640{JOINERS}", ""))


def could_spell(language: Language, word: str, form: str) -> bool:
    """Whether `word` is `form` with accents missing or mistaken, or other joins.

    An accent on a letter that has none makes another word (porté is not porte), unless the
    language has no such letter.
    """
    rest, form = word.casefold().translate(_LOOSE), form.casefold().translate(_LOOSE)
    if rest == form:
        return True
    if not language.plain_spellings:
        return _only_marks_missing(rest, form)
    for letter in form:
        if rest.startswith(letter):
            rest = rest[1:]
            continue
        spellings = language.plain_spellings.get(letter, ())
        spelling = next((each for each in spellings if rest.startswith(each)), None)
        if spelling is None:
            spelling = rest[:1]
            added = letter.isascii() and spelling in language.plain_spellings
            if added or _decomposed(spelling)[:1] != _decomposed(letter)[:1]:
                return False
        rest = rest[len(spelling) :]
    return not rest


def _only_marks_missing(word: str, form: str) -> bool:
    """For words that share their key. Vowel points count only where the dictionary has them."""
    word, form = _decomposed(word), _decomposed(form)
    typed = clusters(word if POINTS.search(form) else POINTS.sub("", word))
    letters = clusters(form)
    return len(typed) == len(letters) and all(map(set.issubset, map(set, typed), letters))


def _decomposed(text: str) -> str:
    return unicodedata.normalize("NFD", text)


def forms_meant(language: Language, word: str, entry: Entry) -> list[str]:
    """The forms of a noun that `word` can be."""
    lower = word.lower()
    if entry.noun.lower() == lower:
        return [entry.noun]
    forms = dict.fromkeys((entry.noun, *entry.inflected))
    if exact := [form for form in forms if form.lower() == lower]:
        # Zahne is an old dative, but more often Zähne without its umlaut.
        forms = dict.fromkeys(form for form in entry.plurals if form not in exact)
    return exact + [form for form in forms if form and could_spell(language, word, form)]
