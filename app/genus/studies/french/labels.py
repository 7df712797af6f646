"""The wording that the French study's tables and charts share."""

from typing import Any

from genus.output.tables import Cell, ending_cell
from genus.studies.french.results import Form

# What the keys and captions of french.toml quote of a form. The paper prints only spelling's.
WORDS: dict[Form, dict[str, Any]] = {
    "spelling": {"form": "spelling", "unit": "letter", "Units": "Letters", "variant": ""},
    "sound": {"form": "sound", "unit": "phoneme", "Units": "Phonemes", "variant": ", for sound"},
}


def short_title(model: str) -> str:
    return model.replace("-", ", ").capitalize()


def tick(model: str) -> str:
    return (
        "Always<br>masculine" if model == "baseline" else model.replace("-", ",<br>").capitalize()
    )


def ending_in(form: Form, ending: str) -> Cell:
    if form == "sound":
        return Cell(f"/{ending}/")
    return ending_cell(ending) if ending.isalpha() else Cell(f"…{ending}")


def p_value(p: float) -> Cell:
    return Cell("< 0.001" if p < 0.001 else f"{p:.3f}", p)
