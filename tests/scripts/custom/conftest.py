import gzip

import pytest

from genus.lexicon.entry import from_row
from genus.lexicon.store import ROWS
from scripts import custom
from tests.custom_languages import write


@pytest.fixture
def build(tmp_path):
    """Rows, or a treebank's sentences -> the language, its entries, and what the command says."""

    def built(rows, file="nouns.csv", code="xx", **options):
        path, said = write(tmp_path / file, rows), []
        request = custom.Request(path, code, "Made-up", tmp_path / "out", **options)
        language, part = custom.build(request, said.append)
        entries = map(from_row, gzip.decompress(part.files[ROWS]).decode().splitlines()[1:])
        return language, list(entries), " ".join(said)

    return built
