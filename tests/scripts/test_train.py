import shutil

import pytest

from genus.exports import BrokenExport, Export
from genus.exports.manifest import FORMAT_VERSION
from genus.languages import SERBIAN
from genus.lexicon import Entry, lexicon_of
from genus.locations import MODELS
from genus.networks.curves import curves_of
from scripts import train
from scripts.data.tables import lexicon_part, with_splits
from scripts.export import Part, write_part
from scripts.options import Options


@pytest.fixture
def export(tmp_path):
    shutil.copytree(MODELS / "sr", tmp_path / "sr")
    return Export(SERBIAN, tmp_path / "sr")


def contents(export):
    return {path.name: path.read_bytes() for path in export.folder.iterdir()}


def test_an_interrupted_run_leaves_the_last_export_whole(export, monkeypatch):
    def make(name, export, options):
        if name == "study":
            raise KeyboardInterrupt
        return Part({"networks.json": b"{}"})

    before = contents(export)
    monkeypatch.setattr(train, "_make", make)
    with pytest.raises(KeyboardInterrupt):
        train.train(SERBIAN, export.folder.parent, ["networks", "study"], Options())
    assert contents(export) == before


def test_a_new_lexicon_outdates_the_networks_until_they_are_retrained(export):
    entries = list(lexicon_of(export))[::25]
    export = write_part(export, "lexicon", lexicon_part(entries, []), "a command")
    with pytest.raises(BrokenExport, match="made from another lexicon"):
        export.verify()

    train.train(SERBIAN, export.folder.parent, ["networks"], Options())
    retrained = Export(SERBIAN, export.folder)
    assert list(lexicon_of(retrained)) == entries
    assert retrained.is_sound("networks")
    assert curves_of(retrained, "spelling-backward", [tuple("aciv")])[0].gender == "f"


def test_splits_have_their_sizes_and_survive_a_correction():
    entries = [Entry(f"noun{number}", ("m",)) for number in range(600)]
    split = with_splits([*entries, Entry("both", ("m", "f"))])
    sizes = [sum(e.split == name for e in split) for name in ("train", "validation", "test", "")]
    assert sizes == [432, 108, 60, 1]
    assert len(set(with_splits(entries[1:])) - set(split)) <= 2


@pytest.fixture
def old(released, tmp_path):
    return Export(SERBIAN, shutil.copytree(released / "sr", tmp_path / "sr"))


def test_one_new_part_brings_an_old_folder_up_to_date(old, monkeypatch):
    before = {name: old.read(name) for part in old.own_parts.values() for name in part.files}
    (old.folder / "notes.txt").write_text("mine")
    monkeypatch.setattr(train, "_make", lambda *_: Part({"survey.json": b"{}"}))
    train.train(SERBIAN, old.folder.parent, ["survey"], Options())

    export = Export(SERBIAN, old.folder)
    export.verify()
    assert export.manifest.format == FORMAT_VERSION
    assert contents(export).keys() == {*before, "survey.json", "notes.txt", "manifest.json"}
    assert [name for name in before if export.read(name) != before[name]] == []
    assert export.parts["networks"].settings["spelling-backward"]["hidden"] == 64
    assert lexicon_of(export).words.candidates("pevati")


def test_a_part_that_cannot_be_converted_is_still_reported(old):
    (old.folder / "predictions.npz").write_bytes(b"cut")
    export = write_part(old, "survey", Part({"survey.json": b"{}"}), "a command")
    assert export.is_sound("guesser")
    with pytest.raises(BrokenExport, match=r"predictions\.npz is damaged.*--part networks"):
        export.verify()
