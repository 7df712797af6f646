"""The shape of a list of mistakes. The page supplies the form, the paging and the CSV."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from app.exports import Export
from app.output.tables import Table, Value
from app.refusals import BadInput


@dataclass(frozen=True)
class Filter:
    name: str
    label: str
    # Value -> label; the first is the default. None for a text box.
    options: Mapping[str, str] | None = None

    def read(self, given: str | None) -> str:
        if self.options is None:
            return (given or "").strip()
        if not given:
            return next(iter(self.options))
        if given not in self.options:
            choices = ", ".join(filter(None, self.options))
            raise BadInput(f"“{self.name}” must be one of: {choices}.")
        return given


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

    def table(self, start: int = 0, stop: int | None = None) -> Table:
        return Table(self.summary, self.columns, [self.row(i) for i in self.items[start:stop]])


@dataclass(frozen=True)
class Listing:
    # The value of ?of= in the URL.
    name: str
    title: str
    introduction: str
    filters: Callable[[Export], Sequence[Filter]]
    # Given every filter's checked value by its name.
    find: Callable[[Export, Mapping[str, str]], Mistakes]
    available: Callable[[Export], bool] = lambda export: True
