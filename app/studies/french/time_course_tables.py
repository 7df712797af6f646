"""Tables 6 and 7, Figures 9 and 10, and the suffix boundary: each for spelling and for sound."""

from app.output.tables import Cell, Table, Value, decimal, percent
from app.studies.french.cells import FORMS, TERMS, UNITS, Results, histogram_from, p_value, span
from app.studies.french.charts import entropy_bins
from app.studies.french.published import PUBLISHED


def _caption(form: str, number: str, text: str) -> str:
    """The paper prints these for spelling only."""
    return f"{number}. {text}" if form == "spelling" else f"{number}, for sound. {text}"


def _with_paper(form: str, table: Table) -> Table:
    """Drop the paper's column where the paper gives no figures."""
    if form == "spelling":
        return table
    at = table.columns.index("Paper")
    rows = [[*row[:at], *row[at + 1 :]] for row in table.rows]
    return Table(
        table.caption, [name for name in table.columns if name != "Paper"], rows, table.note
    )


def _glms(results: Results, form: str) -> Table:
    fits = results[form]["dispersion"]["fits"]
    rows: list[list[Value]] = [
        [
            f"{fit['size']} {UNITS[form]}{'s' * (fit['size'] > 1)}",
            label,
            decimal(it["value"], 4),
            decimal(PUBLISHED["dispersion"][fit["size"]][term], 4),
            span(it["low"], it["high"]),
            p_value(it["p"]),
        ]
        for fit in fits
        for term, label in TERMS.items()
        for it in [fit["coefficients"][term]]
    ]
    fitted = "; ".join(f"{fit['endings']:,} endings, index {fit['index']:.2f}" for fit in fits)
    table = Table(
        _caption(form, "Table 6", "What makes the curves of one ending spread out"),
        ["Ending", "Term", "Coefficient", "Paper", "95% interval", "p"],
        rows,
        "Tweedie GLMs with a log link and standardised terms, on endings of two nouns or more, "
        f"each at its likeliest index. From shortest to longest: {fitted}.",
    )
    return _with_paper(form, table)


def _dispersion(results: Results, form: str) -> Table:
    rows: list[list[Value]] = [
        [
            Cell(f"-{it['ending']}", ending=it["ending"])
            if form == "spelling" and it["ending"].isalpha()
            else f"/{it['ending']}/",
            it["nouns"],
            decimal(it["entropy"]),
            decimal(it["dispersion"]),
        ]
        for it in sorted(results[form]["dispersion"]["endings"], key=lambda it: -it["nouns"])
    ]
    return Table(
        _caption(form, "Figure 9", f"Dispersion and entropy of each two-{UNITS[form]} ending"),
        ["Ending", "Test nouns", "Entropy", "Dispersion"],
        rows,
        "A larger dot has more nouns. The lines are the GLM’s predictions for three counts.",
    )


def _histogram(results: Results, form: str, fewest: int) -> Table:
    it = histogram_from(results, form, fewest)
    bins = entropy_bins(results, form)
    which = "All nouns" if fewest == 1 else f"Nouns whose ending has {fewest} nouns or more"
    return Table(
        _caption(form, "Figure 10", f"{which}, by the entropy of the last four {UNITS[form]}s"),
        ["Entropy", "Suffixed", "Not suffixed"],
        list(zip(bins, it["suffixed"], it["unsuffixed"], strict=True)),
        f"{it['nouns']:,} test nouns, of which {it['share']:.0%} are suffixed.",
    )


def _logistic(results: Results, form: str) -> Table:
    suffixes = results[form]["suffixes"]
    rows: list[list[Value]] = [
        [
            label,
            decimal(it["value"], 4),
            decimal(PUBLISHED["suffixes"]["coefficients"][term], 4),
            decimal(it["error"]),
            decimal(it["z"], 2),
            p_value(it["p"]),
            span(it["low"], it["high"]),
        ]
        for term, label in ({"intercept": "Intercept"} | TERMS).items()
        for it in [suffixes["coefficients"][term]]
    ]
    table = Table(
        _caption(form, "Table 7", "What makes a noun likely to be suffixed"),
        ["Term", "Coefficient", "Paper", "Error", "z", "p", "95% interval"],
        rows,
        f"Logistic regression on the {suffixes['nouns']:,} test nouns of four {UNITS[form]}s or "
        "more, with standardised terms.",
    )
    return _with_paper(form, table)


def _boundaries(results: Results, form: str) -> Table:
    it = results[form]["boundaries"]
    rows: list[list[Value]] = [
        [Cell(f"{offset:+d}".replace("-", "−").replace("+0", "0"), offset), percent(a), percent(b)]
        for offset, a, b in zip(it["offsets"], it["observed"], it["shuffled"], strict=True)
    ]
    return Table(
        f"Where the backward {form} model settles, from the suffix boundary",
        [f"{UNITS[form]}s past the boundary".capitalize(), "Suffixed nouns", "Shuffled"],
        rows,
        f"{it['nouns']:,} suffixed test nouns. At 0 the model has just read the whole suffix; "
        "below 0 it settles inside the suffix. The outer bars hold everything beyond them.",
    )


def tables(results: Results) -> dict[str, Table]:
    frequent = PUBLISHED["suffixes"]["frequent_from"]
    return {
        f"{form}-{name}": table
        for form in FORMS
        for name, table in {
            "glms": _glms(results, form),
            "dispersion": _dispersion(results, form),
            "entropy": _histogram(results, form, 1),
            "entropy-frequent": _histogram(results, form, frequent),
            "logistic": _logistic(results, form),
            "boundaries": _boundaries(results, form),
        }.items()
    }
