"""How often each noun and each other word is used."""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import replace

from genus.lexicon import Entry
from genus.lexicon.entry import ALTERNATIVE
from genus.lexicon.words import Word
from scripts.data.recipes.recipe import Recipe
from scripts.data.shares import NOUN, Claim, divided, noun_shares, with_uses, word_shares

# Per million words: what is assumed of a name, so that it takes little from a word of its spelling.
_NAME = 0.5


def _cells(entry: Entry) -> list[str]:
    """As the counts spell them."""
    numbers = (
        ("", entry.noun) if entry.plural_only else (entry.noun, ALTERNATIVE.join(entry.plurals))
    )
    return [cell.lower() for cell in entry.paradigm or numbers]


def counted(
    recipe: Recipe, entries: Sequence[Entry], words: Sequence[Word], estimated: Container[str]
) -> tuple[list[Entry], list[Word]]:
    """An entry comes with its share of its spelling's nouns as `frequency`, if it has one.

    The `estimated` nouns take no part of any count: son is hardly ever a tune.
    """
    paradigms, totals = defaultdict[str, list[list[str]]](list), defaultdict[str, float](float)
    for entry in entries:
        totals[entry.noun] += entry.frequency

    def key(entry: Entry) -> str:
        """Homographs without labelled shares are told apart by their forms: lagen, laget."""
        return f"{entry.noun} ({entry.gender})" if round(totals[entry.noun]) > 1 else entry.noun

    for entry in entries:
        is_counted = entry.noun not in estimated and key(entry) not in estimated
        paradigms[key(entry)] += [_cells(entry)] * is_counted
    weights = list(recipe.cells.values())
    claims = {(noun, NOUN): Claim(noun_shares(own, weights)) for noun, own in paradigms.items()}
    named = {it.noun for it in entries if "name" in it.flags}
    nouns = {form for (noun, _), it in claims.items() if noun not in named for form in it.shares}
    names = [it for it in words if it.word_class == "name" and it.form not in paradigms]
    common = [it for it in words if it.word_class != "name"]
    claims |= {it: Claim(own) for it, own in word_shares(common, recipe.uses, nouns).items()}
    for it in names:
        # What an estimated noun leaves of a count is not a name's: Bror.
        shares = {} if it.form.lower() in estimated else {it.form.lower(): 1.0}
        claims[it.lemma, "name"] = Claim(shares, _NAME)
    uses = divided(recipe.uses, claims)
    uses |= {(it.lemma, "name"): {it.form: sum(uses[it.lemma, "name"].values())} for it in names}

    def frequency(entry: Entry) -> float:
        share = entry.frequency if totals[entry.noun] else 1
        return round(share * sum(uses[key(entry), NOUN].values(), 0.0), 2)

    entries = [replace(entry, frequency=frequency(entry)) for entry in entries]
    return entries, with_uses([*common, *names], uses)
