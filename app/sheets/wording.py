"""What the page and the PDF both say about a sheet."""

from dataclasses import dataclass

from app.languages import Language
from app.lexicon.keys import index_key
from app.sheets.cues import Cue, either
from app.sheets.sheet import Sheet

HOW_TO_APPLY = (
    "Compare in lower case. A noun in `words` has the gender given there.",
    "Otherwise take the first of `cues` that matches, and give its `gender`. If none does, give "
    "`default`. A cue that has `cues` and a `default` of its own is applied in the same way.",
    "An `ending` or `beginning` matches when the noun ends or begins with one of `any_of`; a "
    "`shape`, when one of those regular expressions is found in it; a `class`, when it is listed.",
    "For a `compound`, drop letters from the front of the noun one by one, from none. Once at "
    "least `shortest_first_part` are gone and the rest is in `any_of`, give that word's gender. "
    "If the rest is in `look_alikes` before that happens, the cue does not match.",
)


@dataclass(frozen=True)
class WordGroup:
    gender: str
    name: str
    # Article, noun and a mark or none, in alphabetical order.
    words: list[tuple[str, str, str]]


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def title(language: Language) -> str:
    return f"{either(list(language.articles.values())).capitalize()}?"


def contents(sheet: Sheet) -> str:
    words = f"{counted(len(sheet.words), 'word')}, " if sheet.words else ""
    return f"{words}{counted(sheet.cue_count, 'cue')} and a default"


def headline_scores(sheet: Sheet) -> dict[str, float]:
    """Out of fold, on the nouns that it was fitted on: for the post's sheet, the study's."""
    if study := sheet.facts.get("in_the_study"):
        return {**study["sheet"], "nouns": study["nouns"]}
    scores = sheet.facts["scores"]
    accuracies = {key: scores[key]["accuracy"] for key in ("usage", "type")}
    return {**accuracies, "nouns": scores["type"]["n"]}


def accuracy(sheet: Sheet) -> str:
    scores, written = headline_scores(sheet), sheet.facts["scores"]["written"]
    in_writing = f", {written['accuracy']:.1%} of written text," if written else ""
    return (
        f"Right in {scores['usage']:.1%} of everyday use{in_writing} "
        f"and for {scores['type']:.1%} of {scores['nouns']:,} nouns"
    )


def word_groups(language: Language, sheet: Sheet) -> list[WordGroup]:
    ordered = sorted(sheet.words, key=lambda word: (index_key(word), word))
    marks = dict.fromkeys(sheet.facts["homographs"], "*")
    marks |= dict.fromkeys(sheet.facts["plural_only"], " (pl.)")
    listed = [(sheet.facts["articles"][word], word, marks.get(word, "")) for word in ordered]
    return [
        WordGroup(gender, language.gender_names[gender], words)
        for gender in language.genders
        if (words := [each for each in listed if sheet.words[each[1]] == gender])
    ]


def footnote(sheet: Sheet) -> str:
    return "* Has another gender in another sense." if sheet.facts["homographs"] else ""


def members(language: Language, cue: Cue) -> str:
    return ", ".join(map(str.capitalize, cue.any_of) if language.capitalises_nouns else cue.any_of)
