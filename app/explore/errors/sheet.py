"""The nouns on which a cheat sheet is most often wrong."""

from collections.abc import Mapping, Sequence

from app.explore.errors.listing import Filter, Listing, Mistakes
from app.exports import Export, cached_on_export
from app.output.tables import Cell, Value, gender_cell, percent
from app.sheets import DEFAULT_SIZE, rule_for, sizes_of
from app.sheets.catalogue import INDEX, misses_file

# Noun, its gender, the sheet's answer, and its share of all noun uses.
Miss = tuple[str, str, str, float]


@cached_on_export
def _misses(export: Export, size: str) -> list[Miss]:
    return list(map(tuple, export.json(misses_file(size))))


def _filters(export: Export) -> Sequence[Filter]:
    sizes = {size: size.capitalize() for size in (DEFAULT_SIZE, *sizes_of(export))}
    genders = {
        gender: export.language.gender_names[gender].capitalize()
        for gender in export.language.genders
    }
    return [Filter("size", "Sheet", sizes), Filter("gender", "Gender", {"": "Any"} | genders)]


def _find(export: Export, chosen: Mapping[str, str]) -> Mistakes:
    size = chosen["size"]
    misses = [miss for miss in _misses(export, size) if chosen["gender"] in ("", miss[1])]

    def row(miss: Miss) -> Sequence[Value]:
        noun, gender, said, share = miss
        rule = rule_for(export, noun, size)
        cue = rule.cue if rule.gender == said else "only when held out"
        return [
            Cell(noun, noun=noun),
            gender_cell(export.language.gender(gender)),
            gender_cell(export.language.gender(said)),
            Cell(cue, ending=rule.ending if rule.gender == said else ""),
            percent(share, 3),
        ]

    cost = sum(miss[3] for miss in misses)
    return Mistakes(
        f"The {len(misses):,} costliest misses: {cost:.1%} of all noun uses",
        ["Noun", "Is", "Taken for", "Misled by", "Share of use"],
        misses,
        row,
    )


LISTING = Listing(
    "sheet",
    "The cheat sheets",
    "What a sheet gets wrong, costliest first: the next words to learn. Each noun was judged by "
    "cues fitted without it, so the printed sheet has a few of them right.",
    _filters,
    _find,
    lambda export: export.has(INDEX),
)
