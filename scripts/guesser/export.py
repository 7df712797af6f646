"""The `guesser` part: the model, a stored guess for every noun, and its scores."""

import io
from collections.abc import Sequence

import marisa_trie
import msgspec
import numpy as np

from genus.exports import Export
from genus.guesser import GUESSES, WORDS, in_steps
from genus.guesser.model import MODEL, Floats, Model
from genus.guesser.results import RESULTS
from genus.lexicon import lexicon_of
from scripts.export import Part, to_json
from scripts.guesser.baselines import PUBLISHED
from scripts.guesser.evaluation import evaluate
from scripts.guesser.known import FOLDS, Known
from scripts.guesser.linear import recipe_for
from scripts.guesser.training import fit
from scripts.options import Options


def _model_file(model: Model) -> bytes:
    readings, archive = model.known.readings, io.BytesIO()
    np.savez_compressed(
        archive,
        letters=np.array(list(map(ord, model.alphabet.letters)), np.int32),
        # Neighbours share most letters, so their differences compress better.
        readings=np.diff(readings, axis=0, prepend=np.uint8(0)),
        kinds=model.known.kinds,
        cues=model.weights.cues,
        shares=model.weights.shares,
        bias=model.weights.bias,
        surprise=model.trigrams,
        confidence=[model.confidence.trust, model.confidence.odd, *model.confidence.weights],
    )
    return archive.getvalue()


def _stored_files(nouns: Sequence[str], p: Floats) -> dict[str, bytes]:
    words = marisa_trie.Trie([noun.lower() for noun in nouns])
    steps = np.empty((len(words), p.shape[1]), np.uint16)
    steps[[words[noun.lower()] for noun in nouns]] = in_steps(p)
    archive = io.BytesIO()
    np.savez_compressed(archive, steps=steps)
    return {WORDS: words.tobytes(), GUESSES: archive.getvalue()}


def train(export: Export, options: Options) -> Part:
    language, lexicon = export.language, lexicon_of(export)
    entries = list(lexicon)
    trained = fit(Known.of(language, entries, lexicon.words.all()))
    test = [entry for entry in entries if entry.split == "test"]
    results = evaluate(lexicon, trained, test, PUBLISHED.get((language.code, options.edition)))
    it = results.scores["test"]["guesser"]
    print(f"guesser: {it.accuracy:.1%} ({it.low:.1%} to {it.high:.1%}) on test")

    nouns = [entry.noun for entry in entries]
    files = {
        MODEL: _model_file(trained.model),
        RESULTS: to_json(msgspec.to_builtins(results), indent=True),
        **_stored_files(nouns, trained.guess(nouns)),
    }
    settings = recipe_for(results.known)._asdict()
    return Part(files, settings | {"folds": FOLDS}, seed=0)
