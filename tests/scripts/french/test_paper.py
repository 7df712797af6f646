"""The published figures that do not depend on training."""

import pytest

from scripts.data.french.paper import paper_entries
from scripts.data.french.sources import ECHANTINOM, FLEXIQUE
from scripts.french import errors, performance, study, time_course
from scripts.french.nouns import noun_table
from scripts.options import Edition

pytestmark = pytest.mark.skipif(
    not (FLEXIQUE.local() and ECHANTINOM.local()), reason="GENUS_DATA lacks the paper's two files"
)


@pytest.fixture(scope="module")
def entries():
    return paper_entries({})


@pytest.fixture(scope="module")
def nouns(entries):
    return noun_table(entries)


@pytest.fixture(scope="module")
def suffixes(nouns):
    return time_course.suffixes(nouns[nouns.split == "test"].drop_duplicates("noun"), "spelling")


def test_table_1():
    found = study.datasets(None, Edition.paper).values()
    assert [it.total + it.both for it in found] == [31005, 5000]


def test_table_2(nouns):
    sizes = performance.sizes(nouns)
    assert [genders.total for genders in sizes.values()] == [19904, 4976, 4532]
    assert (sizes["test"].f, sizes["test"].m) == (1659, 2873)
    assert sizes["train"].f + sizes["validation"].f == 8452 + 2109


def test_table_3_shares_of_the_test_set(nouns):
    shares = nouns.formation[nouns.split == "test"].value_counts(normalize=True).round(3)
    assert (shares["simplex"], shares["suffix"]) == (0.429, 0.375)


def test_table_7(suffixes):
    found = {
        term: (round(it.value, 4), round(it.error, 3)) for term, it in suffixes.coefficients.items()
    }
    assert found == {
        "intercept": (-0.2190, 0.040),
        "entropy": (-0.3863, 0.038),
        "frequency": (1.5730, 0.052),
        "interaction": (-0.2644, 0.065),
    }


def test_figure_10_counts(suffixes):
    counts = {it.fewest: it.nouns for it in suffixes.histograms}
    assert counts == {1: 4428, 5: 1979, 10: 1403}
    assert suffixes.alone == 1347


def test_the_written_and_heard_endings(entries):
    found = errors.contrasts(entries)
    shares = [each.feminine for it in found for each in (it.spelling, it.sound)]
    assert [round(share, 2) for share in shares[:3]] == [0.94, 0.84, 0.93]
    # The paper has 50.2% for /e/, which its data do not quite give.
    assert round(shares[3], 3) == 0.491
