"""The Serbian lexicon, and the study corpus that is drawn from it."""

from dataclasses import replace

from app.studies.serbian.declension.corpus import CORPUS
from scripts.data.serbian.corpus import study_corpus
from scripts.data.serbian.lexicon import lexicon_entries
from scripts.data.serbian.sources import SOURCES
from scripts.data.tables import lexicon_part
from scripts.export import Part, to_json


def build() -> Part:
    entries = lexicon_entries()
    part = lexicon_part(entries, SOURCES)
    corpus = study_corpus({entry.noun: entry for entry in entries})
    return replace(part, files={**part.files, CORPUS: to_json(corpus)})
