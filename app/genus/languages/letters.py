"""Letters as a reader sees them, in any script, and the sounds of a transcription."""

import re
import unicodedata

JOINERS = "\u200c\u200d"
# In letters. A longer word in capitals is only shouted.
LONGEST_ABBREVIATION = 4
_FIRST_MARK = "\u0300"
_SOUND = re.compile(".\u0303?")


def is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M" or character in JOINERS


def is_letters(text: str) -> bool:
    """Marks count: a Hindi vowel sign is an ending of its own."""
    return text.isalpha() or all(each.isalpha() or is_mark(each) for each in text)


def as_ending(text: str) -> str:
    """After its hyphen. A mark needs something to sit on."""
    return f"-◌{text}" if text and is_mark(text[0]) else f"-{text}"


def clusters(word: str) -> tuple[str, ...]:
    """Each letter with the marks that are written on it, which cannot be shown alone."""
    if max(word, default="") < _FIRST_MARK:
        return tuple(word)
    found: list[str] = []
    for character in word:
        if found and is_mark(character):
            found[-1] += character
        else:
            found.append(character)
    return tuple(found)


def sounds(ipa: str) -> tuple[str, ...]:
    """A nasal vowel is one symbol."""
    return tuple(_SOUND.findall(ipa))
