"""Tables 3 to 5: what kind of noun the models get wrong."""

from app.languages import FRENCH
from app.output.tables import Cell, Table, Value, decimal, gender_cell, percent
from app.studies.french.cells import FORMS, UNITS, Results, feminine_share, formation_shares, total
from app.studies.french.published import PUBLISHED

FORMATIONS = {
    "simplex": "Simplex",
    "suffix": "Suffixed",
    "conversion": "Converted",
    "polylexical": "Compound",
    "nonconcat": "Clipped or blended",
    "prefix": "Prefixed",
    "": "No suffix known",
}


def _formations(results: Results) -> list[str]:
    return [name for name in FORMATIONS if name in results["shared"]["test"]]


def _shared(results: Results) -> Table:
    rows: list[list[Value]] = []
    for name in _formations(results):
        in_test, in_errors = formation_shares(results, name)
        theirs = PUBLISHED["shared"]["formations"].get(name, (None,) * 3)
        rows.append([
            FORMATIONS[name],
            *(percent(in_test), percent(theirs[0], 0)),
            *(percent(in_errors), percent(theirs[1], 0)),
            *(decimal(in_errors / in_test, 2), decimal(theirs[2], 2)),
        ])  # fmt: skip
    return Table(
        "Table 3. Shared errors by word formation",
        ["Formation", "Of test nouns", "Paper", "Of errors", "Paper", "Ratio", "Paper"],
        rows,
        "A ratio above 1 means more errors than that kind of noun’s share of the test set.",
    )


def _apart(results: Results) -> Table:
    ours, theirs = results["apart"], PUBLISHED["apart"]
    labels = {"f": "Feminine", "m": "Masculine"}
    rows: list[list[Value]] = [
        [
            gender_cell(FRENCH.gender(gender), label),
            *(it[form][gender] for form in FORMS for it in (ours, theirs)),
        ]
        for gender, label in labels.items()
    ]
    rows.append(["Total", *(total(it[form]) for form in FORMS for it in (ours, theirs))])
    return Table(
        "Table 4. Errors of one forward model that the other avoids",
        ["True gender", "Spelling only", "Paper", "Sound only", "Paper"],
        rows,
        f"The backward models differ on {ours['backward']:,} nouns (paper: {theirs['backward']}).",
    )


def _apart_by_formation(results: Results) -> Table:
    rows: list[list[Value]] = []
    for name in _formations(results):
        row: list[Value] = [FORMATIONS[name]]
        for form in FORMS:
            ours = results["apart"][form]
            row.append(percent(ours["formations"].get(name, 0) / total(ours), 0))
            row.append(percent(PUBLISHED["apart"][form]["formations"].get(name), 0))
        rows.append(row)
    columns = ["Formation", "Spelling only", "Paper", "Sound only", "Paper"]
    return Table("The same errors by word formation", columns, rows)


def _lengths(results: Results, form: str) -> Table:
    groups = results["apart"][form]["lengths"]
    rows: list[list[Value]] = [
        [
            Cell(f"{it['length']}{' or more' * (it is groups[-1])}", it["length"]),
            it["f"],
            it["m"],
            percent(1 - feminine_share(it), 0),
            PUBLISHED["lengths"][form].get(it["length"]),
        ]
        for it in groups
    ]
    return Table(
        f"Errors of {form} only, by length",
        [f"{UNITS[form]}s".capitalize(), "f as m", "m as f", "Share m as f", "Paper"],
        rows,
    )


def _phonemes(results: Results) -> Table:
    def example(nouns: list[str]) -> Value:
        return Cell(nouns[0], noun=nouns[0]) if nouns else None

    rows: list[list[Value]] = [
        [
            f"/{it['phoneme']}/",
            percent(feminine_share(it["nouns"]), 0),
            *(it["errors"]["f"], example(it["examples"]["f"])),
            *(it["errors"]["m"], example(it["examples"]["m"])),
            percent(feminine_share(it["errors"]), 0),
            percent(PUBLISHED["phonemes"].get(it["phoneme"]), 0),
        ]
        for it in results["phonemes"]
    ]
    examples = (
        "An example is shown where the paper names a noun that our model misses too."
        if results["edition"] == "paper"
        else "Each example is the commonest noun missed."
    )
    return Table(
        "Table 5. Errors of sound only, by final phoneme",
        [
            "Ends in",
            "Feminine nouns",
            "f as m",
            "Such as",
            "m as f",
            "Such as",
            "Share f as m",
            "Paper",
        ],
        rows,
        f"Phonemes with ten errors or more. {examples} We read the paper’s two percentages as "
        "shares of these errors.",
    )


def _suffix_like(results: Results) -> Table:
    labels = {
        "share": "Unsuffixed nouns that end in the letters of a suffix",
        "share_of_two_letters_or_more": "The same, for suffixes of two letters or more",
        "suffixed_feminine": "Suffixed nouns that are feminine",
    }
    rows: list[list[Value]] = [
        [label, percent(results["suffix_like"][key]), percent(PUBLISHED["suffix_like"].get(key), 0)]
        for key, label in labels.items()
    ]
    note = "The suffixes are those that formed a test noun. The paper does not list its own."
    return Table("Endings that look like suffixes", ["Test nouns", "Share", "Paper"], rows, note)


def _contrasts(results: Results) -> Table:
    rows: list[list[Value]] = []
    for it in results["contrasts"]:
        letters, sounds = it["letters"], it["sounds"]
        for label, key, ours in (
            (Cell(f"-{letters}", ending=letters), letters, it["spelling"]),
            (Cell(f"/{sounds}/"), sounds, it["sound"]),
        ):
            theirs = PUBLISHED["contrasts"][key]
            digits = int(round(theirs, 2) != theirs)
            rows.append([label, ours["nouns"], percent(ours["feminine"]), percent(theirs, digits)])
    columns = ["Ending", "Nouns", "Feminine", "Paper"]
    note = "Over every noun with a transcription. One of two genders does not count as feminine."
    return Table("The same ending, written and heard", columns, rows, note)


def tables(results: Results) -> dict[str, Table]:
    return {
        "shared": _shared(results),
        "apart": _apart(results),
        "apart-formations": _apart_by_formation(results),
        **{f"{form}-lengths": _lengths(results, form) for form in FORMS},
        "phonemes": _phonemes(results),
        "suffix-like": _suffix_like(results),
        "contrasts": _contrasts(results),
    }
