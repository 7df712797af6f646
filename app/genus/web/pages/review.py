"""What spaced review asks of the server: cards, a learner's progress, and working offline."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from genus.classroom.practice.cards import Card, Pick, card_of, entry_of
from genus.classroom.practice.decks import nouns_in, rule_shares, taught
from genus.classroom.practice.links import MOST_NOUNS
from genus.classroom.practice.personal_sheet import personal_sheet
from genus.exports import Export
from genus.lexicon.columns import columns_of
from genus.locations import STATIC
from genus.output.printing import PAPERS
from genus.sheets.edition import scripts_of
from genus.web.assets import static_url
from genus.web.context import Lang, download, export_for, json_response, off_loop, render
from genus.web.forms import read_form
from genus.web.pages.api import Script
from genus.web.scripts import is_second
from genus.web.templating import environment
from genus.web.urls import plain_url

# What the review and the progress page load. They draw no chart, so plotly.js is not among it.
_FILES = (
    *("*.css", "*.js", "*.svg", "practice/*.js"),
    *(f"vendor/{name}" for name in ("*.css", "*.woff2", "htmx*.js", "idb*.js", "ts-fsrs*.js")),
)
_PAGE = 200

router = APIRouter()


class Wanted(BaseModel):
    lines: list[str] = Field(max_length=MOST_NOUNS, fail_fast=True, description="Cards’ `line`s")


@dataclass(frozen=True)
class Cards:
    cards: Sequence[Card | None]


def _commonest(export: Export, page: int) -> Cards:
    rows = taught(export)[page * _PAGE :][:_PAGE]
    return Cards([card_of(export, *it, second_script=is_second()) for it in nouns_in(export, rows)])


def _remade(export: Export, lines: Sequence[str]) -> Cards:
    # JSON can hold half of a surrogate pair, which is no text.
    picks = (Pick.read(line.encode(errors="replace").decode()) for line in lines)
    nouns = ((pick, entry_of(export, pick)) for pick in picks)
    card = partial(card_of, export, second_script=is_second())
    return Cards([card(pick, entry) if entry else None for pick, entry in nouns])


@router.get("/api/{lang}/cards", name="cards", response_model=Cards)
async def cards(
    request: Request, lang: Lang, page: Annotated[int, Query(ge=0)] = 0, script: Script = ""
) -> Response:
    """Cards for the commonest nouns, 200 a page from page 0. Past the last page there are none."""
    export = export_for(request, lang)
    return json_response(await off_loop(_commonest, export, page))


@router.post("/api/{lang}/cards", name="cards_remade", response_model=Cards)
async def remade(request: Request, lang: Lang, wanted: Wanted, script: Script = "") -> Response:
    """These cards as today's dictionary has them; null for one that it no longer knows."""
    export = export_for(request, lang)
    return json_response(await off_loop(_remade, export, wanted.lines))


@router.get("/{lang}/practice/progress", name="progress", include_in_schema=False)
async def progress(request: Request, lang: Lang) -> Response:
    export = export_for(request, lang)
    shares, weighted = await off_loop(rule_shares, export), columns_of(export).frequency.any()
    return render(request, "progress.html", shares=shares, weighted=weighted)


@router.post("/{lang}/practice/missed.pdf", name="missed_pdf", include_in_schema=False)
async def missed(request: Request, lang: Lang) -> Response:
    export, form = export_for(request, lang), await read_form(request)
    picks = list(map(Pick.read, form.fields.get("lines", "").splitlines()[: 4 * MOST_NOUNS]))
    pdf = await off_loop(personal_sheet, export, picks, form.choice("paper", PAPERS), is_second())
    return download(pdf, f"genus-{lang}-my-nouns.pdf", "application/pdf")


@router.get("/{lang}/app.webmanifest", name="manifest", include_in_schema=False)
def manifest(request: Request, lang: Lang) -> Response:
    language = export_for(request, lang).language
    described = environment.get_template("app.webmanifest").render(language=language)
    return Response(described, media_type="application/manifest+json")


@router.get("/{lang}/worker.js", name="worker", include_in_schema=False)
def worker(request: Request, lang: Lang) -> Response:
    """Not a static file: a worker's address must stay the same, and lie above its pages."""
    export = export_for(request, lang)
    pages = [
        plain_url(route, lang=lang, page=0 if route == "cards" else None, script=script)
        for route in ("practice", "progress", "cards")
        for script in ("", *scripts_of(export.language) * bool(export.language.second_script))
    ]
    names = (path.relative_to(STATIC).as_posix() for each in _FILES for path in STATIC.glob(each))
    code = static_url("practice/worker.js")
    offline = {
        "version": f"{export.edition} {code}",
        "urls": [*pages, *sorted(map(static_url, names))],
        "cards": plain_url("cards", lang=lang),
    }
    source = environment.get_template("worker.js").render(offline=offline, code=code)
    return Response(source, headers={"Cache-Control": "no-cache"}, media_type="text/javascript")
