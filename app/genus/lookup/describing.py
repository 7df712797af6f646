"""An answer in words: the phrases that pages share, and the command line's few lines."""

import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path

from genus.analysis.agreement import usual_noun
from genus.exports import Export
from genus.lexicon.words import Word
from genus.lookup.answers import Answer
from genus.lookup.explaining import explanation, takes
from genus.lookup.headwords import (
    headword_of,
    other_gender,
    with_articles,
)
from genus.lookup.suggestions import did_you_mean

_WORDING = Path(__file__).with_name("notes.toml").read_text("utf-8")
_NOTES: dict[str, dict[str, str]] = tomllib.loads(_WORDING)


def chance(probability: float) -> str:
    """A model's probability, which is never rounded up to certainty."""
    return "over 99%" if probability > 0.99 else f"{probability:.0%}"


def likelihood(probability: float) -> str:
    if probability >= 0.87:
        return "almost certainly" if probability >= 0.97 else "very likely"
    return "probably" if probability >= 0.7 else "perhaps"


def class_name(word: Word) -> str:
    return (word.tag or "word of another class") if word.word_class == "other" else word.word_class


def class_in_words(word: Word) -> str:
    """Such as "an adverb"; for an inflected form, what leads up to its lemma."""
    name = class_name(word)
    if word.lemma == word.form:
        return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"
    return f"the {word.tag.replace('-', ' ')} of" if "-" in word.tag else f"a form of the {name}"


def objection(answer: Answer) -> str:
    """What is amiss with the words before the noun, if anything."""
    typed, write, language = answer.typed, answer.written, answer.language
    determiner, right = f"“{write(typed.determiner)}”", answer.correction
    mended = f" Write “{right}”." * (right.lower() not in ("", answer.as_given.lower()))
    if answer.article_conflict and not (typed.corrections and typed.preposition):
        form = write(answer.reading.form)
        hidden = [it for it, article in answer.articles if it and language.disguise(it, article)]
        named = "".join(f", which is {language.gender_names[it]}" for it in hidden)
        return f"{determiner} does not go with {form}: it is {answer.as_given}{named}.{mended}"
    if typed.corrections:
        why = explanation(language, typed.corrections[0], write)
        return f"{why} Write “{right}”." if right else why
    if (other := answer.excuse) and not other.is_twin_of(answer.reading):
        meant = "a form of " * other.inflected + write(headword_of(language, other.entry))
        return f"{determiner} does not go with {answer.headword}, but with {meant}."
    usual = usual_noun(typed.senses)
    if other or usual or answer.fit == "marked":
        use = "regional or informal" if (other or answer.reading).entry.regional else "rare"
        entry = (usual or answer.reading).entry
        instead = f" The usual noun is {write(headword_of(language, entry))}."
        return f"With {determiner} it is {use}.{instead * bool(entry.usual_genders)}"
    if answer.fit == "wrong" and answer.source == "dictionary":
        return (
            f"The noun that is listed is {answer.headword}. "
            "If yours is another, it may have another gender."
        )
    if not answer.sense.governed and answer.source != "guess":
        return takes(language, typed.preposition, write)
    return ""


def listing(answer: Answer) -> str:
    """What the dictionary says of a listed noun, beyond its headline; often nothing."""
    entry, names, write = answer.entry, answer.language.gender_names, answer.written
    if not entry.genders:
        return "It exists only in the plural, which shows no gender."
    if answer.kind == "homographs" and len(answer.cited) > 1:
        return _NOTES["kinds"]["homographs"]
    usual = entry.usual_genders or entry.genders
    said = [_NOTES["kinds"][entry.kind]] if len(usual) > 1 else []
    if len(usual) > 1 and entry.kind == "variants":
        first, *others = (names[gender] for gender in usual)
        said = [f"Usually {first}, but also {' or '.join(others)}."]
    if "title" in entry.flags and entry.kind == "variants":
        said.append("Its feminine is used of a woman.")
    for how, values in (("Regionally", entry.regional), ("Rarely", entry.rare)):
        if not entry.usual_genders and entry.gender in values:
            said.append(f"{how} used.")
        also = [names.get(v) or f"with the plural {write(v)}" for v in values if v not in usual]
        said += [f"{how} {' or '.join(also)}."] * bool(also)
    for plural in entry.usual_plurals:
        other = other_gender(answer.language, entry, plural)
        said += [f"Its plural {write(plural)} is {other}."] * bool(other)
    said += filter(None, (answer.language.disguise(*each) for each in answer.articles if each[0]))
    return " ".join(said + [note for flag, note in _NOTES["flags"].items() if flag in entry.flags])


