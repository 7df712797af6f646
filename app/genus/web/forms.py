"""Reading a posted form in memory, with no temporary file and without holding up other requests."""

import asyncio
import re
from collections.abc import Collection
from dataclasses import dataclass
from urllib.parse import unquote_to_bytes

from fastapi import Request
from starlette.formparsers import MultiPartException, MultiPartParser

from genus.refusals import BadInput, one_of
from genus.web.guard import MAX_REQUEST_BYTES

_MAX_FIELDS = 250
# Up to this size a form takes a moment, and need not wait behind someone's 50,000 rows.
_QUICK_BYTES = 20_000
# Unquoting takes 70 times the text's size, so it goes in slices that end before an escape.
_SLICE = re.compile(rb".{1,8192}[^%]*", re.DOTALL)


@dataclass(frozen=True)
class Form:
    # The query's parameters and the body's fields.
    fields: dict[str, str]
    upload: bytes | None = None

    @property
    def is_long(self) -> bool:
        return len(self.upload or b"") + sum(map(len, self.fields.values())) > _QUICK_BYTES

    def number(self, name: str) -> int | None:
        try:
            return int(self.fields[name]) if self.fields.get(name) else None
        except ValueError:
            raise BadInput(f"“{name}” must be a whole number.") from None

    def choice(self, name: str, choices: Collection[str]) -> str:
        return one_of(name, self.fields.get(name), choices)


class _InMemory(MultiPartParser):
    spool_max_size = MAX_REQUEST_BYTES


async def read_form(request: Request) -> Form:
    upload, fields = None, dict(request.query_params)
    kind = request.headers.get("content-type", "").lower()
    if kind.startswith("multipart/form-data"):
        parser = _InMemory(
            request.headers,
            request.stream(),
            max_files=1,
            max_fields=_MAX_FIELDS,
            max_part_size=MAX_REQUEST_BYTES,
        )
        try:
            parts = await parser.parse()
        except MultiPartException as error:
            raise BadInput(f"The form could not be read. {error.message}") from None
        for name, value in parts.multi_items():
            if isinstance(value, str):
                fields[name] = value
            elif value.filename or value.size:
                upload = await value.read()
        await parts.close()
    elif (body := await request.body()) and kind.startswith("application/x-www-form-urlencoded"):
        if body.count(b"&") >= _MAX_FIELDS:
            raise BadInput(f"The form has more than {_MAX_FIELDS} fields.")
        for pair in body.replace(b"+", b" ").split(b"&"):
            key, _, text = pair.partition(b"=")
            fields[await _unquoted(key)] = await _unquoted(text)
    return Form(fields, upload)


async def _unquoted(quoted: bytes) -> str:
    pieces = []
    for piece in _SLICE.finditer(quoted):
        pieces.append(unquote_to_bytes(piece[0]))
        await asyncio.sleep(0)
    return b"".join(pieces).decode(errors="replace")
