"""An answer's curves, and what can be said of each."""

from collections.abc import Sequence
from typing import NamedTuple

from app.exports import Export
from app.languages import Language
from app.languages.ipa import sounds
from app.lookup.answers import Answer
from app.networks.curves import Curve, run_batches, settles_at
from app.networks.symbols import reads_backward, reads_sound, symbols_for
from app.networks.transcription import transcribe


class Trace(NamedTuple):
    """A curve, ready to be shown."""

    language: Language
    curve: Curve
    # Its symbols in reading order, in the script that was typed.
    labels: Sequence[str]
    gender: str
    settles: int
    # How many symbols the noun's suffix has; 0 when none is known.
    suffix_length: int
    backward: bool
    sound: bool

    def read_so_far(self, step: int) -> str:
        """The first `step` symbols read, as they stand in the word."""
        read, partial = self.labels[:step], step < len(self.labels)
        text = "".join(reversed(read) if self.backward else read)
        if partial:
            text = f"-{text}" if self.backward else f"{text}-"
        return f"/{text}/" if self.sound else text


def transcription_of(export: Export, answer: Answer) -> str:
    """The dictionary's, else a generated one; empty for a language without sound models."""
    if not export.language.voice:
        return ""
    return answer.entry.ipa or transcribe(export, answer.noun)


def traces_of(export: Export, models: Sequence[str], answer: Answer, ipa: str) -> list[Trace]:
    language, entry = export.language, answer.entry
    batches = [(model, [symbols_for(language, model, entry.noun, ipa)]) for model in models]
    suffix_letters = len(language.letters(entry.suffix))
    suffix_sounds = len(sounds(entry.suffix_ipa)) if ipa.endswith(entry.suffix_ipa) else 0
    traces = []
    for curve in run_batches(export, batches):
        labels, sound = curve.symbols, reads_sound(curve.model)
        if answer.reading.typed.second_script:
            labels = tuple(map(answer.written, labels))
        suffix, backward = suffix_sounds if sound else suffix_letters, reads_backward(curve.model)
        traces.append(
            Trace(language, curve, labels, curve.gender, settles_at(curve), suffix, backward, sound)
        )
    return traces


def trace_of(export: Export, model: str, answer: Answer, ipa: str) -> Trace:
    return traces_of(export, [model], answer, ipa)[0]
