"""/LANG/practice: spaced review, which the browser runs, or a round that is all in its URL."""

import secrets
from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from genus.classroom.practice import links, rounds
from genus.classroom.practice.cards import Pick
from genus.classroom.practice.decks import DECKS, Deck, draw, sheet_endings
from genus.exports import Export
from genus.lexicon.endings import read_ending
from genus.lookup.answers import answer
from genus.lookup.traces import trace_of
from genus.refusals import BadInput
from genus.sheets import DEFAULT_SIZE, sheet_of, sizes_of
from genus.web.context import Lang, export_for, is_fragment, render
from genus.web.scripts import chosen_script, is_second

router = APIRouter(include_in_schema=False)


class View(BaseModel):
    deck: str = ""
    ending: str = ""
    rule: str = ""
    nouns: str = ""
    size: str = DEFAULT_SIZE
    plurals: bool = False
    seed: int | None = None
    # The answers so far, a plural that has just been typed, and whether a miss has been read.
    a: str = ""
    typed: str | None = None
    next: bool = False

    @property
    def kind(self) -> str:
        given = {"list": self.nouns, "rule": self.rule, "ending": self.ending, "common": True}
        return self.deck or next(kind for kind, value in given.items() if value)


def _deck(export: Export, view: View) -> Deck:
    if view.kind != "ending":
        return Deck(view.kind, view.size, rule=view.rule, nouns=view.nouns)
    first = next(iter(sheet_endings(sheet_of(export, view.size))), "a")
    return Deck(view.kind, view.size, read_ending(export, view.ending.strip() or first))


def _step(export: Export, view: View, deck: Deck, seed: int) -> dict[str, Any]:
    language, answers = export.language, view.a
    nouns = draw(export, deck, seed)
    questions = rounds.questions_on(export, nouns, deck.size, view.plurals, is_second())
    played = rounds.replay(language, questions, answers)
    if view.typed is not None and played.waiting:
        answers += rounds.marked(played.waiting[0].card, view.typed)
        played = rounds.replay(language, questions, answers)
    last = played.turns[-1] if played.turns else None
    missed = last.question.card if last and not last.right and not view.next else None
    explained = missed and missed.choices and answer(export, missed.query)
    return {
        "round": played,
        "answers": answers,
        "letters": rounds.letters_of(language),
        "results": rounds.results_of(export, deck.size, played.first_tries),
        "missed": missed,
        "trace": trace_of(export, rounds.MODEL, explained, "") if explained else None,
        "listed": [pick.line for pick in links.unpack(deck.nouns)] if deck.kind == "list" else [],
    }


@router.get("/{lang}/practice", name="practice")
async def practice_page(request: Request, lang: Lang, view: Annotated[View, Query()]) -> Response:
    export = export_for(request, lang)
    endings = sheet_endings(sheet_of(export, view.size))
    # A class that opens one link to a list gets the same round.
    drawn = 0 if view.kind == "list" else secrets.randbelow(10**6)
    seed = drawn if view.seed is None else view.seed
    deck, step, refusal = Deck(view.kind, view.size), {}, None
    try:
        deck = _deck(export, view)
        step = _step(export, view, deck, seed)
    except BadInput as error:
        refusal = error
    place = {
        "lang": lang,
        "deck": deck.kind,
        "ending": deck.ending or None,
        "rule": deck.rule or None,
        "size": None if view.size == DEFAULT_SIZE else view.size,
        "plurals": 1 if view.plurals else None,
        "nouns": deck.nouns or None,
        "script": chosen_script(lang) or None,
    }
    return render(
        request,
        "practice.html",
        refusal.status if refusal else 200,
        part="quiz.html",
        refusal=refusal,
        fragment=is_fragment(request),
        reviewing=not view.model_dump(exclude_defaults=True),
        decks=DECKS,
        view=view,
        deck=deck,
        place=place,
        sizes=sizes_of(export),
        endings=endings,
        seed=seed,
        **step,
    )


def deck_page(request: Request, picks: Sequence[Pick], unsure: Sequence[str]) -> Response:
    """A list or a text made into a deck. `unsure` are its nouns that have no gender to drill."""
    different = list({pick[:4]: pick for pick in picks}.values())
    if not different:
        raise BadInput("There is no noun here whose gender is known, so nothing to practise.")
    parts = [(part, links.pack(part)) for part in links.parts_of(different)]
    return render(request, "deck.html", parts=parts, count=len(different), unsure=unsure)
