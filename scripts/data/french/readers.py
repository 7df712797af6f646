"""The French sources, each read into plain records."""

import gzip
import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from scripts.data.french.sources import LEFFF, LEXIQUE, WIKTIONARY
from scripts.data.sources import Source
from scripts.data.wordfreq import read_counts

NOUN, ADJECTIVE, VERB, NUMERAL = "NOM", "ADJ", "VER", "ADJ:num"
NAME, FIRST_NAME = "name", "first name"
_DICOLLECTE_CATEGORIES = {
    "po:nom": NOUN, "po:adj": ADJECTIVE, "po:adv": "ADV", "po:interj": "ONO",
    "po:prn": FIRST_NAME, "po:npr": NAME, "po:patr": NAME,
}  # fmt: skip
_LEFFF_CATEGORIES = {
    "nc": NOUN, "adj": ADJECTIVE, "v": VERB, "adv": "ADV", "advneg": "ADV", "prep": "PRE",
    "csu": "CON", "coo": "CON", "det": "ART:def", "pro": "PRO:ind", "pres": "ONO",
}  # fmt: skip
_VERB_TAGS = ("infinitive", "past-participle", "present-participle")
_LEXIQUE_TAGS = dict(zip(("inf", "par:pas", "par:pre"), _VERB_TAGS, strict=True))
_LEFFF_TAGS = dict(zip("WKG", _VERB_TAGS, strict=True))
_DICOLLECTE_TAGS = dict(zip(("po:infi", "po:ppas", "po:ppre"), _VERB_TAGS, strict=True))
_HEADWORD = re.compile(r"^(\S.*?) /[^/\n]+/(?: /[^/\n]+/)*(?: <(.*)>)?$", re.MULTILINE)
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
    # Of a verb: infinitive, past-participle, present-participle, or empty.
    tag: str = ""


class Article(NamedTuple):
    """A headword of a FreeDict dictionary, with the translations of each sense."""

    form: Form
    senses: list[list[str]]


def lexique_forms() -> Iterator[Form]:
    """Frequency is the mean of subtitles and books."""
    for line in LEXIQUE.read("Lexique383.txt").decode("latin-1").splitlines()[1:]:
        spelling, sounds, lemma, category, gender, number, _, _, *rest = line.split("\t", 11)
        frequency = sum(float(count.replace(",", ".")) for count in rest[:2]) / 2
        ipa = sounds.translate(_IPA)
        tag = next((tag for code, tag in _LEXIQUE_TAGS.items() if code in rest[2]), "")
        yield Form(spelling, lemma, gender, number or "sp", category, ipa, frequency, tag)


def lefff_forms() -> Iterator[Form]:
    for line in LEFFF.read("lefff-3.4.mlex").decode().splitlines():
        spelling, code, lemma, features = line.split("\t")
        category, tag = _LEFFF_CATEGORIES.get(code), _LEFFF_TAGS.get(features[:1], "")
        if category == NOUN:
            yield Form(
                spelling, lemma, features.rstrip("sp") or "mf", features.lstrip("mf") or "sp"
            )
        # Lefff lists every participle as an adjective too.
        elif category and not (category == ADJECTIVE and tag):
            yield Form(spelling, lemma, "", "", category, tag=tag)


def dicollecte_forms(source: Source, known_verbs: Container[str] = ()) -> Iterator[Form]:
    """Words inflected by the suffix rules that carry a number, and other verbs conjugated."""
    rules = defaultdict(list)
    for line in source.read("/fr.aff").decode().splitlines():
        if line.startswith("SFX") and re.search(" (is|po):", line):
            _, flag, strip, add, condition, *tags = line.split()
            ending = add.split("/")[0].removeprefix("0")
            rules[flag].append((strip.removeprefix("0"), ending, re.compile(f"{condition}$"), tags))
    for line in source.read("/fr.dic").decode().replace("’", "'").splitlines()[1:]:
        head, *tags = line.split()
        stem, _, flags = head.partition("/")
        categories = list(filter(None, map(_DICOLLECTE_CATEGORIES.get, tags)))
        if " po:v" in line and stem not in known_verbs and "()" in flags:
            categories = [VERB]
        if not categories:
            continue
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
            genders = _first(_DICOLLECTE_GENDERS, features)
            numbers = _first(_DICOLLECTE_NUMBERS, features) or "sp"
            tag = _first(_DICOLLECTE_TAGS, features)
            for category in categories:
                yield Form(spelling, lemma, genders, numbers, category, tag=tag)


def _first(meanings: Mapping[str, str], features: Iterable[str]) -> str:
    return next(filter(None, map(meanings.get, features)), "")


def freedict_articles(source: Source) -> Iterator[Article]:
    """A sense's translations are on the first line or a numbered one; the rest are definitions."""
    text = gzip.decompress(source.read(".dict.dz")).decode().replace("’", "'")
    _, *pieces = _HEADWORD.split(text)
    for headword, grammar, body in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        tags = (grammar or "").split(", ")
        genders = "m" * ("masc" in tags) + "f" * ("fem" in tags)
        lines = body.strip().splitlines()
        translations = [line for line in lines if re.match(r"\d+\. ", line)] or lines[:1]
        senses = [re.sub(r"^\d+\. | \d+\.$", "", line).split(", ") for line in translations]
        category = {"n": NOUN, "pn": NAME}.get(tags[0], tags[0])
        yield Article(Form(headword, headword, genders, "s", category), senses)


def web_frequencies() -> dict[str, float]:
    """Uses per million words in today's text, by lower-case spelling."""
    return read_counts("large_fr")


def _wiktionary_lines(name: str) -> list[str]:
    return gzip.decompress(WIKTIONARY.read(name)).decode().replace("’", "'").split("\n")


def listed_aspirates() -> frozenset[str]:
    return frozenset(_wiktionary_lines("h_aspire.txt.gz"))


def definitions() -> dict[str, str]:
    """Each headword's definitions, with " | " between them."""
    rows = (line.partition("\t") for line in _wiktionary_lines("glosses.txt.gz"))
    return {word: glosses for word, _, glosses in rows}
