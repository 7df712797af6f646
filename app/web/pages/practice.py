"""/LANG/practice: a quiz whose whole state is its URL."""

import secrets
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from app.classroom import practice
from app.classroom.practice import DECKS, MODEL, Deck
from app.exports import Export
from app.lexicon.endings import read_ending
from app.lookup.answers import answer
from app.lookup.traces import Trace, trace_of
from app.refusals import BadInput
from app.sheets import DEFAULT_SIZE, Rule, rule_for, sheet_of, sizes_of
from app.web.context import Lang, export_for, is_fragment, render

router = APIRouter(include_in_schema=False)


@dataclass(frozen=True)
class Miss:
    rule: Rule
    trace: Trace


def _explain(export: Export, noun: str, size: str) -> Miss:
    trace = trace_of(export, MODEL, answer(export, noun), "")
    return Miss(rule_for(export, noun, size), trace)


def _step(export: Export, deck: Deck, seed: int, answers: str, onward: bool) -> dict[str, Any]:
    played = practice.replay(export, practice.draw(export, deck, seed), answers)
    missed = played.turns and not played.turns[-1].right and not onward
    return {
        "round": played,
        "score": practice.score(export, deck.size, played.first_tries),
        "miss": _explain(export, played.turns[-1].entry.noun, deck.size) if missed else None,
    }


@router.get("/{lang}/practice", name="practice")
async def practice_page(
    request: Request,
    lang: Lang,
    kind: Annotated[str, Query(alias="deck")] = "",
    ending: str = "",
    size: str = DEFAULT_SIZE,
    seed: int | None = None,
    answers: Annotated[str, Query(alias="a")] = "",
    onward: Annotated[bool, Query(alias="next")] = False,
) -> Response:
    export = export_for(request, lang)
    endings = practice.sheet_endings(sheet_of(export, size))
    seed = secrets.randbelow(10**6) if seed is None else seed
    deck = Deck(kind or ("ending" if ending else "common"), size)
    step: dict[str, Any] = {}
    refusal: BadInput | None = None
    try:
        if deck.kind == "ending":
            ending = read_ending(export, ending.strip() or next(iter(endings), "a"))
            deck = Deck(deck.kind, size, ending)
        step = _step(export, deck, seed, answers, onward)
    except BadInput as error:
        refusal = error
    place = {
        "lang": lang,
        "deck": deck.kind,
        "ending": deck.ending or None,
        "size": None if size == DEFAULT_SIZE else size,
    }
    return render(
        request,
        "fragments/quiz.html" if is_fragment(request) else "practice.html",
        refusal.status if refusal else 200,
        refusal=refusal,
        fragment=is_fragment(request),
        decks=DECKS,
        deck=deck,
        place=place,
        sizes=sizes_of(export),
        ending=ending,
        endings=endings,
        seed=seed,
        answers=answers,
        **step,
    )
