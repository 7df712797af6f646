"""What a study page is made of. The prose is in templates/studies/."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from app.output.figure import Chart
from app.output.tables import Table

Outcome = Literal["held", "partly", "failed"]


def outcome_of(*checks: bool) -> Outcome:
    """A claim holds when every check does, and partly when some do."""
    return "held" if all(checks) else "partly" if any(checks) else "failed"


@dataclass(frozen=True)
class Verdict:
    """One published claim, judged from our results."""

    claim: str
    outcome: Outcome
    evidence: str


@dataclass(frozen=True)
class Report:
    """Keys of `tables` and `charts` are unique across both: they name anchors and downloads."""

    # What the API returns, and what the prose quotes.
    results: Mapping[str, Any]
    tables: Mapping[str, Table] = field(default_factory=dict)
    charts: Mapping[str, Chart] = field(default_factory=dict)
    verdicts: Mapping[str, Verdict] = field(default_factory=dict)
