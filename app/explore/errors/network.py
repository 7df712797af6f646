"""Held-out nouns that the LSTMs get wrong."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from app.explore.errors.listing import Filter, Listing, Mistakes
from app.exports import Export, cached_on_export
from app.lexicon import lexicon_of
from app.lexicon.columns import columns_of
from app.lexicon.endings import read_ending, telling_ending, telling_sounds
from app.lexicon.keys import bare_letters
from app.lookup.describing import chance
from app.networks.predictions import predictions_of
from app.networks.symbols import model_title, reads_sound
from app.output.tables import Cell, Table, Value, decimal, gender_cell, share_text

Mask = NDArray[np.bool_]

_LENGTHS = {"1-4": (1, 4), "5-7": (5, 7), "8-10": (8, 10), "11-up": (11, np.inf)}
_FREQUENCIES = {"common": (10, np.inf), "middling": (1, 10), "rare": (0, 1)}
_NO_SUFFIX = "no suffix known"


@dataclass(frozen=True)
class _HeldOut:
    """Columns in the order of the predictions."""

    lengths: NDArray[np.intp]
    formations: NDArray[np.str_]
    alphabetical: NDArray[np.intp]


@cached_on_export
def _held_out(export: Export) -> _HeldOut:
    lengths, formations, nouns = [], [], []
    for entry in map(lexicon_of(export).__getitem__, predictions_of(export).rows.tolist()):
        lengths.append(len(export.language.letters(entry.noun)))
        formations.append(entry.formation or ("suffix" if entry.suffix else _NO_SUFFIX))
        nouns.append(bare_letters(entry.noun))
    order = sorted(range(len(nouns)), key=nouns.__getitem__)
    return _HeldOut(np.array(lengths), np.array(formations), np.argsort(order))


def _filters(export: Export) -> Sequence[Filter]:
    language = export.language
    models = {model: model_title(model) for model in language.models} | {
        "all": "All four are wrong",
        "spelling-only": "Spelling only: both wrong, sound right",
        "sound-only": "Sound only: both wrong, spelling right",
    }
    directions = {
        f"{truth.code}-as-{taken.code}": f"{truth.name} as {taken.name}".capitalize()
        for truth, taken in permutations(language.inventory, 2)
    }
    formations = {name: name.capitalize() for name in np.unique(_held_out(export).formations)}
    anything = {"": "Any"}
    frequencies = {"common": "10+ a million", "middling": "1 to 10", "rare": "Under 1"}
    orders = {"frequency": "Commonest", "strength": "Surest", "noun": "A to Z", "length": "Longest"}
    return [
        *([Filter("model", "Model", models)] if len(language.models) > 1 else []),
        Filter("direction", "Direction", anything | directions),
        Filter("ending", "Ending"),
        *([Filter("formation", "Formation", anything | formations)] if len(formations) > 1 else []),
        Filter("length", "Letters", anything | {n: n.replace("-up", "+") for n in _LENGTHS}),
        Filter("frequency", "Frequency", anything | frequencies),
        Filter("split", "Nouns", {"test": "Test", "validation": "Validation", "both": "Both"}),
        Filter("sort", "Order", orders),
    ]


def _nouns_matching(export: Export, chosen: Mapping[str, str]) -> Mask:
    predictions, held_out = predictions_of(export), _held_out(export)
    mask: Mask = (predictions.is_test == (chosen["split"] == "test")) | (chosen["split"] == "both")
    if chosen["ending"]:
        span = lexicon_of(export).rows_ending_in(read_ending(export, chosen["ending"]))
        mask &= (predictions.rows >= span.start) & (predictions.rows < span.stop)
    if formation := chosen.get("formation"):
        mask &= held_out.formations == formation
    if chosen["length"]:
        shortest, longest = _LENGTHS[chosen["length"]]
        mask &= (held_out.lengths >= shortest) & (held_out.lengths <= longest)
    if chosen["frequency"]:
        low, high = _FREQUENCIES[chosen["frequency"]]
        frequency = columns_of(export).frequency[predictions.rows]
        mask &= (frequency >= low) & (frequency < high)
    return mask


def _find(export: Export, chosen: Mapping[str, str]) -> Mistakes:
    language, predictions = export.language, predictions_of(export)
    choice = chosen.get("model", language.models[0])
    prefix = "" if choice == "all" else choice.removesuffix("only")
    models = [model for model in language.models if model.startswith(prefix)]
    wrong = {m: predictions.predicted[m][0] != predictions.truth for m in language.models}
    others = [wrong[m] for m in language.models if m not in models and choice.endswith("only")]
    taken, strength = predictions.predicted[models[0]][0], predictions.strength[models[0]]

    nouns = _nouns_matching(export, chosen)
    listed = np.all([wrong[model] for model in models] + [~each for each in others], axis=0)
    if chosen["direction"]:
        truth, mistaken_for = map(language.genders.index, chosen["direction"].split("-as-"))
        nouns &= predictions.truth == truth
        listed &= taken == mistaken_for
    listed &= nouns
    right = nouns & ~np.any([wrong[model] for model in models], axis=0)

    held_out = _held_out(export)
    orders: dict[str, NDArray[Any]] = {
        "frequency": -columns_of(export).frequency[predictions.rows],
        "strength": -strength,
        "noun": held_out.alphabetical,
        "length": -held_out.lengths,
    }
    order = orders[chosen["sort"]]
    items = np.flatnonzero(listed)

    def row(item: int) -> Sequence[Value]:
        entry = lexicon_of(export)[int(predictions.rows[item])]
        gender = language.genders[taken[item]]
        return [
            Cell(entry.noun, noun=entry.noun),
            gender_cell(export.language.gender(entry.gender)),
            gender_cell(export.language.gender(gender)),
            _why(export, entry.noun, entry.ipa if reads_sound(models[0]) else "", gender),
            Cell(chance(float(strength[item])), round(float(strength[item]), 3)),
            f"{held_out.formations[item]} -{entry.suffix}".removesuffix(" -"),
            decimal(entry.frequency, 2) if entry.frequency else None,
        ]

    total = int(nouns.sum())
    share = f" ({len(items) / total:.1%})" if total else ""
    return Mistakes(
        f"{len(items):,} wrong of {total:,} nouns{share}",
        ["Noun", "Is", "Taken for", "Why it misleads", "Its lean", "Formation", "Uses a million"],
        items[np.argsort(order[items], kind="stable")].tolist(),
        row,
        [_confusion(export, predictions.truth[listed | right], taken[listed | right])],
    )


def _why(export: Export, noun: str, ipa: str, gender: str) -> Value:
    ending = telling_sounds(export, ipa, gender) if ipa else telling_ending(export, noun, gender)
    name = export.language.gender_names[gender]
    if ending is None:
        return f"No common ending points to {name}"
    fact = f"{share_text(ending.share)} of {ending.total:,} nouns are {name}"
    return (
        f"/-{ending.text}/: {fact}" if ipa else Cell(f"-{ending.text}: {fact}", ending=ending.text)
    )


def _confusion(export: Export, truth: NDArray[np.int8], taken: NDArray[np.int8]) -> Table:
    genders = export.language.genders
    counts = np.zeros((len(genders), len(genders)), int)
    np.add.at(counts, (truth, taken), 1)
    rows = [
        [
            gender_cell(export.language.gender(gender)),
            *(Cell(f"{count:,}", count, shade=count / max(1, sum(row))) for count in row),
        ]
        for gender, row in zip(genders, counts.tolist(), strict=True)
    ]
    return Table(
        "Confusion matrix",
        ["Is", *(f"As {export.language.gender_names[g]}" for g in genders)],
        rows,
    )


LISTING = Listing(
    "network",
    "The network",
    "Nouns that the network never saw in training, and got wrong. Choose one to see its curve.",
    _filters,
    _find,
)
