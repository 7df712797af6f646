"""Drawing the study's 407 nouns and its withheld forms, the way the paper drew its own.

Every draw orders its candidates by a seeded hash, so a correction to one noun moves no other.
"""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain, zip_longest

from app.lexicon import Entry
from app.studies.serbian.declension.cells import CELL_BY_KEY, PLURAL
from app.studies.serbian.declension.phonology import Unpronounceable, syllabify
from scripts.data.serbian.frequency import CELL_COUNTS, per_million
from scripts.data.serbian.hunspell import speller
from scripts.data.serbian.paradigms import GENITIVE, VOCATIVE

SEED = 2005
RANDOM_NOUNS = 300
# The paper's 42.26%, 36.85% and 20.88% of 407.
GENDER_TOTALS = {"m": 172, "f": 150, "n": 85}
# Per million. With this floor the nouns have about as many attested forms as the paper's.
MIN_FREQUENCY = 3
# The nouns that the paper names. Its strast is left out: str- does not fit a CCVCC syllable.
EXAMPLES = (
    "medved", "krava", "selo", "sudija", "domaćica", "rast", "vođa", "lav", "lavica", "devojče",
    "kuče", "mače", "lane", "savetnik", "broj", "plemić", "mast", "biljka", "krompir",
)  # fmt: skip
# Forms that the paper names count as attested, like the examples' nominatives.
NAMED_FORMS = frozenset({*EXAMPLES, "savetniče", "biljci", "mašću"})
REGULAR = "unchanged stem"
# A form is withheld only from a noun that has this many attested.
_ENOUGH_FORMS = 5


def _shuffled(names: Iterable[str], purpose: str) -> list[str]:
    return sorted(
        names, key=lambda name: hashlib.sha256(f"{SEED} {purpose} {name}".encode()).digest()
    )


def pattern(entry: Entry) -> str:
    """Its declension. In each gender the largest class adds endings to an unchanged stem."""
    noun, forms = entry.noun, entry.paradigm
    if (entry.gender == "m") == noun.endswith("a") and entry.gender != "n":
        return "masculine in -a" if entry.gender == "m" else "feminine in a consonant"
    stem = noun[:-1] if noun[-1] in "aeo" else noun
    if entry.gender == "n" and len(forms[GENITIVE]) > len(noun):
        return "lengthened stem"
    if not all(form.startswith(stem) for form in forms[:VOCATIVE] + forms[PLURAL:] if form):
        return "changing stem"
    return "long plural" if forms[PLURAL] in (f"{stem}ovi", f"{stem}evi") else REGULAR


def _eligible(entry: Entry) -> bool:
    if not (entry.split and entry.classroom and entry.frequency >= MIN_FREQUENCY):
        return False
    try:
        for form in filter(None, entry.paradigm):
            syllabify(form)
    except Unpronounceable:
        return False
    return entry.noun.islower() and entry.noun in speller().words and entry.noun in per_million()


def draw_nouns(entries: Mapping[str, Entry]) -> dict[str, str]:
    """Each noun and how it was drawn: 300 at random, the rest to bring in the rarer patterns."""
    pool = _shuffled({e.noun for e in entries.values() if _eligible(e)} - set(EXAMPLES), "nouns")
    drawn = dict.fromkeys(pool[:RANDOM_NOUNS], "random") | dict.fromkeys(EXAMPLES, "example")
    so_far = Counter(entries[noun].gender for noun in drawn)
    for gender, total in GENDER_TOTALS.items():
        rarer = defaultdict(list)
        for entry in (entries[noun] for noun in pool[RANDOM_NOUNS:]):
            if entry.gender == gender and pattern(entry) != REGULAR:
                rarer[pattern(entry)].append(entry.noun)
        in_turn = filter(None, chain.from_iterable(zip_longest(*rarer.values())))
        drawn |= dict.fromkeys(list(in_turn)[: total - so_far[gender]], "rarer")
    return dict(sorted(drawn.items()))


def form_counts(entry: Entry) -> tuple[int, ...]:
    """Each cell's uses in two million words: its share of its spelling's count, and at least 1."""
    cells = list(zip(entry.paradigm, CELL_COUNTS, strict=True))
    counts = []
    for form, weight in cells:
        share = weight / sum(each for other, each in cells if other == form)
        # Where other words have the same spelling, no form is commoner than the whole noun.
        used = min(per_million().get(form, 0), entry.frequency)
        attested = form in per_million() or form in NAMED_FORMS
        counts.append(max(1, round(2 * used * share)) if attested else 0)
    return tuple(counts)


def draw_forms(
    nouns: Sequence[Entry], per_class: int, purpose: str, taken: Collection[tuple[str, int]] = ()
) -> dict[str, int]:
    """One cell each of some nouns: in each gender, `per_class` regular nouns and as many others."""
    by_noun = {entry.noun: entry for entry in nouns}
    room = Counter({(g, regular): per_class for g in GENDER_TOTALS for regular in (True, False)})
    drawn = {}
    for noun in _shuffled(by_noun, purpose):
        entry = by_noun[noun]
        group, counts = (entry.gender, pattern(entry) == REGULAR), form_counts(entry)
        cells = [
            key
            for key, cell in CELL_BY_KEY.items()
            if counts[cell.index] and (noun, cell.index) not in taken
        ]
        if room[group] and len(cells) >= _ENOUGH_FORMS:
            room[group] -= 1
            drawn[noun] = CELL_BY_KEY[_shuffled(cells, f"{purpose} {noun}")[0]].index
    return drawn
