"""A real server and a real browser on this machine, for the benchmark and the browser tests."""

import shutil
import socket
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

_START_SECONDS = 90
_NO_NETWORK = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@contextmanager
def serving(
    command: Sequence[str | Path], **options: Any
) -> Iterator[tuple[str, "subprocess.Popen[bytes]"]]:
    """Run a server command on a free loopback port; give its address once it listens."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen([*command, "--port", str(port)], **options) as process:
        try:
            deadline = time.monotonic() + _START_SECONDS
            while not _listening(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"The server did not start: {command}")
                time.sleep(0.01)
            yield f"http://127.0.0.1:{port}", process
        finally:
            process.terminate()


def _listening(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def chromium() -> Iterator[Browser]:
    """The Chromium on PATH, else Playwright's own."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_NO_NETWORK)
        yield browser
        browser.close()
