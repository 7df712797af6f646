"""Static files: under a hash of their content, compressed once, and cached for good."""

import gzip
from functools import cache

from fastapi import APIRouter, Request, Response

from genus.exports import digest
from genus.locations import FONTS, STATIC
from genus.refusals import NotFound
from genus.web.urls import ROOT_PATH

router = APIRouter(include_in_schema=False)

# Not `mimetypes`, which asks the system: some Windows machines call a script text/plain.
_TYPES = {
    "css": "text/css",
    "js": "text/javascript",
    "LICENSE": "text/plain",
    "png": "image/png",
    "svg": "image/svg+xml",
    "ttf": "font/ttf",
    "txt": "text/plain",
    "woff2": "font/woff2",
}


@cache
def _files() -> dict[str, bytes]:
    """The PDFs' fonts are served too, for scripts that a browser may have none for."""
    folders = {STATIC: STATIC, FONTS: FONTS.parent}
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for folder, root in folders.items()
        for path in sorted(folder.rglob("*"))
        if path.is_file()
    }


@cache
def _version() -> str:
    """One hash for the folder, so that a stylesheet's relative links to fonts carry it too."""
    return digest(b"".join(_files().values()))[:10]


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(_files()[name], 6)


def static_url(name: str) -> str:
    return f"{ROOT_PATH.get()}/static/{_version()}/{name}"


@router.get("/static/{version}/{name:path}", name="static")
def static(request: Request, version: str, name: str) -> Response:
    if name not in _files():
        raise NotFound("There is no such file.")
    current = version == _version()
    headers = {
        "Cache-Control": "public, max-age=31536000, immutable" if current else "no-cache",
        "Vary": "Accept-Encoding",
    }
    media_type = _TYPES.get(name.rpartition(".")[2], "application/octet-stream")
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(_compressed(name), 200, headers | {"Content-Encoding": "gzip"}, media_type)
    return Response(_files()[name], 200, headers, media_type)
