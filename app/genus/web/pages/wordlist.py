"""/LANG/list: the user's own list, which is posted again for each page and download."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from genus.classroom.files import ENCODINGS, decode, is_workbook
from genus.classroom.files.limits import LIMITS, MAX_BYTES
from genus.classroom.instructions import WORDING
from genus.classroom.lists import KINDS, AnnotatedList, annotate, as_file, read_list
from genus.classroom.lists.reader import Prose
from genus.classroom.lists.rows import Annotated
from genus.classroom.lists.worksheet import MAX_WORKSHEET_NOUNS
from genus.classroom.packing import pack, unpack
from genus.classroom.practice.cards import SHOWN_PLURAL, pick_of
from genus.exports import Export
from genus.output.printing import PAPERS
from genus.refusals import BadInput, NotFound
from genus.sheets import DEFAULT_SIZE, sizes_of
from genus.web.context import Lang, download, export_for, off_loop, page_of, render
from genus.web.forms import Form, read_form
from genus.web.pages.practice import deck_page
from genus.web.scripts import follow_text
from genus.web.urls import url_for

router = APIRouter(include_in_schema=False)

PAGE_ROWS = 100
VIEWS: dict[str, Callable[[Annotated], bool]] = {
    "all": lambda row: True,
    "check": lambda row: row.needs_checking and not row.left_out,
    "breakers": lambda row: row.breaks_rule and not row.left_out,
    "guesses": lambda row: row.is_guess and not row.left_out,
    "aside": lambda row: row.number > 0 and (row.left_out or not row.noun),
}
DELIMITERS = {"comma": ",", "semicolon": ";"}
_ENCODINGS = {"": "Automatic"} | {name: name for name in ENCODINGS}


def _upload(form: Form) -> bytes | None:
    """The file, sent now or carried by an earlier page. Without one, the pasted text is read."""
    parcel = form.fields.get("parcel")
    return unpack(parcel, MAX_BYTES) if parcel and form.upload is None else form.upload


def _choices(form: Form) -> dict[str, str]:
    """Row id -> what she chose: on this page, and on the pages before."""
    earlier = (each.partition(":")[::2] for each in form.fields.get("changes", "").split())
    rows = ((name[4:], value) for name, value in form.fields.items() if name.startswith("row-"))
    return {row: value for row, value in dict([*earlier, *rows]).items() if value}


def _annotated(export: Export, form: Form, upload: bytes | None, size: str) -> AnnotatedList:
    content, encoding = upload, form.fields.get("encoding")
    if content is None:
        content, encoding = form.fields.get("text", "").encode("utf-8-sig", "replace"), None
    words = read_list(export, content, form.number("column"), encoding, form.number("translations"))
    return annotate(export, words, size, _choices(form))


def _page(request: Request, status: int = 200, **context: Any) -> Response:
    blank = {"text": "", "refusal": None, "annotated": None, "uploaded": False, "prose": False}
    context = blank | {"encodings": _ENCODINGS} | context
    return render(request, "wordlist.html", status, limits=LIMITS, **context)


def _result(request: Request, export: Export, form: Form) -> Response:
    text, size = form.fields.get("text", ""), form.fields.get("size") or DEFAULT_SIZE
    try:
        upload, view, number = _upload(form), form.choice("view", VIEWS), form.number("page")
        annotated = _annotated(export, form, upload, size)
    except Prose as refusal:
        if upload is None:
            return RedirectResponse(url_for("text", lang=export.language.code), 307)
        if prose := not is_workbook(upload):
            text = decode(upload, export.language.encodings, form.fields.get("encoding")).text
        return _page(request, refusal.status, refusal=refusal, text=text, prose=prose)
    except BadInput as refusal:
        uploaded = form.upload is not None or bool(form.fields.get("parcel"))
        return _page(request, refusal.status, refusal=refusal, text=text, uploaded=uploaded)
    follow_text(export.language, any(noun.second_script for noun in annotated.nouns()))
    rows = list(filter(VIEWS[view], annotated.wrong_first()))
    paging = page_of(len(rows), number or 1, PAGE_ROWS)
    return _page(
        request,
        text=text,
        annotated=annotated,
        rows=rows[paging.start : paging.stop],
        paging=paging,
        view=view,
        counts={name: sum(map(test, annotated.rows)) for name, test in VIEWS.items()},
        parcel=pack(upload) if upload else "",
        changes=" ".join(f"{row.id}:{row.choice}" for row in annotated.rows if row.choice),
        encodings=_ENCODINGS if upload and not is_workbook(upload) else None,
        size=size,
        sizes={size: size for size in sizes_of(export)},
        delimiter=form.fields.get("delimiter") or _delimiter(request, annotated.words.separator),
        translated=export.language.code in WORDING,
        options=form.fields,
        most_printed=MAX_WORKSHEET_NOUNS,
    )


def _delimiter(request: Request, used: str) -> str:
    """Excel expects semicolons wherever the decimal mark is a comma, as in most of Europe."""
    locale = request.headers.get("accept-language", "en").lower()
    decimal_point = locale.startswith(("en", "zh", "ja", "ko", "he", "hi", "th", "*"))
    return "comma" if decimal_point and used != "semicolon" else "semicolon"


@router.get("/{lang}/list", name="list")
async def list_form(request: Request, lang: Lang) -> Response:
    export_for(request, lang)
    return _page(request)


@router.post("/{lang}/list", name="list_result")
async def list_result(request: Request, lang: Lang) -> Response:
    export, form = export_for(request, lang), await read_form(request)
    return await off_loop(_result, request, export, form, long=form.is_long)


def _file(export: Export, kind: str, form: Form) -> bytes:
    return as_file(
        _annotated(export, form, _upload(form), form.fields.get("size") or DEFAULT_SIZE),
        kind,
        delimiter=DELIMITERS[form.choice("delimiter", DELIMITERS)],
        paper=form.choice("paper", PAPERS),
        alphabetical=form.fields.get("order") == "alphabetical",
        instructions=form.fields.get("instructions") or "english",
        script=form.fields.get("script", ""),
    )


@router.post("/{lang}/list.{kind}", name="list_download")
async def list_download(request: Request, lang: Lang, kind: str) -> Response:
    export = export_for(request, lang)
    if kind not in KINDS:
        raise NotFound(f"A list downloads as {', '.join(f'.{each}' for each in KINDS)}.")
    form = await read_form(request)
    content = await off_loop(_file, export, kind, form, long=form.is_long)
    return download(content, f"genus-{lang}-list.{kind}", KINDS[kind])


def _deck(request: Request, export: Export, form: Form) -> Response:
    annotated = _annotated(export, form, _upload(form), DEFAULT_SIZE)
    picks = [
        pick_of(export, row.entry, row.genders[0], row.second_script)._replace(
            form=SHOWN_PLURAL * row.plural, gloss=row.listed.gloss
        )
        for row in annotated.practisable()
    ]
    unsure = [it.noun for it in annotated.nouns() if it.is_guess or it.in_doubt or not it.genders]
    return deck_page(request, picks, unsure)


@router.post("/{lang}/list/deck", name="list_deck")
async def list_deck(request: Request, lang: Lang) -> Response:
    export, form = export_for(request, lang), await read_form(request)
    return await off_loop(_deck, request, export, form, long=form.is_long)
