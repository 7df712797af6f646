"""The `guesser` part: the model, a stored guess for every noun, and its scores."""

import gzip
import io
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial

import marisa_trie
import numpy as np
from numpy.typing import NDArray

from app.exports import Export
from app.guesser import RESULTS
from app.guesser.model import MODEL
from app.guesser.stored import GUESSES, NOT_KNOWN, WORDS, in_steps
from app.lexicon import lexicon_of
from scripts.export import Part, to_json
from scripts.guesser.baselines import PUBLISHED
from scripts.guesser.ensemble import Ensemble
from scripts.guesser.evaluation import evaluate
from scripts.guesser.families import Families
from scripts.guesser.folds import FOLDS, FREEDOM, LEAST_USES, Known, among, fit
from scripts.guesser.network import Recipe
from scripts.options import Options
from scripts.parallel import run_jobs

SEED = 0


def _stored_files(known: Known, nouns: Sequence[str], p: NDArray[np.float64]) -> dict[str, bytes]:
    words = marisa_trie.Trie([noun.lower() for noun in nouns])
    steps = np.empty((len(words), p.shape[1]), np.uint16)
    steps[[words[noun.lower()] for noun in nouns]] = in_steps(p)
    genders = np.full(len(words), NOT_KNOWN, np.int8)
    genders[[words[noun.lower()] for noun in known.nouns]] = known.kin.genders
    archive = io.BytesIO()
    np.savez_compressed(archive, steps=steps, genders=genders)
    return {WORDS: words.tobytes(), GUESSES: archive.getvalue()}


def train(export: Export, options: Options) -> Part:
    language, lexicon, recipe = export.language, lexicon_of(export), Recipe()
    entries = list(lexicon)
    known = Known.of(language, entries)
    families = Families(lexicon, known) if language.last_part_decides else None

    hidden = {f"guesser, fold {fold + 1}": known.folds == fold for fold in range(FOLDS)}
    if families:
        hidden["guesser, without some heads"] = families.hidden
    jobs = {
        name: partial(fit, among(known.kin, ~rows), recipe, seed)
        for seed, (name, rows) in enumerate(hidden.items(), SEED)
    }
    fitted = list(run_jobs(jobs).values())

    ensemble = Ensemble(known, fitted[:FOLDS])
    nouns = [entry.noun for entry in entries]
    p = ensemble.guess(nouns)
    results = evaluate(known, entries, p, families)
    if families:
        results["scores"]["hidden heads"] = families.scores(fitted[FOLDS], ensemble.weights)
    results["published"] = PUBLISHED.get((language.code, options.edition))
    summary = "guesser: {accuracy:.1%} ({low:.1%} to {high:.1%}) on test"
    print(summary.format(**results["scores"]["test"]["guesser"]))

    files = {
        MODEL: gzip.compress(ensemble.to_onnx(), mtime=0),
        RESULTS: to_json(results, indent=True),
        **_stored_files(known, nouns, p),
    }
    linear = {"freedom": FREEDOM, "least_uses": LEAST_USES}
    blend = {"folds": FOLDS, "blend": ensemble.weights.tolist()}
    return Part(files, asdict(recipe) | linear | blend, SEED)
