"""How often each noun is used as a noun, from subtitle counts that know no case and no tags."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping

from app.lexicon import Entry
from scripts.data.german.post import capitalised_share

# About this share of any word's uses is capitalised only because it begins a sentence.
SENTENCE_INITIAL = 0.1


def noun_share(form: str, probabilities: Mapping[str, float], other_words: Container[str]) -> float:
    """The share of a spelling's uses that are nouns: all, unless it is another word as well."""
    if form.lower() not in other_words and form.lower() not in probabilities:
        return 1.0
    capitalised = capitalised_share(form, probabilities)
    if form.lower() not in other_words and capitalised > 0.5:
        return 1.0
    return max(0.0, (capitalised - SENTENCE_INITIAL) / (1 - SENTENCE_INITIAL))


def noun_frequencies(entries: Iterable[Entry], uses: Mapping[str, float]) -> dict[str, float]:
    """Add up the uses of each noun's forms.

    A headword keeps its own spelling. Another form is shared among its nouns in proportion to the
    use of their headwords.
    """
    owners = defaultdict(list)
    totals = {}
    for entry in entries:
        totals[entry.noun] = uses.get(entry.noun, 0.0)
        for form in dict.fromkeys(entry.inflected):
            owners[form].append(entry.noun)
    for form, nouns in owners.items():
        if form in uses and form not in totals:
            weights = [uses.get(noun, 0.0) + 0.01 for noun in nouns]
            for noun, weight in zip(nouns, weights, strict=True):
                totals[noun] += uses[form] * weight / sum(weights)
    return totals
