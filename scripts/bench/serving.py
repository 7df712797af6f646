"""Keystrokes, pages, PDFs, batches, start-up and memory, against a real server on loopback."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager
from itertools import islice
from urllib.parse import quote

import orjson
import psutil

from genus.exports import Export, open_exports
from genus.lexicon.endings import all_endings
from genus.sheets import sizes_of
from genus.web.pages.errors import listings_of
from scripts.bench.client import FROM_HTMX, Call, keystroke, timed
from scripts.bench.words import beginnings, fresh_words, nouns_in_use
from scripts.networks.lstm import Recipe
from scripts.serving import Running, serving

Figures = Iterator[tuple[str, str]]
JSON = "Content-Type: application/json\r\n"
FORM = "Content-Type: application/x-www-form-urlencoded\r\n"
# Long enough for the server to finish loading a language in the background.
_SETTLING_SECONDS = 4
# Short turns, so that a change in the machine's pace meets every server.
_ROUNDS = 9


def genus() -> AbstractContextManager[Running]:
    return serving([sys.executable, "-m", "genus.cli", "serve"], stderr=subprocess.DEVNULL)


def settle(site: str) -> None:
    """Use every language once, and wait until the server has loaded the rest of them."""
    codes = list(open_exports())
    timed(site, (Call(f"/{code}") for code in codes))
    time.sleep(_SETTLING_SECONDS * len(codes))


def megabytes(process: "subprocess.Popen[bytes]") -> float:
    return float(psutil.Process(process.pid).memory_info().rss / 1e6)


def _cpu_per_word(server: Running, words: list[str], *, pauses: bool) -> float:
    """Milliseconds of the server's CPU for all the requests that typing a word makes."""
    address, process = server
    calls = [*map(keystroke, beginnings(words))]
    calls += [Call(f"/fr/more?q={quote(word)}", FROM_HTMX) for word in words if pauses]
    before = sum(psutil.Process(process.pid).cpu_times()[:2])
    timed(address, iter(calls))
    return float(1000 * (sum(psutil.Process(process.pid).cpu_times()[:2]) - before) / len(words))


def live() -> Figures:
    nouns = iter(nouns_in_use(open_exports()["fr"]))
    calls = map(keystroke, beginnings(nouns))
    textbook, recipe = [sys.executable, "-m", "scripts.bench.textbook"], Recipe()
    ours = ["--embedding", str(recipe.embedding), "--hidden", str(recipe.hidden)]
    with genus() as site, serving(textbook) as large, serving(textbook + ours) as same:
        addresses = [address for address, _ in (site, large, same)]
        for address in addresses:
            timed(address, islice(calls, 50))
        time.sleep(_SETTLING_SECONDS)
        rounds = [[timed(each, calls, 8, 1).rate for each in addresses] for _ in range(_ROUNDS)]
        alone, words = timed(addresses[0], islice(calls, 3000)), list(islice(nouns, 150))
        cost, large_cost = (
            _cpu_per_word(each, words, pauses=each is site) for each in (site, large)
        )
    rate, large_rate, same_rate = map(statistics.median, zip(*rounds, strict=True))
    yield "French keystrokes", f"{rate:,.0f} a second"
    yield "  against the textbook stack", f"{rate / large_rate:.1f} times its {large_rate:.0f}"
    yield "  at equal network size", f"{rate / same_rate:.1f} times its {same_rate:.0f}"
    yield (
        "  one client",
        f"median {alone.milliseconds():.1f} ms, p99 {alone.milliseconds(0.99):.1f} ms",
    )
    yield (
        "CPU for a whole word, follow-up included",
        f"{cost:.1f} ms, against {large_cost:.0f} ms ({large_cost / cost:.1f} times)",
    )


