"""/LANG/endings: every ending by how reliably it tells the gender, or one of them up close."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from fastapi import APIRouter, Request, Response

from app.explore.ending_charts import curves_figure, curves_table, endings_figure
from app.explore.ending_curves import commonest, ending_curves
from app.exports import Export
from app.languages import Language
from app.lexicon.endings import Ending, all_endings, ending_of, longer_endings, read_ending
from app.output.tables import Cell, Table, decimal, gender_cell, percent
from app.refusals import BadInput
from app.web.context import download, export_for, is_fragment, render
from app.web.paging import page_of
from app.web.urls import url_for

Sort = Literal["nouns", "usage", "reliable", "mixed", "ending"]
_ORDERS: dict[str, tuple[str, Callable[[Ending], Any]]] = {
    "nouns": ("Most nouns", lambda ending: -ending.total),
    "usage": ("Most used", lambda ending: -sum(ending.usage.values())),
    "reliable": ("Most reliable", lambda ending: ending.entropy),
    "mixed": ("Most mixed", lambda ending: -ending.entropy),
    "ending": ("A to Z", lambda ending: ending.text),
}
_MOST_LONGER = 15

router = APIRouter(include_in_schema=False)


def _table(language: Language, caption: str, endings: Sequence[Ending]) -> Table:
    def row(ending: Ending) -> list[Cell | int | None]:
        used = sum(ending.usage.values())
        return [
            Cell(f"-{ending.text}", ending.text, ending=ending.text),
            ending.total,
            gender_cell(language.gender(ending.gender)),
            percent(ending.share, 0),
            percent(ending.usage[ending.gender] / used if used else None, 0),
            decimal(ending.entropy, 2),
        ]

    columns = ["Ending", "Nouns", "Mostly", "By noun", "By usage", "Entropy"]
    return Table(caption, columns, [row(ending) for ending in endings])


def _found(export: Export, search: str, sort: Sort) -> list[Ending]:
    endings = all_endings(export)
    if search.strip(" -"):
        text = read_ending(export, search)
        endings = [ending for ending in endings if ending.text.endswith(text)]
        exact = ending_of(export, text)
        if exact.total and exact not in endings:
            endings.insert(0, exact)
    return sorted(endings, key=_ORDERS[sort][1])


@router.get("/{lang}/endings", name="endings")
async def endings(
    request: Request,
    lang: str,
    ending: str = "",
    search: str = "",
    sort: Sort = "nouns",
    page: int = 1,
) -> Response:
    export = export_for(request, lang)
    if ending:
        return _one_ending(request, export, ending_of(export, read_ending(export, ending)))
    template = "fragments/endings.html" if is_fragment(request) else "endings.html"
    orders = {name: label for name, (label, _) in _ORDERS.items()}
    form: dict[str, Any] = {"state": {"search": search, "sort": sort}, "orders": orders}
    try:
        found = _found(export, search, sort)
    except BadInput as refusal:
        return render(request, template, refusal.status, rows=None, message=refusal, **form)
    shown = page_of(len(found), page, 25)
    return render(
        request,
        template,
        figure=endings_figure(
            export.language, found, lambda text: url_for("endings", lang=lang, ending=text)
        ),
        rows=_table(export.language, f"{len(found):,} endings", found[shown.start : shown.stop]),
        shown=shown,
        **form,
    )


def _one_ending(request: Request, export: Export, ending: Ending) -> Response:
    if not ending.total:
        return render(request, "ending.html", ending=ending)
    curves = ending_curves(export, ending)
    longer = longer_endings(export, ending.text)[:_MOST_LONGER]
    return render(
        request,
        "ending.html",
        ending=ending,
        curves=curves,
        figure=curves_figure(curves),
        numbers=curves_table(curves),
        examples=commonest(export, ending, regular=True),
        exceptions=commonest(export, ending, regular=False),
        longer=_table(export.language, f"Longer endings that split -{ending.text}", longer),
    )


@router.get("/{lang}/endings.csv", name="endings_csv")
async def endings_csv(
    request: Request, lang: str, search: str = "", sort: Sort = "nouns"
) -> Response:
    export = export_for(request, lang)
    table = _table(export.language, "", _found(export, search, sort))
    return download(table.csv(), f"genus-{lang}-endings.csv", "text/csv")
