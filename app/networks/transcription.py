"""The sounds of a word that the dictionary does not have, from espeak-ng or from the user."""

import re
import threading
import unicodedata
from functools import cache
from typing import Any

from app.exports import Export
from app.languages.ipa import sounds
from app.lexicon.reading import MAX_LENGTH
from app.networks.curves import network_of
from app.networks.symbols import Vocabulary
from app.refusals import BadInput

_MARKS = re.compile(r"\(\w[\w-]*\)|[_ˈˌːˑ‿\s./\[\]'-]")
# espeak-ng reads some loans as English. These are the nearest sounds that the lexicon has.
_NEAREST = str.maketrans({
    "ɡ": "g", "r": "ʁ", "ɹ": "ʁ", "ʀ": "ʁ", "ɪ": "i", "ʊ": "u", "ʌ": "œ", "ɜ": "œ", "æ": "a",
    "ɐ": "a", "ɒ": "ɔ", "θ": "s", "ð": "z", "x": "k", "h": "", "ɚ": "œʁ", "ᵻ": "i",
})  # fmt: skip
_DIPHTHONGS = {"aɪ": "aj", "ɔɪ": "ɔj", "eɪ": "ɛ", "əʊ": "o", "aʊ": "aw"}
_SAME_SOUNDS = {"œ̃": "ɛ̃", "ɑ": "a", "a\u0303": "ɑ̃", "o\u0303": "ɔ̃", "e\u0303": "ɛ̃"}
# espeak-ng keeps its state in globals.
_LOCK = threading.Lock()


@cache
def _speaker(voice: str) -> Any:
    import espeakng_loader
    from phonemizer.backend.espeak.wrapper import EspeakWrapper

    EspeakWrapper.set_library(espeakng_loader.get_library_path())
    EspeakWrapper.set_data_path(espeakng_loader.get_data_path())
    speaker = EspeakWrapper()
    speaker.set_voice(voice)
    return speaker


def _in_vocabulary(vocabulary: Vocabulary, ipa: str) -> list[str]:
    ipa = _MARKS.sub("", unicodedata.normalize("NFD", ipa))
    for diphthong, nearest in _DIPHTHONGS.items():
        ipa = ipa.replace(diphthong, nearest)
    return [
        sound if sound in vocabulary else _SAME_SOUNDS.get(sound, sound)
        for sound in sounds(ipa.translate(_NEAREST))
    ]


def transcribe(export: Export, word: str) -> str:
    assert export.language.voice
    with _LOCK:
        spoken = _speaker(export.language.voice).text_to_phonemes(word)
    vocabulary = network_of(export, "sound-backward").vocabulary
    return "".join(sound for sound in _in_vocabulary(vocabulary, spoken) if sound in vocabulary)


def read_transcription(export: Export, text: str) -> str:
    """A transcription that the user edited, with slashes, dots and stress marks taken out."""
    if len(text) > 2 * MAX_LENGTH:
        raise BadInput(f"That transcription is more than {2 * MAX_LENGTH} characters.")
    vocabulary = network_of(export, "sound-backward").vocabulary
    found = _in_vocabulary(vocabulary, text)
    if stray := next((sound for sound in found if sound not in vocabulary), None):
        known = " ".join(symbol for symbol in vocabulary.symbols if symbol[0].islower())
        raise BadInput(f"The sound models do not know “{stray}”. They read: {known}.")
    return "".join(found)
