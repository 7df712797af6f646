"""The `sheets` part of an export: a sheet for each budget, scored, with its costliest misses."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from app.exports import Export
from app.lexicon import lexicon_of
from app.sheets.catalogue import INDEX, misses_file, sheet_file
from app.sheets.sheet import Sheet
from app.sheets.tree import Tree
from scripts.data.treebanks import CREDITS, agreement, treebank
from scripts.export import Part, to_json
from scripts.options import Options
from scripts.sheets import cue_search, scoring
from scripts.sheets.cue_search import Ints
from scripts.sheets.evidence import evidence, shown
from scripts.sheets.optimiser import Budget, optimise
from scripts.sheets.table import NounTable, noun_table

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
MISSES_KEPT = 500


def _described(table: NounTable, sheet: Sheet, size: str, predicted: Ints) -> Sheet:
    entries = [entry for entry in table.entries if entry.noun in sheet.words]
    articles = {word: table.language.articles[gender] for word, gender in sheet.words.items()}
    written = treebank(table.language.code)
    facts = {
        "size": size,
        "things": sheet.things,
        "articles": articles | {entry.noun: shown(table, entry)["article"] for entry in entries},
        "plural_only": [entry.noun for entry in entries if entry.plural_only],
        "homographs": [entry.noun for entry in entries if entry.kind == "homographs"],
        "scores": {
            **scoring.scores(table, predicted),
            "as_printed": float(
                table.weights @ (scoring.applied(table, sheet)[0] == table.genders)
            ),
            "written": written and agreement(written, lambda noun: sheet.rule(noun).gender),
        },
        "steps": evidence(table, sheet),
    }
    return replace(sheet, facts=facts)


def _misses(table: NounTable, predicted: Ints) -> list[tuple[str, str, str, float]]:
    """Noun, gender, the sheet's answer and share of all uses; costliest first."""
    return [
        (entry.noun, entry.gender, table.language.genders[predicted[row]], table.weights[row])
        for row in np.flatnonzero(predicted != table.genders).tolist()
        if (entry := table.entries[row]).kind != "either"
    ][:MISSES_KEPT]


def _post(export: Export, table: NounTable) -> tuple[Sheet, Sequence[Any]]:
    """The study's sheet, applied as it stands to this table, beside its scores on its own."""
    post = export.json(POST_FILE)
    sheet = Sheet(post["words"], Tree.from_json(post["tree"]))
    sheet = _described(table, sheet, POST, scoring.applied(table, sheet)[0])
    own = {"nouns": post["nouns"], "recall": post["recall"], **post["scores"]}
    lexicon = lexicon_of(export)
    misses = [
        (noun, gender, said, count / post["tokens"])
        for noun, gender, said, count in post["misses"]
        if (entry := lexicon.get(noun)) and entry.classroom
    ]
    facts = {**sheet.facts, "in_the_study": own, "after": POST_TITLE}
    return replace(sheet, facts=facts), misses[:MISSES_KEPT]


def _summary(sheet: Sheet) -> dict[str, Any]:
    counts = {"things": sheet.things, "words": len(sheet.words), "cues": sheet.cue_count}
    return counts | {"scores": sheet.facts["scores"]}


def train(export: Export, options: Options) -> Part:
    table = noun_table(lexicon_of(export))
    sheets: dict[str, Sheet] = {}
    misses: dict[str, Sequence[Any]] = {}
    for size, budget in (SIZES | {str(stop.things): stop for stop in STOPS}).items():
        sheet = optimise(table, budget)
        # A language can run out of things worth remembering before the budget does.
        if size not in SIZES and any(sheet.things == other.things for other in sheets.values()):
            continue
        predicted = scoring.out_of_fold(table, sheet)
        sheets[size] = _described(table, sheet, size, predicted)
        if size in SIZES:
            misses[size] = _misses(table, predicted)
    frontier = sorted(sheets, key=lambda size: sheets[size].things)
    if export.has(POST_FILE):
        sheets[POST], misses[POST] = _post(export, table)
    index = {
        "sizes": list(misses),
        "frontier": frontier,
        "sheets": {size: _summary(sheet) for size, sheet in sheets.items()},
        "nouns": len(table.entries),
        "candidates": len(table.candidates),
        "folds": scoring.FOLDS,
        "treebank": CREDITS.get(export.language.code),
    }
    return Part(
        files={
            INDEX: to_json(index),
            **{sheet_file(size): to_json(sheet.to_json()) for size, sheet in sheets.items()},
            **{misses_file(size): to_json(rows) for size, rows in misses.items()},
        },
        settings={
            "fewest_nouns": cue_search.FEWEST_NOUNS,
            "fewest_simple_nouns": cue_search.FEWEST_SIMPLE_NOUNS,
            "clear_majority": cue_search.CLEAR_MAJORITY,
        },
        seed=scoring.SEED,
    )
