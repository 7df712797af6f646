"""The post's claims as checks. templates/studies/german-verdicts.html puts each into words.

Both tables hold nearly the same nouns, so chance comes from shuffling the folds, not from them.
"""

from genus.sheets.tree import Tree
from genus.studies.german.results import PUBLISHED, Experiment
from genus.studies.judging import Outcome, mean_of, outcome_of, share
from genus.studies.report import Finding

# How near ours must come to count as the same figure. A single rule rests on few nouns.
SAME_SCORE, SAME_RULE = 0.015, 0.05


def _all_or_most(count: int, total: int) -> Outcome:
    return outcome_of(count == total, count > total / 2)


def _genders(results: Experiment) -> Finding:
    table, reference = results.table, PUBLISHED.reference["nouns"]
    total = sum(count for count, _ in reference.values())
    m, f = (
        share(table.genders[g].nouns, table.nouns) - share(reference[g][0], total) for g in "mf"
    )
    # Uses come in lumps, a noun at a time, and the reference gives no nouns to resample.
    ours, theirs = table.shares("tokens"), PUBLISHED.reference["tokens"]
    by_use = ours["m"] > theirs["m"][1], ours["f"] < theirs["f"][1]
    return Finding(outcome_of(m.above(), f.below(), *by_use), masculine=m, feminine=f)


def _rules(results: Experiment) -> Finding:
    pairs = {cue: (it.usage or 0, PUBLISHED.rules[cue][2]) for cue, it in results.rules.items()}
    apart = {cue: pair for cue, pair in pairs.items() if abs(pair[0] - pair[1]) > SAME_RULE}
    return Finding(_all_or_most(len(pairs) - len(apart), len(pairs)), apart=apart, margin=SAME_RULE)


def _baseline(results: Experiment) -> Finding:
    gap = results.scores["baseline"].usage.accuracy - PUBLISHED.scores["baseline"][0]
    return Finding(outcome_of(abs(gap) <= SAME_SCORE), margin=SAME_SCORE)


def _fitted(results: Experiment, system: str, memorised: float) -> Finding:
    shuffles = [results.chosen.usage, *(it.usage for it in results.choice.reshuffled)]
    ours = mean_of([memorised + (1 - memorised) * usage for usage in shuffles])
    return Finding(ours.near(PUBLISHED.scores[system][0], SAME_SCORE), ours=ours, margin=SAME_SCORE)


def _size(results: Experiment) -> Finding:
    budgets = [results.choice.budget, *(it.budget for it in results.choice.reshuffled)]
    same = budgets.count(PUBLISHED.budget)
    gain = max(row.usage for row in results.frontier) - results.chosen.usage
    outcome = outcome_of(share(same, len(budgets)).above(0.5), gain <= results.choice.tolerance)
    return Finding(outcome, same=same, gain=gain)


def _questions(tree: Tree) -> Finding:
    ours, theirs = [(it.cue.label, it.yes.default) for it in tree.branches], PUBLISHED.tree
    is_list = all(branch.yes.is_leaf for branch in tree.branches)
    same = is_list and (ours, tree.default) == (theirs.cues, theirs.default)
    shared = len(set(ours) & set(theirs.cues))
    outcome = outcome_of(same, shared > len(theirs.cues) / 2)
    return Finding(outcome, is_list=is_list, same=same, shared=shared)


def verdicts(results: Experiment, tree: Tree) -> dict[str, Finding]:
    neuter = sum(gender == "n" for _, _, gender in tree.outcomes())
    return {
        "genders": _genders(results),
        "rules": _rules(results),
        "baseline": _baseline(results),
        "size": _size(results),
        "questions": _questions(tree),
        "tree": _fitted(results, "tree", 0),
        "with-core": _fitted(
            results, "with_core", results.table.core.tokens / results.table.tokens
        ),
        "neuter": Finding(outcome_of(not neuter), leaves=neuter),
    }
