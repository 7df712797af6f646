"""The words that are no nouns: Apertium's, the grammar's, and those of a label table."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import cast

from genus.languages.grammar import Grammar
from genus.lexicon.words import Word, WordClass
from scripts.data.apertium import Form
from scripts.data.corrections import read_table
from scripts.data.recipes.recipe import Recipe

_SMALL_CLASSES = {
    "adv": "adverb", "preadv": "adverb", "pr": "preposition", "cnjsub": "conjunction",
    "cnjcoo": "conjunction", "cnjadv": "conjunction", "prn": "pronoun", "rel": "pronoun",
    "det": "determiner", "predet": "determiner", "detnt": "determiner", "num": "numeral",
    "ij": "interjection",
}  # fmt: skip
# Degrees, genitives and participles are worth their room only if they are in use.
_DERIVED = frozenset({"sup", "comp", "gen", "pp", "pprs"})


def _from_apertium(recipe: Recipe, forms: Iterable[Form]) -> Iterator[Word]:
    for text, lemma, tags, joined in forms:
        is_word = text.isalpha() or (text in recipe.trusted and tags[0] in _SMALL_CLASSES)
        if "cmp" in tags or not is_word or (joined and text not in recipe.uses):
            continue
        if tags[0] == "np":
            yield from [Word(text, "name", text)] * (text.lower() in recipe.uses)
        elif not text.islower():
            continue
        elif tags[0].startswith("vb"):
            tag = "infinitive" * (text == lemma) or "past-participle" * (
                "pp" in tags and not joined
            )
            yield Word(text, "verb", lemma, tag)
        elif tags[0] == "adj" and (text in recipe.uses or _DERIVED.isdisjoint(tags)):
            lemma = lemma if recipe.undeclined.isdisjoint(tags) else text
            yield Word(text, "adjective", lemma, "base" * (text == lemma))
        elif tags[0] in _SMALL_CLASSES:
            yield Word(text, "other", text, _SMALL_CLASSES[tags[0]])


def _without_doublets(words: set[Word], uses: Mapping[str, float]) -> set[Word]:
    """An adjective that has only its rarer base to itself would blur its twin: основный."""
    forms = defaultdict[str, set[str]](set)
    for word in words:
        forms[word.lemma] |= {word.form} if word.word_class == "adjective" else set()
    twins = {
        word.lemma
        for word in words
        if word.word_class == "adjective" and word.form in forms[word.form]
        if uses.get(word.form, 0) > uses.get(word.lemma, 0)
        and len(forms[word.lemma] & forms[word.form]) > max(len(forms[word.lemma]) / 2, 2)
    }
    return {it for it in words if it.word_class != "adjective" or it.lemma not in twins}


def _labelled(words: set[Word], table: Path) -> set[Word]:
    """A row that drops names a lemma."""
    for row in read_table(table):
        form, word_class = row["noun"], cast("WordClass", row["class"])
        if row.get("action") == "drop":
            words = {it for it in words if (it.lemma, it.word_class) != (form, word_class)}
        else:
            words.add(Word(form, word_class, row.get("lemma", form), row.get("tag", "")))
    return words


def words_of(grammar: Grammar, recipe: Recipe, forms: Iterable[Form], table: Path) -> list[Word]:
    words = _labelled(_without_doublets(set(_from_apertium(recipe, forms)), recipe.uses), table)
    for form in grammar.determiners.keys() | grammar.prepositions.keys():
        is_preposition = form in grammar.prepositions or form in grammar.fusions
        words.add(Word(form, "other", form, "preposition" if is_preposition else "determiner"))
    # What an adjective becomes before a sound is a form of it: buen, bell'.
    adjectives = {it.form: it.lemma for it in sorted(words) if it.word_class == "adjective"}
    for form, (plain, *_) in grammar.unchanged.items():
        if plain in adjectives and form not in grammar.determiners:
            words.discard(Word(form, "adjective", form, "base"))
            words.add(Word(form, "adjective", adjectives[plain]))
    return sorted(words)
