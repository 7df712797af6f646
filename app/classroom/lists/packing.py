"""An uploaded list packed into a form field, as the server keeps no copy between pages."""

import base64
import zlib

from app.classroom.lists.limits import LIMITS, MAX_BYTES
from app.refusals import BadInput

_DAMAGED = "The list did not arrive whole. Paste it or choose its file again."


def pack(content: bytes) -> str:
    return base64.urlsafe_b64encode(zlib.compress(content, 1)).decode()


def unpack(packed: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(base64.urlsafe_b64decode(packed), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise BadInput(_DAMAGED) from None
    LIMITS.check_bytes(len(content))
    if not unpacker.eof:
        raise BadInput(_DAMAGED)
    return content
