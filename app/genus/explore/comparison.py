"""Several nouns through one model: their curves overlaid, each spelled out in its colour."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from genus.explore.strings import sequences_of
from genus.exports import Export
from genus.lookup.answers import Answer, Unreadable, answer_all
from genus.lookup.traces import Trace, trace_of, transcription_of
from genus.networks.curves import curves_of, distance, parts_at, settles_at
from genus.networks.symbols import reads_backward, reads_sound
from genus.output.exhibits import Figure, exhibits, plain, series
from genus.output.tables import Cell, Table, Value, percent
from genus.refusals import BadInput

FEWEST, MOST = 2, 6
_MOST_STRINGS = 24
_PLOT_HEIGHT, _ROW_HEIGHT = 260, 25


@dataclass(frozen=True)
class Compared:
    answer: Answer
    trace: Trace
    # No other noun of the comparison has it.
    name: str


@dataclass(frozen=True)
class Pair:
    first: Compared
    second: Compared
    # How many symbols have been read when they part; None if they never do.
    parts: int | None
    distance: float


@dataclass(frozen=True)
class Comparison:
    nouns: list[Compared]
    pairs: list[Pair]
    # The gender whose probability the overlay shows.
    gender: str


def _name(number: int, answers: Mapping[int, Answer]) -> str:
    """The shortest that tells it from the others: See, der See, or der See (2)."""
    own, others = answers[number], [it for box, it in answers.items() if box != number]
    if all(own.noun != other.noun for other in others):
        return own.written(own.noun)
    if all(own.headword != other.headword for other in others):
        return own.headword
    return f"{own.headword} ({number})"


def compare(export: Export, words: Sequence[str], model: str, gender: str = "") -> Comparison:
    """`model` is any network of the export. Blank words are skipped, but keep their numbers."""
    given = {number: word for number, word in enumerate(words, 1) if word.strip()}
    if not FEWEST <= len(given) <= MOST:
        raise BadInput(f"Give {FEWEST} to {MOST} nouns to compare.")
    answers, traces = {}, {}
    for number, answer in zip(given, answer_all(export, list(given.values())), strict=True):
        if isinstance(answer, Unreadable):
            raise BadInput(f"Noun {number}: {answer.error}")
        ipa = transcription_of(export, answer) if reads_sound(model) else ""
        if reads_sound(model) and not ipa:
            raise BadInput(f"Noun {number}: its sounds are not known. Choose a spelling model.")
        answers[number], traces[number] = answer, trace_of(export, model, answer, ipa)
    nouns = [Compared(answers[box], traces[box], _name(box, answers)) for box in given]
    pairs = [
        Pair(a, b, parts_at(a.trace.curve, b.trace.curve), distance(a.trace.curve, b.trace.curve))
        for a, b in combinations(nouns, 2)
    ]
    return Comparison(nouns, pairs, _leaning(nouns[0].trace, gender))


def _leaning(first: Trace, gender: str) -> str:
    """The gender that an overlay shows, if none is asked for."""
    language = first.language
    if gender and gender not in language.genders:
        raise BadInput(f"The {language.name} genders are: {', '.join(language.genders)}.")
    # With two genders one probability tells both, and the French study draws the feminine.
    return gender or (language.genders[1] if len(language.genders) == 2 else first.gender)


def reading_axes(steps: int, leftward: bool, bottom: float) -> Figure:
    """For overlaid curves. Step 0 is the prior, and the symbols go between 0 and `bottom`."""
    span = [steps + 0.55, -0.4] if leftward else [-0.4, steps + 0.55]
    return {"xaxis": {"range": span}, "yaxis": {"range": [bottom, 1.14]}}


def spelled_out(labels: Sequence[str], y: float) -> Figure:
    """A row of symbols under the axis."""
    return {"style": "symbols", "y": [y] * len(labels), "text": list(map(plain, labels))}


def _wording(trace: Trace) -> dict[str, str]:
    unit, side = "sound" if trace.sound else "letter", "right" if trace.leftward else "left"
    end = "last" if trace.backward else "first"
    return {"unit": unit, "Units": f"{unit}s".capitalize(), "side": side, "end": end}


def overlay_figure(comparison: Comparison) -> Figure:
    return _overlay({noun.name: noun.trace for noun in comparison.nouns}, comparison.gender)


def strings_figure(export: Export, model: str, strings: Sequence[str], gender: str) -> Figure:
    if not 1 <= len(strings) <= _MOST_STRINGS:
        raise BadInput(f"Give 1 to {_MOST_STRINGS} strings to plot.")
    way = reads_backward(model), reads_sound(model)
    traces = [
        Trace(export.language, curve, curve.symbols, curve.gender, settles_at(curve), 0, *way, ())
        for curve in curves_of(export, model, sequences_of(export, model, strings))
    ]
    return _overlay(dict(zip(strings, traces, strict=True)), _leaning(traces[0], gender))


def _overlay(nouns: Mapping[str, Trace], gender: str) -> Figure:
    first, row = next(iter(nouns.values())), _ROW_HEIGHT / _PLOT_HEIGHT
    steps = max(len(trace.labels) for trace in nouns.values())
    family = "var(--sans)" if first.sound else "var(--serif)"
    font = {"family": family, "size": min(19, 300 // steps + 2)}
    traces: list[Figure] = []
    for number, (name, trace) in enumerate(nouns.items()):
        curve = {"style": "curve", "y": trace.curve.p[gender], **series(number)}
        hover = f"{plain(name)} %{{y:.0%}}<extra></extra>"
        traces.append(curve | {"name": plain(name), "hovertemplate": hover})
        word = spelled_out(trace.labels, -0.02 - row * (number + 1))
        places = list(range(1, len(trace.labels) + 1))
        traces.append(word | {"x": places, "textfont": font | {"color": curve["line"]["color"]}})
    notes, bands = [{"style": "start", "y": -0.02 - row}], []
    partings = (parts_at(a.curve, b.curve) for a, b in combinations(nouns.values(), 2))
    if step := min(filter(None, partings), default=None):
        notes.append({"style": "parting", "x": step})
        bands.append({"style": "band", "x0": step - 0.4, "x1": step + 0.4})
    height = _PLOT_HEIGHT + 120 + _ROW_HEIGHT * len(nouns)
    axes = reading_axes(steps, first.leftward, -0.08 - row * len(nouns))
    layout = axes | {"annotations": notes, "shapes": bands, "height": height}
    name = plain(first.language.gender_names[gender])
    return exhibits("explore")["overlay"].figure(traces, layout, gender=name, **_wording(first))


def overlay_table(comparison: Comparison) -> Table:
    traces = [noun.trace for noun in comparison.nouns]
    paths = [trace.curve.p[comparison.gender] for trace in traces]
    rows: list[list[Value]] = [
        [Cell(str(step), step), *(percent(p[step], 0) if step < len(p) else None for p in paths)]
        for step in range(max(map(len, paths)))
    ]
    names, first = (noun.name for noun in comparison.nouns), traces[0]
    gender = first.language.gender_names[comparison.gender]
    return exhibits("explore")["overlay"].table(rows, names, gender=gender, **_wording(first))
