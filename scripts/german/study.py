"""The post's experiment from start to end: the `study` part of the German export."""

from collections.abc import Sequence
from typing import Any

from app.exports import Export
from app.lexicon import lexicon_of
from app.sheets.cues import Cue, ending
from app.sheets.tree import ask, leaf
from app.studies.german import RESULTS
from scripts.data.german.post_nouns import Noun, PostData, post_data
from scripts.export import Part, to_json
from scripts.german import validation
from scripts.german.fitting import LIMITS, answers, grow, pruning_path, within
from scripts.german.questions import CORE, MEANINGS, SINGLE_RULES, questions
from scripts.german.splitting import compound_results
from scripts.german.validation import accuracy, chosen_budget, cross_validate, recall
from scripts.options import Options
from scripts.sheets.scoring import FOLDS, SEED

HANDOUT = "post.json"
GENDERS = ("m", "f", "n")
ONE_RULE = ask(ending("e"), leaf("f"), leaf("m"))
# Other shuffles of the folds, to show how much the choice of tree owes to chance.
OTHER_SEEDS = range(1, 10)
COMMONEST_SHOWN, MISTAKES_SHOWN = 12, 20


def _size(nouns: Sequence[Noun]) -> dict[str, int]:
    return {"nouns": len(nouns), "tokens": sum(noun.tokens for noun in nouns)}


def _table(data: PostData, core: Sequence[Noun], rest: Sequence[Noun]) -> dict[str, Any]:
    return {
        **_size(data.nouns),
        "forms": sum(noun.forms for noun in data.nouns),
        "excluded": len(data.excluded),
        "commonest": [noun._asdict() for noun in data.nouns[:COMMONEST_SHOWN]],
        "genders": {g: _size([noun for noun in data.nouns if noun.gender == g]) for g in GENDERS},
        "core": _size(core),
        "rest": _size(rest),
    }


def _rule(nouns: Sequence[Noun], cue: Cue, gender: str | None = None) -> dict[str, Any]:
    """How often the nouns that match have `gender`: by default, the one most used among them."""
    matching = [noun for noun in nouns if cue.matches(noun.lemma)]
    if not matching:
        return {**_size(matching), "gender": gender, "usage": None, "type": None}
    hits = {g: accuracy(matching, [g] * len(matching)) for g in GENDERS}
    gender = gender or max(hits, key=lambda g: hits[g]["usage"])
    return {**_size(matching), "gender": gender, **hits[gender]}


def _usage(nouns: Sequence[Noun], run: dict[int, validation.HeldOut]) -> dict[int, float]:
    return {budget: accuracy(nouns, held.predicted)["usage"] for budget, held in run.items()}


def experiment(data: PostData) -> tuple[dict[str, Any], list[tuple[Noun, str]]]:
    """The results, and every out-of-fold mistake of the chosen tree, costliest first."""
    core = [noun for noun in data.nouns if noun.lemma in CORE]
    rest = [noun for noun in data.nouns if noun.lemma not in CORE]
    if len(core) != len(CORE):
        raise SystemExit("The post's noun table lacks some of its 50 words. Rebuild the lexicon.")
    cues = questions(data.infinitives)
    answered = answers(rest, cues)
    run = cross_validate(rest, cues, answered, SEED)
    usage = _usage(rest, run)
    budget = chosen_budget(usage)
    path = pruning_path(grow(rest, cues, answered))
    predicted = run[budget].predicted
    systems = {
        "baseline": (rest, [ONE_RULE.predict(noun.lemma) for noun in rest]),
        "tree": (rest, predicted),
        "with_core": (core + rest, [noun.gender for noun in core] + predicted),
    }
    reshuffled = [_usage(rest, cross_validate(rest, cues, answered, s)) for s in OTHER_SEEDS]
    by_label = {cue.label: cue for cue in cues}
    results = {
        "table": _table(data, core, rest),
        "words": {noun.lemma: noun.gender for noun in sorted(core)},
        "questions": len(cues),
        "meanings": {label: _rule(rest, by_label[label]) for label in MEANINGS},
        "rules": {label: _rule(rest, by_label[label], g) for label, g in SINGLE_RULES.items()},
        "frontier": [
            {"budget": size, "leaves": held.median_leaves, **accuracy(rest, held.predicted)}
            | {"on_frontier": size in validation.on_frontier(usage)}
            | {"tree": within(path, size).to_json()}
            for size, held in run.items()
        ],
        "choice": {
            "budget": budget,
            "learnable": validation.LEARNABLE,
            "tolerance": validation.TOLERANCE,
            "folds": FOLDS,
            "reshuffled": [
                {"budget": chosen_budget(other), "usage": other[chosen_budget(other)]}
                for other in reshuffled
            ],
        },
        "scores": {name: validation.with_intervals(*system) for name, system in systems.items()},
        "recall": {name: {g: recall(*both, g) for g in GENDERS} for name, both in systems.items()},
    }
    judged = zip(rest, predicted, strict=True)
    return results, [(noun, said) for noun, said in judged if noun.gender != said]


def _handout(results: dict[str, Any], misses: Sequence[tuple[Noun, str]]) -> dict[str, Any]:
    """What the cheat sheet of size `post` is made from."""
    (final,) = (row for row in results["frontier"] if row["budget"] == results["choice"]["budget"])
    scores = {
        name: {measure: score["accuracy"] for measure, score in results["scores"][system].items()}
        for name, system in (("cues", "tree"), ("sheet", "with_core"))
    }
    return {
        "words": results["words"],
        "tree": final["tree"],
        "nouns": results["table"]["nouns"],
        "tokens": results["table"]["tokens"],
        "scores": scores,
        "recall": {gender: it["usage"] for gender, it in results["recall"]["with_core"].items()},
        "misses": [[noun.lemma, noun.gender, said, noun.tokens] for noun, said in misses],
    }


def train(export: Export, options: Options) -> Part:
    lexicon = lexicon_of(export)
    results, misses = experiment(post_data(export))
    shown = (miss for miss in misses if (entry := lexicon.get(miss[0].lemma)) and entry.classroom)
    results["mistakes"] = [
        {"noun": noun.lemma, "gender": noun.gender, "predicted": said, "tokens": noun.tokens}
        for noun, said in list(shown)[:MISTAKES_SHOWN]
    ]
    results["compounds"] = compound_results(lexicon)
    files = {RESULTS: to_json(results), HANDOUT: to_json(_handout(results, misses))}
    return Part(files, {**LIMITS, "folds": FOLDS}, SEED)
