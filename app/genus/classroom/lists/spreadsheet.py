"""An annotated list as CSV or JSON: our columns, then all of the user's."""

from collections.abc import Iterator, Sequence

from genus.classroom.lists.annotation import AnnotatedList
from genus.classroom.lists.reader import shortened
from genus.output.tables import Table, Value, to_csv

COLUMNS = (
    "position", "article", "noun", "gender", "source", "guess_probability",
    "rule", "rule_gender", "follows_rule", "article_check", "note", "plural", "meaning",
)  # fmt: skip


def spreadsheet(annotated: AnnotatedList, kind: str, delimiter: str) -> bytes:
    if kind == "csv":
        return to_csv(_rows(annotated), delimiter)
    names, *rows = _rows(annotated)
    return Table(annotated.title, [shortened(str(name)) for name in names], rows).json()


def _rows(annotated: AnnotatedList) -> Iterator[Sequence[Value]]:
    own = annotated.words.columns
    yield [*COLUMNS, *(f"your {name}" if name.lower() in COLUMNS else name for name in own)]
    for row in annotated.breakers_first():
        if not row.number or row.left_out:
            continue
        rule, cells = row.rule, row.listed.cells
        yield [
            row.number,
            row.article,
            row.noun,
            "/".join(row.genders),
            row.source,
            # In whole percent, which reads the same with a decimal comma; never 100.
            None if row.confidence is None else f"{min(row.confidence, 0.99):.0%}",
            *(rule.cells(row.follows_rule) if rule else ("", "", "")),
            row.warning and f"{'Looks wrong' if row.wrong else 'Check'}: {row.warning}",
            row.note,
            row.plural_form,
            "" if row.listed.gloss else row.meaning,
            *cells,
            *[""] * (len(own) - len(cells)),
        ]
