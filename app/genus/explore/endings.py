"""Endings as a table and a map; and one ending's nouns, with their suffixes."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import log2
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from genus.exports import Export, cached_on_export
from genus.languages import Language
from genus.languages.letters import as_ending
from genus.lexicon import Entry, lexicon_of
from genus.lexicon.columns import columns_of
from genus.lexicon.endings import Ending, all_endings, ending_of, read_ending, rows_of, spellings_of
from genus.lexicon.entry import COLUMNS
from genus.lookup.headwords import query_of
from genus.output.exhibits import Figure, exhibits, plain
from genus.output.tables import (
    Cell,
    Table,
    Value,
    decimal,
    ending_cell,
    gender_cell,
    isolated,
    percent,
)

Show = Literal["all", "regular", "exceptions"]
Write = Callable[[str], str]
NO_SUFFIX = "none"
_SUFFIX, _FORMATION = COLUMNS.index("suffix"), COLUMNS.index("formation")

_ORDERS: dict[str, Callable[[Ending], Any]] = {
    "nouns": lambda ending: -ending.total,
    "usage": lambda ending: -sum(ending.usage.values()),
    "reliable": lambda ending: ending.entropy,
    "mixed": lambda ending: -ending.entropy,
    "ending": lambda ending: ending.text,
}
_MOST_POINTS = 400
_TICKS = (1, 3, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000)
# Only the commonest lie outside the crowd.
_MOST_NAMED = 30
# The room that a name takes on a phone, in doublings of the nouns and in bits.
_WIDE, _HIGH = 2.2, 0.08


def found(export: Export, search: str, order: str) -> list[Ending]:
    endings = all_endings(export)
    if search.strip(" -"):
        spellings = spellings_of(export, read_ending(export, search))
        texts = tuple(ending.text for ending in spellings)
        longer = [e for e in endings if e.text.endswith(texts) and e.text not in texts]
        endings = spellings + longer
    return sorted(endings, key=_ORDERS[order])


def meant(export: Export, typed: str) -> tuple[Ending, list[Ending]]:
    """The ending as typed if any noun has it, else with its accents; and its other spellings."""
    text = read_ending(export, typed)
    exact, spellings = ending_of(export, text), spellings_of(export, text)
    ending = exact if exact.total or not spellings else spellings[0]
    return ending, [each for each in spellings if each.text != ending.text]


@dataclass(frozen=True)
class SuffixGroup:
    """Nouns that are formed alike: -eur on an adjective is not -eur on a verb."""

    key: str
    suffix: str
    formation: str
    counted: Ending


@cached_on_export
def _formed(export: Export) -> tuple[list[tuple[str, str]], NDArray[np.int16]]:
    """Every (suffix, formation), and for each row its place among them."""
    lexicon, places = lexicon_of(export), dict[tuple[str, str], int]()
    kinds = (
        (cells[_SUFFIX], cells[_FORMATION] if cells[_SUFFIX] else "")
        for cells in lexicon.cells(range(len(lexicon)))
    )
    column = np.fromiter((places.setdefault(kind, len(places)) for kind in kinds), np.int16)
    return list(places), column


def _key(suffix: str, formation: str) -> str:
    return f"{suffix} {formation}".strip() or NO_SUFFIX


def suffix_groups(export: Export, ending: Ending) -> list[SuffixGroup]:
    """The largest first. Between them they hold every noun of the ending."""
    kinds, formed = _formed(export)
    rows, genders = rows_of(export, ending.text), export.language.genders
    pairs = zip(formed[rows].tolist(), columns_of(export).gender[rows].tolist(), strict=True)
    nouns: dict[int, dict[str, int]] = defaultdict(lambda: dict.fromkeys(genders, 0))
    for (kind, gender), count in Counter(pairs).items():
        nouns[kind][genders[gender]] = count
    groups = [
        SuffixGroup(_key(*kinds[kind]), *kinds[kind], Ending(ending.text, counts, {}))
        for kind, counts in nouns.items()
    ]
    return sorted(groups, key=lambda group: -group.counted.total)


def select(
    export: Export, ending: Ending, show: Show, suffix: str = "", flagged: bool = False
) -> tuple[list[int], int]:
    """The rows, commonest first, and how many more are left out as unfit for a classroom."""
    columns, rows = columns_of(export), rows_of(export, ending.text)
    if show != "all":
        follows = columns.gender[rows] == export.language.genders.index(ending.gender)
        rows = rows[follows == (show == "regular")]
    if suffix:
        kinds, formed = _formed(export)
        rows = rows[np.isin(formed[rows], [n for n, it in enumerate(kinds) if _key(*it) == suffix])]
    shown = rows if flagged else rows[columns.classroom[rows]]
    order = np.argsort(-columns.frequency[shown], kind="stable")
    return shown[order].tolist(), len(rows) - len(shown)


def nouns_table(export: Export, caption: str, rows: Sequence[int], write: Write) -> Table:
    language = export.language

    def row(entry: Entry) -> list[Value]:
        noun, gender = write(entry.noun), entry.usual_genders[0]
        return [
            Cell(noun, link=("noun", {"q": write(query_of(language, entry))})),
            gender_cell(language.gender(gender)),
            entry.meaning or None,
            decimal(entry.frequency, 2) if entry.frequency else None,
        ]

    columns = ["Noun", "Gender", "Meaning", "Uses a million"]
    return Table(caption, columns, [row(lexicon_of(export)[each]) for each in rows])


def endings_table(
    language: Language, caption: str, endings: Sequence[Ending], write: Write
) -> Table:
    def row(ending: Ending) -> list[Value]:
        used = sum(ending.usage.values())
        return [
            ending_cell(write(ending.text)),
            ending.total,
            "a tie" if ending.tied else gender_cell(language.gender(ending.gender)),
            percent(ending.share, 0),
            percent(ending.usage[ending.gender] / used if used else None, 0),
            decimal(ending.entropy, 2),
        ]

    columns = ["Ending", "Nouns", "Mostly", "By noun", "By usage", "Entropy"]
    return Table(caption, columns, [row(ending) for ending in endings])


def endings_figure(
    language: Language, endings: Sequence[Ending], write: Write, link: Callable[[str], str]
) -> Figure:
    """The commonest of `endings`; the few that there is room for are named."""
    shown = sorted(endings, key=lambda ending: -ending.total)[:_MOST_POINTS]
    named: set[str] = set()
    taken: set[tuple[float, float]] = set()
    for ending in shown[:_MOST_NAMED]:
        x, y = log2(ending.total), ending.entropy
        if all(abs(x - a) > _WIDE or abs(y - b) > _HIGH for a, b in taken):
            named.add(ending.text)
            taken.add((x, y))
    traces = []
    for gender in language.inventory:
        own, name = [each for each in shown if each.gender == gender.code], plain(gender.name)
        labels = {e.text: plain(isolated(as_ending(write(e.text)))) for e in own}
        traces.append({
            "style": "gender",
            "name": f"mostly {name}",
            "x": [ending.total for ending in own],
            "y": [round(ending.entropy, 3) for ending in own],
            "text": [labels[e.text] if e.text in named else "" for e in own],
            "customdata": [[link(write(e.text)), labels[e.text], round(e.share, 3)] for e in own],
            "marker": {"color": gender.ink, "symbol": gender.marker},
            "hovertemplate": (
                f"%{{customdata[1]}}: %{{customdata[2]:.0%}} of %{{x:,}} nouns are {name}"
                "<extra></extra>"
            ),
        })  # fmt: skip
    totals = [ending.total for ending in shown] or [1]
    # Plotly's own ticks suit a narrow range, but crowd a wide one.
    ticks = _TICKS if max(totals) > 10 * min(totals) else None
    drawn = [trace for trace in traces if trace["x"]]
    return exhibits("explore")["endings"].figure(drawn, {"xaxis": {"tickvals": ticks}})
