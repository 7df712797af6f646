"""Putting the site together."""

import os
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from starlette.routing import Route

from genus import __version__
from genus.exports import MODELS_VARIABLE, open_exports
from genus.studies.survey import side_by_side
from genus.web import assets, refusals, urls
from genus.web.compression import Compression
from genus.web.guard import Guard
from genus.web.pages import (
    about,
    api,
    compare,
    decline,
    endings,
    errors,
    installing,
    lexicon,
    noun,
    practice,
    review,
    sheet,
    stimuli,
    study,
    survey,
    text,
    wordlist,
)
from genus.web.served import Served
from genus.web.warming import lifespan

# Tried in this order: /{lang} follows the fixed paths that it would catch, and precedes the rest.
_ROUTERS = (
    about,
    api,
    survey,
    noun,
    assets,
    compare,
    endings,
    errors,
    lexicon,
    stimuli,
    study,
    sheet,
    practice,
    review,
    installing,
    wordlist,
    text,
    decline,
)


class _Site(FastAPI):
    def openapi(self) -> dict[str, Any]:
        return refusals.described(super().openapi())


def create_app(models: Path | None = None) -> FastAPI:
    if models is None and MODELS_VARIABLE in os.environ:
        models = Path(os.environ[MODELS_VARIABLE])
    app = _Site(
        title="Genus",
        version=__version__,
        lifespan=lifespan,
        redirect_slashes=False,
        # The interactive docs would load their scripts from another origin.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.exports = served = Served(open_exports(models))
    app.state.survey = side_by_side(served.listed.values())
    for module in _ROUTERS:
        # Not include_router, which adds a layer to every request.
        app.router.routes.extend(module.router.routes)
    urls.register(route for route in app.routes if isinstance(route, Route))
    refusals.install(app)
    app.add_middleware(Compression)
    app.add_middleware(Guard)
    return app
