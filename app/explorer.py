"""An answer's curves, and what can be said of each."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.answers import Answer
from app.curves import Curve, curves_of, settles_at
from app.exports import Export
from app.symbols import reads_backward, reads_sound, sounds, symbols_for
from app.transcription import transcribe


@dataclass(frozen=True, slots=True)
class Trace:
    """A curve, ready to be shown."""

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


def curves_for(
    export: Export, model: str, answers: Sequence[Answer], ipas: Sequence[str]
) -> list[Curve]:
    pairs = zip(answers, ipas, strict=True)
    sequences = [symbols_for(export.language, model, each.noun, ipa) for each, ipa in pairs]
    return curves_of(export, model, sequences)


def trace_of(export: Export, model: str, answer: Answer, ipa: str) -> Trace:
    (curve,) = curves_for(export, model, [answer], [ipa])
    entry, sound = answer.entry, reads_sound(model)
    if sound:
        suffix = sounds(entry.suffix_ipa) if ipa.endswith(entry.suffix_ipa) else ()
    else:
        suffix = export.language.letters(entry.suffix)
    labels = curve.symbols
    if answer.reading.typed.second_script:
        labels = tuple(map(answer.written, labels))
    backward = reads_backward(model)
    return Trace(curve, labels, curve.gender, settles_at(curve), len(suffix), backward, sound)
