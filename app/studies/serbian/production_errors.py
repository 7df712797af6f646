"""The forms that the Serbian production networks get wrong."""

from collections import Counter
from collections.abc import Mapping, Sequence

from app.explore.errors.listing import Filter, Listing, Mistakes
from app.exports import Export, cached_on_export
from app.languages import SERBIAN
from app.languages.serbian import CASES
from app.output.tables import Cell, Table, Value, gender_cell
from app.studies.serbian.declension.cells import CELLS, NUMBERS
from app.studies.serbian.declension.corpus import Lemma, corpus_of
from app.studies.serbian.declension.inputs import CONDITIONS
from app.studies.serbian.declension.results import MISTAKES, Mistake, mistakes_of, results_of

_ANY = {"": "Any"}
# A form's noun's gender, its case and its number.
Kind = tuple[str, str, str]
_PARTS = ("gender", "case", "number")


def _filters(export: Export) -> Sequence[Filter]:
    results = results_of(export)
    stages = {
        "withheld": "Withheld for the test",
        "unattested": "Never seen",
        "learning": f"Trained, at {results['criterion']:.0%} learnt",
        "trained": "Trained, at the end",
    }
    return [
        Filter("forms", "Forms", stages),
        Filter("condition", "Condition", _ANY | {key: it.name for key, it in CONDITIONS.items()}),
        Filter(
            "gender",
            "Gender",
            _ANY | {g: SERBIAN.gender_names[g].capitalize() for g in export.language.genders},
        ),
        Filter("case", "Case", _ANY | {case: case.capitalize() for case in CASES}),
        Filter("number", "Number", _ANY | {number: number.capitalize() for number in NUMBERS}),
    ]


def _kind(lemma: Lemma, cell: int) -> Kind:
    return lemma.gender, CELLS[cell].case, CELLS[cell].number


@cached_on_export
def _forms(export: Export, status: str) -> Counter[Kind]:
    return Counter(
        _kind(lemma, cell)
        for lemma in corpus_of(export).values()
        for cell, form in enumerate(lemma.forms)
        if form and lemma.status(cell) == status
    )


def _find(export: Export, chosen: Mapping[str, str]) -> Mistakes:
    runs, stage = results_of(export)["settings"]["runs"], chosen["forms"]
    conditions = [chosen["condition"]] if chosen["condition"] else list(CONDITIONS)
    tries = {
        kind: count * runs
        for kind, count in _forms(export, "trained" if stage == "learning" else stage).items()
        if all(chosen[part] in ("", value) for part, value in zip(_PARTS, kind, strict=True))
    }
    listed = [
        mistake
        for mistake in mistakes_of(export)[stage]
        if mistake.condition in conditions and _kind(mistake.lemma, mistake.cell) in tries
    ]
    wrong: Counter[tuple[str, str]] = Counter()
    for mistake in listed:
        wrong[mistake.condition, mistake.lemma.gender] += mistake.runs

    def rate(condition: str, gender: str) -> Value:
        total = sum(count for kind, count in tries.items() if kind[0] == gender)
        share = wrong[condition, gender] / total if total else None
        return None if share is None else Cell(f"{share:.1%}", round(share, 6), shade=share)

    def row(mistake: Mistake) -> Sequence[Value]:
        lemma, cell = mistake.lemma, CELLS[mistake.cell]
        form = lemma.forms[cell.index]
        return [
            Cell(lemma.noun, noun=lemma.noun),
            gender_cell(SERBIAN.gender(lemma.gender)),
            cell.name,
            form,
            f"{form} (cut wrongly)" if mistake.said == form else mistake.said or "(nothing)",
            CONDITIONS[mistake.condition].name,
            mistake.runs,
        ]

    genders, total = export.language.genders, sum(tries.values()) * len(conditions)
    share = f" ({wrong.total() / total:.1%})" if total else ""
    rates = [
        [CONDITIONS[key].name, *(rate(key, gender) for gender in genders)] for key in conditions
    ]
    return Mistakes(
        f"{wrong.total():,} wrong of {total:,} tries{share}",
        ["Noun", "Gender", "Cell", "Right form", "Said", "Condition", f"Runs of {runs}"],
        listed,
        row,
        [
            Table(
                "Error rates",
                ["Condition", *(SERBIAN.gender_names[g].capitalize() for g in genders)],
                rates,
            )
        ],
    )


LISTING = Listing(
    "production",
    "The production networks",
    "Forms that the networks of the study decline wrongly. Every run of a condition has one try "
    "at each form; the commonest wrong answer is shown.",
    _filters,
    _find,
    lambda export: export.has(MISTAKES),
)
