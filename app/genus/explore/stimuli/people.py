"""How well each model foretells the genders that people chose."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from genus.explore.stimuli.settings import gender_named, generator
from genus.explore.strings import Columns, readable, sequences_of
from genus.exports import Export
from genus.guesser import guess
from genus.lexicon import lexicon_of
from genus.lexicon.endings import ending_of
from genus.networks.curves import network_of
from genus.networks.symbols import reads_sound
from genus.networks.transcription import transcribe
from genus.refusals import BadInput
from genus.sheets import rule_for, sheet_of

_RESAMPLES = 1_000
_MEASURES = ("agreement", "correlation", "log_likelihood")

Floats = NDArray[np.float64]


def _by_sheet(export: Export, nouns: Sequence[str], size: str) -> tuple[Floats, list[int]]:
    """A rule is as sure as it is right on the dictionary, by Laplace's rule of succession."""
    genders, steps = export.language.genders, sheet_of(export, size).facts.steps
    rules = [rule_for(export, noun, size) for noun in nouns]
    said, p = [genders.index(it.gender) for it in rules], np.empty((len(nouns), len(genders)))
    for row, rule, gender in zip(p, rules, said, strict=True):
        step = steps.get(rule.step)
        right = (step.reliability * step.nouns + 1) / (step.nouns + 2) if step else 0.5
        row[:], row[gender] = (1 - right) / (len(genders) - 1), right
    return p, said


def _by_models(export: Export, nouns: Sequence[str], ipas: Sequence[str]) -> dict[str, Floats]:
    """(item, gender) for each, after the baseline that knows only the dictionary's shares."""
    language, lexicon, everything = export.language, lexicon_of(export), ending_of(export, "")
    shares = np.array(list(everything.nouns.values())) / everything.total
    found = {
        "commonest gender": np.tile(shares, (len(nouns), 1)),
        "guesser": np.array([list(p.values()) for p in guess(export, nouns)]),
    }
    if language.voice and not ipas:
        ipas = [
            ((it := lexicon.get(noun)) and it.ipa) or transcribe(export, noun) for noun in nouns
        ]
    for model in language.models:
        sequences = sequences_of(export, model, ipas if reads_sound(model) else nouns)
        steps = network_of(export, model).probabilities(sequences)
        found[model] = np.array([p[-1] for p in steps], float)
    return found


def _scores(counts: Floats, weights: Floats, p: Floats, said: NDArray[np.intp]) -> Floats:
    """(measure, model), from `counts` (item, gender), `weights` (item) and `p` (model, …)."""
    answers = counts.sum(1, keepdims=True)
    weights, weighed = weights * (answers[:, 0] > 0), counts * weights[:, None]
    # Each gender is centred by itself, or the mere commonness of one would count as agreement.
    sides = np.concatenate([[counts / answers.clip(1)], p])
    sides = sides - sides[:, :1]
    sides -= (weights @ sides / weights.sum())[:, None]
    products, squares = ((sides * other).sum(2) @ weights for other in (sides[0], sides))
    return np.array([
        weighed[np.arange(len(counts)), said].sum(1) / weighed.sum(),
        products[1:] / np.sqrt(squares[0] * squares[1:]),
        (weighed * np.log(p)).sum((1, 2)) / weighed.sum(),
    ])  # fmt: skip


def agreement(
    export: Export,
    items: Sequence[object],
    choices: Sequence[object],
    participants: Sequence[object],
    ipas: Sequence[object],
    size: str,
    seed: int,
) -> Columns:
    """Each sequence has a value for each answer; the last two may be empty."""
    language, random, genders = export.language, generator(seed), export.language.genders
    if not items:
        raise BadInput("There are no answers to score.")
    nouns, first, item = np.unique(readable(export, items), return_index=True, return_inverse=True)
    chosen = {each: genders.index(gender_named(language, each)) for each in set(choices)}
    cell = item * len(genders) + [chosen[each] for each in choices]
    people, person = np.unique(
        list(map(str, participants or [""] * len(item))), return_inverse=True
    )
    sounds = readable(export, [ipas[at] for at in first], sound=True) if ipas else ()
    found = _by_models(export, nouns.tolist(), sounds)
    said = [each.argmax(1) for each in found.values()]
    found["cheat sheet"], by_rule = _by_sheet(export, nouns.tolist(), size)
    p, answers = np.array(list(found.values())), np.array([*said, by_rule])

    def scored(by_item: Floats, by_person: Floats) -> Floats:
        counts = np.bincount(cell, by_person[person], p[0].size).reshape(p[0].shape)
        return _scores(counts.astype(float), by_item, p, answers)

    def resampled(count: int) -> Floats:
        return np.bincount(random.integers(count, size=count), minlength=count).astype(float)

    # What does not vary has no correlation.
    with np.errstate(invalid="ignore", divide="ignore"):
        whole = scored(np.ones(len(nouns)), np.ones(len(people)))
        draws = [scored(resampled(len(nouns)), resampled(len(people))) for _ in range(_RESAMPLES)]
    bounds = np.ma.masked_invalid(draws)
    columns = {"model": np.array(list(found)), "answers": np.full(len(found), len(item))}
    for place, name in enumerate(_MEASURES):
        ranges = [
            np.quantile(each.compressed(), (0.025, 0.975)) if each.count() else (np.nan, np.nan)
            for each in bounds[:, place].T
        ]
        low, high = np.array(ranges).T
        columns |= {name: whole[place], f"{name}_low": low, f"{name}_high": high}
    return columns
