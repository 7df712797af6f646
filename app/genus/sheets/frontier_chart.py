"""How accuracy grows with the number of things to remember."""

from collections.abc import Callable, Sequence

from genus.exports import Export
from genus.languages import Language
from genus.output.exhibits import Chart, Figure, exhibits
from genus.output.tables import Value, percent
from genus.sheets.catalogue import index_of
from genus.sheets.facts import Index

TICKS = (2, 5, 20, 50, 200, 500)


def _row(index: Index, size: str, language: Language) -> dict[str, Value]:
    sheet = index.sheets[size]
    scores = sheet.scores
    cells: dict[str, Value] = {
        "Sheet": size if size in index.sizes else f"{sheet.things} things",
        "Things": sheet.things,
        "Words": sheet.words,
        "Cues": sheet.cues,
        "In use" if index.weighted else "By noun": percent(scores.usage.accuracy),
        "95% interval": f"{scores.usage.low:.1%}–{scores.usage.high:.1%}",
    }
    cells["By noun"] = percent(scores.type.accuracy)
    if scores.written:
        cells["Written"] = percent(scores.written.accuracy)
    for gender in language.inventory:
        cells[f"Recall of {gender.name}"] = percent(scores.recall.get(gender.code))
    return cells


def frontier_chart(export: Export, chosen: str, link: Callable[[str], str]) -> Chart:
    """`link` gives the URL of a size."""
    index, language, exhibit = index_of(export), export.language, exhibits("sheets")["frontier"]
    sheets, frontier = index.sheets, index.frontier

    def points(style: str, sizes: Sequence[str], measure: str = "usage") -> Figure:
        return {
            "style": style,
            "x": [sheets[size].things for size in sizes],
            "y": [getattr(sheets[size].scores, measure).accuracy for size in sizes],
            "customdata": [[link(size)] for size in sizes],
        }

    traces = [points("usage", frontier) | {"name": "everyday use" if index.weighted else "nouns"}]
    if sheets[chosen].scores.written:
        traces.append(points("written", frontier, "written"))
    if others := [size for size in sheets if size not in frontier]:
        traces.append(points("post", others))
    traces.append(points("chosen", [chosen]))
    sizes = sorted(sheets, key=lambda size: sheets[size].things)
    x = {"type": "log", "tickvals": TICKS} if sheets[sizes[-1]].things >= TICKS[3] else {}
    counted = "Uses of nouns" if index.weighted else "Nouns"
    rows = [_row(index, size, language) for size in sizes]
    table = exhibit.table(([*row.values()] for row in rows), rows[0], language=language.name)
    return Chart(exhibit.figure(traces, {"xaxis": x}, counted=counted), table)
