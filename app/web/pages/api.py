"""The JSON API for nouns, and the health check."""

from typing import Annotated

import orjson
from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from app.exports import Export
from app.lookup.records import records
from app.refusals import BadInput, TooLarge
from app.sheets import DEFAULT_SIZE, sheet_of
from app.web.context import Lang, export_for, json_response, off_loop

MOST_WORDS, MOST_WITH_CURVES = 50_000, 5_000
# Small enough that no single call keeps the interpreter from other requests.
_CHUNK = 500

router = APIRouter()


class Batch(BaseModel):
    words: list[str] = Field(description=f"Up to {MOST_WORDS}, or {MOST_WITH_CURVES} with curves")
    curves: bool = False
    sheet: str = Field(DEFAULT_SIZE, description="The cheat sheet that gives each noun's rule")


@router.get("/api/{lang}/noun", name="api_noun")
async def noun(
    request: Request,
    lang: Lang,
    q: Annotated[str, Query(description="A noun, as typed")] = "",
    sheet: str = DEFAULT_SIZE,
) -> Response:
    """A noun's genders, rule, guess and curves."""
    (record,) = records(export_for(request, lang), [q], curves=True, size=sheet)
    if "error" in record:
        raise BadInput(record["error"])
    return json_response(record)


@router.post("/api/{lang}/nouns", name="api_nouns")
async def nouns(request: Request, lang: Lang, batch: Batch) -> Response:
    """The same for many words, in their order. One that cannot be read gets an `error`."""
    export = export_for(request, lang)
    if len(batch.words) > (MOST_WITH_CURVES if batch.curves else MOST_WORDS):
        raise TooLarge(
            f"That is {len(batch.words):,} words. The limit is {MOST_WORDS:,}, "
            f"or {MOST_WITH_CURVES:,} with curves."
        )
    sheet_of(export, batch.sheet)
    content = await off_loop(_as_json, export, batch, long=len(batch.words) > _CHUNK)
    return Response(content, media_type="application/json")


def _as_json(export: Export, batch: Batch) -> bytes:
    chunks = (batch.words[start : start + _CHUNK] for start in range(0, len(batch.words), _CHUNK))
    lists = (records(export, chunk, curves=batch.curves, size=batch.sheet) for chunk in chunks)
    return b"[%b]" % b",".join(orjson.dumps(each)[1:-1] for each in lists)


@router.get("/healthz", name="health")
async def health() -> Response:
    """The exports were checked at start-up, so an answer means that the server works."""
    return json_response({"status": "ok"})
