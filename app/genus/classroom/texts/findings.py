"""The mistakes of a text, each corrected and explained."""

from collections.abc import Iterator
from functools import partial

from typing_extensions import TypedDict

from genus.analysis.corrections import Correction
from genus.classroom.texts.reader import ReadText
from genus.lexicon.cleaning import in_script
from genus.lookup.answers import rule_of
from genus.lookup.explaining import explanation
from genus.lookup.headwords import query_of
from genus.sheets import DEFAULT_SIZE


class FindingRecord(TypedDict):
    """`suggestion` replaces the code points from `start` to `end`; null if none is the one."""

    start: int
    end: int
    text: str
    suggestion: str | None
    noun: str
    gender: str | None
    case: str | None
    number: str
    reason: str
    rule: str | None
    query: str | None


def findings_of(read: ReadText, size: str = DEFAULT_SIZE) -> list[FindingRecord]:
    return [_finding(read, each, size) for each in read.corrections]


def _finding(read: ReadText, correction: Correction, size: str) -> FindingRecord:
    start, end, suggestion, sentence, (phrase, noun, slot, *_) = correction
    language, entry = read.language, noun.entry
    second_script = sentence.tokens[phrase.head].second_script
    write = partial(in_script, language, second_script=second_script)
    gender = slot.gender if slot.gender in entry.genders else entry.gender
    hint = query = None
    # Not for a pronoun: elle est content.
    if noun.is_noun and gender:
        rule, query = rule_of(read.export, noun, (gender,), size), write(query_of(language, entry))
        hint = rule.written(write).sentence(language)
        if not rule.holds_for(entry):
            hint += f" {write(entry.noun)} breaks that rule."
    return {
        "start": start,
        "end": end,
        "text": read.text[start:end],
        "suggestion": suggestion,
        "noun": entry.noun,
        "gender": gender or None,
        "case": slot.case or None,
        "number": "plural" if slot.plural else "singular",
        "reason": explanation(language, correction, write),
        "rule": hint,
        "query": query,
    }


def corrected(read: ReadText) -> str:
    """With every suggestion accepted."""
    parts, at = list[str](), 0
    for each in read.corrections:
        if each.suggestion:
            parts += read.text[at : each.start], each.suggestion
            at = each.end
    return "".join([*parts, read.text[at:]])


def described(read: ReadText, findings: list[FindingRecord]) -> Iterator[str]:
    """A line for each, after its line and column. Speech has other lines than its file."""
    text, line, at = read.text, 0, 0
    for each in findings:
        line, at = line + text.count("\n", at, each["start"]), each["start"]
        change = " → ".join(" ".join(it.split()) for it in (each["text"], each["suggestion"]) if it)
        place = "" if read.is_speech else f"{line + 1}:{at - text.rfind(chr(10), 0, at)}: "
        yield f"{place}{change}. {each['reason']}"
