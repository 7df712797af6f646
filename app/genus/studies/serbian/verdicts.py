"""The paper's claims, each judged from our results. Their prose is in serbian-verdicts.html."""

from statistics import fmean

import numpy as np

from genus.studies.judging import Estimate, mean_of, outcome_of, share, tested
from genus.studies.report import Finding
from genus.studies.serbian.declension.results import Trained
from genus.studies.serbian.summary import PAPER, Summary, crossings

LEARNT = 0.99
# Differences up to these count as none: in accuracy, and in trials to the criterion. The second is
# the paper's gap between its fastest and slowest networks.
SAME_ACCURACY, SAME_TRIALS = 0.05, 200_000
_OPPOSITES = {
    "animate": "inanimate", "abstract": "concrete", "fruit": "vegetable", "vegetable": "fruit",
}  # fmt: skip


def _meaning(results: Summary, meaning: str) -> Finding:
    gender, other = PAPER.meanings[meaning].gender, _OPPOSITES[meaning]
    own, others = (results.corpus.meanings[each] for each in (meaning, other))
    ours, rest = (share(counts[gender], sum(counts.values())) for counts in (own, others))
    return Finding(ours.above(0.5), ours=ours, total=sum(own.values()), lead=ours - rest)


def _order(results: Summary) -> Finding:
    learnt = {key: crossings(results, runs) for key, runs in results.curves["trained"].items()}
    if not all(learnt.values()):
        return Finding("inconclusive", gaps=[])
    gender, animacy, form = map(mean_of, learnt.values())
    gaps = [animacy - gender, form - animacy]
    return Finding(outcome_of(*(gap.above() for gap in gaps)), gaps=gaps)


def _slowest(results: Summary) -> Finding:
    shallowest = min(results.mean_slopes, key=results.mean_slopes.__getitem__) == "form"
    return Finding(tested(results.slopes.model.p, 1 if shallowest else -1))


def _masculine_hardest(results: Summary) -> Finding:
    """Against whichever other gender is harder in that condition, paired by run."""
    excess = {}
    for key, runs in results.errors["all"].runs.items():
        masculine, *others = np.array(runs).T
        excess[key] = mean_of((masculine - max(others, key=np.mean)).tolist())
    return Finding(outcome_of(*(each.above() for each in excess.values())), excess=excess)


def _masculine_gains(results: Summary) -> Finding:
    """Tested directly: the paper's interaction could come from the explicit gender runs alone."""

    def excess(runs: list[list[float]]) -> Estimate:
        return mean_of([masculine - fmean(others) for masculine, *others in runs])

    rates = {analysis: results.errors[analysis].runs for analysis in ("all", "no_accusative")}
    gains = {name: excess(it["form"]) - excess(it["animacy"]) for name, it in rates.items()}
    return Finding(outcome_of(*(gain.above() for gain in gains.values())), gains=gains)


def _last_phoneme(results: Summary) -> Finding:
    shares = {key: share(it.last, it.errors) for key, it in results.last_phoneme.items()}
    return Finding(outcome_of(*(it.above(0.5) for it in shares.values())), shares=shares)


def _lead(results: Summary, test: str, first: str, second: str) -> Estimate:
    """Of one condition over another at the end, with runs as subjects."""
    ahead, behind = ([run[-1] for run in results.curves[test][key]] for key in (first, second))
    return mean_of(ahead) - mean_of(behind)


def _gender_best(results: Summary) -> Finding:
    leads = {
        test: {key: _lead(results, test, "gender", key) for key in ("animacy", "form")}
        for test in results.tests
    }
    checks = (lead.above() for own in leads.values() for lead in own.values())
    return Finding(outcome_of(*checks), leads=leads)


def _animacy_no_better(results: Summary) -> Finding:
    leads = {test: _lead(results, test, "animacy", "form") for test in results.tests}
    checks = (lead.below(SAME_ACCURACY) for lead in leads.values())
    return Finding(outcome_of(*checks), leads=leads, margin=SAME_ACCURACY)


def _added_nouns(results: Summary, whole: Trained, without: Trained) -> dict[str, Finding]:
    learnt = [crossings(results, each.curves) for each in (whole, without)]
    delay = mean_of(learnt[0]) - mean_of(learnt[1]) if all(learnt) else None
    gains = {
        test: mean_of(whole.tests[test]) - mean_of(without.tests[test]) for test in whole.tests
    }
    return {
        "added-learning": Finding(
            delay.near(0, SAME_TRIALS) if delay else "inconclusive", delay=delay, margin=SAME_TRIALS
        ),
        "added-generalisation": Finding(
            outcome_of(*(gain.above() for gain in gains.values())), gains=gains
        ),
    }


def verdicts(results: Summary) -> dict[str, Finding]:
    trained, new = results.scores["trained"].values(), results.scores[results.tests[0]].values()
    faster = results.slopes.contrast
    found = {meaning: _meaning(results, meaning) for meaning in PAPER.meanings} | {
        "learnable": Finding(outcome_of(*(it.accuracy >= LEARNT for it in trained)), bar=LEARNT),
        "order": _order(results),
        "slowest": _slowest(results),
        "animacy-faster": Finding(tested(faster.p, faster.t)),
        "masculine-hardest": _masculine_hardest(results),
        "masculine-gains": _masculine_gains(results),
        "last-phoneme": _last_phoneme(results),
        "generalises": Finding(outcome_of(*(it.estimate.above(0.5) for it in new))),
        "gender-best": _gender_best(results),
        "animacy-no-better": _animacy_no_better(results),
    }
    if results.leads:
        leads = {key: own["copying"] for key, own in results.leads["withheld"].items()}
        outcome = outcome_of(*(lead.above() for lead in leads.values()))
        found["beats-copying"] = Finding(outcome, leads=leads)
    return found | (_added_nouns(results, *results.preliminary) if results.preliminary else {})
