"""A card: one question about one noun, with all that is needed to ask and explain it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from genus.exports import Export, cached_on_export
from genus.languages import Language
from genus.lexicon import Entry, lexicon_of
from genus.lexicon.cleaning import in_script
from genus.lexicon.columns import columns_of
from genus.lexicon.endings import FEWEST_NOUNS, counts_along
from genus.lookup.answers import Answer, answer_all
from genus.lookup.headwords import article_of, headword_of, plural_article, query_of, with_articles
from genus.sheets import DEFAULT_SIZE, Rule, rule_for

_LONGEST_ENDING, _LONGEST_GLOSS = 3, 60
ASKS_PLURAL, SHOWN_PLURAL = "plural", "shown-plural"


class Pick(NamedTuple):
    """Names a noun in a link or in a learner's progress, in a way that outlasts a new lexicon."""

    noun: str
    gender: str
    # Its place among the nouns of that spelling and gender, from 0.
    place: int = 0
    # Empty for the usual question; else ASKS_PLURAL or SHOWN_PLURAL.
    form: str = ""
    # A teacher's own translation.
    gloss: str = ""

    @classmethod
    def read(cls, line: str) -> "Pick":
        noun, gender, place, form, gloss, *_ = *line.split("\t"), "", "", "", ""
        number = int(place) if place in set("123456789") else 0
        return cls(noun, gender, number, form, gloss[:_LONGEST_GLOSS])

    @property
    def line(self) -> str:
        gloss = " ".join(self.gloss.split())[:_LONGEST_GLOSS]
        return "\t".join((self.noun, self.gender, str(self.place or ""), self.form, gloss)).rstrip()


@dataclass(frozen=True, slots=True)
class Card:
    # A `Pick.line` in the first script and with no gloss, which identifies the card; and the
    # line as it was given, which remakes it.
    key: str
    line: str
    asked: str
    meaning: str
    # Gender -> what its button says. Empty where the plural is to be typed.
    choices: dict[str, str]
    # The right genders, or the right plurals in lower case.
    right: tuple[str, ...]
    answer: str
    gender: str
    # What opens the noun's own page.
    query: str
    # Gender -> the other noun that it would make: "die See: sea".
    homographs: dict[str, str]
    # The cheat sheet's rule, as `rule_name` calls it, in a sentence, and whether the noun follows.
    rule: str
    sentence: str
    follows: bool
    ending: str
    # "rule" and "ending" -> those two in the card's script.
    labels: dict[str, str]
    # Its part of all uses of nouns; without frequencies, of all nouns.
    share: float


def pick_of(export: Export, entry: Entry, gender: str = "", second_script: bool = False) -> Pick:
    gender, earlier = gender or entry.gender, []
    if entry.homograph > 1:
        earlier = lexicon_of(export).homographs(entry.noun)[: entry.homograph - 1]
    noun = in_script(export.language, entry.noun, second_script)
    return Pick(noun, gender, sum(gender in each.genders for each in earlier))


def _lexicons_spelling(language: Language, pick: Pick) -> str:
    script = language.second_script
    return script.read(pick.noun) if script and script.letters.search(pick.noun) else pick.noun


def entry_of(export: Export, pick: Pick) -> Entry | None:
    """The dictionary decides: a link cannot teach a gender that the noun lacks, or a guess."""
    noun = _lexicons_spelling(export.language, pick)
    listed = [entry for entry in lexicon_of(export).homographs(noun) if entry.genders]
    if meant := [entry for entry in listed if pick.gender in entry.genders]:
        return meant[min(pick.place, len(meant) - 1)]
    text = with_articles([export.language.articles.get(pick.gender, "")], noun)
    (found,) = answer_all(export, [text])
    if isinstance(found, Answer) and found.source != "guess" and found.entry.genders:
        return found.entry
    return None


def rule_name(rule: Rule) -> str:
    """Empty for a word to memorise, which tells nothing of any other noun."""
    return {"word": "", "compound": "compound"}.get(rule.kind, rule.cue)


def share_of(export: Export, entry: Entry) -> float:
    uses, nouns = _totals(export)
    return entry.frequency / uses if uses else 1 / nouns


@cached_on_export
def _totals(export: Export) -> tuple[float, int]:
    columns = columns_of(export)
    return float(columns.frequency[columns.classroom].sum()), int(np.sum(columns.classroom))


