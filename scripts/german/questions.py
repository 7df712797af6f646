"""What the post fixes before fitting: 50 words to memorise, 43 questions, nine single rules."""

from collections.abc import Iterable

from genus.sheets.cues import Cue
from scripts.data.german.suffixes import verb_stem
from scripts.sheets.inventory import beginning, ending, one_syllable, word_class

CORE = frozenset(
    """Angst Arbeit Art Auge Auto Baby Bett Bild Blut Buch Ding Ende Frau Freundin Gefühl Geld
    Gesicht Glück Hand Haus Herz Jahr Junge Kind Land Mama Miss Musik Mutter Mädchen Nachricht Nacht
    Name Nummer Polizei Problem Schiff Schuld Schwester Spiel Stadt Telefon Tochter Tür Uhr Wasser
    Welt Wort Zeit Zimmer""".split()
)
ENDINGS = """e chen lein ung heit keit schaft ei ie ik ion tät enz anz ur in age er en el ich ig
    ling ismus or us ment um ma o""".split()
# Label -> its question and its members.
MEANINGS = {
    "calendar": (
        "A day, month or season?",
        """Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonnabend Sonntag Januar Februar März
        April Mai Juni Juli August September Oktober November Dezember Frühling Sommer Herbst
        Winter""",
    ),
    "direction": ("A point of the compass?", "Norden Süden Osten Westen"),
    "colour": ("A colour?", "Rot Blau Grün Gelb Schwarz Weiß Braun Grau Rosa Violett"),
    "female person": (
        "A female person?",
        """Frau Mutter Tochter Schwester Tante Oma Großmutter Ehefrau Freundin Königin Prinzessin
        Dame Braut Witwe Nonne Hebamme Mädchen Fräulein""",
    ),
    "male person": (
        "A male person?",
        """Mann Herr Vater Sohn Bruder Onkel Opa Großvater Ehemann Freund König Prinz Kaiser
        Bräutigam Witwer Mönch Junge Männchen""",
    ),
}
# A cue's label -> the gender that it is said to give.
SINGLE_RULES = {
    "ge-": "n",
    "infinitive": "n",
    "verb stem": "m",
    "kn-": "m",
    "one syllable": "m",
    "dr-/tr-": "m",
    "-ft/-xt": "f",
    "-ur": "f",
    "-et/-ett": "n",
}
SHORTEST_STEM = 3


def questions(infinitives: Iterable[str]) -> list[Cue]:
    verbs = list(infinitives)
    stems = [stem for stem in map(verb_stem, verbs) if len(stem) >= SHORTEST_STEM]
    return [
        *map(ending, ENDINGS),
        beginning("ge"),
        beginning("kn"),
        beginning("dr", "tr"),
        one_syllable("aeiouyäöü", ["äu", "au", "ei", "ai", "eu", "ie"]),
        ending("ft", "xt"),
        ending("et", "ett"),
        word_class("infinitive", "Spelled like an infinitive?", verbs),
        word_class("verb stem", "Spelled like a verb’s stem?", stems),
        *(word_class(label, ask, words.split()) for label, (ask, words) in MEANINGS.items()),
    ]
