"""The cheat sheets: on screen, on paper and as JSON."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from app.exports import Export
from app.lookup.answers import Answer, answer
from app.output.printing import PAPERS, check_paper
from app.refusals import BadInput
from app.sheets import DEFAULT_SIZE, sheet_of, sheet_pdf, wording
from app.sheets.catalogue import index_of
from app.sheets.frontier_chart import frontier_chart
from app.sheets.layout import sheet_rungs
from app.sheets.tree_chart import ladder
from app.web.context import Lang, download, export_for, is_fragment, json_response, off_loop, render
from app.web.urls import url_for

router = APIRouter()

Size = Annotated[
    str, Query(description="pocket, page, full, German's post, or a stop on the slider.")
]
Paper = Annotated[str, Query(json_schema_extra={"enum": list(PAPERS)})]


def _size_at(export: Export, stop: int) -> str:
    frontier: list[str] = index_of(export)["frontier"]
    if not 0 <= stop < len(frontier):
        raise BadInput(f"The slider’s stops run from 0 to {len(frontier) - 1}.")
    return frontier[stop]


@router.get("/{lang}/sheet", name="sheet", include_in_schema=False)
async def sheet_page(
    request: Request, lang: Lang, size: str = DEFAULT_SIZE, stop: int | None = None, q: str = ""
) -> Response:
    export = export_for(request, lang)
    size = size if stop is None else _size_at(export, stop)
    sheet, index = sheet_of(export, size), index_of(export)
    found: Answer | None = None
    refusal: BadInput | None = None
    try:
        found = answer(export, q, size) if q.strip() else None
    except BadInput as error:
        refusal = error
    rungs = sheet_rungs(sheet)
    things = [index["sheets"][each]["things"] for each in index["frontier"]]
    nearest = min(things, key=lambda count: abs(count - sheet.things))
    return render(
        request,
        "fragments/sheet.html" if is_fragment(request) else "sheet.html",
        refusal.status if refusal else 200,
        sheet=sheet,
        size=size,
        index=index,
        stop=index["frontier"].index(size) if size in index["frontier"] else things.index(nearest),
        q=q,
        answer=found,
        refusal=refusal,
        rungs=rungs,
        ladder=ladder(rungs, export.language, found.rule if found else None),
        frontier=frontier_chart(export, size, lambda to: url_for("sheet", lang=lang, size=to, q=q)),
        wording=wording,
    )


@router.get(
    "/{lang}/sheet.pdf",
    name="sheet_pdf",
    response_class=Response,
    responses={200: {"content": {"application/pdf": {}}}},
)
async def sheet_download(
    request: Request, lang: Lang, size: Size = DEFAULT_SIZE, paper: Paper = "a4"
) -> Response:
    """A cheat sheet to print."""
    export = export_for(request, lang)
    pdf = await off_loop(sheet_pdf, export, size, check_paper(paper))
    return download(pdf, f"genus-{lang}-{size}-{paper}.pdf", "application/pdf")


@router.get("/api/{lang}/sheet", name="sheet_api")
async def sheet_json(request: Request, lang: Lang, size: Size = DEFAULT_SIZE) -> Response:
    """A cheat sheet as data. Its `how_to_apply` says how to get a noun's gender from it."""
    sheet = sheet_of(export_for(request, lang), size)
    return json_response({"how_to_apply": wording.HOW_TO_APPLY, **sheet.to_json()})