def _choices(
    language: Language, entry: Entry, plural: bool, write: Callable[[str], str]
) -> dict[str, str]:
    """Articles, unless they would not tell the genders apart: les toilettes."""
    article = plural_article if plural else article_of
    articles = {gender: write(article(language, entry, gender)) for gender in language.genders}
    distinct = len(set(filter(None, articles.values()))) == len(articles)
    return articles if distinct else language.gender_names


def _spellings(language: Language, entry: Entry) -> tuple[str, ...]:
    """Its plurals as they may be typed. Ae does for ä, but a bare a would be another form."""
    spelled_out = {
        ord(letter): typed[0] for letter, typed in language.plain_spellings.items() if typed[0][1:]
    }
    articles = {it: plural_article(language, entry, entry.gender, it) for it in entry.plurals}
    forms = [each.lower() for it in articles for each in (it, with_articles([articles[it]], it))]
    forms += [in_script(language, form, True) for form in forms]
    return tuple(dict.fromkeys([*forms, *(form.translate(spelled_out) for form in forms)]))


def _ending(export: Export, noun: str) -> str:
    last = export.language.letters(noun)[::-1][:_LONGEST_ENDING]
    common = [counts for counts in counts_along(export, last) if sum(counts) >= FEWEST_NOUNS]
    return "".join(reversed(last[: len(common)])).lstrip(" -'")


def has_plural(entry: Entry) -> bool:
    return bool(entry.usual_plurals) and not entry.plural_only


def _standard_genders(entry: Entry, rule: Rule) -> list[str]:
    """Those that would make a rule right, so that a learner and the sheet are marked alike."""
    return [gender for gender in entry.genders if replace(rule, gender=gender).holds_for(entry)]


def _sentence(language: Language, entry: Entry, rule: Rule) -> str:
    sentence, standard = rule.sentence(language), _standard_genders(entry, rule)
    variants = [language.gender_names[each] for each in entry.genders if each not in standard]
    note = f"As a {' or '.join(variants)} noun it is regional or less usual. "
    return note + sentence if variants else sentence


def card_of(
    export: Export, pick: Pick, entry: Entry, size: str = DEFAULT_SIZE, second_script: bool = False
) -> Card:
    """In the second script if that is asked for, or if `pick` is in it."""
    language, rule = export.language, rule_for(export, entry.noun, size)
    noun = _lexicons_spelling(language, pick)
    write = partial(in_script, language, second_script=second_script or noun != pick.noun)
    meaning, right = pick.gloss or entry.meaning, _standard_genders(entry, rule)
    others = [each for each in lexicon_of(export).homographs(entry.noun) if each != entry]
    # Only a meaning can say which of a spelling's nouns is asked for.
    if not meaning:
        right += [gender for each in others for gender in each.usual_genders]
    headword = write(headword_of(language, entry))
    shown, ending = rule.written(write), rule.ending or _ending(export, entry.noun)
    card = Card(
        key=pick._replace(noun=noun, gloss="").line,
        line=pick.line,
        asked=write(entry.noun),
        meaning=meaning,
        choices=_choices(language, entry, entry.plural_only, write),
        right=tuple(dict.fromkeys(right)),
        answer=headword,
        gender=right[0],
        query=write(query_of(language, entry)),
        homographs={
            it.gender: ": ".join(filter(None, (write(headword_of(language, it)), it.meaning)))
            for it in others[::-1]
            if it.gender and it.classroom
        },
        rule=rule_name(rule),
        sentence=_sentence(language, entry, shown),
        follows=rule.gender in right,
        ending=ending,
        labels={"rule": rule_name(shown), "ending": write(ending)},
        share=share_of(export, entry),
    )
    if not (pick.form and has_plural(entry)):
        return card
    plural = entry.usual_plurals[0]
    answer = write(with_articles([plural_article(language, entry, entry.gender)], plural))
    if pick.form == SHOWN_PLURAL:
        # Its plural may agree otherwise: le uova.
        right += language.grammar.plural_genders(entry.noun, card.right, plural)
        return replace(
            card, asked=write(plural), meaning=f"{meaning} (plural)".lstrip(),
            right=tuple(dict.fromkeys(right)),
            choices=_choices(language, entry, True, write), answer=f"{answer} ({headword})",
        )  # fmt: skip
    return replace(
        card, asked=headword, choices={}, right=_spellings(language, entry), answer=answer,
        homographs={}, rule="", sentence="", follows=False, ending="", share=0.0,
    )  # fmt: skip
