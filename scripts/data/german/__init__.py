"""The German lexicon, and the noun table of the post's experiment."""

import gzip
from dataclasses import replace

from scripts.data.german import sources
from scripts.data.german.frequency import noun_frequencies, noun_share
from scripts.data.german.merge import entries_of, merged
from scripts.data.german.post import NOT_NOUNS, post_table
from scripts.data.german.suffixes import Suffixes
from scripts.data.tables import lexicon_part, with_splits
from scripts.export import Part, to_json
from scripts.german.nouns import POST_TABLE


def build() -> Part:
    table, glosses = sources.wiktionary_rows(), sources.glosses()
    subtitles, probabilities = sources.subtitle_counts(), sources.cased_probabilities()
    infinitives, other_words = sources.infinitives(), sources.other_words()
    entries = merged(
        entries_of(table, glosses), entries_of(sources.languagetool_rows(), {}), probabilities
    )
    per_million = 1e6 / sum(subtitles.values())
    uses = {
        form: subtitles[form.lower()] * per_million * noun_share(form, probabilities, other_words)
        for entry in entries.values()
        for form in (entry.noun, *entry.inflected)
        if form.lower() in subtitles and form not in NOT_NOUNS
    }
    frequencies = noun_frequencies(entries.values(), uses)
    suffixes = Suffixes(entries, filter(str.islower, glosses), infinitives)
    done = [
        replace(entry, frequency=frequencies[noun], suffix=suffixes.of(entry))
        for noun, entry in entries.items()
    ]
    part = lexicon_part(with_splits(done), sources.SOURCES)
    post = post_table(table, subtitles, probabilities) | {"infinitives": sorted(infinitives)}
    return replace(part, files={**part.files, POST_TABLE: gzip.compress(to_json(post), mtime=0)})
