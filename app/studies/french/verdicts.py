"""The paper's claims, each judged from our results by a rule that its evidence states."""

import math
from collections import Counter

from app.studies.french.cells import (
    FORMS,
    TERMS,
    Results,
    feminine_share,
    formation_shares,
    histogram_from,
    p_text,
    total,
)
from app.studies.french.published import PUBLISHED, RELEASED
from app.studies.report import Verdict, outcome_of

SIGNIFICANT = 0.05
# How near ours must come to count as the same: a share, and a coefficient.
SAME_SHARE, SAME_COEFFICIENT = 0.05, 0.1
# The paper's hypothesis, as the sign that each term must have.
_DISPERSION_SIGNS = {"entropy": 1, "interaction": 1}
_SUFFIX_SIGNS = {"entropy": -1, "frequency": 1, "interaction": -1}


def _models(form: str) -> list[str]:
    return [f"{form}-backward", f"{form}-forward"]


def _both(values: list[float], spec: str = ".1%") -> str:
    return " and ".join(format(value, spec).replace("-", "−") for value in values)


def _outnumbers(more: int, fewer: int) -> bool:
    """Whether the excess is beyond chance: a sign test at 5%, by its normal approximation."""
    return more - fewer > 1.96 * math.sqrt(more + fewer)


def _accuracy(results: Results) -> Verdict:
    scores = results["accuracy"]
    spelling, sound = ([scores[model] for model in _models(form)] for form in FORMS)
    ahead = sum(scores[m]["accuracy"] >= theirs for m, theirs in RELEASED["accuracy"].items())
    same_test = results["edition"] == "paper"
    authors = f" {ahead} of our 4 models reach the authors’ score." if same_test else ""
    return Verdict(
        "Form alone predicts gender, and spelling does so better than sound.",
        outcome_of(
            min(it["low"] for it in sound) > scores["baseline"]["high"],
            min(it["low"] for it in spelling) > max(it["high"] for it in sound),
        ),
        f"Backward and forward, spelling gets {_both([it['accuracy'] for it in spelling])} and "
        f"sound {_both([it['accuracy'] for it in sound])}, against "
        f"{scores['baseline']['accuracy']:.1%} for always answering masculine. The claim needs "
        f"intervals that do not overlap.{authors}",
    )


def _agreement(results: Results) -> Verdict:
    ours, theirs = results["agreement"], PUBLISHED["agreement"]
    levels = ("unanimous", "majority")
    return Verdict(
        "The four models mostly agree.",
        outcome_of(*(ours[level] >= theirs[level] - SAME_SHARE for level in levels)),
        f"All four agree on {ours['unanimous']:.0%} of nouns and at least three on "
        f"{ours['majority']:.0%}; the paper has {_both([theirs[it] for it in levels], '.0%')}. "
        f"Up to {SAME_SHARE * 100:g} points fewer counts as the same.",
    )


def _frequency(results: Results) -> Verdict:
    top, rest = results["frequency"]["top"], results["frequency"]["rest"]
    drops = {model: top[model]["high"] < rest[model]["low"] for model in top}
    points = {model: 100 * (top[model]["accuracy"] - rest[model]["accuracy"]) for model in top}
    spelling, sound = (_both([points[m] for m in _models(form)], "+.1f") for form in FORMS)
    return Verdict(
        "The commonest nouns are harder by sound, but not by spelling.",
        outcome_of(
            all(drops[model] for model in _models("sound")),
            not any(drops[model] for model in _models("spelling")),
        ),
        f"Against the other nouns, accuracy in the top decile moves by {spelling} points for "
        f"spelling and by {sound} for sound. It counts as a drop when the two intervals do not "
        f"overlap, as for {sum(drops[m] for m in _models('spelling'))} of the spelling models and "
        f"{sum(drops[m] for m in _models('sound'))} of the sound models.",
    )


def _runs(results: Results) -> dict[str, Verdict]:
    """One run agrees with itself, so it gets no verdict."""
    ours = [results["runs"][model] for model in PUBLISHED["runs"]]
    theirs = [it["share"] for it in PUBLISHED["runs"].values()]
    if len(ours[0]["errors"]) < 2:
        return {}
    verdict = Verdict(
        "Many errors come back in every run.",
        outcome_of(*(a["share"] >= b - SAME_SHARE for a, b in zip(ours, theirs, strict=True))),
        f"Of the backward models’ errors, {_both([it['share'] for it in ours], '.0%')} (spelling, "
        f"sound) are made by all {len(ours[0]['errors'])} runs; the paper has "
        f"{_both(theirs, '.0%')}. Up to {SAME_SHARE * 100:g} points fewer counts as the same.",
    )
    return {"runs": verdict}


