"""What /LANG/errors can list. Each module here that has a `LISTING` is one tab."""

import importlib
import pkgutil
from functools import cache

from app.exports import Export
from app.mistakes.listing import Listing


@cache
def listings_of(export: Export) -> dict[str, Listing]:
    names = sorted(module.name for module in pkgutil.iter_modules(__path__))
    modules = (importlib.import_module(f"{__name__}.{name}") for name in names)
    listings = (module.LISTING for module in modules if hasattr(module, "LISTING"))
    return {listing.name: listing for listing in listings if listing.available(export)}
