"""The nouns that German makes freely from verbs, adjectives and words for people."""

import re
from collections.abc import Iterator

from genus.derivations.base import Derivation, Rules, made, nouns_spelled, sense_of, word_spelled
from genus.lexicon import Entry, Lexicon

# Of a word's uses, the share that is expected to be as a noun. An adjective's is so small that
# a capital alone does not make it one: Schneller, Besser.
_INFINITIVE, _PARTICIPLE, _ADJECTIVE, _FEMININE = 0.06, 0.06, 0.02, 0.03
_LEAST = 0.03

_ADJECTIVAL = re.compile(r"(.{2,})e([mnrs]?)")
_COLLECTIVE = re.compile(r"((?:he)?rum|an|auf|ab|aus|hin|her|nach|vor|)ge(.{3,})e")
_FEMININE_ENDING = re.compile(r"([^-]{3,}?)(\*?)in(nen)?")
_PERSON = re.compile(r"(?:er|ist|[ae]nt|or|eur|[aä]r|at|e|graf|graph|nom|soph|eut|ekt)$")
_WITHOUT_UMLAUT = str.maketrans("äöü", "aou")
_SHORTEST_BASE = 5


def _neuter(noun: str, frequency: float) -> Entry:
    return Entry(noun, ("n",), frequency, paradigm=(noun, f"{noun}s", noun, noun, "", "", "", ""))


def infinitives(lexicon: Lexicon, word: str) -> Iterator[Derivation]:
    genitive = "s" * word.endswith("ns")
    stem = word.removesuffix(genitive)
    if stem.endswith("n") and (verb := word_spelled(lexicon, stem, "infinitive")):
        entry = _neuter(verb.form.capitalize(), max(verb.frequency, _LEAST) * _INFINITIVE)
        yield made("infinitive", verb.form, entry, entry.noun + genitive)


def _adjective(lexicon: Lexicon, stem: str) -> tuple[str, str, str, float] | None:
    """Its kind, its base, its stem as the dictionary spells it, and its frequency as a noun."""
    if stem.endswith("nd") and (verb := word_spelled(lexicon, stem[:-1], "infinitive")):
        participle = f"{verb.form}d"
        return "participle", participle, participle, max(verb.frequency / 10, _LEAST) * _PARTICIPLE
    if word := word_spelled(lexicon, stem, "participle"):
        return "participle", word.form, word.form, max(word.frequency / 10, _LEAST) * _PARTICIPLE
    if word := word_spelled(lexicon, f"{stem}e", "adjective"):
        return "adjective", word.lemma, word.form[:-1], max(word.frequency, _LEAST) * _ADJECTIVE
    return None


def adjectives(lexicon: Lexicon, word: str) -> Iterator[Derivation]:
    parts = _ADJECTIVAL.fullmatch(word)
    if not parts or not (found := _adjective(lexicon, parts[1])):
        return
    kind, base, stem, frequency = found
    noun = f"{stem.capitalize()}e"
    other = f"{noun}n"
    for pattern, genders, plural in (("person", ("m", "f"), other), ("thing", ("n",), "")):
        if parts[2] != ("s" if plural else "r"):
            entry = Entry(
                noun,
                genders,
                frequency if bool(plural) == (kind == "participle") else frequency / 2,
                flags=("adjectival",),
                plurals=(plural,) if plural else (),
                paradigm=(noun, other, other, other if plural else noun, *[plural] * 4),
            )
            traits = {
                "needs_determiner": kind == "participle" and not plural and parts[2] != "s",
                "heads_compounds": stem.endswith("nd") and kind == "participle",
            }
            yield made(pattern, base, entry, noun + parts[2], kind, **traits)


def collectives(lexicon: Lexicon, word: str) -> Iterator[Derivation]:
    """Gehupe, Gejammere, Herumgerenne."""
    parts = _COLLECTIVE.fullmatch(word)
    if not parts:
        return
    stem = parts[2]
    for spelling in (f"{stem}en", f"{stem}n", f"{stem[:-1]}e{stem[-1]}n"):
        if verb := word_spelled(lexicon, spelling, "infinitive"):
            noun = word.capitalize()
            yield made("collective", verb.form, _neuter(noun, _LEAST), noun)
            return


def _man(lexicon: Lexicon, stem: str, any_shape: bool) -> Entry | None:
    """The masculine noun for a person that has this stem: Lehrer, Kolleg(e), Ärzt."""
    plain = stem.translate(_WITHOUT_UMLAUT)
    for spelling in dict.fromkeys((stem, f"{stem}e", plain, f"{plain}e", f"{stem}er")):
        for noun in nouns_spelled(lexicon, spelling):
            weak = "weak" in noun.flags or "animate" in noun.flags
            shaped = spelling == stem and _PERSON.search(stem)
            if "m" in noun.genders and "name" not in noun.flags and (any_shape or weak or shaped):
                return noun
    return None


def feminines(lexicon: Lexicon, word: str) -> Iterator[Derivation]:
    """Mechatronikerin, and Lehrer*in for anyone."""
    parts = _FEMININE_ENDING.fullmatch(word)
    if not parts:
        return
    stem, star, plural = parts.groups("")
    man = _man(lexicon, stem, bool(star))
    # A new word for a person has a known one at its end, or at least its shape.
    if not (man or star or (len(stem) > _SHORTEST_BASE and stem.endswith(("er", "ist")))):
        return
    stem = stem.capitalize()
    noun = f"{stem}{star}in"
    entry = Entry(
        noun,
        ("m", "f") if star else ("f",),
        max(man.frequency * _FEMININE if man else 0, _LEAST),
        senses=sense_of(man, "" if star else " (female)"),
        plurals=(f"{noun}nen",),
        paradigm=(*[noun] * 4, *[f"{noun}nen"] * 4),
    )
    yield made("inclusive" if star else "woman", man.noun if man else stem, entry, noun + plural)


_HEAD_ENDINGS = ("en", "eln", "ern", "ens", "nde", "nder")
RULES = Rules((infinitives, adjectives, collectives, feminines), head_endings=_HEAD_ENDINGS)
