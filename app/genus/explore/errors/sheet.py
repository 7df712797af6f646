"""The nouns on which a cheat sheet is most often wrong."""

from collections.abc import Mapping, Sequence

from genus.explore.errors.listing import ANY, Filter, Listing, Mistakes, entry_cell
from genus.exports import Export, cached_on_export
from genus.lexicon import Entry, lexicon_of
from genus.output.tables import Cell, Value, ending_cell, gender_cell, percent
from genus.sheets import DEFAULT_SIZE, rule_for, sizes_of
from genus.sheets.catalogue import index_of, misses_of
from genus.sheets.facts import Miss


@cached_on_export
def _misses(export: Export, size: str) -> list[tuple[Miss, Entry]]:
    """Each with the homograph that it is about."""
    found = []
    for miss in misses_of(export, size):
        entries = lexicon_of(export).homographs(miss.noun)
        found.append((miss, next((it for it in entries if miss.gender in it.genders), entries[0])))
    return found


def _filters(export: Export) -> Sequence[Filter]:
    sizes = {size: size.capitalize() for size in (DEFAULT_SIZE, *sizes_of(export))}
    genders = {code: name.capitalize() for code, name in export.language.gender_names.items()}
    return [Filter("size", "Sheet", sizes), Filter("gender", "Gender", ANY | genders)]


def _find(export: Export, chosen: Mapping[str, str]) -> Mistakes:
    language, size, weighted = export.language, chosen["size"], index_of(export).weighted
    kept = _misses(export, size)
    misses = [it for it in kept if chosen["gender"] in ("", it[0].gender)]

    def row(item: tuple[Miss, Entry]) -> Sequence[Value]:
        miss, entry = item
        rule = rule_for(export, miss.noun, size)
        return [
            entry_cell(language, entry, {"sheet": size} if size != DEFAULT_SIZE else {}),
            gender_cell(language.gender(miss.gender)),
            gender_cell(language.gender(miss.said)),
            ending_cell(rule.ending) if rule.ending else Cell(rule.cue, rule.cue.lstrip("-")),
            *[percent(miss.share, 3)] * weighted,
        ]

    cost = sum(miss.share for miss, _ in misses)
    which = f"{len(misses):,} of the" if len(misses) < len(kept) else "The"
    counted = f"{'costliest' if weighted else 'listed'} {'miss' if len(kept) == 1 else 'misses'}"
    score = index_of(export).sheets[size].scores.type
    return Mistakes(
        f"{which} {len(kept):,} {counted}: {cost:.1%} of {'noun uses' if weighted else 'nouns'}",
        ["Noun", "Is", "Taken for", "Misled by", *["Share of use"] * weighted],
        misses,
        row,
        offensive=lambda item: "obscene" in item[1].flags,
        note=f"In all, the sheet’s score counts {(1 - score.accuracy) * score.n:,.0f} of "
        f"{score.n:,} nouns as missed.",
    )


LISTING = Listing("sheet", _filters, _find)
