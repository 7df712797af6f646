"""The German study: fifty words and one small decision tree, ours beside the post's."""

from collections.abc import Mapping

from msgspec.structs import asdict

from genus.exports import Export
from genus.languages import GERMAN
from genus.output.exhibits import ACCENT, PAPER, Figure, Rows, Traces
from genus.output.tables import Cell, gender_cell, percent
from genus.sheets.tree import Tree
from genus.sheets.tree_chart import tree_chart
from genus.studies.german.results import PUBLISHED, RESULTS, Compounds, Experiment, NounTable
from genus.studies.german.verdicts import verdicts
from genus.studies.judging import Score
from genus.studies.report import Report, illustration

ARTICLES = GERMAN.articles


def _article(gender: str) -> Cell:
    return gender_cell(GERMAN.gender(gender), ARTICLES[gender])


def _noun(noun: str) -> Cell:
    return Cell(noun, noun=noun)


def _interval(score: Score) -> str:
    return f"{score.low:.1%}–{score.high:.1%}"


def _commonest(table: NounTable) -> Rows:
    for it in table.commonest:
        forms, tokens = PUBLISHED.commonest.get(it.lemma, (None, None))
        yield _noun(it.lemma), _article(it.gender), it.tokens, tokens, it.forms, forms


def _genders(table: NounTable) -> Rows:
    for unit in ("nouns", "tokens"):
        for gender, share in table.shares(unit).items():
            post, reference = PUBLISHED.genders[unit][gender], PUBLISHED.reference[unit][gender]
            # The post quotes the reference in whole percentages.
            theirs = post[0], percent(post[1]), reference[0], percent(reference[1], 0)
            yield unit, _article(gender), table.genders[gender][unit], percent(share), *theirs


def _gender_bars(table: NounTable) -> Traces:
    bars = {}
    for unit, way, reference in (("nouns", "by noun", "Fedden"), ("tokens", "by use", "CELEX")):
        bars[way, "ours"] = table.shares(unit)
        for source, figures in (("post", PUBLISHED.genders), (reference, PUBLISHED.reference)):
            bars[way, source] = {gender: share for gender, (_, share) in figures[unit].items()}
    for gender, article in ARTICLES.items():
        yield {
            "style": "bar",
            "name": article,
            "y": [[way for way, _ in bars], [source for _, source in bars]],
            "x": [shares[gender] for shares in bars.values()],
            "marker": {"color": GERMAN.gender(gender).ink},
            "texttemplate": f"{article} %{{x:.0%}}",
            "hovertemplate": f"{article}: %{{x:.1%}}<extra></extra>",
        }


def _core(table: NounTable) -> Rows:
    groups = (
        ("Memorised", table.core, PUBLISHED.core),
        ("Left to the tree", table.rest, PUBLISHED.rest),
    )
    for label, ours, (nouns, tokens, share) in groups:
        shares = percent(ours.tokens / table.tokens), percent(share)
        yield label, *shares, ours.nouns, nouns, ours.tokens, tokens


def _meanings(results: Experiment) -> Rows:
    for label, ours in results.meanings.items():
        if ours.gender:
            nouns, tokens, purity = PUBLISHED.meanings.get(label, (None, None, None))
            figures = percent(ours.usage), percent(purity), ours.nouns, nouns, ours.tokens, tokens
            yield label.capitalize(), _article(ours.gender), *figures


def _rules(results: Experiment) -> Rows:
    for label, ours in results.rules.items():
        nouns, tokens, usage, by_type = PUBLISHED.rules[label]
        ending = Cell(label, label.replace("-", ""), ending=label.split("/")[0])
        cue = ending if label[0] == "-" else label
        shares = map(percent, (ours.usage, usage, ours.type, by_type))
        yield cue, _article(ours.gender or ""), *shares, ours.nouns, nouns, ours.tokens, tokens


def _budgets(results: Experiment) -> Rows:
    for ours in results.frontier:
        leaves, usage, by_type = PUBLISHED.frontier[ours.budget]
        shares = map(percent, (ours.usage, usage, ours.type, by_type))
        yield ours.budget, Cell(f"{ours.leaves:g}", ours.leaves), leaves, *shares


