"""Held-out nouns that the LSTMs get wrong."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from genus.explore.errors.held_out import Mask, held_out_of
from genus.explore.errors.listing import ANY, Filter, Listing, Mistakes, entry_cell
from genus.exports import Export, cached_on_export
from genus.languages import Language
from genus.languages.letters import as_ending
from genus.lexicon import Entry, lexicon_of
from genus.lexicon.endings import telling_ending, telling_sounds
from genus.lookup.describing import chance
from genus.networks.predictions import NO_PREDICTION, predictions_of
from genus.networks.symbols import PAPER, model_title, reads_sound
from genus.output.direction import isolated
from genus.output.tables import Cell, Table, Value, decimal, gender_cell, share_text

# With more genders, a list of every direction would be too long to choose from.
_MOST_FOR_DIRECTIONS = 3

Genders = NDArray[np.int8]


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
    genders = language.genders
    return {f"{a}-as-{b}": (a, b) for a in genders for b in genders if a != b}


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
    return [*filters, *held_out_of(export).filters()]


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
    language, predictions, held_out = export.language, predictions_of(export), held_out_of(export)
    choice = _choices(export)[chosen.get("model", language.models[0])]
    model, truth = choice.wrong[0], predictions.truth
    said = {each: predictions.predicted[each][0] for each in (*choice.wrong, *choice.right)}
    taken, strength = said[model], predictions.strength[model]
    if direction := chosen.get("direction"):
        gender, mistaken_for = _directions(language)[direction]
    else:
        gender, mistaken_for = chosen.get("gender", ""), chosen.get("taken", "")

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


LISTING = Listing(
    "network",
    "The network",
    "Nouns that the network never saw in training, and got wrong. Choose one to see its curve.",
    _filters,
    _find,
)
