"""What a person feels: the first load, and the time from a key to the redrawn curve."""

import statistics
from itertools import islice

from app.exports import open_exports
from scripts.bench.serving import Figures, genus
from scripts.bench.words import fresh_words
from scripts.serving import chromium

_TRANSFERRED = """() => ["navigation", "resource"]
    .flatMap((type) => performance.getEntriesByType(type))
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""
# From the key going down to the frame after the lead curve is drawn.
_STOPWATCH = """() => {
    window.delays = [];
    let pressed;
    addEventListener("keydown", (event) => { pressed = event.timeStamp; }, true);
    addEventListener("genus:drawn", ({ target }) => {
        if (target.id !== "curve") return;
        requestAnimationFrame(() => delays.push(performance.now() - pressed));
    });
}"""
_BETWEEN_KEYS_MS = 200


def browser() -> Figures:
    with genus() as (site, _), chromium() as running:
        page = running.new_page()
        page.goto(site, wait_until="networkidle")
        yield "First page load", f"{page.evaluate(_TRANSFERRED) / 1000:.0f} kB"
        page.evaluate(_STOPWATCH)
        for word in islice(filter(str.isascii, fresh_words(open_exports()["fr"])), 12):
            page.locator("#q").select_text()
            page.keyboard.type(word, delay=_BETWEEN_KEYS_MS)
        delays = page.evaluate("delays")
    yield (
        "Keystroke to redrawn curve",
        f"median {statistics.median(delays):.0f} ms of {len(delays)}",
    )
