"""The shape of published.toml, and of released.json, which scripts.french.released writes."""

from pathlib import Path

import msgspec
from msgspec import Struct

from genus.studies.french.results import Form, Genders, NamedEnding, Stability
from genus.studies.report import published


class _Agreement(Struct):
    all_right: int
    disagree: int
    unanimous: float
    majority: float
    spelling_pair: float
    across_forms: tuple[float, float]


class _Direction(Struct):
    share: float
    p: str


class _Shared(Struct):
    n: int
    formations: dict[str, tuple[float, float, float]]


class _OwnErrors(Genders):
    formations: dict[str, float]


class _Apart(Struct):
    backward: int
    spelling: _OwnErrors
    sound: _OwnErrors


class _Suffixes(Struct):
    alone: int
    frequent: int
    frequent_from: int
    frequent_share: float
    coefficients: dict[str, float]


class Published(Struct):
    datasets: dict[str, int]
    sizes: dict[str, Genders]
    accuracy: dict[str, str]
    agreement: _Agreement
    runs: dict[str, Stability]
    direction: dict[str, _Direction]
    shared: _Shared
    apart: _Apart
    lengths: dict[Form, dict[int, str]]
    long_from: dict[Form, int]
    phonemes: dict[str, float]
    named_endings: list[NamedEnding]
    named_errors: list[str]
    suffix_like: dict[str, float]
    contrasts: dict[str, float]
    rivals: tuple[str, str]
    dispersion: dict[int, dict[str, float]]
    suffixes: _Suffixes


class Released(Struct):
    """Not in the text: measured on the predictions and curves that the authors released."""

    accuracy: dict[str, float]
    disagree: int
    shared: int
    dispersion_gap: float
    # Ending -> P(feminine) once the backward spelling model has read it.
    leans: dict[str, float]


RELEASED_FILE = Path(__file__).with_name("released.json")
PUBLISHED = published(__file__, Published)
RELEASED = msgspec.json.decode(RELEASED_FILE.read_bytes(), type=Released)
