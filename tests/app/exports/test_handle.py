import gc
import shutil
import weakref

import pytest

from genus.exports import BrokenExport, open_exports
from genus.lexicon import lexicon_of
from genus.locations import MODELS


@pytest.fixture
def copied(tmp_path):
    shutil.copytree(MODELS / "sr", tmp_path / "sr")
    return tmp_path


def test_the_shipped_exports_are_whole_and_small(exports):
    for export in exports.values():
        export.verify()
        listed = {file for part in export.parts.values() for file in part.files}
        assert {path.name for path in export.folder.iterdir()} == listed | {"manifest.json"}
    assert sum(path.stat().st_size for path in MODELS.rglob("*")) < 60e6


def test_a_folder_replaces_only_its_own_language(copied):
    exports = open_exports(copied)
    assert (exports["sr"].folder, exports["de"].folder) == (copied / "sr", MODELS / "de")
    assert open_exports(copied / "sr")["sr"].folder == copied / "sr"
    with pytest.raises(BrokenExport, match="holds no language folder"):
        open_exports(copied / "elsewhere")


@pytest.mark.parametrize(
    ("file", "content", "command"),
    [
        ("spelling-backward.onnx", b"cut", "scripts.train serbian --part networks"),
        ("lexicon.tsv.gz", None, "scripts.data sr"),
        ("manifest.json", b"{", "scripts.train serbian"),
        ("manifest.json", b'{"format": 1, "parts": {"lexicon": 3}}', "scripts.train serbian"),
        ("manifest.json", b'{"format": 4, "parts": []}', "has format 4.*upgrade Genus"),
    ],
)
def test_damage_names_the_command_that_mends_it(copied, file, content, command):
    path = copied / "sr" / file
    path.write_bytes(content) if content else path.unlink()
    with pytest.raises(BrokenExport, match=command):
        open_exports(copied)["sr"].verify()


def test_what_was_loaded_goes_with_its_export():
    export = open_exports()["sr"]
    assert lexicon_of(export) is lexicon_of(export)
    loaded = weakref.ref(lexicon_of(export))
    del export
    gc.collect()
    assert loaded() is None
