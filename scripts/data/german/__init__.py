"""The German lexicon, the compound splitter's tables, and the nouns of the post's experiment."""

import gzip
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from genus.languages import GERMAN
from genus.lexicon import Entry
from genus.lexicon.words import Word
from scripts.data.abbreviations import labelled_shorts, short_words, with_spellings
from scripts.data.corrections import corrected, read_table
from scripts.data.german import ding, sources, words
from scripts.data.german.claims import ding_claims, first_names, table_claims
from scripts.data.german.declension import Declension, singulars, with_written_plural
from scripts.data.german.flags import flagged, vulgar_words
from scripts.data.german.frequency import capitals_inside, with_frequencies, with_labelled_shares
from scripts.data.german.labelled import labelled
from scripts.data.german.meanings import Meanings, with_feminine_meanings, with_meanings
from scripts.data.german.parts import fit_splitter
from scripts.data.german.post import post_table
from scripts.data.german.post_nouns import POST_TABLE
from scripts.data.german.selection import selected, without_idle_homographs
from scripts.data.german.spellings import older_spellings, sourced_shorts, without_older_headwords
from scripts.data.german.suffixes import Suffixes
from scripts.data.german.usage import Usage
from scripts.data.german.voting import Vote
from scripts.data.parts import splitter_files, verb_particles
from scripts.data.shares import with_estimates
from scripts.data.tables import held_out, lexicon_part, opened, with_splits
from scripts.export import Part, to_json
from scripts.grammars import with_grammar

LABELS = Path(__file__).parent / "labels"
CORRECTIONS = LABELS / "corrections.tsv"


def _nouns_of(table: str) -> set[str]:
    return {row["noun"] for row in read_table(LABELS / table)}


def _consistent(entry: Entry) -> Entry:
    """A correction of genders or plurals leaves the kind and the marks of the old ones behind."""
    kind = entry.kind or ("either" if "adjectival" in entry.flags else "variants")
    own = (*entry.genders, *entry.plurals)
    return replace(
        entry,
        kind=kind if entry.genders[1:] else "",
        regional=tuple(each for each in entry.regional if each in own),
        rare=tuple(each for each in entry.rare if each in own),
    )


def _without_idle_plurals(entries: Sequence[Entry], declension: Declension) -> list[Entry]:
    """The sources give one even to names and to Butter."""
    uncounted = _nouns_of("no-plural.tsv")

    def is_idle(entry: Entry) -> bool:
        name = "name" in entry.flags and "takes-article" not in entry.flags
        return bool(entry.plurals) and (name or entry.noun in uncounted)

    return [declension.of(replace(e, plurals=())) if is_idle(e) else e for e in entries]


def _labelled(
    entries: list[Entry], meanings: Meanings, vulgar: set[str], glosses: Mapping[str, str]
) -> list[Entry]:
    """The voted entries with their labels, meanings and flags."""
    entries = corrected(entries, CORRECTIONS)
    entries = labelled(entries, LABELS / "today.tsv", flag_for_new="recent")
    entries = labelled(labelled(entries, LABELS / "names.tsv"), LABELS / "genders.tsv")
    entries = corrected(with_meanings(entries, meanings), LABELS / "meanings.tsv")
    entries = with_feminine_meanings(entries)
    entries = [flagged(entry, glosses.get(entry.noun, ""), vulgar) for entry in entries]
    entries = corrected(entries, LABELS / "flags.tsv")
    hidden = {entry.noun for entry in entries if "overshadowed" in entry.flags}
    return [
        replace(e, flags=(*e.flags, "overshadowed")) if e.noun in hidden else e for e in entries
    ]


def _finished(
    entries: list[Entry], declension: Declension, glosses: Mapping[str, str], usage: Usage
) -> list[Entry]:
    """The counted entries with their estimates, older spellings and suffixes."""
    entries = with_estimates(corrected(entries, LABELS / "frequencies.tsv"), _nouns_of("today.tsv"))
    entries = without_idle_homographs(_without_idle_plurals(entries, declension))
    entries = with_spellings(entries, older_spellings(entries, usage))
    nouns = (entry.noun for entry in entries)
    suffixes = Suffixes(nouns, filter(str.islower, glosses), usage.infinitives)
    return [replace(_consistent(entry), suffix=suffixes.of(entry)) for entry in entries]


