"""Statistical tests in the way that papers print them."""

from collections.abc import Mapping

ALPHA = 0.05
Test = Mapping[str, float]


def significant(test: Test) -> bool:
    return test["p"] < ALPHA


def stated(test: Test) -> str:
    """A published test has only the bound that p is `below`, or is empty where none was found."""
    if not test:
        return "not significant"
    if "t" in test:
        statistic = f"t({test['df']}) = {test['t']:.2f}".replace("-", "−")
    else:
        statistic = f"F({test['df1']}, {test['df2']}) = {test['F']:.2f}"
    if "below" in test:
        chance = f"< {test['below']}"
    else:
        chance = "< 0.001" if test["p"] < 0.001 else f"= {test['p']:.3f}"
    return f"{statistic}, p {chance.replace('0.', '.', 1)}".replace(" ", "\xa0").replace(
        ",\xa0p", ", p"
    )
