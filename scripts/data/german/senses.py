"""Which of a spelling's nouns ends a compound: Brot|messer is a knife, Wind|messer a gauge.

First parts are alike if they go before the same last parts. A first part takes the noun that
follows the first parts most like it, and any other takes the noun with the most compounds. A
model-labelled table goes before both, and its first parts are examples too.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from genus.compounds import ANY_PERSON
from genus.lexicon import Entry, Lexicon
from scripts.data.corrections import read_table
from scripts.data.parts import Ending

LAST_PARTS = Path(__file__).parent / "labels" / "last-parts.tsv"

# A second noun is considered if it ends this many compounds.
LEAST_COMPOUNDS = 3
# Its first parts must be this much more alike, in summed squared cosines, than the usual noun's.
LEAST_LEAD = 0.01


def _homograph(compound: Entry, nouns: Sequence[Entry]) -> int:
    """By gender, then by plural: Datenbanken, Parkbänke."""
    plural = "".join(compound.plurals[:1]).lower()

    def fit(place: int) -> tuple[bool, bool]:
        noun = nouns[place]
        return compound.gender in noun.genders, plural.endswith(tuple(map(str.lower, noun.plurals)))

    return max(range(len(nouns)), key=fit)


def _labelled(lexicon: Lexicon) -> dict[str, dict[str, int]]:
    found: dict[str, dict[str, int]] = defaultdict(dict)
    keys = {"PERSON": ANY_PERSON, "OTHER": ""}
    for row in read_table(LAST_PARTS):
        for place, noun in enumerate(lexicon.homographs(row["noun"])):
            if row["which"] in (noun.gender, *noun.plurals[:1]):
                fronts = (keys.get(front, front) for front in row["after"].split())
                found[row["noun"]] |= dict.fromkeys(fronts, place)
                break
    return found


def senses_by_front(lexicon: Lexicon, endings: Sequence[Ending]) -> dict[str, dict[str, int]]:
    heads_after, by_head = defaultdict(list), defaultdict(list)
    for ending in endings:
        heads_after[ending.front].append(ending.head)
        by_head[ending.head].append(ending)
    rows = {front: row for row, front in enumerate(heads_after)}
    vectors = TfidfVectorizer(analyzer=list).fit_transform(heads_after.values())
    senses, labelled = {}, _labelled(lexicon)
    for head, own in by_head.items():
        nouns = lexicon.homographs(head)
        if len(nouns) < 2:
            continue
        known = {ending.front: _homograph(ending.compound, nouns) for ending in own}
        counts = Counter(known.values())
        places = [place for place, count in counts.most_common() if count >= LEAST_COMPOUNDS]
        known |= {front: place for front, place in labelled[head].items() if front in rows}
        chosen = {}
        if len(places) > 1 and "" not in labelled[head]:
            examples = [[rows[f] for f, p in known.items() if p == place] for place in places]
            alike = np.hstack([(vectors @ vectors[e].T).power(2).sum(axis=1).A for e in examples])
            alike[:, 0] += LEAST_LEAD
            chosen = {
                front: places[best] for front, best in zip(rows, alike.argmax(1), strict=True)
            }
        usual = places[0] if places else 0
        senses[head] = {"": usual} | {f: p for f, p in (chosen | known).items() if p != usual}
        senses[head] |= labelled[head]
    return senses
