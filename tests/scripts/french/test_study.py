import shutil

import orjson
import pytest
import typer

from app.exports import Export
from app.studies.french import PAPER_RESULTS, RESULTS, report
from app.studies.french.published import NAMED_ERRORS
from scripts.export import write_part
from scripts.french import study, totals
from scripts.options import Edition, Options


@pytest.fixture(scope="module")
def part(exports):
    """The shipped networks, analysed as if they were the paper's."""
    return study.train(exports["fr"], Options(Edition.paper))


def copy_of(export, models):
    return Export(export.language, shutil.copytree(export.folder, models / "fr"))


def test_the_shipped_totals_are_those_of_the_shipped_networks(exports, part):
    fresh, shipped = orjson.loads(part.files[RESULTS]), exports["fr"].json(RESULTS)
    for key in ("sizes", "accuracy", "agreement", "runs", "shared", "apart"):
        assert fresh[key] == shipped[key]


def test_the_papers_totals_name_only_nouns_that_the_paper_names(exports, part):
    for results in (orjson.loads(part.files[RESULTS]), exports["fr"].json(PAPER_RESULTS)):
        named = {n for it in results["phonemes"] for each in it["examples"].values() for n in each}
        assert named <= NAMED_ERRORS


def test_totals_are_copied_and_nothing_else(exports, part, tmp_path):
    write_part(copy_of(exports["fr"], tmp_path / "paper"), "study", part, "made by a test")
    target = copy_of(exports["fr"], tmp_path / "models")
    totals.main(tmp_path / "paper", tmp_path / "models")
    assert target.read(PAPER_RESULTS) == part.files[RESULTS]
    assert set(target.parts["paper"].files) == {"paper-study.json", "paper-guesser.json"}
    assert report(target).results["editions"] == ["paper", "open"]


def test_the_open_edition_is_not_passed_off_as_the_papers(exports, tmp_path):
    with pytest.raises(typer.BadParameter, match="holds the open edition"):
        totals.main(exports["fr"].folder.parent, tmp_path)
    with pytest.raises(typer.BadParameter, match="cannot be used"):
        totals.main(tmp_path, tmp_path)
