"""Putting the site together."""

import os
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

from fastapi import APIRouter, FastAPI
from starlette.routing import Route

from genus import __version__
from genus.exports import MODELS_VARIABLE, open_exports
from genus.studies.survey import side_by_side
from genus.web import assets, pages, refusals, urls
from genus.web.guard import Compression, Guard
from genus.web.served import Served
from genus.web.warming import lifespan


def _routers() -> list[APIRouter]:
    """In order: /{lang} follows the fixed paths that it would catch, and precedes the rest."""
    names = (module.name for module in iter_modules(pages.__path__))
    modules = {name: import_module(f"{pages.__name__}.{name}") for name in names}
    first = [modules.pop(name) for name in ("about", "api", "noun")]
    return [module.router for module in (*first, assets, *modules.values())]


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
    for router in _routers():
        # Not include_router, which adds a layer to every request.
        app.router.routes.extend(router.routes)
    urls.register(route for route in app.routes if isinstance(route, Route))
    refusals.install(app)
    app.add_middleware(Compression)
    app.add_middleware(Guard)
    return app
