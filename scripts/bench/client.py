"""A bare keep-alive HTTP client: on two cores, a full one would be slower than the server."""

import asyncio
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from urllib.parse import quote, urlsplit

import uvloop

FROM_HTMX = "HX-Request: true\r\nAccept-Encoding: gzip\r\n"


@dataclass(frozen=True)
class Call:
    path: str
    headers: str = ""
    body: bytes | None = None
    # Given a 200's body, whether it is the right one.
    check: Callable[[bytes], bool] = bool


@dataclass
class Tally:
    seconds: list[float] = field(default_factory=list)
    failed: int = 0
    wrong: int = 0
    elapsed: float = 0

    @property
    def rate(self) -> float:
        return len(self.seconds) / self.elapsed

    def milliseconds(self, quantile: float = 0.5) -> float:
        return 1000 * sorted(self.seconds)[int(quantile * (len(self.seconds) - 1))]


def keystroke(word: str, lang: str = "fr") -> Call:
    return Call(f"/{lang}?q={quote(word)}", FROM_HTMX)


async def _client(address: str, calls: Iterator[Call], until: float, tally: Tally) -> None:
    target = urlsplit(address)
    reader, writer = await asyncio.open_connection(target.hostname, target.port)
    while time.perf_counter() < until and (call := next(calls, None)):
        started = time.perf_counter()
        method, body = ("GET", b"") if call.body is None else ("POST", call.body)
        head = f"{method} {call.path} HTTP/1.1\r\nHost: {target.netloc}\r\n{call.headers}"
        writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
        reply = (await reader.readuntil(b"\r\n\r\n")).lower()
        content = await reader.readexactly(int(reply.split(b"content-length: ")[1].split()[0]))
        tally.seconds.append(time.perf_counter() - started)
        if reply.split(maxsplit=2)[1] != b"200":
            tally.failed += 1
        elif not call.check(content):
            tally.wrong += 1
    writer.close()


def drive(address: str, calls: Iterator[Call], clients: int = 1, seconds: float = 120) -> Tally:
    """Send calls until they or the time run out."""
    tally, started = Tally(), time.perf_counter()

    async def run() -> None:
        until = started + seconds
        await asyncio.gather(*(_client(address, calls, until, tally) for _ in range(clients)))

    uvloop.run(run())
    tally.elapsed = time.perf_counter() - started
    return tally


def timed(address: str, calls: Iterator[Call], clients: int = 1, seconds: float = 120) -> Tally:
    """As `drive`, where a refusal would make the timing meaningless."""
    tally = drive(address, calls, clients, seconds)
    if tally.failed or tally.wrong:
        raise RuntimeError(f"{tally.failed} calls failed and {tally.wrong} had a wrong answer")
    return tally
