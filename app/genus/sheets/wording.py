"""What the page and the PDF both say about a sheet."""

from genus.languages import Gender, Language
from genus.lexicon.keys import alphabetical
from genus.sheets.cues import either
from genus.sheets.edition import Edition
from genus.sheets.facts import Accuracies, Facts
from genus.sheets.sheet import Sheet

LONGEST_LABEL = 10
MOST_ARTICLES_IN_A_TITLE = 4


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def _has_articles(language: Language) -> bool:
    return len(set(language.articles.values()) - {""}) == len(language.genders)


def title(language: Language) -> str:
    brief = len(language.genders) <= MOST_ARTICLES_IN_A_TITLE and language.direction == "ltr"
    if brief and _has_articles(language):
        return f"{either(list(language.articles.values())).capitalize()}?"
    return "Which gender?"


def short_label(language: Language, gender: Gender) -> str:
    """What stands for a gender where a cue points to it."""
    if _has_articles(language):
        return gender.article
    brief = max(map(len, language.gender_names.values())) <= LONGEST_LABEL
    return gender.name if brief else min(gender.code, gender.name, key=len)


def contents(sheet: Sheet) -> str:
    words = f"{counted(len(sheet.words), 'word')}, " if sheet.words else ""
    return f"{words}{counted(sheet.cue_count, 'cue')} and a default"


def headline(facts: Facts) -> tuple[Accuracies, int]:
    """Out of fold, and on how many nouns: for the post's sheet, the study's."""
    scores = facts.scores
    written = scores.written.accuracy if scores.written else None
    if study := facts.in_the_study:
        return Accuracies(study.sheet.usage, study.sheet.type, written), study.nouns
    by_noun = scores.type if scores.written else scores.cues_alone or scores.type
    return Accuracies(scores.usage.accuracy, by_noun.accuracy, written), by_noun.n


def by_cues_alone(facts: Facts) -> bool:
    """With no written text to check on, the figure by noun gives memorised words no credit."""
    return bool(facts.articles and facts.scores.cues_alone and not facts.scores.written)


def by_letters(facts: Facts) -> str:
    if not (scores := facts.scores.by_letters):
        return ""
    in_writing = f", {scores.written:.1%} of written text" if scores.written else ""
    return (
        "If you take all that ends in a word of three letters or more for its compound: "
        f"{scores.usage:.1%} of use{in_writing}, {scores.type:.1%} of nouns."
    )


def word_groups(edition: Edition) -> dict[Gender, list[tuple[str, str, str]]]:
    """Each word with its article and a mark or none, in alphabetical order."""
    words, facts = edition.sheet.words, edition.sheet.facts
    marks = dict.fromkeys(facts.homographs, "*") | dict.fromkeys(facts.plural_only, " (pl.)")
    ordered = sorted(words, key=lambda word: (alphabetical(edition.language.alphabet, word), word))
    listed = [(facts.articles[word], word, marks.get(word, "")) for word in ordered]
    return {
        gender: own
        for gender in edition.language.inventory
        if (own := [each for each in listed if words[each[1]] == gender.code])
    }


def footnote(language: Language, facts: Facts) -> str:
    """With what becomes of an article before some sounds, unless it is only elided."""
    changes = (
        f"Before {it.in_full or it.name}, “{article}” becomes “{it.changes[article]}”."
        for it in language.grammar.sounds
        for article in language.articles.values()
        if it.changes.get(article, "'").isalpha() and article not in it.optional.split()
    )
    starred = ["* Has another gender in another sense."] * bool(facts.homographs)
    return " ".join((*starred, *changes))
