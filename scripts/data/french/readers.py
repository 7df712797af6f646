"""Lexique, Lefff, Dicollecte and Wiktionary, each read into plain records."""

import gzip
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from scripts.data.french.sources import DICOLLECTE, LEFFF, LEXIQUE, WIKTIONARY

NOUN, ADJECTIVE, VERB = "NOM", "ADJ", "VER"
_DICOLLECTE_CATEGORIES = {"po:nom": NOUN, "po:adj": ADJECTIVE}
_IPA = str.maketrans(
    dict(zip("@§51°29ESZNGR8O", "ɑ̃ ɔ̃ ɛ̃ œ̃ ə ø œ ɛ ʃ ʒ ɲ ŋ ʁ ɥ ɔ".split(), strict=True))
)
_DICOLLECTE_GENDERS = {"is:mas": "m", "is:fem": "f", "is:epi": "mf"}
_DICOLLECTE_NUMBERS = {"is:sg": "s", "is:pl": "p", "is:inv": "sp"}


@dataclass(frozen=True, slots=True)
class Form:
    """What one source says of one written form."""

    spelling: str
    lemma: str
    # "m", "f", "mf", or empty where the source does not say.
    genders: str
    # "s", "p" or "sp".
    numbers: str
    # Lexique's names for the parts of speech.
    category: str = NOUN
    ipa: str = ""
    frequency: float = 0.0


def lexique_forms() -> Iterator[Form]:
    """Frequency is the mean of subtitles and books."""
    for line in LEXIQUE.read("Lexique383.txt").decode("latin-1").splitlines()[1:]:
        spelling, sounds, lemma, category, gender, number, _, _, *counts = line.split("\t")[:10]
        frequency = sum(float(count.replace(",", ".")) for count in counts) / 2
        ipa = sounds.translate(_IPA)
        yield Form(spelling, lemma, gender, number or "sp", category, ipa, frequency)


def lefff_forms() -> Iterator[Form]:
    for line in LEFFF.read("lefff-3.4.mlex").decode().splitlines():
        spelling, category, lemma, tag = line.split("\t")
        if category == "nc":
            yield Form(spelling, lemma, tag.rstrip("sp") or "mf", tag.lstrip("mf") or "sp")


def dicollecte_forms() -> Iterator[Form]:
    """Nouns and adjectives, inflected by the suffix rules that carry a number."""
    rules = defaultdict(list)
    for line in DICOLLECTE.read("/fr.aff").decode().splitlines():
        if line.startswith("SFX") and " is:" in line:
            _, flag, strip, add, condition, *tags = line.split()
            ending = add.split("/")[0].removeprefix("0")
            rules[flag].append((strip.removeprefix("0"), ending, re.compile(f"{condition}$"), tags))
    for line in DICOLLECTE.read("/fr.dic").decode().replace("’", "'").splitlines()[1:]:
        head, *tags = line.split()
        categories = list(filter(None, map(_DICOLLECTE_CATEGORIES.get, tags)))
        if not categories:
            continue
        stem, _, flags = head.partition("/")
        # A unit (litre) gets its regular plural only by way of its prefixes (centi-, kilo-).
        flags = flags.replace("Um", "S.")
        lemma = next((tag[3:] for tag in tags if tag.startswith("st:") and "is:pl" in tags), stem)
        inflected = [
            (stem.removesuffix(strip) + ending, tags + added)
            for flag in re.findall("..", flags)
            for strip, ending, condition, added in rules[flag]
            if condition.search(stem)
        ]
        for spelling, features in inflected if "()" in flags else [(stem, tags)]:
            genders = next(filter(None, map(_DICOLLECTE_GENDERS.get, features)), "")
            numbers = next(filter(None, map(_DICOLLECTE_NUMBERS.get, features)), "sp")
            for category in categories:
                yield Form(spelling, lemma, genders, numbers, category)


def _wiktionary_lines(name: str) -> list[str]:
    return gzip.decompress(WIKTIONARY.read(name)).decode().replace("’", "'").split("\n")


def aspirate_words() -> frozenset[str]:
    return frozenset(_wiktionary_lines("h_aspire.txt.gz"))


def first_glosses() -> dict[str, str]:
    """The opening of each headword's first definition."""
    rows = (line.partition("\t") for line in _wiktionary_lines("glosses.txt.gz"))
    return {word: glosses[:120].split(" | ")[0] for word, _, glosses in rows}
