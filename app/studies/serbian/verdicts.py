"""The paper's claims, each judged from our results."""

from statistics import mean

from app.languages import SERBIAN
from app.studies.report import Verdict, outcome_of
from app.studies.serbian.declension.inputs import CONDITIONS
from app.studies.serbian.published import PUBLISHED
from app.studies.serbian.summary import Results, error_rates, meaning_shares
from app.studies.serbian.wording import significant, stated

LEARNT = 0.99


def _by_condition(values: dict[str, float], shape: str) -> str:
    return ", ".join(f"{CONDITIONS[key].name.lower()} {it:{shape}}" for key, it in values.items())


def _meaning(results: Results, meaning: str, nouns: str) -> Verdict:
    gender, published = PUBLISHED["meanings"][meaning]
    shares, name = meaning_shares(results, meaning), SERBIAN.gender_names[gender]
    largest = max(shares, key=shares.__getitem__)
    total = sum(results["corpus"]["meanings"][meaning].values())
    paper = f"{published:.0%}" if published else "over half"
    return Verdict(
        f"Most {nouns} are {name}.",
        outcome_of(shares[gender] > 0.5, largest == gender),
        f"{shares[gender]:.0%} of our {total} {nouns} are {name} (paper: {paper})."
        + (
            f" Their commonest gender is {SERBIAN.gender_names[largest]}."
            if shares[gender] <= 0.5
            else ""
        ),
    )


def _learnable(results: Results) -> Verdict:
    scores = {key: it["accuracy"] for key, it in results["scores"]["trained"].items()}
    return Verdict(
        "The forms can be learnt without being told the gender.",
        outcome_of(min(scores.values()) >= LEARNT),
        f"Training forms right at the end: {_by_condition(scores, '.2%')}. "
        f"A score of {LEARNT:.0%} counts as learnt.",
    )


def _slowest(results: Results) -> Verdict:
    slopes, test = results["mean_slopes"], results["slopes"]["model"]
    shallowest = min(slopes, key=slopes.__getitem__) == "form"
    return Verdict(
        "The conditions learn at different rates, morphophonology alone most slowly.",
        outcome_of(significant(test), significant(test) and shallowest),
        f"Mean slopes: {_by_condition(slopes, '.2f')}; {stated(test)}.",
    )


def _animacy_faster(results: Results) -> Verdict:
    test = results["slopes"]["contrast"]
    return Verdict(
        "Knowing what is animate speeds learning up.",
        outcome_of(significant(test) and test["t"] > 0),
        f"The animacy networks’ curves are {'steeper' if test['t'] > 0 else 'shallower'} on "
        f"average{'' if significant(test) else ', but not beyond chance'}: {stated(test)} "
        f"(paper: {stated(PUBLISHED['slopes']['contrast'])}).",
    )


def _masculine_hardest(results: Results) -> Verdict:
    rates, test = error_rates(results, "all"), results["errors"]["all"]["gender"]
    worst = [max(it, key=it.__getitem__) == "m" for it in rates.values()]
    return Verdict(
        "Masculine nouns are the hardest for every network.",
        outcome_of(*(significant(test) and each for each in worst)),
        f"They have the highest error rate in {sum(worst)} of the {len(worst)} conditions. "
        f"Effect of gender: {stated(test)}.",
    )


def _masculine_gains(results: Results) -> Verdict:
    checks, evidence = [], []
    for analysis, forms in (("all", "On all forms"), ("no_accusative", "Without the accusatives")):
        rates, test = error_rates(results, analysis), results["errors"][analysis]["interaction"]
        gains = {gender: rate - rates["animacy"][gender] for gender, rate in rates["form"].items()}
        checks.append(significant(test) and gains["m"] == max(gains.values()) > 0)
        points = ", ".join(f"{-100 * it:+.1f} {SERBIAN.gender_names[g]}" for g, it in gains.items())
        evidence.append(
            f"{forms}, animacy moves the error rates by these points: {points.replace('-', '−')}; "
            f"model × gender {stated(test)}."
        )
    claim = "Masculine nouns gain most from animacy, and not only in the accusative singular."
    return Verdict(claim, outcome_of(*checks), " ".join(evidence))


def _last_phoneme(results: Results) -> Verdict:
    shares = {key: it["last"] / max(1, it["errors"]) for key, it in results["last_phoneme"].items()}
    low, high = PUBLISHED["last_phoneme"]
    return Verdict(
        "Most masculine errors are on the last phoneme of the nominative singular.",
        outcome_of(*(share > 0.5 for share in shares.values())),
        f"Their share: {_by_condition(shares, '.0%')} (paper: {low:.0%} to {high:.0%}).",
    )


def _generalises(results: Results) -> Verdict:
    scores = results["scores"]["withheld"]
    accuracies = {key: it["accuracy"] for key, it in scores.items()}
    return Verdict(
        "All three get most of the withheld forms right, so they do more than memorise.",
        outcome_of(*(it["low"] > 0.5 for it in scores.values())),
        f"Withheld forms right: {_by_condition(accuracies, '.1%')}. "
        f"Paper: {_by_condition(PUBLISHED['generalisation'], '.1%')}.",
    )


def _gender_best(results: Results) -> Verdict:
    checks, evidence = [], []
    for analysis, when in (("withheld", "At the checkpoint"), ("withheld_at_end", "At the end")):
        errors = {key: mean(it.values()) for key, it in error_rates(results, analysis).items()}
        best, test = min(errors, key=errors.__getitem__), results["errors"][analysis]["model"]
        checks.append(significant(test) and best == "gender")
        chance = "" if significant(test) else ", but not beyond chance"
        evidence.append(f"{when} {CONDITIONS[best].name.lower()} leads{chance}: {stated(test)}.")
    return Verdict("Explicit gender generalises best.", outcome_of(*checks), " ".join(evidence))


def _animacy_no_better(results: Results) -> Verdict:
    midway, last = (results["errors"][name]["contrast"] for name in ("withheld", "withheld_at_end"))
    return Verdict(
        "On new forms, animacy adds nothing reliable to morphophonology.",
        outcome_of(*(not (significant(test) and test["t"] < 0) for test in (midway, last))),
        f"Errors with animacy against errors without: {stated(midway)} at the checkpoint, and "
        f"{stated(last)} at the end. With so few forms and runs, a small gain could be missed.",
    )


def verdicts(results: Results) -> dict[str, Verdict]:
    return {
        "animate": _meaning(results, "animate", "animate nouns"),
        "abstract": _meaning(results, "abstract", "abstract nouns"),
        "fruit": _meaning(results, "fruit", "fruits"),
        "vegetable": _meaning(results, "vegetable", "vegetables"),
        "learnable": _learnable(results),
        "slowest": _slowest(results),
        "animacy-faster": _animacy_faster(results),
        "masculine-hardest": _masculine_hardest(results),
        "masculine-gains": _masculine_gains(results),
        "last-phoneme": _last_phoneme(results),
        "generalises": _generalises(results),
        "gender-best": _gender_best(results),
        "animacy-no-better": _animacy_no_better(results),
    }
