"""What lets a browser install Genus, and open its review offline."""

from fastapi import APIRouter, Request, Response

from genus.locations import STATIC
from genus.sheets.edition import scripts_of
from genus.web.assets import static_url
from genus.web.context import Lang, export_for
from genus.web.templating import environment
from genus.web.urls import plain_url

# What the review and the progress page load. They draw no chart, so plotly.js is not among it.
_FILES = (
    *("*.css", "*.js", "*.svg", "practice/*.js"),
    *(f"vendor/{name}" for name in ("*.css", "*.woff2", "htmx*.js", "idb*.js", "ts-fsrs*.js")),
)

router = APIRouter(include_in_schema=False)


@router.get("/{lang}/app.webmanifest", name="manifest")
def manifest(request: Request, lang: Lang) -> Response:
    language = export_for(request, lang).language
    described = environment.get_template("app.webmanifest").render(language=language)
    return Response(described, media_type="application/manifest+json")


@router.get("/{lang}/worker.js", name="worker")
def worker(request: Request, lang: Lang) -> Response:
    """Not a static file: a worker's address must stay the same, and lie above its pages."""
    export = export_for(request, lang)
    pages = [
        plain_url(route, lang=lang, page=0 if route == "cards" else None, script=script)
        for route in ("practice", "progress", "cards")
        for script in ("", *scripts_of(export.language) * bool(export.language.second_script))
    ]
    names = (path.relative_to(STATIC).as_posix() for each in _FILES for path in STATIC.glob(each))
    code = static_url("practice/worker.js")
    offline = {
        "version": f"{export.edition} {code}",
        "urls": [*pages, *sorted(map(static_url, names))],
        "cards": plain_url("cards", lang=lang),
    }
    source = environment.get_template("worker.js").render(offline=offline, code=code)
    return Response(source, headers={"Cache-Control": "no-cache"}, media_type="text/javascript")
