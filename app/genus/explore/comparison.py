"""Several nouns through one model: their curves overlaid, each spelled out in its colour."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from genus.explore.strings import sequences_of
from genus.exports import Export
from genus.lookup.answers import Answer, Unreadable, answer_all
from genus.lookup.traces import Trace, trace_of, transcription_of
from genus.networks.curves import curves_of, distance, parts_at, settles_at
from genus.networks.symbols import reads_backward, reads_sound
from genus.output.figure import (
    INK,
    SERIES_COLOURS,
    SERIES_DASHES,
    SERIES_MARKERS,
    Figure,
    axis,
    figure,
    plain,
)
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


def reading_axes(
    steps: int, leftward: bool, gender: str, bottom: float, sound: bool = False
) -> dict[str, Any]:
    """For overlaid curves. Step 0 is the prior, and the symbols go between 0 and `bottom`."""
    span = [steps + 0.55, -0.4] if leftward else [-0.4, steps + 0.55]
    title = f"{'Sounds' if sound else 'Letters'}, read from the {'right' if leftward else 'left'}"
    lean = f"Lean towards {plain(gender)}"
    return {
        "xaxis": axis(title, range=span, showticklabels=False, showgrid=False),
        "yaxis": axis(lean, percent=True, range=[bottom, 1.14], tickvals=[0, 0.5, 1]),
    }


def spelled_out(labels: Sequence[str], y: float, **font: object) -> dict[str, Any]:
    """A row of symbols under the axis."""
    text = {"y": [y] * len(labels), "text": list(map(plain, labels)), "textfont": font}
    return text | {"mode": "text", "hoverinfo": "skip", "showlegend": False}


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
    traces: list[dict[str, Any]] = []
    for number, (name, trace) in enumerate(nouns.items()):
        style = number % len(SERIES_COLOURS)
        colour, labels = SERIES_COLOURS[style], trace.labels
        traces.append({
            "name": plain(name),
            "y": trace.curve.p[gender],
            "mode": "lines+markers",
            "line": {"color": colour, "width": 2.5, "dash": SERIES_DASHES[style]},
            "marker": {"symbol": SERIES_MARKERS[style], "size": 7},
            "hovertemplate": f"{plain(name)} %{{y:.0%}}<extra></extra>",
        })  # fmt: skip
        word = spelled_out(labels, -0.02 - row * (number + 1), **font, color=colour)
        traces.append(word | {"x": list(range(1, len(labels) + 1))})
    notes, bands = [{"x": 0, "y": -0.02 - row, "text": "start", "showarrow": False}], []
    partings = (parts_at(a.curve, b.curve) for a, b in combinations(nouns.values(), 2))
    if step := min(filter(None, partings), default=None):
        top = {"yref": "paper", "y": 1, "yanchor": "top", "showarrow": False}
        notes.append(top | {"x": step, "text": "they part", "font": {"color": INK}})
        band = {"type": "rect", "layer": "below", "fillcolor": "var(--band)", "line": {"width": 0}}
        bands.append(band | {"x0": step - 0.4, "x1": step + 0.4, "yref": "paper", "y0": 0, "y1": 1})
    name, bottom = first.language.gender_names[gender], -0.08 - row * len(nouns)
    return figure(
        traces,
        **reading_axes(steps, first.leftward, name, bottom, first.sound),
        annotations=notes,
        shapes=bands,
        height=_PLOT_HEIGHT + 120 + _ROW_HEIGHT * len(nouns),
        margin={"l": 42, "r": 6, "t": 30, "b": 24},
        hovermode="closest",
    )


def overlay_table(comparison: Comparison) -> Table:
    traces = [noun.trace for noun in comparison.nouns]
    paths = [trace.curve.p[comparison.gender] for trace in traces]
    rows: list[list[Value]] = [
        [Cell(str(step), step), *(percent(p[step], 0) if step < len(p) else None for p in paths)]
        for step in range(max(map(len, paths)))
    ]
    unit = "sound" if traces[0].sound else "letter"
    way = f"from the {'last' if traces[0].backward else 'first'} {unit}"
    return Table(
        f"Lean towards {traces[0].language.gender_names[comparison.gender]}, read {way}",
        [f"{unit}s read".capitalize(), *(noun.name for noun in comparison.nouns)],
        rows,
    )
