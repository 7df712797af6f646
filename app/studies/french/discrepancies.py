"""Where the paper's text disagrees with its own data."""

from app.output.tables import Table
from app.studies.french.cells import Results, histogram_from
from app.studies.french.published import PUBLISHED, RELEASED


def discrepancies(paper: Results) -> Table:
    """`paper` holds the totals of the paper's edition."""
    suffixes, agreement = PUBLISHED["suffixes"], PUBLISHED["agreement"]
    stated, lower = (histogram_from(paper, "spelling", n) for n in (suffixes["frequent_from"], 5))
    rows = [
        (
            "Figure 10",
            f"{suffixes['frequent']:,} nouns have an ending of {stated['fewest']} nouns or more, "
            f"and {suffixes['frequent_share']:.0%} of them are suffixed.",
            f"A threshold of {stated['fewest']} keeps {stated['nouns']:,} nouns, "
            f"{stated['share']:.0%} of them suffixed. It takes a threshold of {lower['fewest']} "
            f"to keep {lower['nouns']:,}.",
        ),
        (
            "Figure 2b",
            f"The models disagree on {agreement['disagree']} nouns.",
            f"The authors’ curves disagree on {RELEASED['disagree']:,}, which also fits the "
            f"paper’s own {agreement['unanimous']:.0%} of full agreement.",
        ),
        (
            "Table 3",
            f"Spelling and sound share {PUBLISHED['shared']['n']} errors.",
            f"The authors’ curves share about {RELEASED['shared']}.",
        ),
        (
            "Table 6",
            "Twelve coefficients, to four decimals.",
            "The authors’ curves give the same signs, and sizes that are off by about "
            f"{RELEASED['dispersion_gap']}.",
        ),
        (
            "Table 2",
            f"{PUBLISHED['sizes']['train']['f']:,} training nouns are feminine.",
            f"The split that gives the paper’s three sizes has {paper['sizes']['train']['f']:,}; "
            "the difference is in the validation set.",
        ),
    ]
    columns = ["Place", "The paper says", "Its data give"]
    return Table("Where the paper and its own data disagree", columns, rows)
