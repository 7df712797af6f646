"""An answer as JSON: what the API returns and `genus lookup --json` prints."""

from collections.abc import Sequence
from typing import Any

from app.exports import Export
from app.lookup.answers import Answer, Unreadable, answer_all
from app.lookup.suggestions import did_you_mean
from app.lookup.traces import transcription_of
from app.networks.curves import curves_of, settles_at
from app.networks.symbols import symbols_for
from app.sheets import DEFAULT_SIZE

Record = dict[str, Any]


def records(
    export: Export, words: Sequence[str], *, curves: bool, size: str = DEFAULT_SIZE
) -> list[Record]:
    """One record a word, in order. With `curves` come the transcription and likely typos."""
    results = answer_all(export, words, size)
    found = [_record(result) for result in results]
    if curves:
        answered = [(r, a) for r, a in zip(found, results, strict=True) if isinstance(a, Answer)]
        _add_curves(export, [record for record, _ in answered], [each for _, each in answered])
    return found


def _record(answer: Answer | Unreadable) -> Record:
    if isinstance(answer, Unreadable):
        # JSON can carry half of a surrogate pair, which UTF-8 cannot.
        return {"query": answer.query.encode(errors="replace").decode(), "error": answer.error}
    entry, reading, rule = answer.entry, answer.reading, answer.rule
    return {
        "query": answer.query,
        "noun": entry.noun,
        "headword": answer.headword,
        "source": reading.source,
        "word_class": reading.word_class,
        "genders": answer.genders,
        "kind": entry.kind or None,
        "senses": answer.senses,
        "plural_only": entry.plural_only,
        "plurals": answer.plurals,
        "paradigm": entry.paradigm,
        "form": reading.match.form,
        "respelled": reading.match.respelled,
        "article_conflict": answer.article_conflict,
        "others": [other.noun for other in reading.others],
        "parts": reading.parts,
        "split": entry.split or None,
        "guess": answer.guess,
        "rule": {"gender": rule.gender, "cue": rule.cue, "kind": rule.kind},
    }


def _add_curves(export: Export, found: Sequence[Record], answers: Sequence[Answer]) -> None:
    ipas = [transcription_of(export, answer) for answer in answers]
    for record, answer, ipa in zip(found, answers, ipas, strict=True):
        meant = did_you_mean(export, answer)
        record |= {
            "did_you_mean": [entry.noun for entry in meant],
            "ipa": ipa or None,
            "curves": {},
        }
    for model in export.language.models:
        pairs = zip(answers, ipas, strict=True)
        sequences = [symbols_for(export.language, model, each.noun, ipa) for each, ipa in pairs]
        for record, curve in zip(found, curves_of(export, model, sequences), strict=True):
            p = {gender: [round(each, 4) for each in path] for gender, path in curve.p.items()}
            shown = {"symbols": curve.symbols, "p": p, "settles": settles_at(curve)}
            record["curves"][model] = shown
