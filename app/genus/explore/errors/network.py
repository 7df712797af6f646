"""Held-out nouns that the LSTMs get wrong."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, permutations, repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from genus.explore.errors.listing import ANY, Filter, Listing, Mistakes, entry_cell
from genus.exports import Export, cached_on_export
from genus.languages import Language
from genus.languages.letters import as_ending
from genus.lexicon import Entry, lexicon_of
from genus.lexicon.columns import columns_of
from genus.lexicon.endings import read_ending, telling_ending, telling_sounds
from genus.lexicon.keys import bare_letters
from genus.lookup.describing import chance
from genus.networks.predictions import NO_PREDICTION, predictions_of
from genus.networks.symbols import PAPER, model_title, reads_sound
from genus.output.tables import Cell, Table, Value, decimal, gender_cell, isolated, share_text

# With more genders, a list of every direction would be too long to choose from.
_MOST_FOR_DIRECTIONS = 3
_LENGTHS = {"1-4": "1-4", "5-7": "5-7", "8-10": "8-10", "11-up": "11+"}
_FREQUENCIES = {"common": "10+ a million", "middling": "1 to 10", "rare": "Under 1 or unknown"}
_SPLITS = {"test": "Test", "validation": "Validation", "both": "Both"}
_ORDERS = {"strength": "Surest", "noun": "Alphabetical", "length": "Longest"}
_NO_SUFFIX = "no suffix known"
# A column with more values than this is filtered by typing one.
_MOST_OPTIONS = 40

Mask = NDArray[np.bool_]
Genders = NDArray[np.int8]
Column = tuple[Filter, NDArray[Any]]


def _property(name: str, label: str, values: Sequence[str]) -> Column:
    options = {value: value[0].upper() + value[1:] for value in sorted(set(values) - {""})}
    few = len(options) <= _MOST_OPTIONS
    return Filter(name, label, ANY | options if few else None), np.array(values, object)


class _HeldOut:
    """Columns in the order of the predictions, each with the filter that chooses by it."""

    def __init__(self, export: Export) -> None:
        self._export, language, rows = export, export.language, predictions_of(export).rows
        # One entry at a time: all of them at once would leave the server 45 MB larger.
        lengths, nouns, self.offensive = [], [], set[int]()
        values: list[list[str]] = [[] for _ in range(1 + len(language.attributes))]
        for item, entry in enumerate(map(lexicon_of(export).__getitem__, rows.tolist())):
            lengths.append(len(language.letters(entry.noun)))
            nouns.append(bare_letters(entry.noun))
            formation = entry.formation or ("suffix" if entry.suffix else _NO_SUFFIX)
            own = chain([formation], entry.attributes, repeat(""))
            for column, value in zip(values, own, strict=False):
                column.append(sys.intern(value))
            if "obscene" in entry.flags:
                self.offensive.add(item)

        properties = [_property("formation", "Formation", values[0])]
        for number, label in enumerate(language.attributes, 1):
            name = f"by-{label if label.isascii() and label.isalnum() else number}"
            properties.append(_property(name, label, values[number]))
        # A noun's formation, and the further columns of a user's file, if they tell nouns apart.
        self.properties = [(by, column) for by, column in properties if len(set(column)) > 1]
        bands = np.array(list(_LENGTHS))[np.digitize(lengths, (5, 8, 11))]
        self._columns = [*self.properties, (Filter("length", "Letters", ANY | _LENGTHS), bands)]

        uses = columns_of(export).frequency[rows]
        self.has_frequencies = bool(uses.any())
        if self.has_frequencies:
            bands = np.select([uses >= 10, uses >= 1], ["common", "middling"], "rare")
            self._columns.append((Filter("frequency", "Frequency", ANY | _FREQUENCIES), bands))
        alphabetical = np.argsort(sorted(range(len(nouns)), key=nouns.__getitem__))
        # Each noun's key in each order, the lowest first. The surest depend on the model.
        self.orders = {"frequency": -uses, "noun": alphabetical, "length": -np.array(lengths)}

    def filters(self) -> list[Filter]:
        orders = {"frequency": "Commonest"} | _ORDERS if self.has_frequencies else _ORDERS
        last = Filter("split", "Nouns", _SPLITS), Filter("sort", "Order", orders)
        return [Filter("ending", "Ending"), *(by for by, _ in self._columns), *last]

    def matching(self, chosen: Mapping[str, str]) -> Mask:
        export, predictions, split = self._export, predictions_of(self._export), chosen["split"]
        mask: Mask = (predictions.is_test == (split == "test")) | (split == "both")
        if chosen["ending"]:
            span = lexicon_of(export).rows_ending_in(read_ending(export, chosen["ending"]))
            mask &= (predictions.rows >= span.start) & (predictions.rows < span.stop)
        for by, column in self._columns:
            if chosen[by.name]:
                mask &= column == chosen[by.name]
        return mask


_held_out = cached_on_export(_HeldOut)


@dataclass(frozen=True)
class _Choice:
    """Nouns that all of some models miss and all of some others get. The first one is shown."""

    title: str
    wrong: Sequence[str]
    right: Sequence[str] = ()


@cached_on_export
def _choices(export: Export) -> dict[str, _Choice]:
    models = export.language.models
    choices = {model: _Choice(model_title(model), [model]) for model in models}
    sound = [model for model in models if reads_sound(model)]
    spelling = [model for model in models if model not in sound]
    if len(models) > 1:
        choices["all"] = _Choice("All four are wrong" if sound else "Both are wrong", models)
    if sound:
        choices["spelling-only"] = _Choice(
            "Spelling only: both wrong, sound right", spelling, sound
        )
        choices["sound-only"] = _Choice("Sound only: both wrong, spelling right", sound, spelling)
    twins = (model for model in predictions_of(export).predicted if model.endswith(PAPER))
    return choices | {model: _Choice(model_title(model), [model]) for model in twins}


def _directions(language: Language) -> dict[str, tuple[str, str]]:
    return {f"{a}-as-{b}": (a, b) for a, b in permutations(language.genders, 2)}


def _filters(export: Export) -> Sequence[Filter]:
    language, names = export.language, export.language.gender_names
    models = {name: choice.title for name, choice in _choices(export).items()}
    filters = [Filter("model", "Model", models)] if len(models) > 1 else []
    if len(names) > _MOST_FOR_DIRECTIONS:
        filters += [Filter("gender", "Is", ANY | names), Filter("taken", "Taken for", ANY | names)]
    else:
        titles = {k: f"{names[a]} as {names[b]}" for k, (a, b) in _directions(language).items()}
        options = {name: title[0].upper() + title[1:] for name, title in titles.items()}
        filters.append(Filter("direction", "Direction", ANY | options))
    return [*filters, *_held_out(export).filters()]


def _misleading(export: Export, entry: Entry, sound: bool, gender: str) -> list[Value]:
    """The ending that points the wrong way: as a sentence, then in figures."""
    name = export.language.gender_names[gender]
    telling, form = (telling_sounds, entry.ipa) if sound else (telling_ending, entry.noun)
    ending = telling(export, form, gender)
    if ending is None:
        return [f"No common ending points to {name}", None, None, None]
    fact = f"{share_text(ending.share)} of {ending.total:,} nouns are {name}"
    text = f"/-{ending.text}/: {fact}" if sound else f"{isolated(as_ending(ending.text))}: {fact}"
    sentence = Cell(text, fact, ending="" if sound else ending.text)
    return [sentence, ending.text, ending.total, round(ending.share, 4)]


def _confusion(language: Language, truth: Genders, taken: Genders, several: bool) -> Table:
    """`several` models have no one answer, so the rest are `taken` for one further gender."""
    genders, rows = language.inventory, []
    headings = [f"As {gender.name}" for gender in genders] + ["The rest"] * several
    for own, gender in enumerate(genders):
        counts = np.bincount(taken[truth == own], minlength=len(headings)).tolist()
        if total := sum(counts):
            cells: list[Value] = [Cell(f"{it:,}", it, shade=it / total) for it in counts]
            cells[own] = None if several else cells[own]
            rows.append([gender_cell(gender), *cells])
    return Table("Confusion matrix", ["Is", *headings], rows)


def _find(export: Export, chosen: Mapping[str, str]) -> Mistakes:
    language, predictions, held_out = export.language, predictions_of(export), _held_out(export)
    choice = _choices(export)[chosen.get("model", language.models[0])]
    model, truth = choice.wrong[0], predictions.truth
    said = {each: predictions.predicted[each][0] for each in (*choice.wrong, *choice.right)}
    taken, strength = said[model], predictions.strength[model]
    apart = chosen.get("gender", ""), chosen.get("taken", "")
    gender, mistaken_for = _directions(language).get(chosen.get("direction", ""), apart)

    nouns = held_out.matching(chosen) & np.all(
        [it != NO_PREDICTION for it in said.values()], axis=0
    )
    if gender:
        nouns &= truth == language.genders.index(gender)
    checks = [(it != truth) == (each in choice.wrong) for each, it in said.items()]
    wrong: Mask = nouns & np.all(checks, axis=0)
    listed = wrong & (taken == language.genders.index(mistaken_for)) if mistaken_for else wrong
    items = np.flatnonzero(listed)
    keys = -strength if chosen["sort"] == "strength" else held_out.orders[chosen["sort"]]
    items = items[np.argsort(keys[items], kind="stable")]
    # What makes the noun's page lead with this model's curve.
    view = {} if model == language.models[0] else {"model": model}
    if model.endswith(PAPER):
        view = {"model": model.removesuffix(PAPER), "training": "paper"}

    def row(item: int) -> Sequence[Value]:
        entry = lexicon_of(export)[int(predictions.rows[item])]
        answer, lean = language.genders[taken[item]], float(strength[item])
        why, *figures = _misleading(export, entry, reads_sound(model), answer)
        known = [column[item] or None for _, column in held_out.properties]
        uses = decimal(entry.frequency, 2) if entry.frequency else None
        return [
            entry_cell(language, entry, view),
            gender_cell(language.gender(entry.gender)),
            gender_cell(language.gender(answer)),
            *(why, Cell(chance(lean), round(lean, 3)), *known, *[uses] * held_out.has_frequencies),
            *(*figures, entry.suffix or None, model),
        ]

    several = len(said) > 1
    columns = np.where(wrong, taken, len(language.genders)) if several else taken
    total, names = int(nouns.sum()), language.gender_names
    among = f"{total:,} {names[gender]} nouns" if gender else f"{total:,} nouns"
    what = f"taken for {names[mistaken_for]}, of" if mistaken_for else "wrong of"
    shown = [
        *("Noun", "Is", "Taken for", "Why it misleads", "Its lean"),
        *(by.label for by, _ in held_out.properties),
        *["Uses a million"] * held_out.has_frequencies,
    ]
    return Mistakes(
        f"{len(items):,} {what} {among}" + (f" ({len(items) / total:.1%})" if total else ""),
        [*shown, "Ending", "Its nouns", "Their share", "Suffix", "Model"],
        items.tolist(),
        row,
        [_confusion(language, truth[nouns], columns[nouns], several)],
        shown=len(shown),
        offensive=held_out.offensive.__contains__,
    )


LISTING = Listing("network", _filters, _find)
