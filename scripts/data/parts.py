"""What the compound splitter knows: how the training nouns use their possible first parts."""

import gzip
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import marisa_trie
import msgspec

from genus.compounds import FIRST_PARTS, LEAST_WEIGHT, PART_COUNTS, Cut, PartCounts, Splitter
from genus.lexicon import Entry, Lexicon
from genus.lexicon.entry import NAME_FLAGS

SHORTEST_STEM = 3
LEAST_AGREEMENT = 0.7
# A gender of the last part is kept if this share of its compounds have it.
LEAST_GENDER_SHARE = 0.1
LEAST_COMPOUNDS = 3
TRUSTED_COUNT = 20
# An infinitive that is used this many times as often as a noun goes before that noun's plural.
TIMES_THE_NOUN = 2
SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


class Ending(NamedTuple):
    """A training noun, with its last part and the part before that."""

    front: str
    head: str
    compound: Entry


@dataclass(frozen=True)
class _Fitting(Splitter):
    """Remembers what it has looked up, as the same last parts come again and again."""

    found: dict[str, tuple[Entry, float] | None] = field(default_factory=dict)
    genders: dict[str, set[str]] = field(default_factory=dict)

    def noun_spelled(self, text: str, any_kind: bool = False) -> tuple[Entry, float] | None:
        if text not in self.found:
            self.found[text] = super().noun_spelled(text)
        return self.found[text]

    def agrees(self, cut: Cut, entry: Entry) -> bool:
        return not cut.inflected and entry.gender in self.genders[cut.head.noun]


def _head_genders(head: Entry, seen: Counter[str], disagreeing: int) -> str:
    if seen.total() < LEAST_AGREEMENT * (seen.total() + disagreeing):
        return ""
    if seen.total() < LEAST_COMPOUNDS:
        return "".join(head.usual_genders or head.genders)
    usual = seen.most_common()
    return "".join(gender for gender, count in usual if count >= LEAST_GENDER_SHARE * seen.total())


def _counted(splitter: _Fitting, nouns: Iterable[Entry]) -> tuple[PartCounts, list[Ending]]:
    """Cut each noun as `splitter` would, and count the parts where the gender bears it out."""
    fronts: Counter[str] = Counter()
    agreeing: defaultdict[str, Counter[str]] = defaultdict(Counter)
    disagreeing: Counter[str] = Counter()
    heads, endings = {}, []
    for entry in nouns:
        cuts = list(splitter.cuts(entry.noun))
        if splitter.counts.heads:
            cuts = [cut for cut in cuts if cut.weight() >= LEAST_WEIGHT]
        else:
            cuts = [cut for cut in cuts if splitter.agrees(cut, entry)] or cuts
        for cut in sorted(cuts, key=lambda cut: -cut.weight()):
            if cut.inflected:
                break
            heads[cut.head.noun] = cut.head
            if not splitter.agrees(cut, entry):
                disagreeing[cut.head.noun] += 1
                continue
            agreeing[cut.head.noun][entry.gender] += 1
            front = entry.noun[(0, *cut.starts)[-2] : cut.starts[-1]].lower()
            endings.append(Ending(front, cut.head.noun, entry))
            if len(cut.starts) == 1:
                fronts[front] += 1
            break
    counts = {
        noun: (agreeing[noun].total(), _head_genders(head, agreeing[noun], disagreeing[noun]))
        for noun, head in heads.items()
    }
    return replace(splitter.counts, fronts=_with_respellings(fronts), heads=counts), endings


def _with_respellings(counts: Mapping[str, int]) -> dict[str, int]:
    return {part.translate(SPELLED_OUT): count for part, count in counts.items()} | dict(counts)


def verb_particles(verbs: Collection[str]) -> set[str]:
    """What stands before a verb to make other verbs: ab, zurück, fest."""
    fronts = Counter(
        verb[:cut] for verb in verbs for cut in range(2, len(verb) - 4) if verb[cut:] in verbs
    )
    found = {front for front, count in fronts.items() if count >= LEAST_COMPOUNDS}
    return found | {front.translate(SPELLED_OUT) for front in found}


def _bound_first_parts(counts: PartCounts, nouns: Iterable[Entry]) -> set[str]:
    """First parts that are no words (Oster-, Physio-): what stands before several common heads."""
    heads = {
        noun.lower(): genders
        for noun, (count, genders) in counts.heads.items()
        if count >= LEAST_COMPOUNDS and len(noun) > SHORTEST_STEM
    }
    fronts = Counter(
        word[:cut]
        for word, gender in ((entry.noun.lower(), entry.gender) for entry in nouns)
        for cut in range(SHORTEST_STEM + 1, len(word))
        if gender in heads.get(word[cut:], "")
    )
    known = counts.fronts
    return {front for front, count in fronts.items() if count > 1 and front not in known}


def _mostly_verbs(splitter: Splitter) -> set[str]:
    """Brotbacken is baking, as backen is far commoner than the noun whose plural it also is."""

    def uses(verb: str) -> float:
        words = splitter.lexicon.words.candidates(verb)
        return max((w.frequency for w in words if w.form == w.lemma == verb), default=0.0)

    rivals = {verb: splitter.noun_spelled(verb) for verb in splitter.counts.verbs}
    return {
        verb
        for verb, rival in rivals.items()
        if rival and rival[1] and uses(verb) > TIMES_THE_NOUN * rival[0].frequency
    }


def counted_parts(
    lexicon: Lexicon, stems: set[str], particles: Iterable[str] = (), verbs: Collection[str] = ()
) -> tuple[Splitter, list[Ending]]:
    """Count twice: first any cut that the gender bears out, then the cut those counts prefer."""
    entries = list(lexicon)
    training = [entry for entry in entries if entry.split == "train" and entry.noun.isalpha()]
    # Until they are counted, particles and short everyday words (Eis, alt) are taken on trust.
    short = (e for e in entries if len(e.noun) == SHORTEST_STEM and NAME_FLAGS.isdisjoint(e.flags))
    common = [entry.noun.lower() for entry in short if entry.frequency > 2]
    trusted = dict.fromkeys((*particles, *common), TRUSTED_COUNT)
    forms = {form.lower() for entry in entries for form in (entry.noun, *entry.inflected)}
    noun_like = {verb for verb in verbs if verb in forms}
    counts = PartCounts(trusted, {}, noun_like, verb_particles(verbs))
    splitter = _Fitting(lexicon, marisa_trie.Trie(stems), counts)
    for entry in entries:
        splitter.genders.setdefault(entry.noun, set()).update(entry.genders)
    counts, _ = _counted(splitter, training)
    trie = marisa_trie.Trie(stems | _bound_first_parts(counts, training))
    counts, endings = _counted(replace(splitter, first_parts=trie, counts=counts), training)
    counts = replace(
        counts,
        fronts=Counter(counts.fronts) | Counter(common * 2),
        mostly_verbs=_mostly_verbs(splitter),
    )
    return Splitter(lexicon, trie, counts), endings


def splitter_files(splitter: Splitter) -> dict[str, bytes]:
    counts = msgspec.json.encode(splitter.counts, order="sorted")
    return {
        FIRST_PARTS: splitter.first_parts.tobytes(),
        PART_COUNTS: gzip.compress(counts, mtime=0),
    }