def _points(style: str, usage: Mapping[int, float]) -> Figure:
    """Each links to its tree, on the page that shows the figure."""
    links = [[f"?leaves={budget}#chosen-tree"] for budget in usage]
    return {"style": style, "x": list(usage), "y": list(usage.values()), "customdata": links}


def _frontier(report: Report, results: Experiment) -> None:
    post = _points("post", {budget: usage for budget, (_, usage, _) in PUBLISHED.frontier.items()})
    ours = _points("ours", {row.budget: row.usage for row in results.frontier})
    ours["marker"] = {"color": [ACCENT if row.on_frontier else PAPER for row in results.frontier]}
    baseline, best = results.scores["baseline"].usage.accuracy, PUBLISHED.rich_model
    levels = [
        {"style": "level", "y0": y, "y1": y, "line": {"dash": dash}, "label": {"text": text}}
        for y, dash, text in (
            (baseline, "dot", f"one rule: {baseline:.1%}"),
            (best, "dash", f"a far richer model: {best:.0%}"),
        )
    ]
    layout = {"yaxis": {"range": [baseline - 0.03, 1]}, "shapes": levels}
    report.chart("frontier", _budgets(results), [post, ours], layout)


def _scores(results: Experiment) -> Rows:
    for system, (usage, by_type) in PUBLISHED.scores.items():
        ours = results.scores[system]
        shares = map(percent, (ours.usage.accuracy, usage, ours.type.accuracy, by_type))
        yield system, *shares, _interval(ours.usage), _interval(ours.type)


def _recall(results: Experiment) -> Rows:
    for system in PUBLISHED.scores:
        found = [results.recall[system][gender] for gender in ARTICLES]
        yield system, *(percent(it.usage) for it in found), *(percent(it.type) for it in found)


def _mistakes(results: Experiment) -> Rows:
    for it in results.mistakes:
        theirs = PUBLISHED.mistakes.get(it.noun)
        yield _noun(it.noun), _article(it.gender), _article(it.predicted), it.tokens, theirs


def _compounds(compounds: Compounds) -> Rows:
    for measure in ("right", "listed", "coverage_of_likely", "coverage"):
        score = getattr(compounds, measure)
        yield measure, percent(score.accuracy), _interval(score), score.n


def _compound_mistakes(compounds: Compounds) -> Rows:
    for noun, parts, gender, said in compounds.mistakes:
        taken_for = _article(said) if said else "a plural"
        yield _noun(noun), " + ".join(parts), _article(gender), taken_for


def report(export: Export, edition: str = "") -> Report:
    results, language = export.record(RESULTS, Experiment), export.language
    trees = {row.budget: Tree.from_json(row.tree) for row in results.frontier}
    final = trees[results.choice.budget]
    charts = {"tree": tree_chart(final, language, f"The fitted tree, with {final.leaves} leaves")}
    for budget, tree in trees.items():
        caption = f"The tree for a budget of {budget} leaves"
        charts[f"tree-{budget}"] = tree_chart(tree, language, caption)
    quoted = {
        "leaves": final.leaves,
        "illustration": illustration(export, "Übung"),
        "published": PUBLISHED,
    }
    report = Report("german", asdict(results) | quoted, verdicts(results, final), charts=charts)
    table = results.table
    report.table("nouns", [(key, getattr(table, key), n) for key, n in PUBLISHED.table.items()])
    report.table("commonest", _commonest(table))
    report.chart("genders", _genders(table), _gender_bars(table))
    report.table("core", _core(table))
    report.table("meanings", _meanings(results))
    report.table("rules", _rules(results))
    _frontier(report, results)
    report.table("scores", _scores(results))
    report.table("recall", _recall(results))
    report.table("mistakes", _mistakes(results))
    report.table("compounds", _compounds(results.compounds))
    report.table("compound-mistakes", _compound_mistakes(results.compounds))
    return report
