"""Putting a noun's forms into its 14 cells.

The spelling dictionary knows a noun's forms but not their cases; Apertium labels them, but
generates many by a pattern that does not fit (otca, biljka for biljaka). So each declension is
written here as a choice among the dictionary's forms, and Apertium settles what they leave open.
"""

import re
from collections.abc import Container, Iterable, Sequence

from genus.studies.serbian.declension.inputs import PLURAL
from scripts.data.serbian.hunspell import Forms

Paradigm = tuple[str, ...]
# The forms that Apertium gives for each cell.
Hints = Sequence[Sequence[str]]

GENITIVE, DATIVE, ACCUSATIVE, INSTRUMENTAL, LOCATIVE, VOCATIVE = range(1, PLURAL)
NO_HINTS: Hints = ((),) * (2 * PLURAL)
NO_NUMBER = ("",) * PLURAL

_SOFT = ("j", "č", "ć", "đ", "š", "ž")
_BEFORE_I = {"k": "c", "g": "z", "h": "s"}
_BEFORE_JU = (
    ("st", "šću"), ("t", "ću"), ("d", "đu"), ("sl", "šlju"), ("b", "blju"), ("p", "plju"),
    ("v", "vlju"), ("m", "mlju"), ("č", "čju"), ("ž", "žju"), ("š", "šju"), ("ć", "ću"),
    ("đ", "đu"), ("r", "rju"),
)  # fmt: skip
# Apertium writes the stem unchanged before an ending: otca, zadatci, vrabca.
_SPOKEN = {
    "tc": "c", "dc": "c", "tč": "č", "dč": "č", "stk": "sk", "bc": "pc", "bč": "pč", "zc": "sc",
    "sč": "šč", "zč": "šč", "zk": "sk", "dk": "tk", "žk": "šk", "žc": "šc",
}  # fmt: skip
_CLUSTER = re.compile(f"({'|'.join(_SPOKEN)})(?=([auei]|em|om|ima)$)")


def _assimilated(cluster: re.Match[str]) -> str:
    return _SPOKEN[cluster[1]]


def _choose(candidates: Iterable[str], forms: Container[str], hinted: Sequence[str] = ()) -> str:
    """The first candidate among the forms, or one that Apertium has too."""
    listed = [form for form in candidates if form in forms]
    return next((form for form in listed if form in hinted), listed[0] if listed else "")


def _ending_in(endings: str | tuple[str, ...], forms: Iterable[str]) -> list[str]:
    return sorted((form for form in forms if form.endswith(endings)), key=lambda f: (len(f), f))


def _stem(forms: Forms, hints: Hints) -> str:
    """What a masculine or neuter noun's genitive, dative and instrumental share."""
    genitives = [
        form
        for form in _ending_in("a", forms)
        if f"{form[:-1]}u" in forms and {f"{form[:-1]}om", f"{form[:-1]}em"} & forms
    ]
    return _choose(genitives, forms, hints[GENITIVE])[:-1]


def _oblique(stem: str, soft: bool, forms: Forms, hints: Hints) -> tuple[str, str, str]:
    endings = ("em", "om") if soft else ("om", "em")
    instrumental = _choose((stem + ending for ending in endings), forms, hints[INSTRUMENTAL])
    return f"{stem}a", f"{stem}u", instrumental


def _plural(nominative: str, genitive: str, dative: str, accusative: str) -> Paradigm:
    return (nominative, genitive, dative, accusative, dative, dative, nominative)


def plural_in_i(stem: str) -> Paradigm:
    return _plural(f"{stem}i", f"{stem}a", f"{stem}ima", f"{stem}e")


def _genitive_plural(
    stem: str, regular: str, forms: Container[str], hinted: Sequence[str] = ()
) -> str:
    """In -iju, or with an a that parts the stem's last consonants (biljaka), if either exists."""
    last = 2 if stem.endswith(("lj", "nj")) else 1
    before, after = stem[:-last], stem[-last:]
    # Parting the cluster undoes its assimilation: sveska, svezaka.
    voiced = before[:-1] + before[-1:].translate(str.maketrans("ptsš", "bdzž"))
    parted = [f"{start}a{after}a" for start in (before, voiced)]
    return _choose([f"{stem}iju", *parted, regular], forms, hinted)


