"""The interval that goes with every score."""

from statsmodels.stats.proportion import proportion_confint


def score(right: int, total: int) -> dict[str, float]:
    """An accuracy with its 95% Wilson interval."""
    low, high = proportion_confint(right, total, method="wilson")
    return {"accuracy": right / total, "low": float(low), "high": float(high), "n": total}
