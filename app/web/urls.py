"""Building URLs from route names. Starlette's own search of the routes is too slow for a keystroke."""

from collections.abc import Iterable
from contextvars import ContextVar
from typing import Any
from urllib.parse import quote, urlencode

from starlette.routing import Route

# The sub-path under which a proxy serves the site, set for each request.
ROOT_PATH: ContextVar[str] = ContextVar("root_path", default="")

_ROUTES: dict[str, tuple[str, tuple[str, ...]]] = {}


def register(routes: Iterable[Route]) -> None:
    _ROUTES.update({r.name: (r.path_format, tuple(r.param_convertors)) for r in routes})


def url_for(route: str, /, **values: Any) -> str:
    """Values fill the route's path; the rest, unless empty, become its query. A list repeats."""
    path, names = _ROUTES[route]
    path = path.format_map({name: quote(str(values.pop(name))) for name in names})
    query = urlencode({k: v for k, v in values.items() if v is not None and v != ""}, doseq=True)
    return f"{ROOT_PATH.get()}{path}?{query}" if query else ROOT_PATH.get() + path
