"""The post's experiment from start to end: the `study` part of the German export."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

import msgspec

from genus.exports import Export
from genus.lexicon import Lexicon, lexicon_of
from genus.sheets.cues import Cue
from genus.sheets.tree import leaf
from genus.studies.german.results import (
    RESULTS,
    Budget,
    Choice,
    Common,
    Compounds,
    Experiment,
    Mistake,
    NounTable,
    Rule,
    Shuffle,
    Size,
)
from scripts.data.german.post_nouns import Noun, PostData, post_data
from scripts.export import Part, to_json
from scripts.german import validation
from scripts.german.fitting import LIMITS, answers, ask, grow, pruning_path, within
from scripts.german.questions import CORE, MEANINGS, SINGLE_RULES, questions
from scripts.german.splitting import compound_results
from scripts.german.validation import accuracy, chosen_budget, cross_validate, recall
from scripts.options import Options
from scripts.sheets.inventory import ending
from scripts.sheets.scoring import FOLDS, SEED, predict

HANDOUT = "post.json"
GENDERS = ("m", "f", "n")
ONE_RULE = ask(ending("e"), leaf("f"), leaf("m"))
# Other shuffles of the folds, to show how much the choice of tree owes to chance.
OTHER_SEEDS = range(1, 10)
COMMONEST_SHOWN, MISTAKES_SHOWN = 12, 20


def _size(nouns: Sequence[Noun]) -> Size:
    return Size(len(nouns), sum(noun.tokens for noun in nouns))


def _may_list(lexicon: Lexicon, noun: Noun) -> bool:
    entry = lexicon.get(noun.lemma)
    return entry is not None and entry.classroom


def _table(data: PostData, lexicon: Lexicon) -> NounTable:
    listed = (Common(*noun) for noun in data.nouns if _may_list(lexicon, noun))
    return NounTable(
        nouns=len(data.nouns),
        tokens=_size(data.nouns).tokens,
        forms=sum(noun.forms for noun in data.nouns),
        excluded=len(data.excluded),
        commonest=list(islice(listed, COMMONEST_SHOWN)),
        genders={g: _size([noun for noun in data.nouns if noun.gender == g]) for g in GENDERS},
        core=_size([noun for noun in data.nouns if noun.lemma in CORE]),
        rest=_size([noun for noun in data.nouns if noun.lemma not in CORE]),
    )


def _rule(nouns: Sequence[Noun], cue: Cue, gender: str | None = None) -> Rule:
    """How often the nouns that match have `gender`: by default, the one most used among them."""
    matching = [noun for noun in nouns if cue.matches(noun.lemma)]
    if not matching:
        return Rule(0, 0, gender, None, None)
    hits = {g: accuracy(matching, [g] * len(matching)) for g in GENDERS}
    gender = gender or max(hits, key=lambda g: hits[g].usage)
    size = _size(matching)
    return Rule(size.nouns, size.tokens, gender, hits[gender].usage, hits[gender].type)


def _usage(nouns: Sequence[Noun], run: dict[int, validation.HeldOut]) -> dict[int, float]:
    return {budget: accuracy(nouns, held.predicted).usage for budget, held in run.items()}


def experiment(data: PostData, lexicon: Lexicon) -> tuple[Experiment, list[tuple[Noun, str]]]:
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
        "baseline": (rest, [predict(ONE_RULE, noun.lemma) for noun in rest]),
        "tree": (rest, predicted),
        "with_core": (core + rest, [noun.gender for noun in core] + predicted),
    }
    reshuffled = [_usage(rest, cross_validate(rest, cues, answered, s)) for s in OTHER_SEEDS]
    by_label = {cue.label: cue for cue in cues}
    misses = [(it, said) for it, said in zip(rest, predicted, strict=True) if it.gender != said]
    listed = (
        Mistake(noun.lemma, noun.gender, said, noun.tokens)
        for noun, said in misses
        if _may_list(lexicon, noun)
    )
    results = Experiment(
        table=_table(data, lexicon),
        words={noun.lemma: noun.gender for noun in sorted(core)},
        questions=len(cues),
        meanings={label: _rule(rest, by_label[label]) for label in MEANINGS},
        rules={label: _rule(rest, by_label[label], g) for label, g in SINGLE_RULES.items()},
        frontier=[
            Budget(
                usage[size],
                accuracy(rest, held.predicted).type,
                budget=size,
                leaves=held.median_leaves,
                on_frontier=size in validation.on_frontier(usage),
                tree=within(path, size).to_json(),
            )
            for size, held in run.items()
        ],
        choice=Choice(
            budget,
            validation.LEARNABLE,
            validation.TOLERANCE,
            FOLDS,
            [Shuffle(chosen_budget(other), other[chosen_budget(other)]) for other in reshuffled],
        ),
        scores={name: validation.with_intervals(*system) for name, system in systems.items()},
        recall={name: {g: recall(*both, g) for g in GENDERS} for name, both in systems.items()},
        mistakes=list(islice(listed, MISTAKES_SHOWN)),
        compounds=msgspec.convert(compound_results(lexicon), Compounds, from_attributes=True),
    )
    return results, misses


def _handout(results: Experiment, misses: Sequence[tuple[Noun, str]]) -> dict[str, Any]:
    """What the cheat sheet of size `post` is made from."""
    scores = {"cues": results.scores["tree"], "sheet": results.scores["with_core"]}
    return {
        "words": results.words,
        "tree": results.chosen.tree,
        "nouns": results.table.nouns,
        "tokens": results.table.tokens,
        "scores": {
            k: {"usage": it.usage.accuracy, "type": it.type.accuracy} for k, it in scores.items()
        },
        "recall": {gender: it.usage for gender, it in results.recall["with_core"].items()},
        "misses": [[noun.lemma, noun.gender, said, noun.tokens] for noun, said in misses],
    }


def train(export: Export, options: Options) -> Part:
    results, misses = experiment(post_data(export), lexicon_of(export))
    files = {RESULTS: msgspec.json.encode(results), HANDOUT: to_json(_handout(results, misses))}
    return Part(files, {**LIMITS, "folds": FOLDS}, SEED)
