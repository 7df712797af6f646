import random
from dataclasses import replace

import numpy as np
import pytest

from genus.explore.errors.listing import read_filters
from genus.explore.errors.network import LISTING
from genus.exports import Export
from genus.languages import Language
from genus.lexicon import Entry, lexicon_of
from genus.lexicon.endings import all_endings
from genus.networks.curves import curves_of, paper_twin
from genus.networks.predictions import NO_PREDICTION, predictions_of
from genus.networks.symbols import model_title, reads_backward, symbols_for
from scripts.data.tables import lexicon_part, with_splits
from scripts.export import write_part
from scripts.networks import export as networks
from scripts.options import Options
from tests.site_map import CODES

LEAD = "spelling-backward"


def trained(language, entries, folder):
    export = write_part(Export(language, folder), "lexicon", lexicon_part(entries), "a test")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(networks, "STUDIED", ())
        patch.setattr(
            networks, "run_jobs", lambda jobs: {k: job(lambda _: None) for k, job in jobs.items()}
        )
        return write_part(export, "networks", networks.train(export, Options()), "a test")


def points_off(export):
    """From the endings of 100 nouns or more: the mean of the largest gap in any gender's share."""
    language, endings = export.language, [it for it in all_endings(export) if it.total >= 100]
    curves = curves_of(export, LEAD, [symbols_for(language, LEAD, it.text) for it in endings])
    gaps = [
        max(abs(curve.p[gender][-1] - count / it.total) for gender, count in it.nouns.items())
        for curve, it in zip(curves, endings, strict=True)
    ]
    assert len(gaps) >= 10
    return 100 * np.mean(gaps)


@pytest.mark.parametrize("lang", CODES)
def test_the_shipped_lead_curve_is_within_3_points_of_the_endings(exports, lang):
    assert points_off(exports[lang]) <= 3


@pytest.mark.parametrize("lang", ["fr", "de", "sr"])
def test_training_brings_the_lead_curve_within_3_points(exports, lang, tmp_path):
    lexicon = lexicon_of(exports[lang])
    drawn = (lexicon[row] for row in random.Random(0).sample(range(len(lexicon)), 7000))
    entries = [Entry(it.noun, (it.gender,), split=it.split) for it in drawn if it.split][:2500]
    entries = [replace(it, split="train") for it in entries[100:]] + entries[:100]
    language = replace(exports[lang].language, models=(LEAD,))
    assert points_off(trained(language, entries, tmp_path / lang)) <= 3


def test_only_french_backward_models_have_a_twin(exports):
    twin = paper_twin(exports["fr"], "sound-backward")
    assert reads_backward(twin) and model_title(twin).startswith("Sound, read backward,")
    assert paper_twin(exports["fr"], "sound-forward") is paper_twin(exports["de"], LEAD) is None
    assert not networks.recipe_for(twin, 20_000).loss_at_every_step
    assert not networks.recipe_for("sound-forward", 20_000).loss_at_every_step


@pytest.fixture(scope="module")
def classes(exports, tmp_path_factory):
    """300 nouns of 20 classes in Greek letters, half of them transcribed, with no frequencies."""
    chance, letters = random.Random(0), "αβγδεζηθικλμνξοπρστυ"
    model = exports["fr"].language.inventory[0]
    language = Language(
        code="xx",
        name="Made up",
        inventory=tuple(
            replace(model, code=f"{n}/x", name=f"class {n}", article="") for n in range(20)
        ),
        sample_nouns=(),
        comparisons=(),
        models=exports["fr"].language.models,
        attributes=("animacy",),
    )
    entries = []
    for number in range(300):
        # The last class has no noun.
        noun = "".join(chance.choices(letters, k=3)) + letters[number % 19]
        gender = f"{number % 19 if number % 5 else chance.randrange(19)}/x"
        attributes = (chance.choice(["animate", "inanimate", ""]),)
        entries.append(Entry(noun, (gender,), ipa=noun * (number % 2), attributes=attributes))
    return trained(language, with_splits(entries), tmp_path_factory.mktemp("models") / "xx")


def test_a_small_language_of_many_classes_is_learnt(classes):
    stored, lexicon = predictions_of(classes), lexicon_of(classes)
    assert np.mean(stored.predicted[LEAD][0] == stored.truth) > 0.5
    silent = [not lexicon[row].ipa for row in stored.rows.tolist()]
    assert (stored.predicted["sound-forward"][0] == NO_PREDICTION).tolist() == silent


def test_its_errors_have_its_own_filters_and_add_up(classes):
    filters = {it.name: it for it in LISTING.filters(classes)}
    assert max(len(it.options or ()) for it in filters.values()) == 21
    assert (
        "frequency" not in filters
        and "Uses a million"
        not in LISTING.find(classes, read_filters(list(filters.values()), {})).columns
    )
    stored, lexicon = predictions_of(classes), lexicon_of(classes)
    held_out = [lexicon[row] for row in stored.rows.tolist()]
    given = {"model": "sound-backward", "split": "both", "by-animacy": "animate"}
    found = LISTING.find(classes, read_filters(list(filters.values()), given))
    nouns = sum(bool(it.ipa) and it.attributes == ("animate",) for it in held_out)
    assert sum(cell.value for row in found.counts[0].rows for cell in row[1:]) == nouns
    assert {row[found.columns.index("animacy")] for row in found.table().rows} == {"animate"}
