"""/LANG/errors: what the networks and the rules get wrong."""

from fastapi import APIRouter, Request, Response

from genus.explore.errors import network, sheet
from genus.explore.errors.listing import FLAGGED, Filter, Listing, read_filters
from genus.exports import Export, cached_on_export
from genus.refusals import BadInput, one_of
from genus.studies.serbian import production_errors
from genus.web.context import (
    Twin,
    export_for,
    off_loop,
    page_of,
    render,
    table_download,
)

router = APIRouter(include_in_schema=False)


@cached_on_export
def listings_of(export: Export) -> dict[str, Listing]:
    listings = (network.LISTING, sheet.LISTING, production_errors.LISTING)
    return {listing.name: listing for listing in listings if listing.available(export)}


def _asked(request: Request, export: Export) -> tuple[Listing, list[Filter], dict[str, str]]:
    listings, given = listings_of(export), request.query_params
    listing = listings[one_of("of", given.get("of"), listings)]
    filters = [*listing.filters(export), FLAGGED]
    return listing, filters, read_filters(filters, given)


@router.get("/{lang}/errors", name="errors")
async def errors(request: Request, lang: str, page: int = 1) -> Response:
    export = export_for(request, lang)
    listing, filters, chosen = _asked(request, export)
    form = {"listing": listing, "filters": filters, "chosen": chosen | {"of": listing.name}}
    form |= {"listings": listings_of(export), "part": "mistakes.html"}
    try:
        mistakes = listing.listed(export, chosen)
    except BadInput as error:
        return render(request, "errors.html", error.status, mistakes=None, message=error, **form)
    shown = page_of(len(mistakes.items), page)
    rows = mistakes.page(shown.start, shown.stop)
    return render(request, "errors.html", 200, mistakes=mistakes, shown=shown, rows=rows, **form)


@router.get("/{lang}/errors.{kind}", name="errors_csv")
async def errors_twin(request: Request, lang: str, kind: Twin) -> Response:
    export = export_for(request, lang)
    listing, _, chosen = _asked(request, export)
    mistakes, name = listing.listed(export, chosen), f"genus-{export.name}-{listing.name}-errors"
    return await off_loop(lambda: table_download(mistakes.table(), name, kind))
