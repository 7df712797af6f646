"""What must hold for every form of the commonest nouns, in the box, a list and a text.

Each sweep gives, for every item, what went wrong: an empty string where nothing did.
"""

import random
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from genus.analysis.spellings import Spelling
from genus.classroom.lists import annotate
from genus.classroom.lists.labels import ADVERBIAL
from genus.classroom.lists.reader import Listed, WordList
from genus.exports import Export
from genus.languages.grammar import Slots
from genus.lexicon import Entry, lexicon_of
from genus.lexicon.entry import NAME_FLAGS
from genus.lexicon.inflection import adjectival_slots, slots_of_form
from genus.lookup.answers import Answer, answer_all
from genus.lookup.describing import objection
from genus.sheets import DEFAULT_SIZE
from scripts.tagger.scoring import read_in_parts

COMMONEST = 5000


class Form(NamedTuple):
    entry: Entry
    text: str


class Verdict(NamedTuple):
    """What one caller makes of a phrase."""

    noun: str
    alarm: bool


def forms(export: Export, most: int = COMMONEST) -> list[Form]:
    nouns = (it for it in lexicon_of(export) if NAME_FLAGS.isdisjoint(it.flags) and it.frequency)
    commonest = sorted(nouns, key=lambda entry: -entry.frequency)[:most]
    return [
        Form(entry, text)
        for entry in commonest
        for text in dict.fromkeys((entry.noun, *entry.inflected))
        if text and text not in entry.forms
    ]


def denied(export: Export, found: Sequence[Form]) -> list[str]:
    """Forms whose noun neither leads nor stands beside the leading reading."""

    def shows(result: Answer, entry: Entry) -> bool:
        shown = (result.reading, *result.candidates, *result.others)
        return any(_letters(it.entry.noun) == _letters(entry.noun) and not it.word for it in shown)

    results = answer_all(export, [form.text for form in found])
    return [
        f"{text} -> not {entry.noun}" * (not (isinstance(it, Answer) and shows(it, entry)))
        for (entry, text), it in zip(found, results, strict=True)
    ]


def _letters(noun: str) -> str:
    """Of two spellings of one noun, only one is shown."""
    return "".join(filter(str.isalpha, noun.lower()))


def _determiners(export: Export, form: Form, chance: random.Random) -> Iterator[tuple[str, Slots]]:
    """In random order, each in the shape that this word asks for, with what it allows there."""
    grammar = export.language.grammar
    following = "" if "aspirate" in form.entry.flags else form.text
    for word in chance.sample(sorted(grammar.determiners), len(grammar.determiners)):
        article = grammar.unfused(word)
        plain = (each for each in grammar.stands_for(word)[1:] if each in grammar.tabled)
        shapes = (grammar.shaped(each, following) for each in plain)
        if word.rstrip("'").isalpha() and article in shapes:
            yield word, grammar.allowed_before(word, following)


def _phrase(determiner: str, text: str) -> str:
    return determiner + " " * determiner[-1].isalpha() + text


def phrases(export: Export, found: Sequence[Form], right: bool) -> list[tuple[str, bool]]:
    """Each form after one determiner that it allows, or that no noun of that form allows.

    With each comes whether a list could give it so.
    """
    language, grammar, chance, made = export.language, export.language.grammar, random.Random(0), []
    for form in found:
        entry = form.entry
        own = slots_of_form(language, entry, form.text)
        usual = frozenset(slot for slot in own if slot.gender not in entry.regional + entry.rare)
        anyone = own.union(
            *(
                it.slots
                for it in Spelling(lexicon_of(export), form.text).all_nouns
                if not it.respelled
            )
        )
        for word, slots in _determiners(export, form, chance):
            if "adjectival" in entry.flags and right:
                slots &= adjectival_slots(
                    grammar, entry, form.text, grammar.paradigms[word].adjectives
                )
            # An accusative with two forms goes by the noun's animacy: moj put, mog brata.
            is_plural = form.text in entry.plurals and any(it.plural for it in slots & own)
            like = grammar.cases[0] if is_plural or form.text == entry.noun else "genitive"
            if right and not any(
                it.case == like and it.gender in entry.usual_genders for it in slots
            ):
                table = grammar.paradigms[word].forms
                slots = frozenset(
                    it for it in slots if it.case != "accusative" or not table.get(it, ())[1:]
                )
            cited = not right or bool(slots & usual & grammar.nominative)
            if slots & usual if right else slots.isdisjoint(anyone):
                made.append(
                    (_phrase(word, form.text), cited and word not in (*grammar.fusions, *ADVERBIAL))
                )
                break
    return made


