"""The tagger as a part of an export."""

from dataclasses import asdict

import torch

from genus.analysis.tagger import NETWORK, TAGGER
from genus.exports import Export
from scripts.data import treebanks
from scripts.data.learners import LEARNERS
from scripts.data.recipes import RECIPES
from scripts.export import Part, to_json
from scripts.options import Options
from scripts.tagger.network import Recipe, to_onnx
from scripts.tagger.training import Trainer

# For the languages of a recipe, which have less text to learn from.
_QUICK = Recipe(embedding=48, hidden=64, words=8_000_000, titles_as_nouns=True)


def fit(export: Export, recipe: Recipe, seed: int) -> Part:
    torch.set_num_threads(1)
    code, trainer = export.language.code, Trainer(export, recipe, seed)
    sources = [*treebanks.TRAINING[code], *LEARNERS.get(code, ())[:1]]
    return Part(
        {NETWORK: to_onnx(trainer.train()), TAGGER: to_json(trainer.counts)},
        settings=asdict(recipe),
        seed=seed,
        sources=list({source.name: source.record() for source in sources}.values()),
        from_lexicon=False,
    )


def train(export: Export, options: Options) -> Part:
    return fit(export, _QUICK if export.language.code in RECIPES else Recipe(), 0)