def _direction(results: Results) -> Verdict:
    ours = results["direction"]
    # The paper itself finds no significant bias in the backward spelling model.
    claimed = [ours[model] for model in (*_models("sound"), "spelling-forward")]
    checks = [it["f"] > it["m"] and it["p"] < SIGNIFICANT for it in claimed]
    shares = " ".join(
        f"By {form}, feminine nouns make "
        f"{_both([feminine_share(ours[model]) for model in _models(form)], '.0%')} of the errors "
        f"(paper: {_both([PUBLISHED['direction'][m]['share'] for m in _models(form)], '.0%')})."
        for form in FORMS
    )
    return Verdict(
        "Feminine nouns are taken for masculine more often than the reverse.",
        outcome_of(*checks),
        f"{shares} The paper finds the excess significant in both sound models and forward "
        f"spelling; we find it so in {sum(checks)} of those 3 (p < {SIGNIFICANT}).",
    )


def _formation(results: Results) -> Verdict:
    # The open lexicon cannot tell a simplex from a noun whose suffix it has missed.
    plain, name = ("simplex", "Simplex nouns")
    if plain not in results["shared"]["test"]:
        plain, name = ("", "Nouns with no known suffix")
    in_test, in_errors = formation_shares(results, plain)
    suffixed_in_test, suffixed_in_errors = formation_shares(results, "suffix")
    return Verdict(
        "Errors gather on simplex nouns and spare suffixed ones.",
        outcome_of(in_errors > in_test, suffixed_in_errors < suffixed_in_test),
        f"{name} are {in_test:.0%} of the test set and {in_errors:.0%} of the shared errors. "
        f"Suffixed nouns are {suffixed_in_test:.0%} and {suffixed_in_errors:.0%}.",
    )


def _suffix_like(results: Results) -> Verdict:
    ours, theirs = results["suffix_like"]["share"], PUBLISHED["suffix_like"]["share"]
    return Verdict(
        f"{theirs:.0%} of unsuffixed nouns end like a suffix.",
        outcome_of(abs(ours - theirs) <= SAME_SHARE, ours >= theirs / 2),
        f"We find {ours:.0%}. Within {SAME_SHARE * 100:g} points counts as the same, and at least "
        "half as many as partly held.",
    )


def _apart(results: Results) -> Verdict:
    spelling, sound = (results["apart"][form] for form in FORMS)
    return Verdict(
        "Sound makes more errors of its own, on feminine nouns; spelling’s are on masculine ones.",
        outcome_of(
            _outnumbers(total(sound), total(spelling)),
            _outnumbers(sound["f"], sound["m"]),
            _outnumbers(spelling["m"], spelling["f"]),
        ),
        f"Sound alone misses {total(sound)} nouns, {feminine_share(sound):.0%} of them feminine. "
        f"Spelling alone misses {total(spelling)}, {feminine_share(spelling):.0%} feminine. "
        "Each excess must be beyond chance.",
    )


def _lengths(results: Results) -> Verdict:
    checks, evidence = [], ""
    for form, first_long in PUBLISHED["long_from"].items():
        short, long = Counter[str](), Counter[str]()
        for it in results["apart"][form]["lengths"]:
            (long if it["length"] >= first_long else short).update(f=it["f"], m=it["m"])
        before, after = 1 - feminine_share(short), 1 - feminine_share(long)
        checks.append(after > before and _outnumbers(long["m"], long["f"]))
        evidence += (
            f"For {form}, such errors are {before:.0%} below a length of {first_long} and "
            f"{after:.0%} from there on. "
        )
    return Verdict(
        "On long nouns, the errors turn to taking masculine for feminine.",
        outcome_of(*checks),
        f"{evidence}The claim needs a rise, to a majority that is beyond chance.",
    )


def _contrasts(results: Results) -> Verdict:
    pairs = [(it, [it[form]["feminine"] for form in FORMS]) for it in results["contrasts"]]
    return Verdict(
        "Speech merges endings that spelling keeps apart.",
        outcome_of(*(written > heard + SAME_SHARE for _, (written, heard) in pairs)),
        " ".join(
            f"Nouns in -{it['letters']} are {written:.0%} feminine, those in /{it['sounds']}/ "
            f"{heard:.0%}."
            for it, (written, heard) in pairs
        )
        + f" The claim needs a gap of {SAME_SHARE * 100:g} points.",
    )


