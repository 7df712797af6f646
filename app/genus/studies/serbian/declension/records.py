"""A declension as the API gives it, and as a table to download."""

from typing import NotRequired

from typing_extensions import TypedDict

from genus.output.tables import Table, Value
from genus.studies.serbian.declension.explorer import Declension
from genus.studies.serbian.declension.inputs import CELLS, CONDITIONS, Cell
from genus.studies.serbian.declension.phonology import FEATURES, Sound


class AttemptRecord(TypedDict):
    form: str
    right: bool
    syllables: NotRequired[list[list[Sound]]]


class CellRecord(TypedDict):
    cell: str
    form: str
    # Only for a noun of the study.
    status: NotRequired[str]
    count: NotRequired[int]
    networks: NotRequired[dict[str, AttemptRecord]]


class InputRecord(TypedDict):
    gender: str
    animate: bool


class DeclensionRecord(TypedDict):
    query: str
    noun: str
    genders: tuple[str, ...]
    in_study: bool
    guessed: bool
    reason: str | None
    input: InputRecord | None
    cells: list[CellRecord]
    features: tuple[str, ...]


def _cells(declension: Declension, opened: str = "") -> list[CellRecord]:
    lemma = declension.lemma
    forms = lemma.forms if lemma else declension.entry.paradigm

    def produced(key: str, cell: Cell) -> AttemptRecord:
        attempt = declension.attempts[key][cell.index]
        record = AttemptRecord(form=attempt.text, right=attempt.right)
        if cell.key == opened:
            record["syllables"] = attempt.syllables()
        return record

    def described(cell: Cell) -> CellRecord:
        record = CellRecord(cell=cell.key, form=forms[cell.index])
        if lemma:
            record["status"], record["count"] = lemma.status(cell.index), lemma.counts[cell.index]
            record["networks"] = {key: produced(key, cell) for key in CONDITIONS}
        return record

    return [described(cell) for cell in CELLS if forms[cell.index]]


def as_record(declension: Declension, query: str, opened: str) -> DeclensionRecord:
    """Only the cell named by `opened` comes with its syllables."""
    told = declension.told
    return DeclensionRecord(
        query=query,
        noun=declension.entry.noun,
        genders=declension.entry.genders,
        in_study=declension.lemma is not None,
        guessed=declension.guessed,
        reason=declension.reason or None,
        input=InputRecord(gender=told.gender, animate=told.animate) if told else None,
        cells=_cells(declension, opened),
        features=FEATURES,
    )


def as_table(declension: Declension) -> Table:
    columns, cells = ["Cell", "Form"], _cells(declension)
    rows: list[list[Value]] = [[cell["cell"], cell["form"]] for cell in cells]
    if declension.lemma:
        columns += ["Status", *(condition.name for condition in CONDITIONS.values())]
        for row, cell in zip(rows, cells, strict=True):
            row += [cell["status"], *(attempt["form"] for attempt in cell["networks"].values())]
    return Table(declension.entry.noun, columns, rows)
