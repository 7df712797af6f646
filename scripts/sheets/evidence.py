"""What stands beside each rule on a sheet: examples, reliability and the commonest exception."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from app.answers import article_of
from app.lexicon import Entry
from app.sheets.sheet import Sheet
from scripts.sheets.inventory import unsuited
from scripts.sheets.table import NounTable

EXAMPLES = 3
LONGEST_EXAMPLE = 14


def shown(table: NounTable, entry: Entry) -> dict[str, str]:
    article = article_of(table.language, entry, entry.gender)
    return {"noun": entry.noun, "article": article, "gender": entry.gender}


def _presentable(table: NounTable, entries: Iterable[Entry]) -> Iterator[Entry]:
    """Nouns that show one gender plainly."""
    skipped = unsuited(table.language)
    return (
        entry
        for entry in entries
        if len(entry.genders) == 1
        and not entry.plural_only
        and entry.noun not in skipped
        and len(entry.noun) <= LONGEST_EXAMPLE
    )


def _varied(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Without a second noun built on the same word: Freiheit, but not then Redefreiheit."""
    seen: tuple[str, ...] = ()
    for entry in entries:
        if not entry.noun.lower().endswith(seen):
            seen += (entry.noun.lower(),)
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
        examples = islice(_varied(_presentable(table, right)), EXAMPLES)
        exception = next(_presentable(table, wrong), None)
        steps[step] = {
            "nouns": len(right + wrong),
            "reliability": len(right) / len(right + wrong),
            "share_of_uses": uses / total,
            "reliability_by_use": sum(entry.frequency for entry in right) / uses,
            "examples": [shown(table, entry) for entry in examples],
            "exception": exception and shown(table, exception),
        }
    return steps
