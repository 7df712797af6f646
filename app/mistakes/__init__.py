"""What /LANG/errors can list: one module a tab."""

from functools import cache

from app.exports import Export
from app.mistakes import network, production, sheet
from app.mistakes.listing import Listing


@cache
def listings_of(export: Export) -> dict[str, Listing]:
    listings = (network.LISTING, sheet.LISTING, production.LISTING)
    return {listing.name: listing for listing in listings if listing.available(export)}
