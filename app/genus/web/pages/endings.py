"""/LANG/endings: every ending by how reliably it tells the gender, or one of them up close."""

from functools import partial
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel

from genus.explore import endings
from genus.explore.ending_curves import EndingCurves
from genus.explore.endings import endings_figure, endings_table, nouns_table, select, suffix_groups
from genus.exports import Export
from genus.languages.letters import as_ending
from genus.lexicon import lexicon_of
from genus.lexicon.endings import longer_endings
from genus.output.tables import isolated
from genus.refusals import BadInput
from genus.sheets.wording import counted
from genus.web.context import Twin, export_for, off_loop, page_of, render, table_download
from genus.web.scripts import written
from genus.web.urls import url_for

_MOST_LONGER, _MOST_EXAMPLES, _ROWS = 15, 12, 25

router = APIRouter(include_in_schema=False)


class View(BaseModel):
    """With `ending`, its nouns; else the endings that match `search`."""

    search: str = ""
    sort: Literal["nouns", "usage", "reliable", "mixed", "ending"] = "nouns"
    ending: str = ""
    show: endings.Show = "all"
    suffix: str = ""
    flagged: Literal["", "show"] = ""
    page: int = 1


@router.get("/{lang}/endings", name="endings")
async def page(request: Request, lang: str, view: Annotated[View, Query()]) -> Response:
    export = export_for(request, lang)
    if view.ending:
        return _one_ending(request, export, view)
    state = {"search": view.search, "sort": view.sort}
    show = partial(render, request, "endings.html", part="endings.html", state=state)
    try:
        found = endings.found(export, view.search, view.sort)
    except BadInput as refusal:
        return show(refusal.status, rows=None, message=refusal)
    shown, link = page_of(len(found), view.page, _ROWS), partial(url_for, "endings", lang=lang)
    caption = counted(len(found), "ending")
    rows = endings_table(export.language, caption, found[shown.start : shown.stop], written)
    figure = endings_figure(export.language, found, written, lambda text: link(ending=text))
    return show(figure=figure, rows=rows, shown=shown)


def _one_ending(request: Request, export: Export, view: View) -> Response:
    ending, spellings = endings.meant(export, view.ending)
    context: dict[str, Any] = {"ending": ending, "spellings": spellings, "write": written}
    if not ending.total:
        return render(request, "ending.html", **context)
    text, longer = written(ending.text), longer_endings(export, ending.text)[:_MOST_LONGER]
    rows, hidden = select(export, ending, view.show, view.suffix, bool(view.flagged))
    shown = page_of(len(rows), view.page, _ROWS)
    caption = f"{len(rows):,} listed, the commonest first"
    splitting = f"Longer endings that split {isolated(as_ending(text))}"
    kinds: tuple[endings.Show, ...] = ("regular", "exceptions")
    examples = {kind: select(export, ending, kind)[0][:_MOST_EXAMPLES] for kind in kinds}
    return render(
        request,
        "ending.html",
        curves=EndingCurves(export, ending, written),
        examples={kind: [lexicon_of(export)[row] for row in it] for kind, it in examples.items()},
        groups=suffix_groups(export, ending),
        longer=endings_table(export.language, splitting, longer, written),
        state=view.model_dump(include={"show", "suffix", "flagged"}, exclude_defaults=True)
        | {"ending": text},
        nouns=nouns_table(export, caption, rows[shown.start : shown.stop], written),
        hidden=hidden,
        shown=shown,
        **context,
    )


def _download(export: Export, view: View, kind: Twin) -> Response:
    name = f"genus-{export.language.code}-ending"
    if not view.ending:
        found = endings.found(export, view.search, view.sort)
        return table_download(endings_table(export.language, "", found, written), f"{name}s", kind)
    ending, _ = endings.meant(export, view.ending)
    rows, _ = select(export, ending, view.show, view.suffix, bool(view.flagged))
    return table_download(nouns_table(export, "", rows, written), f"{name}-{ending.text}", kind)


@router.get("/{lang}/endings.{kind}", name="endings_download")
async def endings_download(
    request: Request, lang: str, kind: Twin, view: Annotated[View, Query()]
) -> Response:
    return await off_loop(_download, export_for(request, lang), view, kind)
