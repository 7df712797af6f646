"""What the French study's tables, charts and verdicts share."""

from collections.abc import Mapping
from typing import Any

from app.output.tables import Cell

Results = Mapping[str, Any]
FORMS = ("spelling", "sound")
UNITS = {"spelling": "letter", "sound": "phoneme"}
TERMS = {"entropy": "Entropy", "frequency": "Log count", "interaction": "Entropy × log count"}


def short_title(model: str) -> str:
    return model.replace("-", ", ").capitalize()


def total(genders: Mapping[str, int]) -> int:
    return genders["f"] + genders["m"]


def feminine_share(genders: Mapping[str, int]) -> float:
    return genders["f"] / total(genders)


def p_text(p: float) -> str:
    return "< 0.001" if p < 0.001 else f"{p:.3f}"


def p_value(p: float) -> Cell:
    return Cell(p_text(p), p)


def span(low: float, high: float) -> str:
    return f"{low:.2f} to {high:.2f}".replace("-", "−")


def formation_shares(results: Results, name: str) -> tuple[float, float]:
    """A formation's share of the test nouns, and of the errors that spelling and sound share."""
    shared = results["shared"]
    in_test = shared["test"].get(name, 0) / sum(shared["test"].values())
    return in_test, shared["errors"].get(name, 0) / shared["n"]


def histogram_from(results: Results, form: str, fewest: int) -> Results:
    (found,) = (it for it in results[form]["suffixes"]["histograms"] if it["fewest"] == fewest)
    return dict(found)
