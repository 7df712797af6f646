"""What may begin a German compound."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from genus.compounds import Splitter
from genus.lexicon import Entry, Lexicon
from scripts.data.german.senses import senses_by_front
from scripts.data.german.suffixes import verb_stem
from scripts.data.parts import SHORTEST_STEM, SPELLED_OUT, counted_parts

# First parts that are no words of their own, or too short to be let in without a list.
PARTICLES = """ab an anti auf aus außen bei binnen bio cyber durch ein einzel elektro erst euro ex
    extra gegen haupt hinter hyper innen ko makro mega mikro mindest mini miss mit mono multi nach
    neben neo nicht ober öko poly pseudo rück semi sonder stief sub super turbo über ultra um un
    unter ur vize vor wider zu zwischen ei öl alt neu rot roh tot
    bau geh seh""".split()


def _stems(entries: Iterable[Entry], words: Iterable[str], verbs: Iterable[str]) -> Iterator[str]:
    for entry in entries:
        yield entry.noun
        if "name" not in entry.flags:
            yield entry.noun.removesuffix("e")
        yield from (plural for plural in entry.plurals if not plural.endswith(("s", "nen")))
        if entry.noun.endswith("in"):
            yield from entry.plurals
    yield from words
    yield from map(verb_stem, verbs)


def first_parts(entries: Iterable[Entry], words: Iterable[str], verbs: Iterable[str]) -> set[str]:
    stems = {stem.lower() for stem in _stems(entries, words, verbs) if stem.isalpha()}
    stems = {stem for stem in stems if len(stem) >= SHORTEST_STEM} | set(PARTICLES)
    return stems | {stem.translate(SPELLED_OUT) for stem in stems}


def fit_splitter(lexicon: Lexicon, words: Iterable[str], verbs: Collection[str]) -> Splitter:
    splitter, endings = counted_parts(lexicon, first_parts(lexicon, words, verbs), PARTICLES, verbs)
    senses = senses_by_front(lexicon, endings)
    return replace(splitter, counts=replace(splitter.counts, senses=senses))
