"""/LANG/errors: what the networks and the rules get wrong."""

from typing import Any

from fastapi import APIRouter, Request, Response

from app.explore.errors.listing import Filter, Listing, read_filters
from app.exports import Export
from app.refusals import BadInput
from app.web.context import download, export_for, is_fragment, off_loop, render
from app.web.error_tabs import listings_of
from app.web.paging import page_of

router = APIRouter(include_in_schema=False)


def _listing(request: Request, export: Export) -> Listing:
    listings = listings_of(export)
    choice = Filter("of", "", dict.fromkeys(listings, ""))
    return listings[choice.read(request.query_params.get("of"))]


@router.get("/{lang}/errors", name="errors")
async def errors(request: Request, lang: str, page: int = 1) -> Response:
    export = export_for(request, lang)
    listing = _listing(request, export)
    filters = listing.filters(export)
    chosen = read_filters(filters, request.query_params)
    template = "fragments/mistakes.html" if is_fragment(request) else "errors.html"
    form: dict[str, Any] = {
        "listings": listings_of(export),
        "listing": listing,
        "filters": filters,
        "chosen": chosen | {"of": listing.name},
    }
    try:
        mistakes = listing.find(export, chosen)
    except BadInput as refusal:
        return render(request, template, refusal.status, mistakes=None, message=refusal, **form)
    shown = page_of(len(mistakes.items), page)
    rows = mistakes.table(shown.start, shown.stop)
    return render(request, template, mistakes=mistakes, shown=shown, rows=rows, **form)


@router.get("/{lang}/errors.csv", name="errors_csv")
async def errors_csv(request: Request, lang: str) -> Response:
    export = export_for(request, lang)
    listing = _listing(request, export)
    mistakes = listing.find(export, read_filters(listing.filters(export), request.query_params))
    content = await off_loop(lambda: mistakes.table().csv())
    return download(content, f"genus-{lang}-{listing.name}-errors.csv", "text/csv")
