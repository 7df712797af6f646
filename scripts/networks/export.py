"""The `networks` part: each model as ONNX, its held-out predictions and its scores."""

import io
from collections import Counter
from dataclasses import asdict
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from app.exports import Export
from app.lexicon import lexicon_of
from app.networks.curves import NETWORKS
from app.networks.predictions import PREDICTIONS
from scripts.export import Part, to_json
from scripts.intervals import score
from scripts.networks.lstm import Recipe, to_onnx
from scripts.networks.training import Words, encode, fit, predict, vocabulary_of
from scripts.options import Options
from scripts.parallel import Report, run_jobs

SEED = 0
# French follows its study. No study binds the others, so their curves are trained to be read.
RECIPES = {"fr": Recipe(), "de": Recipe(hidden=128, loss_at_every_step=True)}
DEFAULT_RECIPE = Recipe(loss_at_every_step=True)


def _run(
    training: Words, held_out: Words, symbols: int, recipe: Recipe, run: int, report: Report
) -> tuple[bytes, NDArray[np.float32]]:
    network = fit(training, symbols, recipe, SEED + run, report)
    return to_onnx(network) if run == 0 else b"", predict(network, held_out)


def train(export: Export, options: Options) -> Part:
    language, entries = export.language, list(lexicon_of(export))
    recipe = RECIPES.get(language.code, DEFAULT_RECIPE)
    training = [entry for entry in entries if entry.split == "train"]
    rows = [row for row, entry in enumerate(entries) if entry.split in ("validation", "test")]
    held_out = [entries[row] for row in rows]
    truth = np.array([language.genders.index(entry.gender) for entry in held_out], np.int8)
    is_test = np.array([entry.split == "test" for entry in held_out])

    vocabularies = {model: vocabulary_of(language, model, training) for model in language.models}
    jobs = {}
    for model, vocabulary in vocabularies.items():
        words = [encode(language, model, vocabulary, each) for each in (training, held_out)]
        for run in range(options.runs):
            jobs[f"{model}, run {run + 1}"] = partial(
                _run, words[0], words[1], len(vocabulary), recipe, run
            )
    finished = run_jobs(jobs)

    files: dict[str, bytes] = {}
    arrays: dict[str, Any] = {"rows": np.array(rows, np.int32), "is_test": is_test, "truth": truth}
    scores = {}
    for model in language.models:
        runs = [finished[f"{model}, run {run + 1}"] for run in range(options.runs)]
        files[f"{model}.onnx"], served = runs[0]
        arrays[f"predicted {model}"] = np.array([p.argmax(1) for _, p in runs], np.int8)
        arrays[f"strength {model}"] = served.max(1).astype(np.float16)
        right = served.argmax(1) == truth
        scores[model] = {
            split: score(int(right[chosen].sum()), int(chosen.sum()))
            for split, chosen in (("validation", ~is_test), ("test", is_test))
        }
        print("{}: {accuracy:.1%} ({low:.1%} to {high:.1%}) on test".format(
            model, **scores[model]["test"]
        ))  # fmt: skip

    archive = io.BytesIO()
    np.savez_compressed(archive, **arrays)
    results = {
        "symbols": {model: vocabulary.symbols for model, vocabulary in vocabularies.items()},
        "sizes": Counter(entry.split for entry in entries if entry.split),
        "scores": scores,
    }
    files |= {PREDICTIONS: archive.getvalue(), NETWORKS: to_json(results, indent=True)}
    return Part(files, {**asdict(recipe), "runs": options.runs}, SEED)
