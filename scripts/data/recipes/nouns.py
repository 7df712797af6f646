"""Apertium's nouns as entries, without those that only Apertium knows."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace

from genus.languages import Language
from genus.lexicon import Entry
from genus.lexicon.entry import ALTERNATIVE
from scripts.data.apertium import Form
from scripts.data.parts import SHORTEST_STEM
from scripts.data.recipes.recipe import Recipe

# The spellings in each cell of a paradigm.
Cells = list[set[str]]


def _paradigms(recipe: Recipe, forms: Iterable[Form]) -> dict[str, dict[str, Cells]]:
    """By Apertium's lemma, then by gender."""
    places = defaultdict(list)
    for place, tags in enumerate(recipe.cells):
        for each in (tags, tags.replace("sg", "sp").replace("pl", "sp")):
            places[each].append(place)
    found = defaultdict[str, dict[str, Cells]](dict)
    for form in forms:
        if form.tags[0] == "n" and not form.joined and form.text.replace("-", "").isalpha():
            tag, *rest = [it for it in form.tags[1:] if it not in ("acr", *recipe.ignored)] or [""]
            for gender in recipe.genders.get(tag, ()):
                cells = found[form.lemma].setdefault(gender, [set() for _ in recipe.cells])
                for place in places[" ".join(rest)]:
                    cells[place].add(form.text)
    return found


def _pooled(lemmas: Iterable[dict[str, Cells]]) -> dict[str, dict[str, Cells]]:
    """By dictionary form, then by gender. A feminine is a noun of its own: niña."""
    found = defaultdict[str, dict[str, Cells]](dict)
    for genders in lemmas:
        first = next((gender for gender, cells in genders.items() if cells[0]), "")
        for gender, cells in genders.items():
            # A plural of another gender is its singular's all the same: uovo, uova.
            own = gender if cells[0] or not first else first
            for noun in genders[own][0] or cells[len(cells) // 2]:
                known = found[noun].get(own, cells)
                found[noun][own] = [one | other for one, other in zip(known, cells, strict=True)]
    return found


def _entry(
    language: Language, recipe: Recipe, noun: str, genders: dict[str, Cells], right: Container[str]
) -> Entry:
    """Until it is counted, its frequency is its share of its spelling."""
    pooled = [set[str]().union(*each) for each in zip(*genders.values(), strict=True)]
    pooled[0] &= {noun}
    half = len(pooled) // 2
    own = set[str]().union(*pooled[half:]).difference(*pooled[:half])
    if own and not any(it in right or it.lower() in recipe.uses for it in own):
        # Its other plural forms are in use only as singulars: сонливости.
        pooled[half:] = [set()] * half
    cells = [
        sorted(
            [it for it in each if it in right or it in recipe.trusted]
            or [it for it in each if it.lower() in recipe.uses],
            # A spelling's count is that of all its cells.
            key=lambda it: (-recipe.uses.get(it, 0) / sum(it in cell for cell in pooled), it),
        )
        for each in pooled
    ]
    return Entry(
        noun,
        tuple(gender for gender in language.genders if gender in genders),
        frequency=1,
        flags=("plural-only",) * (not cells[0]),
        kind="either" if len(genders) > 1 else "",
        plurals=tuple(cells[len(cells) // 2]) if cells[0] else (),
        paradigm=tuple(map(ALTERNATIVE.join, cells)) if language.cases else (),
    )


def _like_heads(recipe: Recipe, entries: Sequence[Entry]) -> list[Entry]:
    """A compound with a gap declines like its last part, if all such forms are well spelled.

    Apertium guessed many of its compounds' forms: en familjeliv, två familjeliver.
    """
    nouns = Counter(entry.noun for entry in entries)
    heads = {it.noun: it for it in entries if all(it.paradigm) and nouns[it.noun] == 1}

    def like_head(entry: Entry) -> Entry:
        noun, cuts = entry.noun, range(SHORTEST_STEM, len(entry.noun) - SHORTEST_STEM + 1)
        cut = next((it for it in cuts if noun[it:] in heads), 0)
        if not cut or all(entry.paradigm) or entry.plural_only or nouns[noun] > 1:
            return entry
        head = heads[noun[cut:]]
        cells = tuple(noun[:cut] + cell.partition(ALTERNATIVE)[0] for cell in head.paradigm)
        return replace(
            entry, genders=head.genders, paradigm=cells, plurals=(cells[len(cells) // 2],)
        )

    def uses(entry: Entry) -> float:
        return sum(recipe.uses.get(form, 0) for form in set(entry.inflected))

    made = list(map(like_head, entries))
    right = recipe.well_spelled({form for it in made for form in it.paradigm})
    return [
        new if right.issuperset(new.paradigm) and uses(new) >= uses(old) else old
        for old, new in zip(entries, made, strict=True)
    ]


def nouns_of(
    language: Language, recipe: Recipe, forms: Sequence[Form], other_words: Container[str]
) -> Iterator[Entry]:
    """A form must be well spelled or in use, since Apertium has typos: floclore."""
    nouns = _pooled(_paradigms(recipe, forms).values())
    short = {form.text for form in forms if "acr" in form.tags}
    spellings = {it for own in nouns.values() for cells in own.values() for c in cells for it in c}
    right = recipe.well_spelled(spellings)
    # Neither the spelling dictionary nor the counts have a word with a hyphen.
    right |= {it for it in recipe.trusted if "-" in it}
    known = [it for it in sorted(nouns) if it[1:] and (it in right or it.lower() in recipe.uses)]
    entries = [
        _entry(language, recipe, noun, genders, right)
        for noun in known
        for genders in (
            [{it: cells} for it, cells in sorted(nouns[noun].items())]
            if recipe.homographs
            else [nouns[noun]]
        )
    ]
    entries = _like_heads(recipe, entries) if language.last_part_decides else entries
    plurals = {form for it in entries if not it.plural_only for form in it.plurals}
    for entry in entries:
        lower = entry.noun.lower()
        # The counts have no capitals, so they cannot tell the abbreviation SE from se.
        hidden = entry.noun != lower and (lower in other_words or lower in spellings)
        if not (hidden or entry.noun.istitle() or (entry.plural_only and entry.noun in plurals)):
            is_short = entry.noun in short or entry.noun != lower
            yield replace(entry, flags=(*entry.flags, "abbreviation")) if is_short else entry


def with_clitics(
    recipe: Recipe, entries: Sequence[Entry], other_words: Container[str]
) -> list[Entry]:
    """Only where no other word is so spelled, and only for the forms that are in use."""
    taken = {form for it in entries for form in (it.noun, *it.inflected)}

    def longer(entry: Entry) -> Iterator[str]:
        for form in dict.fromkeys(filter(None, (entry.noun, *entry.inflected))):
            made = form + recipe.clitic
            is_free = made not in taken and made not in other_words
            if is_free and form.lower() in recipe.uses and not form.endswith(recipe.clitic):
                yield made

    return [replace(entry, forms=(*entry.forms, *longer(entry))) for entry in entries]
