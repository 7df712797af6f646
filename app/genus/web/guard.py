"""What every request passes through: the size limit, the sub-path, security headers and gzip."""

import asyncio
from contextlib import suppress
from contextvars import ContextVar

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from genus.web.scripts import CHOSEN
from genus.web.urls import ROOT_PATH

# A list of 5 MB grows by a third when it is posted again inside a form.
MAX_REQUEST_BYTES = 8 * 2**20
# This much travels in a connection's first round trip, so gzip would only add its own time.
_ONE_ROUND_TRIP = 14_000

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data: blob:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "manifest-src 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    # So that live.js can tell our refusals from a proxy's error pages.
    (b"genus-reply", b"1"),
    (b"referrer-policy", b"same-origin"),
]


async def _silence() -> Message:
    return await asyncio.Future[Message]()


# How the current request hears from its client. Work that serves no request never does.
RECEIVE: ContextVar[Receive] = ContextVar("receive", default=_silence)


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        if scope["method"] == "HEAD":
            # The server keeps the first scope, and so leaves the body out.
            scope = {**scope, "method": "GET"}
        RECEIVE.set(receive)
        CHOSEN.set(None)
        ROOT_PATH.set(scope.get("root_path", "").rstrip("/"))
        received = 0

        async def limited() -> Message:
            nonlocal received
            declared = Headers(scope=scope).get("content-length", "")
            message = await receive()
            received += len(message.get("body", b""))
            if max(received, int(declared) if declared.isdecimal() else 0) > MAX_REQUEST_BYTES:
                raise HTTPException(413, "That is too large. A word list may be up to 5 MB.")
            return message

        async def secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
                if chosen := CHOSEN.get():
                    # For live.js, which brings the masthead's links into line.
                    message["headers"].append((b"genus-script", chosen[1].encode()))
            await send(message)

        with suppress(ClientDisconnect):
            await self.app(scope, limited, secured)


class Compression:
    """Of all replies but the small ones that follow a keystroke."""

    def __init__(self, app: ASGIApp) -> None:
        self._pages = GZipMiddleware(app, minimum_size=1000, compresslevel=3)
        self._fragments = GZipMiddleware(app, minimum_size=_ONE_ROUND_TRIP, compresslevel=1)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        from_htmx = (b"hx-request", b"true") in scope.get("headers", ())
        await (self._fragments if from_htmx else self._pages)(scope, receive, send)
