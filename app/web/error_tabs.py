"""The tabs of /LANG/errors."""

from functools import cache

from app.explore.errors import network, sheet
from app.explore.errors.listing import Listing
from app.exports import Export
from app.studies.serbian import production_errors


@cache
def listings_of(export: Export) -> dict[str, Listing]:
    listings = (network.LISTING, sheet.LISTING, production_errors.LISTING)
    return {listing.name: listing for listing in listings if listing.available(export)}
