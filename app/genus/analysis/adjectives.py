"""How an adjective declines: the grammar has the tables, and the dictionary shows which fits."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from genus.languages.grammar import BARE, PLAIN, Grammar, Slot, Slots
from genus.lexicon import Lexicon
from genus.lexicon.words import Word


class Adjective(NamedTuple):
    """One way to cut a word into a stem and an ending of a table."""

    stem: str
    ending: str
    table: int
    # Those of the table's forms that the dictionary has, with their frequencies.
    attested: dict[str, float]
    # The form without an ending, whose stem may differ: dobar, dobra.
    bare: str


def declines(word: Word) -> bool:
    return word.word_class == "adjective" or word.tag == "past-participle"


def _cuts(grammar: Grammar, form: str, words: Sequence[Word]) -> Iterator[tuple[str, str, int]]:
    tables, changes = grammar.tables_by_ending, grammar.file.stem_changes
    # A listed word may be all ending, where a table changes its stem: liten, små.
    for cut in range(0 if words else 1, len(form)):
        yield from ((form[:cut], form[cut:], table) for table in tables.get(form[cut:], ()))
    if changes and any(word.tag == "base" for word in words):
        stems = (form.removesuffix(old) + new for old, new in changes.items() if form.endswith(old))
        every = range(len(grammar.endings[PLAIN]))
        yield from ((stem, BARE, table) for stem in (form, *stems) for table in every)
    else:
        yield from ((form, BARE, table) for table in tables.get(BARE, ()))


def adjectives(lexicon: Lexicon, form: str, words: Sequence[Word]) -> list[Adjective]:
    """The cuts whose tables the dictionary bears out best. `words` are its entries for the form."""
    grammar, lemmas = lexicon.language.grammar, {word.lemma for word in words}
    uses: dict[str, float | None] = {}

    def attest(other: str) -> float | None:
        if other not in uses:
            found = (it for it in lexicon.words.candidates(other) if it.lemma in lemmas)
            uses[other] = max((it.frequency for it in found if it.form == other), default=None)
        return uses[other]

    best, most = list[Adjective](), None
    for stem, ending, table in _cuts(grammar, form, words):
        changed = (it.lemma for it in words if it.lemma != stem and grammar.file.stem_changes)
        bare = form if ending == BARE else next(changed, stem)
        forms = [bare if end == BARE else stem + end for end in grammar.endings[PLAIN][table]]
        attested, score = {}, len(forms)
        for each in forms:
            # Looking a form up is slow, so a table is dropped once it cannot be the best.
            if most is not None and score < most:
                break
            if (count := attest(each)) is None:
                score -= 2
            else:
                attested[each] = count
        score = min(score, 2 * len(attested) - len(forms))
        if most is None or score > most:
            best, most = [], score
        best += [Adjective(stem, ending, table, attested, bare)] * (score == most)
    return best


def slots_allowed(grammar: Grammar, cuts: Sequence[Adjective], names: Iterable[str]) -> Slots:
    """In any of these declensions."""
    tables = (grammar.endings[name][it.table].get(it.ending, ()) for name in names for it in cuts)
    return frozenset().union(*tables)


def declined(
    grammar: Grammar, cuts: Sequence[Adjective], slot: Slot, name: str = PLAIN
) -> list[str]:
    """Its attested forms for a slot, the commonest first."""
    found: dict[str, float] = {}
    for each in cuts:
        for ending in grammar.declensions[name][each.table].get(slot, ()):
            form = each.bare if ending == BARE else each.stem + ending
            if form in each.attested:
                found[form] = each.attested[form]
    return sorted(found, key=lambda form: -found[form])
