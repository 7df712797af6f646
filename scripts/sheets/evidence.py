"""What stands beside each rule on a sheet: examples, reliability and the commonest exception."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from app.lexicon import Entry
from app.lexicon.keys import index_key
from app.lookup.answers import article_of
from app.sheets.sheet import Sheet
from scripts.sheets.inventory import suits_a_sheet
from scripts.sheets.table import NounTable

EXAMPLES = 3
LONGEST_EXAMPLE = 14
VOWELS = frozenset("aeiouy")
# Examples come from this many of a step's commonest nouns.
SHORTLIST = 10


def shown(table: NounTable, entry: Entry) -> dict[str, str]:
    article = article_of(table.language, entry, entry.gender)
    return {"noun": entry.noun, "article": article, "gender": entry.gender}


def _presentable(table: NounTable, entries: Iterable[Entry]) -> Iterator[Entry]:
    """Nouns that fit a classroom and a column."""
    return (
        entry
        for entry in entries
        if not entry.plural_only
        and suits_a_sheet(table.language, entry)
        and len(entry.noun) <= LONGEST_EXAMPLE
    )


def _is_poor_example(sheet: Sheet, entry: Entry) -> bool:
    """It has a second gender, or its ending is no syllable of its own: B-ett, Gebi-et."""
    ending = sheet.rule(entry.noun).ending
    stem = index_key(entry.noun.lower().removesuffix(ending))
    splits_vowels = ending[:1] in VOWELS and stem[-1:] in VOWELS
    return len(entry.genders) > 1 or splits_vowels or VOWELS.isdisjoint(stem)


def _varied(sheet: Sheet, entries: Iterable[Entry]) -> Iterator[Entry]:
    """Without a second noun built on the same word: Freiheit, but not then Redefreiheit."""
    seen: tuple[str, ...] = ()
    for entry in entries:
        word = entry.noun.lower()
        if not word.endswith(seen) and word != sheet.rule(word).ending:
            seen += (word,)
            yield entry


def evidence(table: NounTable, sheet: Sheet) -> dict[str, dict[str, Any]]:
    """For each step of the sheet, what it does on the nouns that it decides."""
    followers: dict[str, list[Entry]] = defaultdict(list)
    breakers: dict[str, list[Entry]] = defaultdict(list)
    for entry in table.entries:
        rule = sheet.rule(entry.noun)
        (followers if rule.gender == entry.gender else breakers)[rule.step].append(entry)
    total = sum(entry.frequency for entry in table.entries)
    steps = {}
    for step in sorted({*followers, *breakers}):
        right, wrong = followers[step], breakers[step]
        uses = sum(entry.frequency for entry in right + wrong)
        shortlist = islice(_varied(sheet, _presentable(table, right)), SHORTLIST)
        examples = sorted(shortlist, key=lambda entry: _is_poor_example(sheet, entry))[:EXAMPLES]
        exception = next((e for e in _presentable(table, wrong) if e.kind != "either"), None)
        steps[step] = {
            "nouns": len(right + wrong),
            "reliability": len(right) / len(right + wrong),
            "share_of_uses": uses / total,
            "reliability_by_use": sum(entry.frequency for entry in right) / uses,
            "examples": [shown(table, entry) for entry in examples],
            "exception": exception and shown(table, exception),
        }
    return steps
