"""Which cells of a noun a corpus of two million words would hold, from counts of bare spellings."""

from collections import defaultdict
from collections.abc import Collection, Sequence

import numpy as np

from genus.lexicon import Entry
from genus.studies.serbian.declension.inputs import CELLS, PLURAL
from scripts.data.serbian import apertium
from scripts.data.serbian.frequency import CELL_COUNTS, mainly_croatian, per_million
from scripts.data.serbian.hunspell import speller
from scripts.data.serbian.paradigms import VOCATIVE

# The size of the paper's corpus, in millions of words.
CORPUS_SIZE = 2
# Cells that the paper names count as attested, like its examples' nominatives.
_NAMED = {("savetniče", "voc.sg"), ("biljci", "dat.sg"), ("mašću", "ins.sg")}
# Per million.
_RAREST_LISTED = 1
# Of a noun's uses. In the treebank the singular has three quarters.
_LEAST_SINGULAR = 1 / 3
_ROUNDS = 100


def shared_spellings(nouns: Sequence[Entry], lexicon: Sequence[Entry]) -> set[str]:
    """The nouns' spellings that are mainly Croatian, or also belong to another word in use."""
    owners = defaultdict(list)
    for entry in nouns:
        for form in {*entry.paradigm} & per_million().keys():
            owners[form].append(entry.noun)
    own = {entry.noun: {*entry.inflected}.union(*speller().families(entry.noun)) for entry in nouns}
    words = [(entry.noun, {*entry.inflected}) for entry in lexicon]
    words += [(word, set(forms)) for word in speller().words for forms in speller().families(word)]
    shared = {form for form, _, _ in apertium.analyses(owners)}
    shared |= {form for form in owners if mainly_croatian((form,))}
    for word, forms in words:
        for form in forms & owners.keys():
            rivals = (noun for noun in owners[form] if noun != word)
            if any((forms - own[noun]) & per_million().keys() for noun in rivals):
                shared.add(form)
    return shared


def cell_counts(entry: Entry, shared: Collection[str], example: bool) -> tuple[int, ...]:
    """Each cell's expected uses, rounded: 0 is unattested.

    The spellings that are the noun's alone give the rates of its singular and its plural, by
    expectation maximisation. Cells with one spelling split its count by those rates and the
    treebank's cases. A spelling that is shared, or too rare for the list, counts only as far as
    the rates predict, so the verb rasti gives rast no plural.
    """
    paradigm = entry.paradigm
    weight = np.array(CELL_COUNTS) * [bool(form) for form in paradigm]
    count = np.array([per_million().get(form, 0) for form in paradigm]) * CORPUS_SIZE
    sure = np.array([form not in shared for form in paradigm])
    # Things are not addressed: a count of their vocative belongs to some other word.
    sure[VOCATIVE] &= "animate" in entry.flags or paradigm.count(paradigm[VOCATIVE]) > 1
    alike = np.equal.outer(paradigm, paradigm)
    number = np.arange(len(CELLS)) // PLURAL
    rate, totals, overall = np.ones(2), np.bincount(number, weight), entry.frequency * CORPUS_SIZE
    for _ in range(_ROUNDS):
        expected = rate[number] * weight
        share = expected / (alike @ expected + 1e-9)
        rate = np.bincount(number, count * share * sure) / (np.bincount(number, weight * sure) + 1)
        # Where its own spellings say little, the singular has what the plural leaves of its uses.
        singular = max(overall - rate[1] * totals[1], overall * _LEAST_SINGULAR)
        rate[0] = max(rate[0], singular / totals[0])
    most = np.maximum(count, _RAREST_LISTED * CORPUS_SIZE) * share
    uses = np.where(sure & (count > 0), most, np.minimum(most, expected))
    named = [(paradigm[c.index], c.key) in _NAMED or (example and not c.index) for c in CELLS]
    return tuple(np.maximum(uses.round(), named).astype(int).tolist())
