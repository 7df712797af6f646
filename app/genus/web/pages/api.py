"""The JSON API for nouns and sheets, and the health check."""

import re
from codecs import BOM_UTF8
from typing import Annotated, Any, TypeVar

import msgspec
import orjson
from fastapi import APIRouter, Query, Request, Response
from typing_extensions import TypedDict

from genus.exports import Export
from genus.lookup.answers import answer
from genus.lookup.records import NounRecord, UnreadableRecord, noun_records, records
from genus.refusals import BadInput, TooLarge
from genus.sheets import DEFAULT_SIZE, sheet_of
from genus.sheets.facts import SheetReply
from genus.web.context import Lang, export_for, json_response, off_loop
from genus.web.templating import environment

MOST_WORDS, MOST_WITH_CURVES = 50_000, 5_000
# Small enough that no single call keeps the interpreter from other requests.
_CHUNK = 500

# Half a surrogate pair, as a cut through an emoji leaves it, would spoil the whole body. The group
# is what stays: a whole pair, or an escaped backslash.
_SURROGATES = re.compile(rb"(?i)(\\ud[89ab]\w\w\\ud[c-f]\w\w|\\\\)|\\ud[89a-f][0-9a-f]{2}")

Body = TypeVar("Body")
Size = Annotated[
    str, Query(description="pocket, page, full, German's post, or a stop on the slider.")
]
Script = Annotated[str, Query(description="For Serbian, latin or cyrillic.")]

router = APIRouter()


class Batch(msgspec.Struct):
    """Up to 50,000 words, or 5,000 with curves. `sheet` names the one that gives their rules."""

    words: list[str]
    curves: bool = False
    sheet: str = DEFAULT_SIZE


class Refusal(TypedDict):
    detail: str


class Health(TypedDict):
    status: str


def takes(body: type, too_much: str) -> dict[str, Any]:
    """What the schema says of a route that reads its `body` with `json_body`."""
    content = {"application/json": {"schema": msgspec.json.schema(body)["$defs"][body.__name__]}}
    return {
        "responses": {413: {"model": Refusal, "description": too_much}},
        "openapi_extra": {"requestBody": {"required": True, "content": content}},
    }


@router.get("/api/{lang}/noun", name="api_noun", response_model=NounRecord)
async def noun(
    request: Request,
    lang: Lang,
    q: Annotated[str, Query(description="A noun, as typed")] = "",
    sheet: str = DEFAULT_SIZE,
) -> Response:
    """A noun's genders, meaning, forms, rule, guess and curves."""
    export = export_for(request, lang)
    return json_response(noun_records(export, [answer(export, q, sheet)], curves=True)[0])


@router.post(
    "/api/{lang}/nouns",
    name="api_nouns",
    response_model=list[NounRecord | UnreadableRecord],
    **takes(Batch, "Too many words"),
)
async def nouns(request: Request, lang: Lang) -> Response:
    """The same for many words, in their order. One that cannot be read gets an `error`."""
    export, batch = export_for(request, lang), await json_body(request, Batch)
    if len(batch.words) > (MOST_WITH_CURVES if batch.curves else MOST_WORDS):
        raise TooLarge(
            f"That is {len(batch.words):,} words. The limit is {MOST_WORDS:,}, "
            f"or {MOST_WITH_CURVES:,} with curves."
        )
    sheet_of(export, batch.sheet)
    content = await off_loop(_as_json, export, batch, long=len(batch.words) > _CHUNK)
    return Response(content, media_type="application/json")


@router.get("/api/{lang}/sheet", name="sheet_api", response_model=SheetReply)
async def sheet_json(request: Request, lang: Lang, size: Size = DEFAULT_SIZE) -> Response:
    """A cheat sheet as data. Its `how_to_apply` says how to get a noun's gender from it."""
    sheet = sheet_of(export_for(request, lang), size)
    steps = environment.get_template("how-to-apply.txt").render().splitlines()
    return json_response({"how_to_apply": steps, **sheet.to_json()})


async def json_body(request: Request, kind: type[Body]) -> Body:
    """Read straight into its type, so that a large wrong body is refused at its first fault."""
    body = await request.body()
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    if not media_type.endswith(("/json", "+json")):
        raise BadInput("Send the body as JSON, with the header “Content-Type: application/json”.")
    body = _SURROGATES.sub(lambda found: found[1] or rb"\ufffd", body.removeprefix(BOM_UTF8))
    try:
        return msgspec.json.decode(body, type=kind, strict=False)
    except msgspec.ValidationError as error:
        cause, _, place = str(error).partition(" - at `$.")
        name = re.split(r"\W", place)[0] or "body"
        raise BadInput(f"“{name}” cannot be used: {cause}.") from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise BadInput("The body is not valid JSON in UTF-8.") from None


def _as_json(export: Export, batch: Batch) -> bytes:
    chunks = (batch.words[start : start + _CHUNK] for start in range(0, len(batch.words), _CHUNK))
    lists = (records(export, chunk, curves=batch.curves, size=batch.sheet) for chunk in chunks)
    return b"[%b]" % b",".join(orjson.dumps(each)[1:-1] for each in lists)


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz", name="health", response_model=Health)
async def health() -> Response:
    """The exports were checked at start-up, so an answer means that the server works."""
    return json_response({"status": "ok"})
