"""What routers share: finding the export, rendering, paging, downloads, and heavy work."""

import asyncio
import contextvars
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar
from urllib.parse import quote

import orjson
from fastapi import Path, Request, Response
from fastapi.responses import HTMLResponse
from starlette.requests import ClientDisconnect

from genus.exports import Export, cached_on_export
from genus.languages import LANGUAGES, Language
from genus.lexicon import lexicon_of
from genus.output.tables import Table
from genus.refusals import NotFound
from genus.web.guard import RECEIVE
from genus.web.scripts import CHOSEN, script_of
from genus.web.served import Served
from genus.web.templating import environment

Result = TypeVar("Result")
Twin = Literal["csv", "json"]
Lang = Annotated[str, Path(json_schema_extra={"examples": list(LANGUAGES)})]

# Without it, Back would show a cached fragment as the page.
VARY = {"Vary": "HX-Request"}
# One thread a lane: jobs take turns, so memory is bounded and typing competes with few threads.
_LANES = {lane: ThreadPoolExecutor(1, lane) for lane in ("short", "long")}


def export_for(request: Request, lang: str) -> Export:
    """It also notes the script that the request is in."""
    exports: Served = request.app.state.exports
    if lang not in exports.languages:
        raise NotFound(
            f"There is no such page or language. The languages are {', '.join(exports)}. "
            "To add one, train it from a file of nouns with python -m scripts.train."
        )
    language = exports[lang].language
    if script := script_of(language, request):
        CHOSEN.set((language, script))
    return exports[lang]


@cached_on_export
def _has_plurals(export: Export) -> bool:
    return any(entry.plurals for entry in lexicon_of(export))


def is_fragment(request: Request) -> bool:
    """Whether htmx asked, and so wants only a part of the page."""
    return request.headers.get("hx-request") == "true"


def render(request: Request, template: str, status: int = 200, **context: Any) -> HTMLResponse:
    """Templates also get `request` and `languages`; the path's `language`, and its code `lang`."""
    # htmx gets only a page's `part`, where it names one.
    if (part := context.pop("part", "")) and is_fragment(request):
        template = f"fragments/{part}"
    languages: dict[str, Language] = request.app.state.exports.languages
    language = context.pop("language", languages.get(request.path_params.get("lang", "")))
    html = environment.get_template(template).render(
        context,
        request=request,
        languages=languages.values(),
        language=language,
        lang=language and language.code,
        has_plurals=lambda: _has_plurals(export_for(request, language.code)),
    )
    return HTMLResponse(html, status, VARY)


@dataclass(frozen=True)
class Page:
    number: int
    count: int
    start: int
    stop: int


def page_of(items: int, number: int, size: int = 50) -> Page:
    """A number out of range gives the nearest page, as after a filter has shortened the list."""
    count = max(1, -(-items // size))
    number = min(max(number, 1), count)
    return Page(number, count, (number - 1) * size, number * size)


def json_response(value: Any, status: int = 200) -> Response:
    options = orjson.OPT_SERIALIZE_NUMPY | orjson.OPT_NON_STR_KEYS
    return Response(orjson.dumps(value, option=options), status, media_type="application/json")


def attachment(name: str, disposition: str = "attachment") -> dict[str, str]:
    safe = quote(name, safe="")
    filename = f'filename="{name}"' if safe == name else f"filename*=utf-8''{safe}"
    return {"Content-Disposition": f"{disposition}; {filename}"}


def download(content: bytes, name: str, media_type: str) -> Response:
    return Response(content, 200, attachment(name), media_type)


def table_download(table: Table, name: str, kind: Twin) -> Response:
    """The twin of a table that a page shows. `name` has no ending."""
    if kind == "json":
        return Response(table.json(), 200, attachment(f"{name}.json", "inline"), "application/json")
    return download(table.csv(), f"{name}.csv", "text/csv")


async def _departure() -> None:
    """Return when the client of this request has gone."""
    receive = RECEIVE.get()
    while (await receive())["type"] != "http.disconnect":
        pass


async def off_loop(job: Callable[..., Result], *arguments: Any, long: bool = False) -> Result:
    """Run heavy work where it does not hold up typing. `long` is for seconds of it.

    Read the request's body first. A job that is still queued when its client goes is dropped.
    """
    lane = _LANES["long" if long else "short"]
    run = contextvars.copy_context().run
    work = asyncio.get_running_loop().run_in_executor(lane, run, job, *arguments)
    departure = asyncio.ensure_future(_departure())
    try:
        await asyncio.wait((work, departure), return_when=asyncio.FIRST_COMPLETED)
        if not work.done():
            raise ClientDisconnect
        return work.result()
    finally:
        work.cancel()
        departure.cancel()
