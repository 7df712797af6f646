import pytest

from scripts.data.serbian.hunspell import Speller
from scripts.data.serbian.paradigms import by_rule, from_forms, from_hints
from scripts.data.serbian.yat import ekavian_spellings


@pytest.mark.parametrize(
    ("gender", "animate", "paradigm"),
    [
        ("m", True, "otac oca ocu oca ocem ocu oče "
         "oci otaca ocima oce ocima ocima oci"),
        ("m", False, "rat rata ratu rat ratom ratu rate "
         "ratovi ratova ratovima ratove ratovima ratovima ratovi"),
        ("f", False, "sveska sveske svesci svesku sveskom svesci svesko "
         "sveske svezaka sveskama sveske sveskama sveskama sveske"),
        ("f", False, "borba borbe borbi borbu borbom borbi borbo "
         "borbe borbi borbama borbe borbama borbama borbe"),
        ("f", False, "noć noći noći noć noću noći noći "
         "noći noći noćima noći noćima noćima noći"),
        ("n", False, "ime imena imenu ime imenom imenu ime "
         "imena imena imenima imena imenima imenima imena"),
        ("n", False, "pismo pisma pismu pismo pismom pismu pismo "
         "pisma pisama pismima pisma pismima pismima pisma"),
    ],
)  # fmt: skip
def test_unlabelled_forms_find_their_cells(gender, animate, paradigm):
    cells = tuple(paradigm.split())
    assert from_forms(cells[0], gender, animate, frozenset(cells)) == cells


@pytest.mark.parametrize(
    ("gender", "animate", "paradigm"),
    [
        ("m", False, "lajk lajka lajku lajk lajkom lajku lajku lajkovi lajkova lajkovima lajkove"),
        ("m", True, "ajtijevac ajtijevca ajtijevcu ajtijevca ajtijevcem ajtijevcu ajtijevče "
         "ajtijevci ajtijevaca ajtijevcima ajtijevce"),
        ("m", False, "trening treninga treningu trening treningom treningu treningu "
         "treninzi treninga treninzima treninge"),
        ("f", False, "fleška fleške fleški flešku fleškom fleški fleško fleške fleški fleškama"),
        ("n", False, "ćebe ćebeta ćebetu ćebe ćebetom ćebetu ćebe ćebad ćebadi ćebadima ćebad"),
    ],
)  # fmt: skip
def test_a_genitive_and_a_plural_give_the_rest(gender, animate, paradigm):
    cells = tuple(paradigm.split())
    assert by_rule(cells[0], gender, animate, cells[1], cells[7])[: len(cells)] == cells


def test_forms_of_another_gender_or_an_adjective_fit_no_paradigm():
    assert from_forms("rat", "f", False, frozenset("rat rata ratu ratom rati".split())) is None
    adjective = frozenset("nov nova novu novom novog novih novi".split())
    assert from_forms("nov", "m", False, adjective) is None


@pytest.mark.parametrize(
    ("noun", "gender", "generated", "cell", "expected"),
    [
        ("otac", "m", "otca", 1, "oca"),
        ("vrabac", "m", "vrabca", 1, "vrapca"),
        ("mast", "f", "masti", 4, "mašću"),
        ("ljubav", "f", "ljubavi", 4, "ljubavlju"),
        ("jesen", "f", "jeseni", 4, "jeseni"),
    ],
)
def test_apertiums_regular_faults_are_put_right(noun, gender, generated, cell, expected):
    assert from_hints(noun, gender, [[noun], *[[generated]] * 13])[cell] == expected


def test_the_speller_expands_its_lines():
    speller = Speller("SFX 9 Y 2\nSFX 9 st sti\nSFX 9 st šću\n", ["moćnost/9,19", "da"])
    assert speller.families("nemoćnost") == [{"nemoćnost", "nemoćnosti", "nemoćnošću"}]
    assert (speller.families("da"), speller.families("ne")) == ([{"da"}], [])


@pytest.mark.parametrize(
    "pair", ["mlijeko mleko", "dio deo", "odjeljenje odeljenje", "zvijer zver", "bilješka beleška"]
)
def test_an_ijekavian_spelling_leads_to_its_twin(pair):
    ijekavian, ekavian = pair.split()
    assert ekavian in ekavian_spellings(ijekavian)


@pytest.mark.parametrize("noun", ["premijer", "klijent", "mišljenje", "polje"])
def test_other_spellings_with_je_do_not(noun):
    assert list(ekavian_spellings(noun)) == []
