"""The German lexicon, the compound splitter's tables, and the nouns of the post's experiment."""

import gzip
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from app.exports import Export
from app.languages import LANGUAGES
from app.lexicon import Entry, Lexicon
from scripts.data.corrections import corrected
from scripts.data.german import sources
from scripts.data.german.flags import flagged
from scripts.data.german.frequency import Usage, with_frequencies
from scripts.data.german.merge import entries_of, merged, without_old_spellings
from scripts.data.german.parts import fit_splitter, splitter_files
from scripts.data.german.post import post_table
from scripts.data.german.post_nouns import POST_TABLE
from scripts.data.german.suffixes import Suffixes
from scripts.data.tables import lexicon_part, with_splits
from scripts.export import Part, to_json, write_part

LABELS = Path(__file__).parent / "labels"
CORRECTIONS = LABELS / "corrections.tsv"


def _entries(table: Sequence[sources.Row], glosses: Mapping[str, str], usage: Usage) -> list[Entry]:
    first, second = entries_of(table, glosses), entries_of(sources.languagetool_rows(), {})
    both = without_old_spellings(merged(first, second, usage.probabilities), usage.probabilities)
    entries = corrected(
        (flagged(entry, glosses.get(entry.noun, "")) for entry in both),
        CORRECTIONS,
        LABELS / "genders.tsv",
        LABELS / "flags.tsv",
    )
    nouns = (entry.noun for entry in entries)
    suffixes = Suffixes(nouns, filter(str.islower, glosses), usage.infinitives)
    return [
        replace(entry, suffix=suffixes.of(entry), kind=entry.kind if entry.genders[1:] else "")
        for entry in with_frequencies(entries, usage)
    ]


def _opened(part: Part) -> Lexicon:
    with tempfile.TemporaryDirectory() as folder:
        export = Export(LANGUAGES["de"], Path(folder) / "de")
        return Lexicon(write_part(export, "lexicon", part, ""))


def build() -> Part:
    table, glosses = sources.wiktionary_rows(), sources.glosses()
    subtitles, probabilities = sources.subtitle_counts(), sources.cased_probabilities()
    infinitives = sources.infinitives()
    usage = Usage(subtitles, probabilities, sources.other_words(), infinitives)
    part = lexicon_part(with_splits(_entries(table, glosses, usage)), sources.SOURCES)
    splitter = fit_splitter(_opened(part), glosses, infinitives)
    post = post_table(table, subtitles, probabilities) | {"infinitives": sorted(infinitives)}
    files = {POST_TABLE: gzip.compress(to_json(post), mtime=0), **splitter_files(splitter)}
    return replace(part, files={**part.files, **files})