def _masculine(noun: str, animate: bool, forms: Forms, hints: Hints) -> Paradigm | None:
    if not (stem := _stem(forms, hints)):
        return None
    genitive, dative, instrumental = _oblique(stem, stem.endswith((*_SOFT, "c")), forms, hints)
    if noun.endswith(("o", "e")) and stem in (noun[:-1], f"{noun}t"):
        vocative = noun
    elif stem.endswith(("k", "g", "h", "c")):
        vocative = _choose([*_ending_in(("če", "že", "še", "će"), forms), dative], forms)
    else:
        vocative = dative if stem.endswith(_SOFT) else _choose([f"{stem}e", dative], forms)
    accusative = genitive if animate else noun
    singular = (noun, genitive, dative, accusative, instrumental, dative, vocative)
    plurals = [form for form in _ending_in("i", forms) if f"{form}ma" in forms]
    if not (plural := _choose(reversed(plurals), forms, hints[PLURAL])):
        return singular + NO_NUMBER
    if not plural.endswith(("ci", "zi", "si")) and plural != f"{stem}i":
        return singular + plural_in_i(plural.removesuffix("i"))
    # The a that the other cases lose comes back: borac, borca, boraca.
    fleeting = noun != stem and f"{noun}a" in forms
    parted = f"{noun}a" if fleeting else _genitive_plural(stem, genitive, forms)
    return singular + _plural(plural, parted, f"{plural}ma", f"{stem}e")


def _neuter(noun: str, forms: Forms, hints: Hints) -> Paradigm | None:
    if not (stem := _stem(forms, hints)):
        return None
    genitive, dative, instrumental = _oblique(stem, noun == f"{stem}e", forms, hints)
    singular = (noun, genitive, dative, noun, instrumental, dative, noun)
    if f"{stem}ima" not in forms:
        return singular + NO_NUMBER
    parted = _genitive_plural(stem, genitive, forms)
    return singular + _plural(genitive, parted, f"{stem}ima", genitive)


def _in_a(noun: str, forms: Forms, hints: Hints, used: Container[str]) -> Paradigm | None:
    stem = noun[:-1]
    if not {f"{stem}e", f"{stem}u", f"{stem}om"} <= forms:
        return None
    plain = f"{stem}i"
    softened = re.sub("[td]ci$", "ci", f"{stem[:-1]}{_BEFORE_I.get(stem[-1], stem[-1])}i")
    dative = _choose(
        [softened, f"{stem[:-1]}ci", plain] if stem[-1] in _BEFORE_I else [plain], forms
    )
    if not dative:
        return None
    in_e = noun.endswith("ica") and len(re.findall("[aeiou]|[^aeiou]r[^aeiou]", noun)) > 2
    vocative = f"{stem}e" if in_e else _choose([f"{stem}o", noun], forms)
    singular = (noun, f"{stem}e", dative, f"{stem}u", f"{stem}om", dative, vocative)
    if f"{stem}ama" not in forms:
        return singular + NO_NUMBER
    regular = plain if _takes_i(stem) else noun
    # Apertium repeats the nominative where it knows no better, so only its -i is a hint.
    hinted = hints[PLURAL + GENITIVE] if regular == plain else ()
    genitive = _genitive_plural(stem, regular, forms, hinted)
    # The dictionary lists some under another noun (svezaka under svezak), and some not at all.
    genitive = genitive or _genitive_plural(stem, regular, used) or regular
    return singular + _plural(f"{stem}e", genitive, f"{stem}ama", f"{stem}e")


def _takes_i(stem: str) -> bool:
    """Whether a stem in a consonant cluster has its genitive plural in -i: borbi, tajni."""
    letters = re.sub("lj|nj|dž", "j", stem)
    return bool(re.search("[^aeiou]{2}$", letters)) and not re.search(
        "(st|zd|št|žd|šć|[^aeiou]r[^aeiou])$", letters
    )


def _instrumental_in_ju(genitive: str) -> str:
    """The ending fuses with the stem (strašću, ljubavlju); other stems keep -i."""
    stem = genitive.removesuffix("i")
    fused = (stem.removesuffix(cut) + added for cut, added in _BEFORE_JU if stem.endswith(cut))
    return next(fused, genitive)


def _in_consonant(noun: str, forms: Forms) -> Paradigm | None:
    oblique = _choose([f"{noun}i", *_ending_in("i", forms)], forms)
    if not oblique or _ending_in(("om", "em", "og"), forms - {noun}) or f"{oblique[:-1]}e" in forms:
        return None
    listed = _choose(_ending_in("u", forms - {f"{oblique}ju"}), forms)
    instrumental = listed or _instrumental_in_ju(oblique)
    singular = (noun, oblique, oblique, noun, instrumental, oblique, oblique)
    genitive = _choose([f"{oblique}ju"], forms) or oblique
    return singular + _plural(oblique, genitive, f"{oblique}ma", oblique)


