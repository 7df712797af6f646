"""Reading one row of a source: a noun with its genders and its declension table."""

from scripts.data.german.sources import ADJECTIVAL, Row

GENDERS = ("m", "f", "n")
CASES = ("nominativ", "genitiv", "dativ", "akkusativ")


def tags(row: Row) -> set[str]:
    return set(row["pos"].split(","))


def genders(row: Row) -> list[str]:
    return [cell for column, cell in row.items() if column.startswith("genus") and cell in GENDERS]


def cells(row: Row, *headings: str) -> list[str]:
    """The one-word forms in the columns that begin with any of the headings."""
    return [cell for column, cell in row.items() if column.startswith(headings) and is_word(cell)]


def is_word(text: str) -> bool:
    """One capitalised word, perhaps with hyphens."""
    return text[:1].isupper() and text[-1] != "-" and text.replace("-", "").isalpha()


def headword(row: Row) -> str:
    """An adjectival noun is cited as it stands after its article: der Beamte."""
    if ADJECTIVAL in tags(row):
        return row.get("nominativ singular schwach", row["lemma"])
    return row["lemma"]
