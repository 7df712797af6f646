"""Unlisted nouns that take their gender from one part: Katzenfutterschrank, verre de limonade."""

import re
from collections.abc import Iterator
from dataclasses import replace

from genus.analysis.priors import DOUBT, EVERYDAY, UNSEEN
from genus.analysis.readings import Reading, derived, dictionary_case, listed, noun_reading
from genus.compounds import split_compound
from genus.derivations import rules_of
from genus.languages import Language
from genus.lexicon import Entry, Lexicon
from genus.lexicon.entry import ALTERNATIVE

# In letters: of the first part, and of a last part that is no accident.
_SHORTEST_FRONT, _SHORTEST_HEAD = 3, 5
# The hyphen that older spelling leaves out: 32jährige.
_NUMBER_IN_FRONT = re.compile(r"^\d+(?=[^\W\d]{4})")
_INHERITED_FLAGS = ("plural-only", "adjectival", "weak")


def joined(
    language: Language, typed: str, inner: Reading, uses: float, front: str = "", back: str = ""
) -> Reading:
    """The noun that `inner` makes with what stands before or after it."""
    head, lower = inner.entry, front[-1:].isalpha()

    def whole(cell: str) -> str:
        if not cell or cell in head.genders:
            return cell
        cell = (cell.lower() if lower else cell).replace(ALTERNATIVE, back + ALTERNATIVE + front)
        return front + cell + back

    entry = Entry(
        whole(head.noun),
        head.genders,
        flags=tuple(f for f in head.flags if f in _INHERITED_FLAGS or (f == "aspirate" and back)),
        kind=head.kind,
        plurals=tuple(map(whole, head.plurals)),
        paradigm=tuple(map(whole, head.paradigm)),
        regional=tuple(map(whole, head.regional)),
        rare=tuple(map(whole, head.rare)),
    )
    made, form = inner.derivation, whole(inner.form)
    reading = noun_reading(language, typed, entry, form, "derived" if made else "compound", uses)
    reading.slots, reading.derivation, reading.head = inner.slots, made, head
    reading.parts = (front, entry.noun[len(front) :]) if front else (f"{head.noun} ", back[1:])
    return reading


def by_last_part(lexicon: Lexicon, typed: str) -> Iterator[Reading]:
    """The splitter finds the cut and the usual sense. The last part's readings then compete."""
    language = lexicon.language
    word = dictionary_case(language, _NUMBER_IN_FRONT.sub(r"\g<0>-", typed))
    compound = split_compound(lexicon, word)
    parts = compound.parts if compound else ("",)
    if longer := _derived_last_part(lexicon, word, len(parts[-1])):
        compound, parts = None, (word[: -len(longer)], longer)
    if len(parts) < 2:
        return
    last = parts[-1] if parts[-1].isupper() else parts[-1].capitalize()
    inner = [*listed(lexicon, last), *_derived_heads(lexicon, last, parts[-2])]
    most = max((each.uses for each in inner), default=UNSEEN)
    for each in inner:
        entry, share = each.entry, each.uses / most
        if compound and entry.noun == compound.head.noun:
            # Among homographs it is the compounds that count: der Messer, in Windmesser.
            is_head = each.derivation or entry.homograph == compound.head.homograph
            if is_head and {*compound.head.genders} <= {*entry.genders}:
                each, share = each if each.derivation else replace(each, entry=compound.head), 1
            elif entry.genders:
                share = 2 / DOUBT if entry.gender in compound.other_genders else DOUBT**-2
        elif each.respelled or not entry.classroom:
            continue
        elif compound:
            share /= 2
        # It competes with a rare noun's form (Feldposten), unless a short word ends it by chance.
        uses = (
            share * UNSEEN * most / (most + EVERYDAY) / DOUBT ** (1 + (len(last) < _SHORTEST_HEAD))
        )
        reading = joined(language, typed, each, uses, "".join(parts[:-1]))
        reading.parts = (*parts[:-1], reading.parts[-1])
        yield reading


def _derived_heads(lexicon: Lexicon, last: str, front: str) -> list[Reading]:
    """After a hyphen any derived noun can stand: der 32-Jährige."""
    return [
        it
        for it in derived(lexicon, last, rules_of(lexicon.language).usual)
        if it.derivation and (it.derivation.heads_compounds or front[-1] == "-")
        if not it.respelled
    ]


def _derived_last_part(lexicon: Lexicon, word: str, longer_than: int) -> str:
    """One that only a rule makes, and so the splitter cannot know: Rasen|mähen, Rad|fahrende."""
    front, hyphen, last = word.rpartition("-")
    if hyphen and len(last) > longer_than and _derived_heads(lexicon, last, front + hyphen):
        return last
    if not word.endswith(rules_of(lexicon.language).head_endings):
        return ""
    shortest = max(_SHORTEST_HEAD, longer_than + 1)
    for cut in range(_SHORTEST_FRONT, len(word) - shortest + 1):
        front, last = word[:cut].lower(), word[cut:]
        is_noun = lexicon.has_form(front) or lexicon.has_form(front.removesuffix("s"))
        known = is_noun or lexicon.words.candidates(front)
        heads = _derived_heads(lexicon, last, front) if known else ()
        # The splitter has weighed the infinitives: Kinder|fragen, not Kind|erfragen.
        if any(not longer_than or "adjectival" in each.entry.flags for each in heads):
            return last
    return ""
