"""The tables of the Serbian study page."""

from collections.abc import Mapping

from app.languages import SERBIAN
from app.output.tables import Cell, Table, Value, decimal, gender_cell, percent
from app.studies.serbian.declension.inputs import CONDITIONS
from app.studies.serbian.published import PUBLISHED
from app.studies.serbian.summary import Results
from app.studies.serbian.wording import stated

_EFFECTS = {
    "model": "Model",
    "gender": "Gender",
    "interaction": "Model × gender",
    "contrast": "Animacy against morphophonology",
}
_RESTRAINTS = {
    "weight_decay": "weight decay {:g}",
    "lemma_decay": "decay {:g} on the nouns’ weights",
    "dropout": "dropout {:.0%}",
    "clip": "gradients clipped at {:g}",
}
_MOST_SHOWN = 20


def _corpus(results: Results) -> Table:
    corpus = results["corpus"]
    genders: list[list[Value]] = [
        [
            gender_cell(SERBIAN.gender(g)),
            percent(corpus["genders"][g] / corpus["lemmas"]),
            percent(share),
        ]
        for g, share in PUBLISHED["genders"].items()
    ]
    rows: list[list[Value]] = [
        ["Nouns", corpus["lemmas"], PUBLISHED["lemmas"]],
        ["Drawn at random", corpus["drawn"]["random"], PUBLISHED["random"]],
        *genders,
        ["Forms trained on", corpus["forms"]["trained"], PUBLISHED["trained"]],
        ["Forms withheld", corpus["forms"]["withheld"], PUBLISHED["withheld"]],
        [
            "Uses of the commonest form, in two million words",
            corpus["commonest"],
            PUBLISHED["commonest"],
        ],
    ]
    return Table("The corpus", ["", "Ours", "Paper"], rows)


def _regime(results: Results) -> Table:
    ours = results["settings"]
    rate = f"{ours['rate']}"
    if ours["warm_up"] or ours["cool_down"]:
        rate += (
            f", reached over the first {ours['warm_up']:.1%} of training and lowered to zero over "
            f"the last {ours['cool_down']:.0%}"
        )
    steps = f"{ours['steps_per_syllable']} a syllable, from step {ours['lead_in'] + 1}"
    restraints = [text.format(ours[name]) for name, text in _RESTRAINTS.items() if ours[name]]
    rows: list[list[Value]] = [
        [
            "Hidden units",
            "rectified, normalised in the loop" if ours["rectified"] else "sigmoid",
            "sigmoid",
        ],
        ["Time steps", steps, "2 a syllable, from step 3"],
        ["Updates", "AdamW" if ours["adaptive"] else "gradient descent", "gradient descent"],
        ["Forms an update", f"{ours['batch']}", "1"],
        ["Learning rate", rate, f"{PUBLISHED['rate']}"],
        ["Regularisation", ", ".join(restraints) or "none", "none"],
        ["Trials", f"{ours['trials']:,}", f"{PUBLISHED['trials']:,}"],
    ]
    differing = [row for row in rows if row[1] != row[2]]
    return Table("Where our training differs from the paper’s", ["", "Ours", "Paper"], differing)


def _learning(results: Results) -> Table:
    rows: list[list[Value]] = [
        [
            condition.name,
            decimal(results["mean_slopes"][key], 2),
            None
            if (trials := results["trials_to_criterion"][key]) is None
            else int(round(trials, -3)),
            PUBLISHED["trials_to_learn"][key],
            decimal((1 - (end := results["scores"]["trained"][key])["accuracy"]) * end["n"], 1),
            decimal(PUBLISHED["wrong_at_end"][key], 1),
        ]
        for key, condition in CONDITIONS.items()
    ]
    slopes = results["slopes"]
    return Table(
        "How fast each network learns: means of the runs",
        [
            "Condition",
            "Slope",
            f"Trials to {results['criterion']:.0%}",
            "Paper, to 92%",
            "Wrong at the end",
            "Paper",
        ],
        rows,
        f"A slope is the rise in log odds over {slopes['per_trials']:,} trials. The curves "
        "fit with r² from {:.2f} to {:.2f} (paper: {:.2f} to {:.2f}).".format(
            *slopes["r2"], *PUBLISHED["slopes"]["r2"]
        ),
    )