def describe(export: Export, answer: Answer) -> str:
    write = answer.written
    if word := answer.reading.word if not answer.is_noun else None:
        lead = "mostly" if answer.candidates else "not a noun, but"
        heading = f"{write(word.form)}: {lead} {_other_word(answer, word)}"
        return "\n  ".join([heading, *_rivals(answer)])
    facts = [answer.language.gender_names[gender] for gender in answer.genders]
    facts += ["plural only"] * answer.plural_only
    heading = f"{answer.headword}: {', '.join(facts)} ({answer.source})"
    return "\n  ".join([heading, *filter(None, _details(export, answer))])


def _rivals(answer: Answer) -> Iterator[str]:
    for entry in (each.entry for each in answer.rivals if not each.word):
        meaning = f": {entry.meaning}" * bool(entry.senses)
        yield f"Or {answer.written(headword_of(answer.language, entry))}{meaning}"
    if answer.is_noun:
        yield from (f"Or {_other_word(answer, each.word)}" for each in answer.others if each.word)


def _other_word(answer: Answer, word: Word) -> str:
    return class_in_words(word) + f" {answer.written(word.lemma)}" * (word.lemma != word.form)


def _details(export: Export, answer: Answer) -> Iterator[str]:
    reading, entry, write = answer.reading, answer.entry, answer.written
    if entry.senses:
        yield f"Meaning: {'; '.join(entry.senses)}"
    if answer.inflection:
        yield f"Read as {write(reading.form)}, the {answer.inflection} of {answer.headword}."
    elif reading.respelled or reading.inflected:
        yield f"Read as {write(reading.form)}."
    if answer.typed.rest:
        yield f"Left aside: {write(answer.typed.rest)}"
    yield objection(answer)
    if answer.follows_determiner:
        yield f"The guess goes by your “{write(answer.typed.determiner)}”."
    if reading.derivation:
        yield reading.derivation.explanation(write)
    if reading.parts:
        yield f"Parts: {' + '.join(part.strip('- ') for part in reading.parts)}"
    if answer.source == "dictionary" and len(answer.genders) > 1:
        yield listing(answer)
    if entry.plurals and not entry.plural_only:
        yield f"Plural: {write(', '.join(entry.plurals))}"
    elif made := answer.analogy:
        yield f"Plural, guessed by analogy: {write(made.plurals[0])}"
    yield from _rivals(answer)
    if meant := did_you_mean(export, answer):
        yield f"Did you mean: {write(', '.join(each.noun for each in meant))}"
    if answer.genders:
        exception = " This noun is an exception." * answer.breaks_rule
        part = f", for {first}" if (first := answer.first_noun) else ""
        yield f"Rule{part}: {answer.rule.sentence(answer.language)}{exception}"
    sure, guessed = answer.guess[answer.guessed], answer.language.gender_names[answer.guessed]
    yield f"From its form alone: {likelihood(sure)} {guessed} ({chance(sure)})."


def room_for(words: Iterable[str], article: str = "") -> str:
    """The class by which entry.css makes room for the longest, so that it need not break."""
    letters = len(with_articles([article], max(words, key=len)))
    return f"letters-{min((letters + 3) // 4 * 4, 36)}"
