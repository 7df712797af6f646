"""How a recipe turns Apertium's forms into entries, on a few made-up forms."""

from dataclasses import dataclass

from scripts.data.apertium import Form
from scripts.data.building import SHIPPED
from scripts.data.recipes import RECIPES
from scripts.data.recipes.nouns import nouns_of, with_clitics
from scripts.data.recipes.recipe import Recipe, read_recipe
from scripts.grammars import with_grammar


def entries(code, lines, misspelt=""):
    """Each line is a lemma, its gender's tag, and its form in each cell."""
    fields = vars(read_recipe(RECIPES[code])) | {"opencorpora": None}
    forms = [
        Form(text, lemma, ("n", gender, *cell.split()), False)
        for lemma, gender, *texts in map(str.split, lines)
        for cell, text in zip(fields["cells"], texts, strict=True)
        if text != "."
    ]

    @dataclass(frozen=True, kw_only=True)
    class Offline(Recipe):
        @property
        def uses(self):
            return {it.text: 1 for it in forms if it.text not in misspelt.split()}

        def well_spelled(self, words):
            return set(words) - set(misspelt.split())

    recipe = Offline(**fields)
    found = list(nouns_of(with_grammar(SHIPPED[code]), recipe, forms, ()))
    return {it.noun: it for it in (with_clitics(recipe, found, ()) if recipe.clitic else found)}


def test_a_feminine_is_its_own_noun_but_a_feminine_plural_is_not():
    lines = [
        "zio m zio zii",
        "zio f zia zie",
        "uovo m uovo .",
        "uovo f . uova",
        "ospite mf ospite ospiti",
    ]
    found = {noun: (it.genders, it.plurals) for noun, it in entries("it", lines).items()}
    assert found == {
        "zio": (("m",), ("zii",)),
        "zia": (("f",), ("zie",)),
        "uovo": (("m",), ("uova",)),
        "ospite": (("m", "f"), ("ospiti",)),
    }


def test_a_noun_that_only_apertium_knows_is_left_out():
    lines = ["folclore m folclore folclores", "floclore m floclore floclores"]
    assert list(entries("es", lines, "floclore floclores")) == ["folclore"]


def test_a_compound_with_invented_forms_declines_like_its_last_part():
    lines = [
        "liv nt liv livet liv liven",
        "stadsliv ut stadsliv stadsliven stadsliver stadsliverna",
    ]
    entry = entries("sv", lines, "stadsliver stadsliverna")["stadsliv"]
    assert (entry.genders, entry.paradigm[1]) == (("n",), "stadslivet")


def test_a_plural_that_is_attested_only_as_a_singular_is_dropped():
    entry = entries("sv", ["skötsel ut skötsel skötseln skötseln skötselna"], "skötselna")[
        "skötsel"
    ]
    assert (entry.plurals, entry.paradigm) == ((), ("skötsel", "skötseln", "", ""))
    assert entry.forms == ("skötsels", "skötselns")