def _curves(results: Results) -> Verdict:
    unlike, alike, rivals, forward = results["comparisons"]
    parting = f"part at letter {rivals['parts']}" if rivals["parts"] else "never part"
    return Verdict(
        "Read backward, nouns with one suffix take one road.",
        outcome_of(
            alike["distance"] < unlike["distance"],
            alike["distance"] < forward["distance"],
            rivals["parts"] == PUBLISHED["rivals_part_at"],
        ),
        f"In the networks being served, the curves of Figure 6 are "
        f"{alike['distance']:.2f} apart, against "
        f"{unlike['distance']:.2f} in Figure 5 and {forward['distance']:.2f} read forward. Those "
        f"of Figure 7 {parting}; the paper’s part at letter {PUBLISHED['rivals_part_at']}.",
    )


def _has_sign(coefficient: Results, sign: int) -> bool:
    return bool(coefficient["value"] * sign > 0 and coefficient["p"] < SIGNIFICANT)


def _dispersion(results: Results, form: str, claim: str) -> Verdict:
    fits = results[form]["dispersion"]["fits"]
    held = {
        term: [_has_sign(fit["coefficients"][term], sign) for fit in fits]
        for term, sign in _DISPERSION_SIGNS.items()
    }
    return Verdict(
        claim,
        outcome_of(*held["entropy"], *held["interaction"]),
        f"Dispersion rises with entropy at {sum(held['entropy'])} of the {len(fits)} lengths of "
        f"ending, and does so faster for common endings at {sum(held['interaction'])} "
        f"(p < {SIGNIFICANT}).",
    )


def _coefficients(results: Results) -> Verdict:
    pairs = [
        (fit["coefficients"][term]["value"], PUBLISHED["dispersion"][fit["size"]][term])
        for fit in results["spelling"]["dispersion"]["fits"]
        for term in TERMS
    ]
    near = [abs(ours - theirs) <= SAME_COEFFICIENT for ours, theirs in pairs]
    return Verdict(
        "Table 6’s coefficients have the published sizes.",
        outcome_of(all(near), sum(near) >= len(near) / 2),
        f"{sum(near)} of {len(pairs)} are within {SAME_COEFFICIENT} of the paper’s, and "
        f"{sum(ours * theirs > 0 for ours, theirs in pairs)} have its sign. They are "
        f"{sum(abs(ours - theirs) for ours, theirs in pairs) / len(pairs):.2f} apart on average. "
        "Half of them within that distance counts as partly held.",
    )


def _suffixes(results: Results, form: str, claim: str) -> Verdict:
    ours = results[form]["suffixes"]["coefficients"]
    frequent = histogram_from(results, form, PUBLISHED["suffixes"]["frequent_from"])
    terms = ", ".join(
        f"{TERMS[term].lower()} {ours[term]['value']:+.2f} (p {_p(ours[term]['p'])})"
        for term in _SUFFIX_SIGNS
    )
    return Verdict(
        claim,
        outcome_of(*(_has_sign(ours[term], sign) for term, sign in _SUFFIX_SIGNS.items())),
        f"The claim needs the paper’s three signs. We find {terms.replace('-', '−')}. Of the "
        f"nouns with a common ending, {frequent['share']:.0%} are suffixed.",
    )


def _p(p: float) -> str:
    return p_text(p) if p < 0.001 else f"= {p_text(p)}"


def _boundary(results: Results) -> Verdict:
    found = {form: results[form]["boundaries"] for form in FORMS}
    return Verdict(
        "Our own test: curves settle at the suffix boundary more often than by chance.",
        outcome_of(*(it["p"] < SIGNIFICANT for it in found.values())),
        " ".join(
            f"For {form}, {it['at']:.1%} settle exactly there, against "
            f"{it['by_chance']['mean']:.1%} when shuffled (95% of shuffles: "
            f"{it['by_chance']['low']:.1%} to {it['by_chance']['high']:.1%}; p {_p(it['p'])})."
            for form, it in found.items()
        ),
    )


def verdicts(results: Results) -> dict[str, Verdict]:
    return {
        "accuracy": _accuracy(results),
        "agreement": _agreement(results),
        "frequency": _frequency(results),
        **_runs(results),
        "direction": _direction(results),
        "formation": _formation(results),
        "suffix-like": _suffix_like(results),
        "apart": _apart(results),
        "lengths": _lengths(results),
        "contrasts": _contrasts(results),
        "curves": _curves(results),
        "spelling-dispersion": _dispersion(
            results, "spelling", "The more reliable an ending, the more alike its nouns’ curves."
        ),
        "coefficients": _coefficients(results),
        "spelling-suffixes": _suffixes(
            results, "spelling", "Common, reliable endings tend to be suffixes."
        ),
        "sound-dispersion": _dispersion(
            results, "sound", "By sound too, reliable endings give curves that are alike."
        ),
        "sound-suffixes": _suffixes(
            results, "sound", "By sound too, common and reliable endings tend to be suffixes."
        ),
        "boundary": _boundary(results),
    }
