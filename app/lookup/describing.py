"""An answer as a few lines of text, for the command line."""

from collections.abc import Iterator

from app.exports import Export
from app.lookup.answers import Answer
from app.lookup.suggestions import did_you_mean

KINDS = {
    "homographs": "Different nouns with one spelling.",
    "either": "One noun, whose gender is that of the person.",
    "variants": "One noun, whose gender varies by region or speaker; the usual one is first.",
    "": "Listed with more than one gender.",
}


def chance(probability: float) -> str:
    """A model's probability, which is never rounded up to certainty."""
    return "over 99%" if probability > 0.99 else f"{probability:.0%}"


def likelihood(probability: float) -> str:
    levels = ((0.97, "almost certainly"), (0.87, "very likely"), (0.7, "probably"), (0, "perhaps"))
    return next(words for floor, words in levels if probability >= floor)


def describe(export: Export, answer: Answer) -> str:
    facts = [answer.language.gender_names[gender] for gender in answer.genders]
    facts += ["plural only"] * answer.plural_only
    heading = f"{answer.headword}: {', '.join(facts)} ({answer.source})"
    return "\n  ".join([heading, *_details(export, answer)])


def _details(export: Export, answer: Answer) -> Iterator[str]:
    reading, entry, write = answer.reading, answer.entry, answer.written
    if reading.match.respelled or reading.match.inflected:
        form_of = f", a form of {write(entry.noun)}" if reading.match.inflected else ""
        yield f"Read as {write(reading.match.form)}{form_of}."
    if answer.article_conflict:
        yield f"Its dictionary form does not take “{write(reading.typed.determiner)}”."
    if reading.parts:
        yield f"Parts: {' + '.join(part.strip('- ') for part in reading.parts)}"
    if len(answer.genders) > 1:
        yield KINDS[entry.kind]
    if len(entry.senses) > 1:
        for gender, sense in answer.senses.items():
            yield f"{answer.article(gender)} {write(entry.noun)}: {sense}"
    if entry.plurals and not entry.plural_only:
        yield f"Plural: {write(', '.join(entry.plurals))}"
    if reading.others:
        yield f"Or: {write(', '.join(other.noun for other in reading.others))}"
    if meant := did_you_mean(export, answer):
        yield f"Did you mean: {write(', '.join(each.noun for each in meant))}"
    if answer.genders:
        breaks = answer.source != "guess" and answer.rule.gender not in answer.genders
        exception = " This noun is an exception." * breaks
        yield f"Rule: {answer.rule.sentence(answer.language)}{exception}"
    sure, guessed = answer.guess[answer.guessed], answer.language.gender_names[answer.guessed]
    yield f"From its form alone: {likelihood(sure)} {guessed} ({chance(sure)})."
