"""The sheets that an export holds."""

from typing import Any

from app.exports import Export, cached_on_export
from app.refusals import BadInput
from app.sheets.cues import either
from app.sheets.sheet import Rule, Sheet

INDEX = "sheets.json"
DEFAULT_SIZE = "page"


def sheet_file(size: str) -> str:
    return f"sheet-{size}.json"


def misses_file(size: str) -> str:
    return f"sheet-{size}-misses.json"


@cached_on_export
def index_of(export: Export) -> dict[str, Any]:
    """`sizes` names the main sheets, `frontier` the slider's stops; `sheets` sums up each one."""
    return dict(export.json(INDEX))


def sizes_of(export: Export) -> tuple[str, ...]:
    return tuple(index_of(export)["sizes"])


@cached_on_export
def sheet_of(export: Export, size: str = DEFAULT_SIZE) -> Sheet:
    if size not in index_of(export)["sheets"]:
        choices = either(sizes_of(export))
        raise BadInput(f"{export.language.name} has no sheet of that size: choose {choices}.")
    return Sheet.from_json(export.json(sheet_file(size)))


def rule_for(export: Export, noun: str, size: str = DEFAULT_SIZE) -> Rule:
    """What the sheet says of a noun in its dictionary form."""
    return sheet_of(export, size).rule(noun)
