"""Each measure gives, for every item, what went wrong: an empty string where nothing did."""

import random
from collections.abc import Callable, Iterator, Sequence

from genus.exports import Export
from genus.lexicon import Entry, lexicon_of
from genus.lexicon.analogy import by_analogy
from genus.lexicon.entry import ALTERNATIVE
from genus.lexicon.inflection import slots_of_form
from genus.lookup.answers import Answer, Unreadable, answer_all
from scripts.lookup.phrases import Phrase
from scripts.tagger.corpora import without_accents

SAMPLE = 3000


def _without_accents(text: str) -> str:
    return without_accents(text.replace("ß", "ss").replace("đ", "dj"))


# How people type what a treebank has edited.
TYPINGS: dict[str, Callable[[str], str]] = {
    "lower case": str.lower,
    "no accents": _without_accents,
    "capitals": str.upper,
}


def _answers(export: Export, texts: Sequence[str]) -> list[Answer | Unreadable]:
    distinct = list(dict.fromkeys(texts))
    found = dict(zip(distinct, answer_all(export, distinct), strict=True))
    return [found[text] for text in texts]


def _shown(result: Answer | Unreadable) -> str:
    if isinstance(result, Unreadable):
        return f"{result.query} -> {result.error[:24]}"
    return f"{result.query} -> {result.headword} ({result.word_class}, {result.source})"


def alarms(export: Export, texts: Sequence[str]) -> list[str]:
    """Correct phrases that are refused, called wrong, or said to have no noun."""
    return [
        _shown(each) * (isinstance(each, Unreadable) or each.article_conflict or not each.is_noun)
        for each in _answers(export, texts)
    ]


def other_genders(export: Export, found: Sequence[Phrase]) -> list[str]:
    """Phrases whose noun is not given the treebank's gender, which is itself not always right."""
    labelled = [phrase for phrase in found if phrase.gender]
    answers = _answers(export, [phrase.text for phrase in labelled])
    return [
        _shown(each) * (isinstance(each, Unreadable) or (*each.genders, gender)[0] != gender)
        for (_, gender, _), each in zip(labelled, answers, strict=True)
    ]


def ungendered(export: Export, nouns: Sequence[tuple[str, str]], leading: bool) -> list[str]:
    """Forms of nouns, each typed alone, that are not answered with the treebank's gender.

    Unless the noun must be `leading`, it may be shown beside a commoner word of another class.
    """

    def genders(result: Answer | Unreadable) -> tuple[str, ...]:
        if isinstance(result, Unreadable):
            return ()
        if result.is_noun:
            return result.cited
        return result.candidates[0].entry.genders if result.candidates and not leading else ()

    answers = _answers(export, [form for form, _ in nouns])
    return [
        _shown(each) * (gender not in genders(each))
        for (_, gender), each in zip(nouns, answers, strict=True)
    ]


def made_nouns(export: Export, words: Sequence[str]) -> list[str]:
    answers = _answers(export, words)
    return [_shown(each) * (isinstance(each, Answer) and each.is_noun) for each in answers]


def is_headword(export: Export, word: str) -> bool:
    """Such a word, typed alone, is rightly answered as that noun: été, essen."""
    return any(entry.noun.lower() == word for entry in lexicon_of(export).candidates(word))


def held_out(export: Export, test: bool) -> list[Entry]:
    split = "test" if test else "validation"
    entries = [entry for entry in lexicon_of(export) if entry.split == split]
    return random.Random(0).sample(entries, min(SAMPLE, len(entries)))


def excused(export: Export, entries: Sequence[Entry]) -> list[str]:
    """Headwords after an article that no case of theirs allows, which is not pointed out."""
    language, lexicon = export.language, lexicon_of(export)

    def wrong(entry: Entry) -> Iterator[str]:
        own = [slots_of_form(language, it, it.noun) for it in lexicon.homographs(entry.noun)]
        for article in language.articles.values():
            if all(map(language.grammar.determiners[article].isdisjoint, own)):
                yield f"{article} {entry.noun}"

    answers = _answers(export, [text for entry in entries for text in wrong(entry)])
    return [_shown(it) * (isinstance(it, Unreadable) or not it.article_conflict) for it in answers]


def misguessed_cells(export: Export, entries: Sequence[Entry]) -> list[str]:
    """The cells of the paradigm, or else the plural, guessed with the right gender given."""
    found = []
    for entry in entries:
        if entry.plurals and " " not in entry.noun:
            made = by_analogy(export, entry.noun, entry.gender, held_out=True)
            cells = entry.paradigm or (ALTERNATIVE.join(entry.plurals),)
            guesses = (made.paradigm if entry.paradigm else made.plurals) or ("",) * len(cells)
            found += [
                f"{entry.noun}: {guessed} for {cell}" * (guessed not in cell.split(ALTERNATIVE))
                for cell, guessed in zip(cells, guesses, strict=True)
                if cell
            ]
    return found
