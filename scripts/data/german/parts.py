"""What the compound splitter knows: possible first parts, and how the training nouns use them."""

import gzip
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace

import marisa_trie

from app.compounds import FIRST_PARTS, LEAST_WEIGHT, PART_COUNTS, Cut, Splitter
from app.lexicon import Entry, Lexicon
from scripts.data.german.suffixes import verb_stem
from scripts.export import to_json

# First parts that are no words of their own, or too short to be let in without a list.
PARTICLES = """ab an anti auf aus außen bei binnen bio cyber durch ein einzel elektro erst euro ex
    extra gegen haupt hinter hyper innen ko makro mega mikro mindest mini miss mit mono multi nach
    neben neo nicht ober öko poly pseudo rück semi sonder stief sub super turbo über ultra um un
    unter ur vize vor wider zu zwischen ei öl alt neu rot roh tot
    bau geh seh""".split()
SHORTEST_STEM = 3
LEAST_AGREEMENT = 0.7
# A gender of the last part is kept if this share of its compounds have it.
LEAST_GENDER_SHARE = 0.1
LEAST_COMPOUNDS = 3
TRUSTED_COUNT = 20
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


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
    return stems | {stem.translate(_SPELLED_OUT) for stem in stems}


def _agrees(cut: Cut, entry: Entry) -> bool:
    return not cut.inflected and entry.gender in cut.head.genders


def _head_genders(head: Entry, seen: Counter[str], disagreeing: int) -> str:
    if seen.total() < LEAST_AGREEMENT * (seen.total() + disagreeing):
        return ""
    if seen.total() < LEAST_COMPOUNDS:
        return "".join(head.genders)
    usual = seen.most_common()
    return "".join(gender for gender, count in usual if count >= LEAST_GENDER_SHARE * seen.total())


def _counted(splitter: Splitter, nouns: Iterable[Entry]) -> Splitter:
    """Cut each noun as `splitter` would, and count the parts where the gender bears it out."""
    fronts: Counter[str] = Counter()
    agreeing: defaultdict[str, Counter[str]] = defaultdict(Counter)
    disagreeing: Counter[str] = Counter()
    heads = {}
    for entry in nouns:
        cuts = list(splitter.cuts(entry.noun))
        if splitter.heads:
            cuts = [cut for cut in cuts if cut.weight() >= LEAST_WEIGHT]
        else:
            cuts = [cut for cut in cuts if _agrees(cut, entry)] or cuts
        for cut in sorted(cuts, key=lambda cut: -cut.weight()):
            if cut.inflected:
                break
            heads[cut.head.noun] = cut.head
            if not _agrees(cut, entry):
                disagreeing[cut.head.noun] += 1
                continue
            agreeing[cut.head.noun][entry.gender] += 1
            if len(cut.starts) == 1:
                fronts[entry.noun[: cut.starts[0]].lower()] += 1
            break
    counts = {
        noun: (agreeing[noun].total(), _head_genders(head, agreeing[noun], disagreeing[noun]))
        for noun, head in heads.items()
    }
    return replace(splitter, front_counts=_with_respellings(fronts), heads=counts)


def _with_respellings(counts: Mapping[str, int]) -> dict[str, int]:
    return {part.translate(_SPELLED_OUT): count for part, count in counts.items()} | dict(counts)


def verb_particles(verbs: Collection[str]) -> set[str]:
    """What stands before a verb to make other verbs: ab, zurück, fest."""
    fronts = Counter(
        verb[:cut] for verb in verbs for cut in range(2, len(verb) - 4) if verb[cut:] in verbs
    )
    found = {front for front, count in fronts.items() if count >= LEAST_COMPOUNDS}
    return found | {front.translate(_SPELLED_OUT) for front in found}


def _bound_first_parts(splitter: Splitter, nouns: Iterable[Entry]) -> set[str]:
    """First parts that are no words (Oster-, Physio-): what stands before several common heads."""
    heads = {
        noun.lower(): genders
        for noun, (count, genders) in splitter.heads.items()
        if count >= LEAST_COMPOUNDS and len(noun) > SHORTEST_STEM
    }
    fronts = Counter(
        word[:cut]
        for word, gender in ((entry.noun.lower(), entry.gender) for entry in nouns)
        for cut in range(SHORTEST_STEM + 1, len(word))
        if gender in heads.get(word[cut:], "")
    )
    known = splitter.front_counts
    return {front for front, count in fronts.items() if count > 1 and front not in known}


def fit_splitter(lexicon: Lexicon, words: Iterable[str], verbs: Collection[str]) -> Splitter:
    """Count twice: first any cut that the gender bears out, then the cut those counts prefer."""
    entries = list(lexicon)
    training = [entry for entry in entries if entry.split == "train" and entry.noun.isalpha()]
    stems = first_parts(entries, words, verbs)
    # Until they are counted, particles and short everyday words (Eis, alt) are taken on trust.
    common = [e.noun.lower() for e in entries if len(e.noun) == SHORTEST_STEM and e.frequency > 2]
    trusted = dict.fromkeys((*PARTICLES, *common), TRUSTED_COUNT)
    forms = {form.lower() for entry in entries for form in (entry.noun, *entry.inflected)}
    noun_like = {verb for verb in verbs if verb in forms}
    particles = verb_particles(verbs)
    splitter = Splitter(lexicon, marisa_trie.Trie(stems), trusted, {}, noun_like, particles)
    splitter = _counted(splitter, training)
    stems |= _bound_first_parts(splitter, training)
    splitter = _counted(replace(splitter, first_parts=marisa_trie.Trie(stems)), training)
    return replace(splitter, front_counts=Counter(splitter.front_counts) | Counter(common * 2))


def splitter_files(splitter: Splitter) -> dict[str, bytes]:
    ordered = {
        "fronts": dict(sorted(splitter.front_counts.items())),
        "heads": dict(sorted(splitter.heads.items())),
        "verbs": sorted(splitter.verbs),
        "particles": sorted(splitter.verb_particles),
    }
    return {
        FIRST_PARTS: splitter.first_parts.tobytes(),
        PART_COUNTS: gzip.compress(to_json(ordered), mtime=0),
    }
