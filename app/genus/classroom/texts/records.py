"""A text's nouns and mistakes as JSON: what the API returns."""

from collections.abc import Sequence
from typing import NotRequired

from typing_extensions import TypedDict

from genus.analysis.readings import Source
from genus.classroom.texts.findings import FindingRecord, findings_of
from genus.classroom.texts.reader import Noun, ReadText, cases_of
from genus.languages import Language


class CaseRecord(TypedDict):
    case: str | None
    number: str


class AlternativeRecord(TypedDict):
    noun: str
    genders: Sequence[str]
    meaning: str | None


class TextNounRecord(TypedDict):
    """One use of a noun. `start` and `end` count code points; `query` looks up this very noun."""

    start: int
    end: int
    text: str
    noun: str
    genders: Sequence[str]
    source: Source
    meaning: str | None
    alternatives: list[AlternativeRecord]
    determiner: str | None
    cases: list[CaseRecord]
    query: str


class ReadRecord(TypedDict):
    """`foreign` counts the paragraphs skipped. Offsets in subtitles are those of their `speech`."""

    foreign: NotRequired[int]
    speech: NotRequired[str]


def _read_record(read: ReadText) -> ReadRecord:
    record: ReadRecord = {"foreign": read.foreign} if read.foreign else {}
    return record | {"speech": read.text} if read.is_speech else record


class TextRecord(ReadRecord):
    nouns: list[TextNounRecord]


def text_record(read: ReadText) -> TextRecord:
    nouns = [_record(read.language, read.text, noun) for noun in read.nouns]
    return {"nouns": nouns, **_read_record(read)}


def _record(language: Language, text: str, noun: Noun) -> TextNounRecord:
    (start, end, *_), entry, determiner = noun.token, noun.entry, noun.determiner
    cases = cases_of(language, noun.slots)
    return {
        "start": start,
        "end": end,
        "text": text[start:end],
        "noun": entry.noun,
        "genders": noun.genders,
        "source": noun.reading.source,
        "meaning": entry.meaning or None,
        "alternatives": [
            {"noun": it.noun, "genders": each.genders, "meaning": it.meaning or None}
            for each in noun.senses[1:]
            for it in [each.reading.entry]
        ],
        "determiner": text[determiner.start : determiner.end] if determiner else None,
        "cases": [{"case": case or None, "number": number} for case, number in cases],
        "query": noun.query(language),
    }


class CheckRecord(ReadRecord):
    findings: list[FindingRecord]


def check_record(read: ReadText) -> CheckRecord:
    return {"findings": findings_of(read), **_read_record(read)}
