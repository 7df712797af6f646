"""Strings through the models as they are given: no noun is looked for, and nothing is respelled."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from genus.exports import Export
from genus.guesser import guess
from genus.lexicon import lexicon_of
from genus.lexicon.cleaning import clean, read, require_letters
from genus.networks.curves import network_of
from genus.networks.symbols import Symbols, reads_sound, symbols_for
from genus.networks.transcription import read_transcription
from genus.output.tables import to_csv
from genus.refusals import BadInput

Columns = dict[str, NDArray[Any]]
# Strings at a time, so that a command's memory does not grow with its file.
_PIECE = 2_000


def as_text(value: object) -> str:
    if not isinstance(value, str):
        raise BadInput(f"That is no text, but {value!r:.40}.")
    return value


def spelled(export: Export, string: str) -> str:
    """In the script that the models know. What the noun's box would refuse is refused."""
    language, script = export.language, export.language.second_script
    read(language, string)
    text = script.read(clean(language, string)) if script else clean(language, string)
    if not lexicon_of(export).has_form(text):
        require_letters(language, text)
    return text


def _transcribed(export: Export, string: str) -> str:
    if not (ipa := read_transcription(export, string)):
        raise BadInput("Give the sounds in IPA.")
    return ipa


def readable(export: Export, strings: Sequence[object], *, sound: bool = False) -> list[str]:
    """A refusal notes which string it is about."""
    found = []
    for number, string in enumerate(strings, 1):
        try:
            found.append((_transcribed if sound else spelled)(export, as_text(string)))
        except BadInput as refusal:
            refusal.add_note(f"It is string {number}: {string!r:.100}")
            raise
    return found


def sequences_of(export: Export, model: str, strings: Sequence[object]) -> list[Symbols]:
    texts = readable(export, strings, sound=reads_sound(model))
    return [symbols_for(export.language, model, text, text) for text in texts]


def guesses(export: Export, strings: Sequence[str]) -> Columns:
    found = guess(export, readable(export, strings))
    columns = {f"p_{g}": np.array([p[g] for p in found]) for g in export.language.genders}
    return {"string": np.array(strings, object), **columns}


def _steps(model: str, strings: Sequence[str], sequences: Sequence[Symbols]) -> Columns:
    sizes = np.array([len(each) + 1 for each in sequences], np.intp)
    symbols = np.array([*chain.from_iterable(("", *each) for each in sequences)], object)
    return {
        "string": np.array(strings, object).repeat(sizes),
        "model": np.array([model], object).repeat(len(symbols)),
        "step": np.arange(len(symbols)) - (sizes.cumsum() - sizes).repeat(sizes),
        "symbol": symbols,
    }


def curves(
    export: Export, model: str, strings: Sequence[str], sequences: Sequence[Symbols] = ()
) -> Columns:
    """A row for each string, step and gender. `sequences` saves reading the strings again."""
    genders, sequences = export.language.genders, sequences or sequences_of(export, model, strings)
    steps = _steps(model, strings, sequences)
    p = np.concatenate([np.empty(0), *network_of(export, model).probabilities(sequences)], None)
    own = {"gender": np.tile(np.array(genders, object), len(steps["step"])), "p": p.round(6)}
    return {name: column.repeat(len(genders)) for name, column in steps.items()} | own


def states(export: Export, model: str, strings: Sequence[str]) -> Columns:
    """A row for each string and step, with a column for each of the LSTM's units."""
    sequences = sequences_of(export, model, strings)
    units = enumerate(network_of(export, model).states(sequences).T)
    return _steps(model, strings, sequences) | {f"h{unit}": values for unit, values in units}


def rows_of(columns: Mapping[str, NDArray[Any]]) -> Iterator[tuple[Any, ...]]:
    """As plain values, with None for NaN."""
    plain = (np.ma.masked_array(it, it != it).tolist() for it in columns.values())
    return zip(*plain, strict=True)


def curves_csv(export: Export, model: str, strings: Sequence[str]) -> Iterator[bytes]:
    """Piece by piece. Every string is read before the first is given."""
    sequences = sequences_of(export, model, strings)
    yield to_csv([[*curves(export, model, ()), "export"]], bom=False)
    for at in range(0, len(strings), _PIECE):
        piece = curves(export, model, strings[at : at + _PIECE], sequences[at : at + _PIECE])
        yield to_csv(((*row, export.name) for row in rows_of(piece)), bom=False)
