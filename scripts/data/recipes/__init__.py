"""A lexicon from a recipe and its label tables, the same way for every language.

A language's folder here holds `recipe.toml` and these tables, in the notation of corrections.py:

    nouns.tsv        nouns that Apertium lacks, has wrongly, or pools though they are several
    meanings.tsv     what the commonest nouns mean
    frequencies.tsv  nouns that the counts of their spellings misjudge
    words.tsv        words of other classes, with the columns class, lemma, tag and action
"""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from genus.languages import Language
from genus.lexicon.words import Word
from scripts.data.apertium import Form
from scripts.data.corrections import corrected, read_table
from scripts.data.parts import SHORTEST_STEM, counted_parts, splitter_files
from scripts.data.recipes.nouns import nouns_of, with_clitics
from scripts.data.recipes.recipe import read_recipe
from scripts.data.recipes.uses import counted
from scripts.data.recipes.words import words_of
from scripts.data.shares import with_estimates
from scripts.data.tables import lexicon_part, opened, with_splits
from scripts.export import Part
from scripts.grammars import with_grammar

RECIPES = {it.parent.name: it for it in sorted(Path(__file__).parent.glob("*/recipe.toml"))}


def _first_parts(forms: Iterable[Form], words: Iterable[Word]) -> set[str]:
    """Apertium has a noun's own, with its link: arbets-, gatu-."""
    found = {form.text.removesuffix("-") for form in forms if "cmp" in form.tags}
    found |= {word.form for word in words if word.tag in ("base", "adverb", "preposition")}
    return {it.lower() for it in found if it.isalpha() and len(it) >= SHORTEST_STEM}


def build(language: Language) -> Part:
    language = with_grammar(language)
    folder, recipe = RECIPES[language.code].parent, read_recipe(RECIPES[language.code])
    # Most are verbs with pronouns that nobody has joined to them.
    forms = [
        form
        for form in recipe.forms()
        if form.tags[0] in ("n", "adj")
        or form.text == form.lemma
        or form.text.lower() in recipe.uses
    ]
    words = words_of(language.grammar, recipe, forms, folder / "words.tsv")
    other_words = {word.form for word in words}
    nouns = list(nouns_of(language, recipe, forms, other_words))
    nouns = corrected(nouns, folder / "nouns.tsv", folder / "meanings.tsv")
    estimated = {row["noun"] for row in read_table(folder / "frequencies.tsv")}
    nouns, words = counted(recipe, nouns, words, estimated)
    nouns = with_estimates(nouns, {row["noun"] for row in read_table(folder / "nouns.tsv")})
    nouns = corrected(nouns, folder / "frequencies.tsv")
    nouns = with_clitics(recipe, nouns, other_words) if recipe.clitic else nouns
    part = lexicon_part(with_splits(nouns), recipe.sources, words)
    if not language.last_part_decides:
        return part
    splitter, _ = counted_parts(opened(language, part), _first_parts(forms, words))
    return replace(part, files={**part.files, **splitter_files(splitter)})
