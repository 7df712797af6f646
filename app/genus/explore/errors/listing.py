"""The shape of a list of mistakes. The page supplies the form, the paging and the downloads."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from genus.exports import Export
from genus.languages import Language
from genus.lexicon import Entry
from genus.lookup.headwords import query_of
from genus.output.tables import Cell, Table, Value
from genus.refusals import one_of

ANY = {"": "Any"}


@dataclass(frozen=True)
class Filter:
    name: str
    label: str
    # Value -> label; the first is the default. None for a text box.
    options: Mapping[str, str] | None = None

    def read(self, given: str | None) -> str:
        if self.options is None:
            return (given or "").strip()
        return one_of(self.name, given, self.options)


FLAGGED = Filter("flagged", "Offensive words", {"": "Hidden", "show": "Shown"})


def entry_cell(language: Language, entry: Entry, view: Mapping[str, str]) -> Cell:
    """A link to this very noun, where `view` makes its page show the mistake."""
    return Cell(entry.noun, link=("noun", {"q": query_of(language, entry), **view}))


def read_filters(filters: Sequence[Filter], given: Mapping[str, str]) -> dict[str, str]:
    """Each filter's checked value by its name; its default where none is given."""
    return {each.name: each.read(given.get(each.name)) for each in filters}


@dataclass(frozen=True)
class Mistakes:
    """`row` is called only for the items that are shown."""

    summary: str
    columns: Sequence[str]
    items: Sequence[Any]
    row: Callable[[Any], Sequence[Value]]
    # Small tables for the current filter, such as a confusion matrix.
    counts: Sequence[Table] = ()
    # How many of the columns the page shows, if not all. Downloads have them all.
    shown: int | None = None
    offensive: Callable[[Any], bool] = lambda item: False
    # How many offensive items `summary` and `counts` include and `items` does not.
    hidden: int = 0
    # What `summary` leaves out.
    note: str = ""

    def page(self, start: int, stop: int) -> Table:
        rows = [row[: self.shown] for row in self.table(start, stop).rows]
        return Table(self.summary, self.columns[: self.shown], rows)

    def table(self, start: int = 0, stop: int | None = None) -> Table:
        return Table(self.summary, self.columns, [self.row(i) for i in self.items[start:stop]])


@dataclass(frozen=True)
class Listing:
    # The value of ?of= in the URL, and its key among the tabs of errors.html.
    name: str
    filters: Callable[[Export], Sequence[Filter]]
    # Given every filter's checked value by its name.
    find: Callable[[Export, Mapping[str, str]], Mistakes]
    available: Callable[[Export], bool] = lambda export: True

    def listed(self, export: Export, chosen: Mapping[str, str]) -> Mistakes:
        """What `find` finds, without offensive words unless they are asked for."""
        found = self.find(export, chosen)
        if chosen.get(FLAGGED.name):
            return found
        items = [item for item in found.items if not found.offensive(item)]
        return replace(found, items=items, hidden=len(found.items) - len(items))
