"""An answer as JSON: what the API returns and `genus lookup --json` prints."""

from collections.abc import Sequence
from typing import NotRequired

# Before Python 3.12, FastAPI can make a schema only of this one.
from typing_extensions import TypedDict

from genus.analysis.readings import Reading, Source, WordClass
from genus.exports import Export
from genus.lookup.answers import Answer, Unreadable, answer_all
from genus.lookup.headwords import headword_of, query_of
from genus.lookup.suggestions import did_you_mean
from genus.lookup.traces import transcription_of
from genus.networks.curves import curves_of, settles_at
from genus.networks.symbols import reads_sound, symbols_for
from genus.sheets import DEFAULT_SIZE


class RuleRecord(TypedDict):
    gender: str
    cue: str
    kind: str


class DerivationRecord(TypedDict):
    rule: str
    base: str
    explanation: str


class CandidateRecord(TypedDict):
    """One of the nouns that a text can be. `query` is answered with it alone."""

    noun: str
    headword: str
    genders: Sequence[str]
    meaning: str | None
    plurals: Sequence[str]
    query: str


class CurveRecord(TypedDict):
    symbols: Sequence[str]
    p: dict[str, list[float]]
    settles: int


class NounRecord(TypedDict):
    """What a text was taken for. The last three fields come only with curves."""

    query: str
    noun: str
    headword: str
    source: Source
    word_class: WordClass | None
    genders: Sequence[str]
    kind: str | None
    meaning: str | None
    senses: dict[str, str]
    plural_only: bool
    plurals: Sequence[str]
    paradigm: Sequence[str]
    forms_guessed: bool
    regional: Sequence[str]
    rare: Sequence[str]
    form: str
    inflection: str | None
    respelled: bool
    article_conflict: bool
    correction: str | None
    candidates: list[CandidateRecord]
    others: list[str]
    parts: Sequence[str]
    derivation: DerivationRecord | None
    split: str | None
    guess: dict[str, float]
    rule: RuleRecord
    did_you_mean: NotRequired[list[str]]
    ipa: NotRequired[str | None]
    curves: NotRequired[dict[str, CurveRecord]]


class UnreadableRecord(TypedDict):
    query: str
    error: str


def records(
    export: Export, words: Sequence[str], *, curves: bool, size: str = DEFAULT_SIZE
) -> list[NounRecord | UnreadableRecord]:
    """One record a word, in order. With `curves` come the transcription and likely typos."""
    results = answer_all(export, words, size)
    answers = [each for each in results if isinstance(each, Answer)]
    found = iter(noun_records(export, answers, curves=curves))
    return [next(found) if isinstance(each, Answer) else _unreadable(each) for each in results]


def noun_records(export: Export, answers: Sequence[Answer], *, curves: bool) -> list[NounRecord]:
    found = list(map(_record, answers))
    if curves:
        _add_curves(export, found, answers)
    return found


def _unreadable(result: Unreadable) -> UnreadableRecord:
    # A command line can carry half of a surrogate pair, which UTF-8 cannot.
    return {"query": result.query.encode(errors="replace").decode(), "error": result.error}


def _candidate(answer: Answer, reading: Reading) -> CandidateRecord:
    entry = reading.entry
    return {
        "noun": entry.noun,
        "headword": answer.written(headword_of(answer.language, entry)),
        "genders": entry.genders,
        "meaning": entry.meaning or None,
        "plurals": entry.plurals,
        "query": query_of(answer.language, entry, reading.source == "dictionary"),
    }


def _record(answer: Answer) -> NounRecord:
    reading, rule, guessed = answer.reading, answer.rule, answer.analogy
    entry, made = reading.entry, reading.derivation
    others = (each.entry.noun for each in answer.rivals if not each.word)
    return {
        "query": answer.query,
        "noun": entry.noun,
        "headword": answer.headword,
        "source": reading.source,
        "word_class": reading.word_class,
        "genders": answer.genders,
        "kind": answer.kind or None,
        "meaning": answer.meaning or None,
        "senses": answer.senses,
        "plural_only": entry.plural_only,
        "plurals": guessed.plurals if guessed else answer.plurals,
        "paradigm": (guessed or entry).paradigm,
        "forms_guessed": bool(guessed) or (reading.source == "guess" and bool(entry.plurals)),
        "regional": answer.marked("regional"),
        "rare": answer.marked("rare"),
        "form": reading.form,
        "inflection": answer.inflection or None,
        "respelled": reading.respelled,
        "article_conflict": answer.article_conflict,
        "correction": answer.correction or None,
        "candidates": [_candidate(answer, each) for each in answer.candidates],
        "others": [noun for noun in dict.fromkeys(others) if noun != entry.noun],
        "parts": reading.parts,
        "derivation": {"rule": made.rule, "base": made.base, "explanation": made.explanation()}
        if made
        else None,
        "split": entry.split or None,
        "guess": answer.guess,
        "rule": {"gender": rule.gender, "cue": rule.cue, "kind": rule.kind},
    }


def _add_curves(export: Export, found: Sequence[NounRecord], answers: Sequence[Answer]) -> None:
    ipas = [transcription_of(export, answer) for answer in answers]
    for record, answer, ipa in zip(found, answers, ipas, strict=True):
        record["did_you_mean"] = [entry.noun for entry in did_you_mean(export, answer)]
        record["ipa"], record["curves"] = ipa or None, {}
    for model in export.language.models:
        # A word that has no transcription gets no curves of sounds.
        read = [
            (record, symbols_for(export.language, model, each.noun, ipa))
            for record, each, ipa in zip(found, answers, ipas, strict=True)
            if ipa or not reads_sound(model)
        ]
        curves = curves_of(export, model, [symbols for _, symbols in read]) if read else ()
        for (record, _), curve in zip(read, curves, strict=True):
            p = {gender: [round(each, 4) for each in path] for gender, path in curve.p.items()}
            settles = settles_at(curve)
            record["curves"][model] = {"symbols": curve.symbols, "p": p, "settles": settles}
