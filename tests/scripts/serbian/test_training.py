from dataclasses import replace

import numpy as np
import pytest
import torch

from app.exports import Export
from app.networks.inference import open_session
from app.studies.serbian import report
from app.studies.serbian.declension.corpus import corpus_of
from app.studies.serbian.declension.inputs import CONDITIONS
from app.studies.serbian.declension.phonology import encode
from app.studies.serbian.declension.results import mistakes_of
from scripts.export import copy_parts, write_part
from scripts.serbian.analyses import Analysis
from scripts.serbian.items import items_of
from scripts.serbian.network import ProductionNet, error
from scripts.serbian.regimes import PAPER, SHIPPED, regime_named
from scripts.serbian.study import study_part
from scripts.serbian.training import Run, train_run


@pytest.fixture(scope="module", autouse=True)
def one_thread():
    torch.set_num_threads(1)


@pytest.fixture(scope="module")
def corpus(exports):
    return corpus_of(exports["sr"])


def few(corpus, *nouns):
    return items_of([replace(corpus[noun], unit=unit) for unit, noun in enumerate(nouns)])


def test_only_attested_forms_outside_the_test_are_ever_drawn(corpus):
    for validating, size in ((False, 60), (True, 120)):
        items = items_of(list(corpus.values()), validating)
        statuses = np.array([lemma.status(cell) for lemma, cell in items.forms])
        assert set(statuses[items.chances() > 0]) == {"trained"}
        assert set(statuses[items.tested]) == {"trained" if validating else "withheld"}
        assert (items.tested.sum(), items.chances()[items.tested].sum()) == (size, 0)


def test_errors_within_the_radius_count_as_none():
    outputs = torch.tensor([0.95, 0.05, 0.8, 0.3], requires_grad=True)
    loss = error(outputs.logit(), torch.tensor([1.0, -1, 1, -1]), 0.1)
    loss.backward()
    assert loss.item() == pytest.approx(np.log(0.9 / 0.8) + np.log(0.9 / 0.7), abs=1e-5)
    assert outputs.grad.sign().tolist() == [0, 0, -1, 1]


@pytest.mark.parametrize("regime", [SHIPPED, PAPER])
def test_onnx_is_torch(corpus, regime):
    items, condition = few(corpus, "krava", "medved"), CONDITIONS["gender"]
    network = ProductionNet(2, len(condition.units), regime)
    inputs = {"lemma": items.lemma_units(), "units": items.other_units(condition)}
    (served,) = open_session(network.to_onnx()).run(None, inputs)
    expected = network.eval()(*map(torch.from_numpy, inputs.values())).detach().numpy()
    assert served.shape == (28, 7, 5, 16)
    np.testing.assert_allclose(served, expected, atol=1e-5)


def test_dropping_finished_words_changes_nothing_for_the_others():
    network = ProductionNet(3, 9, PAPER)
    inputs = torch.arange(3), torch.rand(3, 9)
    whole, packed = network.logits(*inputs, [3, 3]), network.logits(*inputs, [3, 1])
    assert [len(step) for step in packed] == [3, 3, 1, 1]
    torch.testing.assert_close(packed[-1], whole[-1][:1])


def test_the_shipped_regime_learns_and_a_seed_repeats(corpus):
    items = few(corpus, "krava", "medved", "selo")
    regime = replace(SHIPPED, trials=12_000, batch=32, checkpoints=2)
    first, again = (train_run(items, CONDITIONS["form"], regime, 1) for _ in range(2))
    assert first.right(items)[-1, items.trained].all()
    assert first.onnx == again.onnx


def test_the_papers_regime_learns(corpus):
    items = few(corpus, "selo")
    run = train_run(items, CONDITIONS["form"], replace(PAPER, trials=900, checkpoints=3), 1)
    assert run.errors[-1] < run.errors[0] / 2
    assert run.right(items)[-1].any()


def test_presets():
    assert (regime_named(None), regime_named("paper")) == (SHIPPED, PAPER)
    assert {PAPER.rate_at(done) for done in (0.001, 0.5, 1)} == {0.005}
    with pytest.raises(SystemExit, match="no preset fast"):
        regime_named("fast")


def test_planted_errors_are_found_and_reach_the_report(corpus, exports, tmp_path):
    items, regime = items_of(list(corpus.values())), replace(PAPER, checkpoints=3)
    said = np.stack([items.phonemes * 0, items.phonemes, items.phonemes]).astype(np.int8)
    for noun, cell, wrong in (("plemić", 0, "plemic"), ("medved", 0, "nedved"), ("lav", 1, "lave")):
        said[1:, items.forms.index((corpus[noun], cell))] = encode(wrong)
    runs = {key: [Run(b"", said, [])] * 2 for key in CONDITIONS}
    results = Analysis(items, runs, regime).results()
    assert results["checkpoint"] == 1
    assert results["last_phoneme"]["form"] == {"errors": 6, "nominative": 4, "last": 2}

    export = copy_parts(exports["sr"], ["lexicon"], Export(exports["sr"].language, tmp_path / "sr"))
    export = write_part(export, "study", study_part(items, runs, regime), "")
    assert {it.said for it in mistakes_of(export)["trained"]} == {"plemic", "nedved", "lave"}
    study = report(export)
    assert len(study.tables["still-wrong"].rows) == 9
    assert study.tables["regime"].rows == []
