"""The French lexicons: the open edition that ships, and the paper's."""

from collections import defaultdict
from pathlib import Path

from app.lexicon import Entry
from scripts.data.corrections import corrected
from scripts.data.french import readers
from scripts.data.french.formation import with_formations
from scripts.data.french.labels import flagged, with_kind
from scripts.data.french.merge import listings, merge, with_ligatures, with_usage
from scripts.data.french.paper import paper_entries
from scripts.data.french.phrases import phrases
from scripts.data.french.sources import ECHANTINOM, FLEXIQUE, OPEN_SOURCES
from scripts.data.tables import held_out, lexicon_part, with_splits
from scripts.export import Part

TABLES = Path(__file__).parent


def open_entries() -> list[Entry]:
    dicollecte = list(readers.dicollecte_forms())
    lexique = with_ligatures(readers.lexique_forms(), dicollecte)
    lefff = with_ligatures(readers.lefff_forms(), dicollecte)
    glosses, aspirate = readers.first_glosses(), readers.aspirate_words()

    entries = merge(listings(dicollecte), listings(lexique), listings(lefff), glosses)
    entries = corrected(entries, TABLES / "corrections.tsv", TABLES / "senses.tsv")
    entries = [
        with_kind(flagged(entry, aspirate), glosses.get(entry.noun, ""))
        for entry in with_usage(entries, lexique)
    ]
    entries = corrected(entries, TABLES / "flags.tsv")

    frequencies: dict[str, float] = defaultdict(float)
    for form in lexique:
        frequencies[form.spelling] += form.frequency
    nouns = {entry.noun: entry for entry in entries}
    entries += phrases(nouns, listings(dicollecte, readers.ADJECTIVE), frequencies, glosses)
    return with_formations(entries, lexique)


def build() -> Part:
    """Only nouns that Lexique transcribes are split: the sound models need their phonemes."""
    entries = open_entries()
    transcribed = with_splits(
        (entry for entry in entries if entry.ipa), held_out(Path(__file__).parent)
    )
    return lexicon_part(transcribed + [entry for entry in entries if not entry.ipa], OPEN_SOURCES)


def build_paper() -> Part:
    entries = paper_entries({entry.noun: entry for entry in open_entries()})
    return lexicon_part(entries, (FLEXIQUE, ECHANTINOM, *OPEN_SOURCES))