def _tests(results: Results, caption: str, analyses: Mapping[str, str], effects: int) -> Table:
    rows: list[list[Value]] = [
        [
            label,
            name,
            stated(results["errors"][analysis][effect]),
            stated(PUBLISHED["errors"][analysis][effect])
            if analysis in PUBLISHED["errors"]
            else None,
        ]
        for analysis, label in analyses.items()
        for effect, name in list(_EFFECTS.items())[:effects]
    ]
    return Table(caption, ["Errors", "Effect", "Ours", "Paper"], rows)


def _slope_tests(results: Results) -> Table:
    rows: list[list[Value]] = [
        [_EFFECTS[effect], stated(results["slopes"][effect]), stated(PUBLISHED["slopes"][effect])]
        for effect in ("model", "contrast")
    ]
    return Table("Do the slopes differ?", ["Effect", "Ours", "Paper"], rows)


def _last_phoneme(results: Results) -> Table:
    rows: list[list[Value]] = [
        [
            CONDITIONS[key].name,
            it["errors"],
            *(
                percent(it[part] / it["errors"], 0) if it["errors"] else None
                for part in ("nominative", "last")
            ),
        ]
        for key, it in results["last_phoneme"].items()
    ]
    return Table(
        "Masculine errors at the checkpoint, over all runs",
        ["Condition", "Errors", "In the nominative singular", "On its last phoneme"],
        rows,
        "An error is on the last phoneme when everything before that phoneme is right.",
    )


def _still_wrong(results: Results) -> Table:
    rows: list[list[Value]] = [
        [
            Cell(it["form"], noun=it["noun"]),
            it["cell"],
            it["said"],
            CONDITIONS[it["condition"]].name,
            it["runs"],
        ]
        for it in results["still_wrong"][:_MOST_SHOWN]
    ]
    return Table(
        "Training forms still wrong at the end", ["Form", "Cell", "Said", "Condition", "Runs"], rows
    )


def _generalisation(results: Results) -> Table:
    withheld, unattested = results["scores"]["withheld"], results["scores"]["unattested"]
    rows: list[list[Value]] = [
        [
            condition.name,
            percent(withheld[key]["accuracy"]),
            f"{withheld[key]['low']:.0%} to {withheld[key]['high']:.0%}",
            percent(PUBLISHED["generalisation"][key]),
            percent(unattested[key]["accuracy"]),
        ]
        for key, condition in CONDITIONS.items()
    ]
    return Table(
        "New forms right at the end: means of the runs",
        ["Condition", "Withheld", "95% interval", "Paper", "Never seen"],
        rows,
        f"The interval is Wilson’s, for {withheld['form']['n']} forms. “Never seen” is the "
        f"{unattested['form']['n']:,} other cells of the same nouns, too rare to be attested.",
    )


def tables(results: Results) -> dict[str, Table]:
    learning = {"all": "All forms", "no_accusative": "Without masculine accusative singulars"}
    withheld = {"withheld": "At the checkpoint", "withheld_at_end": "At the end"}
    return {
        "corpus": _corpus(results),
        "regime": _regime(results),
        "speed": _learning(results),
        "slope-tests": _slope_tests(results),
        "error-tests": _tests(
            results, "Analysis of variance: errors on training forms", learning, 3
        ),
        "last-phoneme": _last_phoneme(results),
        "still-wrong": _still_wrong(results),
        "new-forms": _generalisation(results),
        "new-form-tests": _tests(
            results, "Analysis of variance: errors on withheld forms", withheld, 4
        ),
    }
