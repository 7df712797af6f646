"""/LANG/list: the user's own list, which is posted again for each page and download."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, Request, Response

from app.classroom.lists import KINDS, annotate, annotate_file, limits, read_list
from app.classroom.lists.annotation import Annotated
from app.classroom.lists.parcel import pack, unpack
from app.exports import Export
from app.output.printing import PAPERS
from app.refusals import BadInput, NotFound
from app.sheets import DEFAULT_SIZE, sizes_of
from app.web.context import Lang, download, export_for, off_loop, render
from app.web.guard import MAX_REQUEST_BYTES
from app.web.paging import page_of

router = APIRouter(include_in_schema=False)

PAGE_ROWS = 100
VIEWS: dict[str, tuple[str, Callable[[Annotated], bool]]] = {
    "all": ("All", lambda row: True),
    "breakers": ("Rule-breakers", lambda row: row.breaks_rule),
    "check": ("To check", lambda row: row.needs_checking),
    "guesses": ("Guesses", lambda row: row.is_guess),
}
DELIMITERS = {"comma": ",", "semicolon": ";"}
# Up to this size a list takes a moment, and need not wait behind someone's 50,000 rows.
_QUICK_BYTES = 20_000


@dataclass(frozen=True)
class Posted:
    """The form: a file, else pasted text, else the parcel of an earlier page; and its options."""

    upload: bytes | None
    fields: dict[str, str]

    def content(self) -> bytes:
        if self.upload is not None:
            return self.upload
        if parcel := self.fields.get("parcel"):
            return unpack(parcel)
        return self.fields.get("text", "").encode("utf-8-sig", "replace")

    @property
    def is_long(self) -> bool:
        sizes = (len(self.upload or b""), *map(len, self.fields.values()))
        return sum(sizes) > _QUICK_BYTES

    @property
    def size(self) -> str:
        return self.fields.get("size") or DEFAULT_SIZE

    def number(self, name: str) -> int | None:
        try:
            return int(self.fields[name]) if self.fields.get(name) else None
        except ValueError:
            raise BadInput(f"“{name}” must be a whole number.") from None

    def choice(self, name: str, choices: dict[str, Any]) -> str:
        value = self.fields.get(name) or next(iter(choices))
        if value not in choices:
            raise BadInput(f"“{name}” must be one of: {', '.join(choices)}.")
        return value


async def _posted(request: Request) -> Posted:
    upload, fields = None, dict(request.query_params)
    # Leaving the block deletes the nameless file in which a large upload is held.
    async with request.form(max_files=1, max_fields=20, max_part_size=MAX_REQUEST_BYTES) as form:
        for name, value in form.multi_items():
            if isinstance(value, str):
                fields[name] = value
            elif value.filename or value.size:
                upload = await value.read(limits.MAX_BYTES + 1)
    return Posted(upload, fields)


def _page(request: Request, status: int = 200, **context: Any) -> Response:
    blank = {"text": "", "refusal": None, "annotated": None}
    return render(request, "wordlist.html", status, limits=limits, **blank | context)


def _result(request: Request, export: Export, posted: Posted) -> Response:
    text = posted.fields.get("text", "") if not posted.is_long else ""
    try:
        content, view = posted.content(), posted.choice("view", VIEWS)
        column, number = posted.number("column"), posted.number("page")
        annotated = annotate(export, read_list(export, content, column), posted.size)
    except BadInput as refusal:
        return _page(request, refusal.status, refusal=refusal, text=text)
    rows = list(filter(VIEWS[view][1], annotated.breakers_first()))
    paging = page_of(len(rows), number or 1, PAGE_ROWS)
    return _page(
        request,
        text=text,
        annotated=annotated,
        rows=rows[paging.start : paging.stop],
        paging=paging,
        view=view,
        views={name: (label, annotated.count(test)) for name, (label, test) in VIEWS.items()},
        parcel=pack(content),
        size=posted.size,
        sizes={size: size for size in sizes_of(export)},
        column=column,
        delimiter=posted.fields.get("delimiter") or _delimiter(request, annotated.words.separator),
        options=posted.fields,
    )


def _delimiter(request: Request, used: str) -> str:
    """Excel expects semicolons wherever the decimal mark is a comma, as in most of Europe."""
    locale = request.headers.get("accept-language", "en").lower()
    decimal_point = locale.startswith(("en", "zh", "ja", "ko", "he", "hi", "th", "*"))
    return "comma" if decimal_point and used != ";" else "semicolon"


@router.get("/{lang}/list", name="list")
async def list_form(request: Request, lang: Lang) -> Response:
    export_for(request, lang)
    return _page(request)


@router.post("/{lang}/list", name="list_result")
async def list_result(request: Request, lang: Lang) -> Response:
    export, posted = export_for(request, lang), await _posted(request)
    return await off_loop(_result, request, export, posted, long=posted.is_long)


def _file(export: Export, kind: str, posted: Posted) -> bytes:
    return annotate_file(
        export,
        posted.content(),
        kind,
        posted.size,
        paper=posted.choice("paper", PAPERS),
        alphabetical=posted.fields.get("order") == "alphabetical",
        delimiter=DELIMITERS[posted.choice("delimiter", DELIMITERS)],
        column=posted.number("column"),
    )


@router.post("/{lang}/list.{kind}", name="list_download")
async def list_download(request: Request, lang: Lang, kind: str) -> Response:
    export = export_for(request, lang)
    if kind not in KINDS:
        raise NotFound(f"A list downloads as {', '.join(f'.{each}' for each in KINDS)}.")
    posted = await _posted(request)
    content = await off_loop(_file, export, kind, posted, long=posted.is_long)
    return download(content, f"genus-{lang}-list.{kind}", KINDS[kind])
