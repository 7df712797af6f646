"""The post's claims, each judged from our results."""

from collections.abc import Sequence

from app.sheets.tree import Tree
from app.studies.german.published import PUBLISHED
from app.studies.german.tables import Results, gender_shares
from app.studies.report import Verdict, outcome_of

# How near ours must come to count as the same figure. A single rule rests on few nouns.
SAME_SCORE, SAME_RULE = 0.015, 0.05


def _score(results: Results, system: str, subject: str) -> Verdict:
    usage, by_type = (results["scores"][system][m]["accuracy"] for m in ("usage", "type"))
    published, published_by_type = PUBLISHED["scores"][system]
    return Verdict(
        f"{subject} right for {published:.1%} of noun uses.",
        outcome_of(abs(usage - published) <= SAME_SCORE),
        f"Ours: {usage:.1%}, and {by_type:.1%} by noun against the post’s {published_by_type:.1%}. "
        f"Within {SAME_SCORE * 100:g} points by use counts as the same.",
    )


def _genders(results: Results) -> Verdict:
    ours = {unit: gender_shares(results, unit) for unit in ("nouns", "tokens")}
    checks: list[bool] = []
    for unit, shares in ours.items():
        reference = PUBLISHED["reference"][unit]
        checks += [shares["m"] > reference["m"][1], shares["f"] < reference["f"][1]]
    return Verdict(
        "Subtitles are more masculine and less feminine than the reference counts.",
        outcome_of(*checks),
        f"Masculine and feminine make {ours['nouns']['m']:.1%} and {ours['nouns']['f']:.1%} of our "
        f"nouns, and {ours['tokens']['m']:.1%} and {ours['tokens']['f']:.1%} of their uses.",
    )


def _rules(results: Results) -> Verdict:
    pairs = {cue: (it["usage"], PUBLISHED["rules"][cue][2]) for cue, it in results["rules"].items()}
    apart = {cue: pair for cue, pair in pairs.items() if abs(pair[0] - pair[1]) > SAME_RULE}
    evidence = f"{len(pairs) - len(apart)} of {len(pairs)} are within {SAME_RULE * 100:g} points."
    for cue, (ours, published) in apart.items():
        evidence += f" “{cue}” is right for {ours:.1%} of uses, against {published:.1%}."
    return Verdict(
        "Nine further rules are right about as often as the post found.",
        outcome_of(*(cue not in apart for cue in pairs)),
        evidence,
    )


def _size(results: Results) -> Verdict:
    choice = results["choice"]
    usage = {row["budget"]: row["usage"] for row in results["frontier"]}
    gain = max(usage.values()) - usage[choice["budget"]]
    others: Sequence[int] = [run["budget"] for run in choice["reshuffled"]]
    return Verdict(
        f"The tree to learn has {PUBLISHED['budget']} leaves, and more add nothing.",
        outcome_of(choice["budget"] == PUBLISHED["budget"], gain <= choice["tolerance"]),
        f"The post’s rule picks {choice['budget']} leaves, as it does in "
        f"{others.count(choice['budget'])} of {len(others)} other shuffles of the folds. The best "
        f"budget up to {max(usage)} gains {gain * 100:.1f} points on it.",
    )


def _questions(tree: Tree) -> Verdict:
    ours = [(branch.cue.label, branch.yes.default) for branch in tree.branches]
    published = list(PUBLISHED["tree"]["cues"])
    is_list = all(branch.yes.is_leaf for branch in tree.branches)
    same = is_list and (ours, tree.default) == (published, PUBLISHED["tree"]["default"])
    shared = len(set(ours) & set(published))
    return Verdict(
        "The tree is a plain list: feminine endings, one question of meaning, else der.",
        outcome_of(same, shared > len(published) / 2),
        f"Ours {'is a list too' if is_list else 'branches'}, and asks {shared} of the post’s "
        f"{len(published)} questions{', in the same order' if same else ''}.",
    )


def _neuter(results: Results, tree: Tree) -> Verdict:
    leaves = sum(gender == "n" for _, _, gender in tree.outcomes())
    alone, with_core = (results["recall"][key]["n"]["usage"] for key in ("tree", "with_core"))
    return Verdict(
        "The tree never says das.",
        outcome_of(not leaves),
        f"{leaves or 'None'} of our {tree.leaves} leaves says das. The trees of the folds find "
        f"{alone:.1%} of neuter uses; with the 50 words it is {with_core:.1%}.",
    )


def verdicts(results: Results, tree: Tree) -> dict[str, Verdict]:
    return {
        "genders": _genders(results),
        "rules": _rules(results),
        "baseline": _score(results, "baseline", "One rule, “-e is die, else der”, is"),
        "size": _size(results),
        "questions": _questions(tree),
        "tree": _score(results, "tree", "Outside the 50 words, the tree is"),
        "with-core": _score(results, "with_core", "The tree and the 50 words together are"),
        "neuter": _neuter(results, tree),
    }
