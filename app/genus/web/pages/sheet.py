"""The cheat sheets, on screen and on paper."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from genus.exports import Export
from genus.lookup.answers import answer
from genus.output.printing import PAPERS, check_paper
from genus.output.tables import Table
from genus.refusals import BadInput
from genus.sheets import DEFAULT_SIZE, wording
from genus.sheets.catalogue import index_of
from genus.sheets.edition import edition_of, members_of
from genus.sheets.frontier_chart import frontier_chart
from genus.sheets.handout import sheet_pdf, why_no_pdf
from genus.sheets.layout import sheet_rungs
from genus.sheets.tree_chart import ladder
from genus.web.context import Lang, Twin, download, export_for, off_loop, render, table_download
from genus.web.pages.api import Script, Size
from genus.web.scripts import chosen_script
from genus.web.urls import url_for

router = APIRouter()

Paper = Annotated[str, Query(json_schema_extra={"enum": list(PAPERS)})]


def _size_at(export: Export, stop: int) -> str:
    frontier = index_of(export).frontier
    if not 0 <= stop < len(frontier):
        raise BadInput(f"The slider’s stops run from 0 to {len(frontier) - 1}.")
    return frontier[stop]


@router.get("/{lang}/sheet", name="sheet", include_in_schema=False)
async def sheet_page(
    request: Request,
    lang: Lang,
    size: str = DEFAULT_SIZE,
    stop: int | None = None,
    q: str = "",
    script: str = "",
) -> Response:
    export = export_for(request, lang)
    size = size if stop is None else _size_at(export, stop)
    edition, index = edition_of(export, size, script or chosen_script(lang)), index_of(export)
    try:
        found, refusal = answer(export, q, size) if q.strip() else None, None
    except BadInput as error:
        found, refusal = None, error
    rungs = sheet_rungs(edition.sheet)
    rule = found.rule.written(edition.write) if found and found.genders else None
    stops, things = index.frontier, edition.sheet.things
    nearest = min(stops, key=lambda each: abs(index.sheets[each].things - things))
    return render(
        request,
        "sheet.html",
        refusal.status if refusal else 200,
        part="sheet.html",
        edition=edition,
        size=size,
        index=index,
        stop=stops.index(size if size in stops else nearest),
        q=q,
        answer=found,
        rule=rule,
        refusal=refusal,
        rungs=rungs,
        ladder=ladder(rungs, edition.language, rule),
        frontier=frontier_chart(export, size, lambda to: url_for("sheet", lang=lang, size=to, q=q)),
        members=partial(members_of, export, size),
        why_no_pdf=why_no_pdf(export),
        wording=wording,
    )


@router.get(
    "/{lang}/sheet.pdf",
    name="sheet_pdf",
    response_class=Response,
    responses={200: {"content": {"application/pdf": {}}}},
)
async def sheet_download(
    request: Request,
    lang: Lang,
    size: Size = DEFAULT_SIZE,
    paper: Paper = "a4",
    script: Script = "",
) -> Response:
    """A cheat sheet to print."""
    export = export_for(request, lang)
    script = edition_of(export, size, script).script
    pdf = await off_loop(sheet_pdf, export, size, check_paper(paper), script)
    name = "-".join(filter(None, ("genus", lang, size, script, paper)))
    return download(pdf, f"{name}.pdf", "application/pdf")


@router.get("/{lang}/sheet/words.{kind}", name="sheet_words", include_in_schema=False)
async def sheet_words(
    request: Request, lang: Lang, kind: Twin, size: str = DEFAULT_SIZE, script: str = ""
) -> Response:
    edition = edition_of(export_for(request, lang), size, script)
    groups = wording.word_groups(edition).items()
    rows = [(noun, article, gender.code) for gender, words in groups for article, noun, _ in words]
    table = Table("The words to memorise", ("Noun", "Article", "Gender"), rows)
    return table_download(table, f"genus-{lang}-{size}-words", kind)