def _lower_case_words(
    mentions: Sequence[ding.Mention],
    glosses: Mapping[str, str],
    lemmas: Mapping[str, str],
    usage: Usage,
) -> list[Word]:
    table = read_table(LABELS / "function-words.tsv")
    closed = [Word(row["noun"], "other", row["noun"], row["tag"]) for row in table]
    verbs, adjectives = sources.conjugations(), sources.adjective_stems()
    lower = words.lower_case_words(verbs, adjectives, mentions, glosses, closed, usage)
    lower |= words.remaining_forms(lower, lemmas, glosses, usage)
    particles = verb_particles(usage.infinitives) | {w.form for w in closed if w.tag == "adverb"}
    return words.without_untagged_twins(words.with_particles(lower, particles))


def _with_shorts(
    entries: list[Entry], others: list[Word], glosses: Mapping[str, str], usage: Usage
) -> tuple[list[Entry], list[Word]]:
    nouns = {entry.noun for entry in entries if entry.frequency and "name" not in entry.flags}
    in_use = {entry.noun for entry in entries if entry.frequency}
    in_use |= {word.form for word in others if word.frequency and word.tag}
    shorts = sourced_shorts(glosses, sources.ding_lines(), nouns, in_use, usage)
    labels = labelled_shorts(LABELS / "short-forms.tsv")
    shorts = {*labels, *(short for short in shorts if short[0] not in dict(labels))}
    rates = {short: usage.rate(short) for short, _ in shorts}
    return with_spellings(entries, shorts), [*others, *short_words(shorts, rates)]


def build() -> Part:
    table, second, glosses = (
        sources.wiktionary_rows(),
        sources.languagetool_rows(),
        sources.glosses(),
    )
    subtitles, probabilities = sources.subtitle_counts(), sources.cased_probabilities()
    lemmas = sources.lemmas_of_forms()
    infinitives = sources.infinitives(lemmas)
    usage = Usage(subtitles, probabilities, sources.other_words(), infinitives)
    lines = list(ding.groups_of(sources.ding_lines()))
    mentions = list(ding.mentions(lines))

    wiktionary = table_claims(table, glosses)
    claims = wiktionary, table_claims(second, {}), ding_claims(mentions, wiktionary)
    vote = Vote(*claims, usage, ding.loans(mentions))
    entries = selected(vote, mentions, first_names(glosses))
    meanings = Meanings(mentions, lines, sources.cased_probabilities("en"))
    entries = _labelled(entries, meanings, vulgar_words(mentions), glosses)
    entries = without_older_headwords(entries, held_out(LABELS.parent))
    declension = Declension(singulars(table + second), probabilities, vote.last_part)
    entries = [declension.of(with_written_plural(entry, probabilities)) for entry in entries]

    surnames = _nouns_of("surnames.tsv")
    others = _lower_case_words(mentions, glosses, lemmas, usage)
    others += sorted(words.names(table, glosses, surnames, entries, usage))
    inside = capitals_inside([*glosses.values(), *(german for line in lines for german, _ in line)])
    entries, others = with_frequencies(entries, others, usage, inside, surnames)
    shares = {row["noun"]: float(row["share"]) for row in read_table(LABELS / "word-shares.tsv")}
    others = with_labelled_shares(others, shares)
    entries = _finished(entries, declension, glosses, usage)
    entries, others = _with_shorts(entries, others, glosses, usage)

    part = lexicon_part(with_splits(entries, held_out(LABELS.parent)), sources.SOURCES, others)
    splitter = fit_splitter(opened(with_grammar(GERMAN), part), glosses, infinitives)
    post = post_table(table, subtitles, probabilities) | {"infinitives": sorted(infinitives)}
    files = {POST_TABLE: gzip.compress(to_json(post), mtime=0), **splitter_files(splitter)}
    return replace(part, files={**part.files, **files})
