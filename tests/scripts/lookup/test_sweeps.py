"""The commonest nouns, through the box, a list and a text."""

import pytest

from scripts.lookup import sweeps
from tests.site_map import CODES

# Right as vocatives of ram and jela. The box says so, but leads with the commoner rame and jelo.
VOCATIVES = ("tvoj rame", "svoja jelo")


@pytest.mark.parametrize("lang", CODES)
def test_the_three_callers_read_each_form_alike_and_rightly(exports, lang):
    most, fewest = (5000, 1000) if exports[lang].language.has_study else (1500, 200)
    for name, results in sweeps.all_sweeps(exports[lang], quick=True, most=most):
        faults = [each for each in results if each and not each.startswith(VOCATIVES)]
        allowed = len(results) // 100 if name.startswith("Wrong phrases") else 0
        assert len(results) > fewest, name
        assert len(faults) <= allowed, (name, faults[:20])


def test_a_sweep_sees_a_fault(exports):
    german = exports["de"]
    (house, *_), texts = (
        (it for it in sweeps.forms(german) if it.text == "Haus"),
        ["das Haus", "die Haus"],
    )
    assert sweeps.denied(german, [house, house._replace(text="Maus")]) == ["", "Maus -> not Haus"]
    for read in (sweeps.in_box, sweeps.in_list, sweeps.in_text):
        assert read(german, texts) == [("Haus", False), ("Haus", True)]
