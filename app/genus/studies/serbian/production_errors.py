"""The forms that the Serbian production networks get wrong."""

from collections import Counter
from collections.abc import Mapping, Sequence

from genus.explore.errors.listing import ANY, Filter, Listing, Mistakes
from genus.exports import Export, cached_on_export
from genus.languages import SERBIAN
from genus.languages.serbian import CASES
from genus.lexicon import lexicon_of
from genus.output.exhibits import exhibits
from genus.output.tables import Cell, Value, gender_cell
from genus.studies.serbian.declension.corpus import Lemma, corpus_of
from genus.studies.serbian.declension.inputs import CELLS, CONDITIONS, NUMBERS
from genus.studies.serbian.declension.results import MISTAKES, Mistake, mistakes_of, results_of

# A form's noun's gender, its case and its number.
Kind = tuple[str, str, str]
_LISTED = exhibits("studies/serbian")["wrong-tries"]
_PARTS = ("gender", "case", "number")


def _filters(export: Export) -> Sequence[Filter]:
    labels, learnt = _LISTED.labels.items(), results_of(export).criterion
    stages = {key: it.format(learnt=learnt) for key, it in labels if key in mistakes_of(export)}
    genders = {gender: name.capitalize() for gender, name in SERBIAN.gender_names.items()}
    return [
        Filter("forms", "Forms", stages),
        Filter("condition", "Condition", ANY | {key: it.name for key, it in CONDITIONS.items()}),
        Filter("gender", "Gender", ANY | genders),
        Filter("case", "Case", ANY | {case: case.capitalize() for case in CASES}),
        Filter("number", "Number", ANY | {number: number.capitalize() for number in NUMBERS}),
    ]


def _kind(lemma: Lemma, cell: int) -> Kind:
    return lemma.gender, CELLS[cell].case, CELLS[cell].number


@cached_on_export
def _forms(export: Export, status: str) -> Counter[Kind]:
    return Counter(
        _kind(lemma, cell)
        for lemma in corpus_of(export).lemmas
        for cell, form in enumerate(lemma.forms)
        if form and lemma.status(cell) == status
    )


@cached_on_export
def _offensive(export: Export, stage: str) -> frozenset[str]:
    """No study noun is, but a slip can make one: krava is one sound from a slur."""
    lexicon = lexicon_of(export)
    return frozenset(
        said
        for said in {mistake.said for mistake in mistakes_of(export)[stage]}
        for entry in lexicon.candidates(said)
        if "obscene" in entry.flags and said in entry.inflected
    )


def _row(mistake: Mistake) -> Sequence[Value]:
    lemma, cell = mistake.lemma, CELLS[mistake.cell]
    form = lemma.forms[cell.index]
    opened = {"q": lemma.noun, "cell": cell.key, "network": mistake.condition}
    return [
        Cell(lemma.noun, link=("decline", opened)),
        form,
        f"{form} (cut wrongly)" if mistake.said == form else mistake.said or "(nothing)",
        cell.name,
        CONDITIONS[mistake.condition].name,
        mistake.runs,
        gender_cell(SERBIAN.gender(lemma.gender)),
    ]


def _find(export: Export, chosen: Mapping[str, str]) -> Mistakes:
    runs, stage = results_of(export).settings.runs, chosen["forms"]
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

    def counted(condition: str, gender: str) -> Value:
        total = sum(count for kind, count in tries.items() if kind[0] == gender)
        count = wrong[condition, gender]
        return (
            Cell(f"{count:,} ({count / total:.0%})", count, shade=count / total) if total else None
        )

    total = sum(tries.values()) * len(conditions)
    share = f" ({wrong.total() / total:.1%})" if total else ""
    rows = ([CONDITIONS[it].name, *(counted(it, g) for g in SERBIAN.genders)] for it in conditions)
    offensive = _offensive(export, stage)
    return Mistakes(
        f"{wrong.total():,} wrong of {total:,} tries{share}",
        ["Noun", "Right form", "Said", "Cell", "Condition", f"Runs of {runs}", "Gender"],
        listed,
        _row,
        [_LISTED.table(rows)],
        offensive=lambda mistake: mistake.said in offensive,
    )


LISTING = Listing("production", _filters, _find, lambda export: export.has(MISTAKES))
