"""The study part of the Serbian export: five runs of each of the three networks, analysed."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from functools import partial

from app.exports import Export
from app.studies.serbian.declension.corpus import corpus_of
from app.studies.serbian.declension.inputs import CONDITIONS
from app.studies.serbian.declension.results import MISTAKES, RESULTS
from scripts.export import Part, to_json
from scripts.options import Options
from scripts.parallel import run_jobs
from scripts.serbian.analyses import Analysis
from scripts.serbian.items import Items, items_of
from scripts.serbian.regimes import Regime, regime_named
from scripts.serbian.training import Run, train_run

RUNS = 5
FIRST_SEED = 1


def run_all(
    items: Items, regime: Regime, runs: int, keys: Collection[str] = CONDITIONS
) -> dict[str, list[Run]]:
    """Every run has a seed of its own, as the tests take runs to be independent."""
    names = {key: [f"{CONDITIONS[key].name} {run + 1}" for run in range(runs)] for key in keys}
    planned = [(name, CONDITIONS[key]) for key in keys for name in names[key]]
    finished = run_jobs(
        {
            name: partial(train_run, items, condition, regime, seed)
            for seed, (name, condition) in enumerate(planned, FIRST_SEED)
        }
    )
    return {key: [finished[name] for name in names[key]] for key in keys}


def study_part(items: Items, runs: Mapping[str, Sequence[Run]], regime: Regime) -> Part:
    """The first run of each condition is the one served."""
    analysis = Analysis(items, runs, regime)
    settings = asdict(regime) | {"runs": len(runs["form"])}
    files = {condition.file: runs[key][0].onnx for key, condition in CONDITIONS.items()}
    files[RESULTS] = to_json({"settings": settings} | analysis.results())
    files[MISTAKES] = to_json(analysis.mistakes())
    return Part(files, settings, FIRST_SEED)


def train(export: Export, options: Options) -> Part:
    regime, items = regime_named(options.preset), items_of(list(corpus_of(export).values()))
    return study_part(items, run_all(items, regime, RUNS), regime)
