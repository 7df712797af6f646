"""Training on a small lexicon, above all to show that no gender leaks into its own guess."""

import random
from dataclasses import replace

import pytest

from genus.exports import Export
from genus.guesser import guess
from genus.guesser.model import MODEL
from genus.guesser.results import RESULTS
from genus.languages import SERBIAN
from genus.lexicon import lexicon_of
from scripts.data.tables import lexicon_part
from scripts.export import write_part
from scripts.guesser import export, training
from scripts.guesser.calibration import UNFITTED
from scripts.options import Options

OTHER = {"m": ("f",), "f": ("n",), "n": ("m",)}


@pytest.fixture(scope="module")
def entries(exports):
    lexicon = lexicon_of(exports["sr"])
    entries = (lexicon[row] for row in range(0, len(lexicon), 60))
    return list({it.noun.lower(): replace(it, flags=()) for it in entries if it.split}.values())


@pytest.fixture
def trained(tmp_path_factory):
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
    # Half the test nouns are now unlisted, so this also compares the stored model with its guesses.
    nouns = [entry.noun for entry in entries]
    assert guess(second, nouns) == [pytest.approx(p, abs=3e-4) for p in guess(first, nouns)]
    assert first.json(RESULTS)["scores"]["test"]["guesser"]["accuracy"] > 0.85
    assert second.json(RESULTS)["scores"]["test"]["guesser"]["accuracy"] < 0.15


def test_a_training_nouns_gender_moves_other_guesses_but_not_its_own(entries, trained, monkeypatch):
    # Confidence is the only thing fitted on all the folds at once.
    monkeypatch.setattr(training, "fit_confidence", lambda *_: UNFITTED)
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


def test_new_words_that_break_the_patterns_lower_the_confidence_of_unlisted_words(entries, trained):
    draw = random.Random(0)
    loans = [replace(e, genders=(draw.choice("mfn"),)) for e in entries[::3] if e.split != "test"]
    rest = [entry for entry in entries if entry.noun not in {loan.noun for loan in loans}]
    plain, marked = (
        trained(rest + [replace(loan, flags=flags) for loan in loans])
        for flags in ((), ("recent",))
    )
    unlisted = [f"pre{entry.noun}" for entry in rest]
    before, after = (sum(max(p.values()) for p in guess(it, unlisted)) for it in (plain, marked))
    assert after < 0.95 * before
    assert guess(plain, [rest[0].noun]) == guess(marked, [rest[0].noun])
    assert marked.json(RESULTS)["scores"]["recent"]["guesser"]["high"] < 0.5
