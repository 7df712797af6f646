"""The nouns that French makes freely: feminines, clippings, adjectives that stand alone."""

import re
from collections import Counter
from collections.abc import Iterator

from genus.derivations.base import (
    Derivation,
    Rules,
    made,
    nouns_spelled,
    sense_of,
    title_of_a_woman,
    word_spelled,
)
from genus.lexicon import Entry, Lexicon
from genus.lexicon.spelling import could_spell

_LEAST, _ADJECTIVE = 0.03, 0.01
# Uses per million words.
_COMMON_ADJECTIVE = 20

# A feminine ending, and the masculine one that it replaces. -euse, -ière and -trice name machines
# and containers too, which are just as feminine.
_FEMININES = {
    "trice": "teur", "euse": "eur", "eure": "eur", "ière": "ier", "gère": "ger", "ienne": "ien",
    "éenne": "éen", "cheffe": "chef", "ante": "ant", "ente": "ent", "aine": "ain",
}  # fmt: skip

# The learned words that get clipped, and how a clipping can end.
_CLIPPED = re.compile(
    r".{4,}(?:[ts]ion|[ae]nce|ité|ture|ique|[gphmr]ie|teur|seur|iste|logue|ment|aison|aire|née)"
)
_CLIPPING = re.compile(r".{3,}[aiouébcfglmpstx]")
_FEWEST_CUT, _MOST_LONG_FORMS, _AGREEMENT = 3, 24, 0.9
_MOST_BEGUN, _MOSTLY = 1000, 0.75


def _plural(noun: str) -> str:
    return noun if noun.endswith(("s", "x", "z")) else f"{noun}s"


def _masculine(lexicon: Lexicon, text: str) -> Entry | None:
    nouns = nouns_spelled(lexicon, text)
    return next((n for n in nouns if "m" in n.genders and "name" not in n.flags), None)


def _nouns_beginning(lexicon: Lexicon, text: str, most: int) -> list[Entry]:
    entries = lexicon.beginning(text, most)
    return [it for it in entries if could_spell(lexicon.language, text, it.noun[: len(text)])]


def feminines(lexicon: Lexicon, word: str) -> Iterator[Derivation]:
    noun = word.removesuffix("s")
    ending = next(filter(noun.endswith, _FEMININES), "") if noun.endswith("e") else ""
    if ending and (man := _masculine(lexicon, noun.removesuffix(ending) + _FEMININES[ending])):
        entry = Entry(noun, ("f",), _LEAST, plurals=(f"{noun}s",))
        yield made("feminine", man.noun, entry, word, ending.replace("cheffe", "fe"))


def titles(lexicon: Lexicon, word: str) -> Iterator[Derivation]:
    if (man := _masculine(lexicon, word)) and "title" in man.flags:
        yield title_of_a_woman(man, man.noun, (_plural(man.noun),))


def inclusives(lexicon: Lexicon, word: str) -> Iterator[Derivation]:
    stem, dot, ending = word.partition("·")
    if dot and stem.replace("-", "").isalpha() and ending.isalpha():
        man = _masculine(lexicon, stem) or _masculine(lexicon, stem.removesuffix("s"))
        base = man.noun if man else stem
        noun = f"{base}·{ending.removesuffix('s')}"
        entry = Entry(noun, ("m", "f"), 1, senses=sense_of(man), plurals=(f"{noun}s",))
        yield made("inclusive", base, entry, noun + "s" * ending.endswith("s"))


def clippings(lexicon: Lexicon, word: str) -> Iterator[Derivation]:
    """Any beginning of a word might be one, so the long forms in use must agree on the gender."""
    for noun in dict.fromkeys((word, word.removesuffix("s"))):
        if not _CLIPPING.fullmatch(noun):
            continue
        longer = [n for n in _nouns_beginning(lexicon, noun, _MOST_LONG_FORMS) if n.frequency]
        long = max(longer, key=lambda each: each.frequency, default=None)
        if not long or len(long.noun) < len(noun) + _FEWEST_CUT:
            continue
        uses: Counter[tuple[str, ...]] = Counter()
        for each in longer:
            uses[each.genders] += round(each.frequency * 1000)
        if _CLIPPED.fullmatch(long.noun) and uses[long.genders] >= _AGREEMENT * uses.total():
            short = long.noun[: len(noun)]
            entry = Entry(short, long.genders, plurals=(_plural(short),))
            yield made("clipping", long.noun, entry, short + word[len(noun) :])
            return


def adjectives(lexicon: Lexicon, word: str) -> Iterator[Derivation]:
    """After a determiner any adjective can stand for a noun that is left out: la bleue."""
    if not (adjective := word_spelled(lexicon, word, "adjective")):
        return
    lemma, form = adjective.lemma, adjective.form
    noun = form.removesuffix("s") if form.endswith(("e", "es")) else lemma
    listed = nouns_spelled(lexicon, noun) + nouns_spelled(lexicon, noun.removesuffix("s"))
    # Beside a listed noun, only a common adjective is likelier than a wrong article: la rouge.
    if all(max(each.frequency, _COMMON_ADJECTIVE) < adjective.frequency for each in listed):
        genders = ("m", "f") if lemma.endswith("e") else ("m",) if noun == lemma else ("f",)
        plurals = (form,) if form != noun else () if noun.endswith("al") else (_plural(noun),)
        entry = Entry(noun, genders, adjective.frequency * _ADJECTIVE, plurals=plurals)
        yield made("adjective", lemma, entry, form)


def _takes_objects(lexicon: Lexicon, word: str) -> bool:
    """Whether it is a verb's form that begins several listed nouns, nearly all masculine."""
    if not word_spelled(lexicon, word, "verb"):
        return False
    nouns = _nouns_beginning(lexicon, word, _MOST_BEGUN)
    genders = [each.genders[:1] for each in nouns if each.noun.startswith(f"{word}-")]
    return len(genders) > 1 and genders.count(("m",)) >= _MOSTLY * len(genders)


def hyphenated(lexicon: Lexicon, word: str) -> Iterator[Derivation]:
    first, _, rest = word.partition("-")
    prefixed = first in lexicon.language.grammar.prefixes
    if rest and not prefixed and _takes_objects(lexicon, first):
        yield made("verb-object", first, Entry(word, ("m",), plurals=(_plural(word),)), word)
    elif rest and prefixed:
        for singular in dict.fromkeys((rest, rest.removesuffix("s"))):
            for base in [it for it in nouns_spelled(lexicon, singular) if it.usual_genders][:2]:
                noun = f"{first}-{base.noun}"
                plurals = tuple(f"{first}-{plural}" for plural in base.usual_plurals)
                frequency = base.frequency * _ADJECTIVE
                entry = Entry(noun, base.usual_genders, frequency, plurals=plurals)
                # It may be a noun that heads the word: la photo-souvenir.
                certain = not any(it.frequency > 1 for it in nouns_spelled(lexicon, first))
                form = noun + rest[len(singular) :]
                yield made("prefix", base.noun, entry, form, first, certain=certain)


RULES = Rules((feminines, inclusives), (titles, adjectives), last_resorts=(hyphenated, clippings))
