"""The sounds of a word that the dictionary does not have, from espeak-ng or from the user."""

import ctypes
import os
import re
import threading
import unicodedata
from functools import cache, lru_cache

from genus.exports import Export
from genus.languages.letters import sounds
from genus.lexicon.cleaning import MAX_LENGTH
from genus.networks.curves import network_of
from genus.networks.symbols import Vocabulary
from genus.refusals import BadInput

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


# From espeak-ng's speak_lib.h.
_NO_AUDIO, _DO_NOT_EXIT, _UTF_8, _IPA_WITH_UNDERSCORES = 2, 0x8000, 1, ord("_") << 8 | 2


@cache
def _espeak() -> ctypes.CDLL:
    """Called where it is installed: its wrappers run a copy from the temp folder."""
    import espeakng_loader

    library = ctypes.CDLL(espeakng_loader.get_library_path())
    library.espeak_TextToPhonemes.restype = ctypes.c_char_p
    data = espeakng_loader.get_data_path()
    if library.espeak_Initialize(_NO_AUDIO, 0, os.fsencode(data), _DO_NOT_EXIT) <= 0:
        raise OSError(f"espeak-ng cannot read {data}. Install Genus under a shorter path.")
    return library


@lru_cache(maxsize=1)
def _speaker(voice: str) -> ctypes.CDLL:
    if _espeak().espeak_SetVoiceByName(voice.partition("-")[0].encode()):
        raise OSError(f"espeak-ng has no voice {voice}.")
    return _espeak()


def _spoken(voice: str, word: str) -> str:
    rest, clauses = ctypes.c_char_p(word.encode()), []
    with _LOCK:
        # Each call transcribes a clause and moves the pointer on.
        while rest.value:
            clauses.append(
                _speaker(voice).espeak_TextToPhonemes(
                    ctypes.byref(rest), _UTF_8, _IPA_WITH_UNDERSCORES
                )
            )
    return b" ".join(filter(None, clauses)).decode()


def _in_vocabulary(vocabulary: Vocabulary, ipa: str) -> list[str]:
    ipa = _MARKS.sub("", unicodedata.normalize("NFD", ipa))
    for diphthong, nearest in _DIPHTHONGS.items():
        ipa = ipa.replace(diphthong, nearest)
    return [
        sound if sound in vocabulary else _SAME_SOUNDS.get(sound, sound)
        for sound in sounds(ipa.translate(_NEAREST))
    ]


def transcribe(export: Export, word: str) -> str:
    """Empty for a language that has no voice."""
    if not export.language.voice:
        return ""
    spoken = _spoken(export.language.voice, word)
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
