"""Training on a small lexicon, above all to show that no gender leaks into its own guess."""

import random
from dataclasses import replace

import numpy as np
import pytest

from app.exports import Export
from app.guesser import RESULTS, guess
from app.guesser.model import MODEL
from app.languages import SERBIAN
from app.lexicon import lexicon_of
from scripts.data.tables import lexicon_part
from scripts.export import write_part
from scripts.guesser import ensemble, export
from scripts.guesser.network import Recipe
from scripts.options import Options

OTHER = {"m": ("f",), "f": ("n",), "n": ("m",)}


@pytest.fixture(scope="module")
def entries(exports):
    lexicon = lexicon_of(exports["sr"])
    return [entry for row in range(0, len(lexicon), 60) if (entry := lexicon[row]).split]


@pytest.fixture
def trained(tmp_path_factory, monkeypatch):
    def in_this_process(jobs):
        return {name: job(lambda done: None) for name, job in jobs.items()}

    monkeypatch.setattr(export, "run_jobs", in_this_process)
    monkeypatch.setattr(export, "Recipe", lambda: Recipe(batch=32, most_steps=25))

    def train(entries):
        folder = Export(SERBIAN, tmp_path_factory.mktemp("models") / "sr")
        folder = write_part(folder, "lexicon", lexicon_part(entries, []), "a command")
        return write_part(folder, "guesser", export.train(folder, Options()), "a command")

    return train


def test_test_nouns_leave_no_trace(entries, trained):
    test = [entry for entry in entries if entry.split == "test"]
    rest = [entry for entry in entries if entry.split != "test"]
    changed = [replace(e, genders=OTHER[e.gender], frequency=9, ipa="a") for e in test[::2]]
    first, second = trained(entries), trained(rest + changed)

    assert first.read(MODEL) == second.read(MODEL)
    # Half the test nouns are now unlisted, so this also compares the served model with torch's.
    nouns = [entry.noun for entry in entries]
    assert guess(second, nouns) == [pytest.approx(p, abs=3e-4) for p in guess(first, nouns)]
    assert first.json(RESULTS)["scores"]["test"]["guesser"]["accuracy"] > 0.85
    assert second.json(RESULTS)["scores"]["test"]["guesser"]["accuracy"] < 0.15


def test_a_training_nouns_gender_moves_other_guesses_but_not_its_own(entries, trained, monkeypatch):
    # These two numbers are the only thing fitted on all the folds at once.
    monkeypatch.setattr(ensemble, "blend_weights", lambda *_: np.array([0.5, 0.25]))
    flipped = next(e for e in entries if e.split == "train" and e.noun.endswith("ost"))
    others = [entry for entry in entries if entry != flipped]
    first = trained(entries)
    second = trained([replace(flipped, genders=OTHER[flipped.gender]), *others])

    assert guess(first, [flipped.noun]) == guess(second, [flipped.noun])
    alike = [entry.noun for entry in others if entry.noun.endswith("ost")]
    assert guess(first, alike) != guess(second, alike)


def test_genders_dealt_at_random_cannot_be_guessed(entries, trained):
    draw = random.Random(0)
    noise = trained([replace(entry, genders=(draw.choice("mfn"),)) for entry in entries])
    score = noise.json(RESULTS)["scores"]["out of fold"]["guesser"]
    assert score["low"] < 1 / 3 < score["high"]