def from_forms(
    noun: str,
    gender: str,
    animate: bool,
    forms: Forms,
    hints: Hints = NO_HINTS,
    used: Container[str] = (),
) -> Paradigm | None:
    """The paradigm that the dictionary's forms make, or None if they fit no noun of this gender.

    `used` holds the spellings that are attested, of whatever word.
    """
    if len(_ending_in(("og", "eg", "ih", "mo"), forms - {noun})) > 1:
        return None
    if noun.endswith("a"):
        return _in_a(noun, forms, hints, used) if gender != "n" else None
    if gender == "m":
        return _masculine(noun, animate, forms, hints)
    if gender == "n":
        return _neuter(noun, forms, hints) if noun.endswith(("o", "e")) else None
    return _in_consonant(noun, forms)


def from_hints(noun: str, gender: str, hints: Hints) -> Paradigm:
    """Apertium's own paradigm, with its regular faults put right."""
    cells = [noun if noun in cell else min(cell, default="") for cell in hints]
    if gender == "m" and not noun.endswith("a"):
        cells = [cell if cell == noun else _CLUSTER.sub(_assimilated, cell) for cell in cells]
    if gender == "f" and cells[0] and cells[INSTRUMENTAL] == cells[GENITIVE] != noun:
        cells[INSTRUMENTAL] = _instrumental_in_ju(cells[GENITIVE])
    if noun.endswith("a") and cells[0] == cells[PLURAL + GENITIVE] and _takes_i(noun[:-1]):
        cells[PLURAL + GENITIVE] = f"{noun[:-1]}i"
    return tuple(cells)


def _plural_only(noun: str, gender: str) -> Paradigm:
    stem = noun[:-1]
    if gender == "f":
        genitive = f"{stem}i" if _takes_i(stem) else f"{stem}a"
        return _plural(noun, genitive, f"{stem}ama", noun)
    return plural_in_i(stem) if gender == "m" else _plural(noun, noun, f"{stem}ima", noun)


def by_rule(noun: str, gender: str, animate: bool, genitive: str, plural: str) -> Paradigm:
    """The regular paradigm with this genitive and plural. Either is empty where there is none."""
    if not genitive:
        return NO_NUMBER + _plural_only(noun, gender)
    if genitive == noun:
        return (noun,) * PLURAL + (plural,) * PLURAL
    stem = genitive[:-1]
    if genitive.endswith("e"):
        endings = ["e", "i", "u", "om", "o", "ama"]
    elif genitive.endswith("i"):
        endings = ["i"]
    else:
        # An e before a soft consonant keeps -om away from another e: muzejom, kešom.
        soft = noun == f"{stem}e" or (stem.endswith((*_SOFT, "c")) and stem[-2] != "e")
        endings = ["a", "u", "em" if soft else "om"]
        endings += ["ima"] * (gender == "n") + ["e"] * (gender == "m")
    forms = {noun, *(stem + ending for ending in endings)}
    if gender == "m" and genitive.endswith("a"):
        forms |= {plural, f"{plural}ma"} if plural.endswith("i") else set()
        forms |= {f"{noun}a"} if len(noun) > len(stem) and noun[-1] not in "eo" else set()
        forms |= {f"{stem[:-1]}če"} if animate and stem.endswith(("k", "c")) else set()
    if genitive.endswith("e") and re.search("[aeiou][kg]$", stem):
        forms.add(f"{stem[:-1]}{_BEFORE_I[stem[-1]]}i")
    paradigm = from_forms(noun, gender, animate, frozenset(forms))
    if paradigm is None:
        raise SystemExit(f"{noun}, {genitive} fits no declension of the gender {gender}.")
    return paradigm[:PLURAL] + (plural_of(paradigm, plural) if plural else NO_NUMBER)


def plural_of(paradigm: Paradigm, plural: str) -> Paradigm:
    """The seven cells of a given plural: the paradigm's own, if that is its plural."""
    if plural == paradigm[PLURAL]:
        return paradigm[PLURAL:]
    if plural.endswith("ad"):
        return _plural(plural, f"{plural}i", f"{plural}ima", plural)
    if plural.endswith("i") and not plural.endswith(("ovi", "evi")):
        # Nouns for people lose -in: Beograđanin, Beograđani.
        stem = plural[:-1] if paradigm[0] == f"{plural}n" else paradigm[GENITIVE][:-1]
        return _plural(plural, f"{stem}a", f"{plural}ma", f"{stem}e")
    return _plural_only(plural, {"i": "m", "e": "f", "a": "n"}[plural[-1]])
