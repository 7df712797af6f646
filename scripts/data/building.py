"""A shipped language's lexicon is built from its recipe, or else by a package of its own."""

import importlib

from genus.languages import LANGUAGES, Language
from scripts.data import recipes
from scripts.data.recipes.recipe import read_recipe
from scripts.export import Part
from scripts.options import Edition

SHIPPED = LANGUAGES | {
    code: Language.described(read_recipe(path).language) for code, path in recipes.RECIPES.items()
}


def lexicon_from_sources(language: Language, edition: Edition = Edition.open) -> Part:
    if language.code in recipes.RECIPES:
        return recipes.build(language)
    package = importlib.import_module(f"scripts.data.{language.slug}")
    part: Part = package.build_paper() if edition == Edition.paper else package.build()
    return part
