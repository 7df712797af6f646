"""Putting the site together."""

import importlib
import os
import pkgutil
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from starlette.routing import Route

from app.exports import open_exports
from app.web import assets, pages, refusals, urls
from app.web.guard import Guard
from app.web.warming import lifespan

# How `genus serve --models` reaches its worker processes.
MODELS_VARIABLE = "GENUS_MODELS"


def create_app(models: Path | None = None) -> FastAPI:
    if models is None and MODELS_VARIABLE in os.environ:
        models = Path(os.environ[MODELS_VARIABLE])
    app = FastAPI(
        title="Genus",
        lifespan=lifespan,
        # The interactive docs would load their scripts from another origin.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.exports = open_exports(models)
    for export in app.state.exports.values():
        export.hold()
    names = sorted(
        (module.name for module in pkgutil.iter_modules(pages.__path__)),
        key=lambda name: name == "noun",
    )
    for module in (assets, *(importlib.import_module(f"{pages.__name__}.{n}") for n in names)):
        app.router.routes.extend(module.router.routes)
    urls.register(route for route in app.routes if isinstance(route, Route))
    refusals.install(app)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=1)
    app.add_middleware(Guard)
    return app
