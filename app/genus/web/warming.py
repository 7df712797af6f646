"""Loading the rest of a language in the background after its first use, so that no page waits."""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager

from fastapi import FastAPI

from genus.classroom.practice.decks import rule_shares
from genus.classroom.texts import read_text
from genus.explore.endings import suffix_groups
from genus.explore.errors.listing import read_filters
from genus.exports import Export
from genus.guesser import similar_nouns
from genus.lexicon.endings import all_endings, counts_along, ending_of
from genus.lookup.records import records
from genus.lookup.suggestions import translations
from genus.web.context import off_loop
from genus.web.pages.errors import listings_of
from genus.web.pages.study import worded_study
from genus.web.templating import environment

# Between looks for a newly used language. Its first visitor's requests go first.
_PAUSE_SECONDS = 1
# How long a heavy job may keep the interpreter from a keystroke. Python's default is 5 ms.
_SWITCH_SECONDS = 0.0005
_ALLOCATIONS_BETWEEN_COLLECTIONS = 10_000


def _steps(export: Export) -> Iterator[object]:
    for name in environment.list_templates(["html"]):
        yield environment.get_template(name)
    samples = export.language.sample_nouns
    # A noun written backwards is unlisted, and so loads all that an unlisted word needs.
    yield records(export, [samples[0][::-1], *samples], curves=True)
    yield read_text(export, " ".join(samples))
    yield similar_nouns(export, samples[0], 1)
    yield translations(export, "")
    yield counts_along(export, ())
    yield all_endings(export)
    yield suffix_groups(export, ending_of(export, ""))
    yield rule_shares(export)
    yield worded_study(export, "")
    for listing in listings_of(export).values():
        defaults = read_filters(listing.filters(export), {})
        yield listing.find(export, defaults).table(0, 1)


async def _warm(loaded: Mapping[str, Export]) -> None:
    warm: set[Export] = set()
    while True:
        await asyncio.sleep(_PAUSE_SECONDS)
        for export in set(loaded.values()) - warm:
            warm.add(export)
            steps, done = _steps(export), object()
            while await off_loop(next, steps, done) is not done:
                pass
            # What is loaded stays; walking it in every full collection would stall a keystroke.
            gc.freeze()


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    gc.freeze()
    gc.enable()
    warming = asyncio.create_task(_warm(app.state.exports.loaded))
    yield
    warming.cancel()
