"""The `sheets` part of an export: a sheet for each budget, scored, with its costliest misses."""

import gzip
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import msgspec

from genus.exports import Export
from genus.lexicon import Lexicon, lexicon_of
from genus.sheets.catalogue import CLASSES, INDEX, MISSES, SHEET
from genus.sheets.facts import Facts, Index, StudyScores, Summary
from genus.sheets.sheet import ScoredSheet, Sheet
from genus.sheets.tree import Tree
from scripts.data.treebanks import CREDITS, treebank
from scripts.export import Part, to_json
from scripts.options import Options
from scripts.sheets import cue_search
from scripts.sheets.evidence import evidence, misses, shown
from scripts.sheets.optimiser import Budget, Optimiser
from scripts.sheets.scoring import Trial
from scripts.sheets.table import FOLDS, SEED, NounTable, noun_table

SIZES = {
    "pocket": Budget(things=58, cues=18, words=57),
    # The aim is a recall of three in four on unseen nouns, which run about two points lower.
    "page": Budget(things=151, cues=30, words=120, least_recall=0.78),
    "full": Budget(things=541, cues=40, words=500),
}
# The slider's other stops.
STOPS = (
    Budget(things=2, cues=1, words=0),
    Budget(things=7, cues=6, words=0),
    Budget(things=15, cues=9, words=14),
    Budget(things=30, cues=12, words=29),
    Budget(things=100, cues=24, words=75),
    Budget(things=250, cues=34, words=215),
    Budget(things=380, cues=38, words=341),
)
POST, POST_FILE = "post", "post.json"
POST_TITLE = "“How many rules does it take to guess a German noun’s gender?” (2026)"
# The share of all uses that may be given up to serve a weak gender better.
FAIRNESS_PRICE = 0.005
BUDGETS = SIZES | {str(stop.things): stop for stop in STOPS}


def _fairest(tried: Sequence[Trial]) -> Trial:
    """Of those that are nearly as good as the best, the one that serves its weakest gender best."""
    least = max(trial.usage for trial in tried) - FAIRNESS_PRICE
    affordable = (trial for trial in tried if trial.usage >= least)
    return max(affordable, key=lambda trial: min(trial.table.recall(trial.right).values()))


def trials(table: NounTable, budgets: Mapping[str, Budget]) -> Iterator[tuple[str, Trial]]:
    """A sheet for each budget, smallest first. None scores lower than the one before."""
    optimiser, best = Optimiser(table), None
    for size, budget in sorted(budgets.items(), key=lambda each: each[1].things):
        trial = _fairest([Trial(table, sheet) for sheet in optimiser.sheets(budget)])
        # A budget is a ceiling, so a smaller sheet fits it too.
        if best is None or trial.usage > best.usage:
            best = trial
        yield size, best


def _has_another_gender(lexicon: Lexicon, word: str, gender: str) -> bool:
    senses = (e for e in lexicon.homographs(word) if e.classroom and e.kind != "variants")
    return any(set(entry.usual_genders) - {gender} for entry in senses)


def _scored(lexicon: Lexicon, trial: Trial, size: str) -> ScoredSheet:
    table, sheet = trial.table, trial.sheet
    entries = [e for e in table.entries if sheet.words.get(e.noun) == e.gender][::-1]
    articles = {word: table.language.articles[gender] for word, gender in sheet.words.items()}
    facts = Facts(
        size=size,
        things=sheet.things,
        articles=articles | {entry.noun: shown(table, entry).article for entry in entries},
        plural_only=[noun for noun, e in {e.noun: e for e in entries}.items() if e.plural_only],
        homographs=[w for w, g in sheet.words.items() if _has_another_gender(lexicon, w, g)],
        weighted=table.weighted,
        scores=trial.scores(treebank(table.language.code) if table.language.has_study else None),
        steps=evidence(trial),
    )
    return ScoredSheet(sheet.words, sheet.tree, sheet.last_parts, facts=facts)


def _post(export: Export, table: NounTable) -> tuple[Trial, ScoredSheet]:
    """The study's sheet, applied as it stands to this table, beside its scores on its own."""
    post = export.json(POST_FILE)
    trial = Trial(table, Sheet(post["words"], Tree.from_json(post["tree"])), fitted_here=False)
    sheet = _scored(lexicon_of(export), trial, POST)
    own = msgspec.convert(post | post["scores"], StudyScores)
    return trial, replace(sheet, facts=replace(sheet.facts, in_the_study=own, after=POST_TITLE))


def train(export: Export, options: Options) -> Part:
    lexicon = lexicon_of(export)
    table = noun_table(lexicon)
    tried = dict(trials(table, BUDGETS))
    # A language can run out of things worth remembering before the budget does.
    stops = {tried[size].sheet.things: size for size in (*reversed(tried), *SIZES)}
    frontier = tuple(size for size in tried if size in SIZES or size in stops.values())
    sheets = {size: _scored(lexicon, tried[size], size) for size in frontier}
    if export.has(POST_FILE):
        tried[POST], sheets[POST] = _post(export, table)
    index = Index(
        sizes=tuple(size for size in (*SIZES, POST) if size in sheets),
        frontier=frontier,
        sheets={
            size: Summary(sheet.things, len(sheet.words), sheet.cue_count, sheet.facts.scores)
            for size, sheet in sheets.items()
        },
        nouns=len(table.entries),
        weighted=table.weighted,
        candidates=int(table.allowed().sum()),
        folds=FOLDS,
        treebank=CREDITS[export.language.code] if export.language.has_study else None,
    )
    used = {cue for size in frontier for _, cue, _ in sheets[size].tree.outcomes()}
    classes = [cue for cue in table.candidates if cue.kind == "class" and cue in used]

    def stored(sheet: ScoredSheet) -> bytes:
        tree = sheet.tree.with_cues(lambda cue: replace(cue, any_of=()) if cue in classes else cue)
        return to_json(replace(sheet, tree=tree).to_json())

    return Part(
        files={
            INDEX: to_json(index),
            CLASSES: gzip.compress(msgspec.json.encode(classes, order="deterministic"), mtime=0),
            **{SHEET.format(size): stored(sheet) for size, sheet in sheets.items()},
            **{MISSES.format(s): msgspec.json.encode(misses(tried[s])) for s in index.sizes},
        },
        settings={
            "fewest_nouns": cue_search.fewest_nouns(len(table.entries)),
            "clear_majority": cue_search.CLEAR_MAJORITY,
        },
        seed=SEED,
    )
