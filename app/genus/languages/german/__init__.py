"""German."""

from genus.languages.base import Example, Language
from genus.languages.genders import feminine, masculine, neuter
from genus.languages.german.derivations import INCLUSIVE, RULES

GERMAN = Language(
    code="de",
    name="German",
    inventory=(masculine("der"), feminine("die"), neuter("das")),
    cases=("nominative", "genitive", "dative", "accusative"),
    derivations=RULES,
    derived_head_endings=("en", "eln", "ern", "ens", "nde", "nder"),
    inclusive=INCLUSIVE,
    plain_spellings={"ä": ("ae", "a"), "ö": ("oe", "o"), "ü": ("ue", "u"), "ß": ("ss",)},
    stand_ins=str.maketrans({"β": "ß"}),
    encodings=("cp1252", "mac_roman"),
    capitalises_nouns=True,
    has_study=True,
    sample_nouns=("Mädchen", "Sprung", "See", "Häuser", "Katzenfutterschrank", "Entgoogelung"),
    comparisons=(
        Example("One of each gender", ("Frühling", "Zeitung", "Mädchen")),
        Example("-ung, and a noun that only looks it", ("Zeitung", "Sprung")),
        Example("-chen against -en", ("Brötchen", "Kuchen", "Garten")),
        Example("Three in -e", ("Lampe", "Gebirge", "Käse")),
    ),
)
