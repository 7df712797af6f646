"""The Serbian lexicon."""

from scripts.data.serbian.lexicon import nouns_and_words
from scripts.data.serbian.sources import SOURCES
from scripts.data.tables import lexicon_part
from scripts.export import Part


def build() -> Part:
    entries, words = nouns_and_words()
    return lexicon_part(entries, SOURCES, words)