def page_paths(export: Export, words: Iterator[str]) -> dict[str, list[str]]:
    """For each kind of page, addresses that differ as far as the page can."""
    lang = export.language.code
    some = [quote(word) for word in islice(words, 30)]
    endings = [quote(ending.text) for ending in all_endings(export)[:200:20]]
    paths = {
        "home": [f"?lang={lang}"],
        "noun": [f"{lang}?q={word}" for word in some[:10]],
        "more": [f"{lang}/more?q={word}" for word in some[10:20]],
        "compare": [f"{lang}/compare?w={'&w='.join(some[n : n + 6])}" for n in range(0, 30, 6)],
        "errors": [
            f"{lang}/errors?of={name}&page={n}" for name in listings_of(export) for n in (1, 2)
        ],
        "errors filter": [f"{lang}/errors?split=both&ending={ending}" for ending in endings],
        "endings": [f"{lang}/endings?sort={sort}" for sort in ("nouns", "usage", "mixed")],
        "ending": [f"{lang}/endings?ending={ending}" for ending in endings],
        "study": [f"{lang}/study"] * 3,
        "sheet": [f"{lang}/sheet?size={size}&q={some[20]}" for size in sizes_of(export)],
        "practice": [f"{lang}/practice"] * 3,
        "list": [f"{lang}/list"],
        **{name: [f"{lang}/{name}"] * 3 for name in export.language.extra_pages},
    }
    return {f"{lang} {kind}": [f"/{path}" for path in each] for kind, each in paths.items()}


def pdf_paths(export: Export) -> list[str]:
    path = f"/{export.language.code}/sheet.pdf"
    return [f"{path}?size={size}&paper={p}" for size in sizes_of(export) for p in ("a4", "letter")]


def _first_uses() -> Figures:
    with genus() as (site, process):
        time.sleep(_SETTLING_SECONDS)
        yield "Memory, idle", f"{megabytes(process):.0f} MB"
        for code in open_exports():
            before, seconds = megabytes(process), timed(site, iter([Call(f"/{code}")])).elapsed
            time.sleep(_SETTLING_SECONDS)
            yield f"First use of {code}", f"{seconds:.2f} s, {megabytes(process) - before:.0f} MB"


def pages() -> Figures:
    yield from _first_uses()
    exports = open_exports().values()
    kinds = {k: v for e in exports for k, v in page_paths(e, fresh_words(e)).items()}
    started = time.perf_counter()
    with genus() as (site, process):
        timed(site, iter([Call("/fr?q=maison")]))
        yield "Server start to first answer", f"{time.perf_counter() - started:.2f} s"
        settle(site)
        tallies = {kind: timed(site, map(Call, paths)) for kind, paths in kinds.items()}
        for label, quantile in (("median", 0.5), ("single request", 1)):
            times = sorted((t.milliseconds(quantile), kind) for kind, t in tallies.items())
            worst = ", ".join(f"{ms:.0f} ms ({kind})" for ms, kind in times[:-4:-1])
            yield f"Slowest pages, {label}", worst
        yield "Memory, every page of every language seen", f"{megabytes(process):.0f} MB"
        pdfs = timed(site, (Call(path) for export in exports for path in pdf_paths(export)))
        yield (
            "Cheat sheet PDF",
            f"median {pdfs.milliseconds():.0f} ms, worst {pdfs.milliseconds(1):.0f} ms",
        )
        yield "  memory after them", f"{megabytes(process):.0f} MB"


def batch_call(lang: str, words: list[str]) -> Call:
    return Call(f"/api/{lang}/nouns", JSON, orjson.dumps({"words": words}))


def list_call(lang: str, words: list[str]) -> Call:
    return Call(f"/{lang}/list", FORM, f"text={quote(chr(10).join(words))}".encode())


def batches() -> Figures:
    with genus() as (site, _):
        settle(site)
        for lang, export in open_exports().items():
            for label, call in (("Batch API", batch_call), ("List page", list_call)):
                rates = []
                for size in (5_000, 50_000):
                    words = list(islice(fresh_words(export, size), size))
                    rates.append(size / timed(site, iter([call(lang, words)])).elapsed)
                yield (
                    f"{label}, {lang}, 5,000 / 50,000",
                    "{:,.0f} / {:,.0f} a second".format(*rates),
                )
