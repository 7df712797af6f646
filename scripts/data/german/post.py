"""The noun table of the post's experiment, made with the post's filters.

Its subtitle list told "Essen" from "essen" and is not packaged. In its place: lower-cased subtitle
counts, scaled to the size of that list and shared between the two spellings as in written text.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from scripts.data.german import rows
from scripts.data.german.sources import Row

CORPUS_WORDS = 25_399_099
# Stands in for the post's cut at the 50,000 commonest spellings.
LEAST_COUNT = 14
CAPITALISED_RATIO = 5
NOT_NOUNS = frozenset(
    """Aber Ach Ah Aha Als Au Äh Ähm Bah Bitte Buh Da Danke Das Der Die Du Ein Er Es Hallo He Hey
    Hi Hm Hmmm Ho Huch Hui Hurra Ich Ihr Ist Ja Los Man Mit Nach Nein Oh Oha Okay Psst Sie So Tja
    Und Ups Vom Von Was Wer Wie Wir Wow Zu""".split()
)


def capitalised_share(word: str, probabilities: Mapping[str, float]) -> float:
    """How often written text capitalises the word. Always, if it has neither spelling."""
    upper, lower = probabilities.get(word, 0.0), probabilities.get(word.lower(), 0.0)
    return upper / (upper + lower) if lower else 1.0


def _is_plain(word: str) -> bool:
    return len(word) > 1 and word.isalpha() and word[0].isupper()


def _lemmas_of_forms(table: Iterable[Row]) -> tuple[dict[str, str], dict[str, str]]:
    """Lemma -> gender for nouns of one gender, and form -> lemma where that is unambiguous."""
    plain = [row for row in table if row["pos"] == "Substantiv" and _is_plain(row["lemma"])]
    genders = defaultdict(set)
    for row in plain:
        genders[row["lemma"]].update(rows.genders(row))
    gender_of = {lemma: min(found) for lemma, found in genders.items() if len(found) == 1}
    owners = defaultdict(set)
    for row in plain:
        if row["lemma"] in gender_of:
            for form in filter(_is_plain, rows.cells(row, *rows.CASES)):
                owners[form].add(row["lemma"])
    unambiguous = {form: min(lemmas) for form, lemmas in owners.items() if len(lemmas) == 1}
    return gender_of, unambiguous | {lemma: lemma for lemma in gender_of}


def post_table(
    table: Iterable[Row], subtitles: Mapping[str, int], probabilities: Mapping[str, float]
) -> dict[str, Any]:
    """Rows of lemma, gender, count and matched forms, commonest first; and what was excluded."""
    gender_of, lemma_of = _lemmas_of_forms(table)
    scale = CORPUS_WORDS / sum(subtitles.values())
    counts: Counter[str] = Counter()
    matched: Counter[str] = Counter()
    excluded = []
    for form, lemma in lemma_of.items():
        both = subtitles.get(form.lower(), 0) * scale
        upper = round(both * capitalised_share(form, probabilities))
        lower = round(both) - upper
        rare_in_lower_case = lower < LEAST_COUNT or upper >= CAPITALISED_RATIO * lower
        if form != form.capitalize() or upper < LEAST_COUNT or not rare_in_lower_case:
            continue
        if form in NOT_NOUNS:
            excluded.append(form)
        else:
            counts[lemma] += upper
            matched[lemma] += 1
    ranked = sorted(counts, key=lambda lemma: (-counts[lemma], lemma))
    return {
        "nouns": [[lemma, gender_of[lemma], counts[lemma], matched[lemma]] for lemma in ranked],
        "excluded": sorted(excluded),
    }