def in_box(export: Export, texts: Sequence[str]) -> list[Verdict]:
    return [
        Verdict(it.noun * it.is_noun, bool(objection(it)))
        if isinstance(it, Answer)
        else Verdict("", True)
        for it in answer_all(export, texts)
    ]


def in_list(export: Export, texts: Sequence[str]) -> list[Verdict]:
    words = WordList(["Noun"], [Listed((text,), text) for text in texts], [0])
    return [Verdict(row.key, row.wrong) for row in annotate(export, words, DEFAULT_SIZE).rows]


def in_text(export: Export, texts: Sequence[str]) -> list[Verdict]:
    """Each is a paragraph."""
    starts = [0, *accumulate(len(text) + 2 for text in texts)]
    found = [Verdict("", False)] * len(texts)
    for at, read in read_in_parts(export, "\n\n".join(texts)):
        for noun in read.nouns:
            place = bisect_right(starts, at + noun.token.start) - 1
            found[place] = found[place]._replace(noun=noun.entry.noun)
        for each in read.corrections:
            place = bisect_right(starts, at + each.start) - 1
            found[place] = found[place]._replace(alarm=True)
    return found


def _one_form_a_noun(found: Sequence[Form]) -> list[Form]:
    chance = random.Random(0)
    return [chance.choice(list(own)) for _, own in groupby(found, lambda form: form.entry)]


def all_sweeps(
    export: Export, quick: bool = False, most: int = COMMONEST
) -> Iterator[tuple[str, list[str]]]:
    """A quick run puts a determiner before only one form of each noun."""
    found = forms(export, most)
    yield "Forms that are denied their noun", denied(export, found)
    cited = [text for entry, text in found if text in (entry.noun, *entry.plurals)]
    bare = zip(cited, in_box(export, cited), in_list(export, cited), strict=True)
    yield (
        "Bare nouns that a list reads otherwise",
        [
            f"{text}: {box.noun}, {row.noun}" * (all((box.noun, row.noun, box.noun != row.noun)))
            for text, box, row in bare
        ],
    )
    for right in (True, False):
        made = phrases(export, _one_form_a_noun(found) if quick else found, right)
        texts, cited = [text for text, _ in made], [text for text, in_a_list in made if in_a_list]
        callers = {"box": (texts, in_box), "list": (cited, in_list), "text": (texts, in_text)}
        verdicts = {
            name: dict(zip(own, read(export, own), strict=True))
            for name, (own, read) in callers.items()
        }
        kind = "Alarms on right phrases" if right else "Wrong phrases let pass"
        for name, own in verdicts.items():
            yield f"{kind}, {name}", [text * (it.alarm == right) for text, it in own.items()]
        if right:
            yield (
                "Phrases given different nouns",
                [_disagreement(export, text, verdicts) for text in texts],
            )


def _disagreement(export: Export, text: str, verdicts: dict[str, dict[str, Verdict]]) -> str:
    """Only where the phrase can be several nouns may the callers' priors choose differently."""
    nouns = {own[text].noun for own in verdicts.values() if text in own}
    if len(nouns) == 1:
        return ""
    (result,) = answer_all(export, [text])
    senses = result.typed.senses if isinstance(result, Answer) else []
    possible = {each.reading.entry.noun for each in senses if each.fit not in ("", "wrong")}
    # Or no noun, where the determiner is mostly an adverb: tout devant.
    first = Spelling(lexicon_of(export), text.split()[0]).words[:1]
    possible |= {"" for word in first if word.tag == "adverb"}
    return f"{text}: {sorted(nouns)}" * (not nouns <= possible)
