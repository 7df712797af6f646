"""A sheet as a PDF."""

from typing import Any

from app.exports import Export, cached_on_export
from app.output.printing import render_pdf
from app.output.tables import share_text
from app.sheets import wording
from app.sheets.catalogue import DEFAULT_SIZE, sheet_of
from app.sheets.layout import Rung, tree_rungs
from app.sheets.sheet import Sheet

# The most things, and the most words, that each format has room for.
HALF_PAGE_THINGS = 58
ONE_PAGE_WORDS = 120


def _format(sheet: Sheet) -> str:
    if len(sheet.words) > ONE_PAGE_WORDS:
        return "two-pages"
    if sheet.things > HALF_PAGE_THINGS:
        return "page"
    return "roomy" if "in_the_study" in sheet.facts else "half"


def _rung(export: Export, sheet: Sheet, rung: Rung) -> dict[str, Any]:
    lines = []
    for line in rung.lines:
        step = sheet.facts["steps"].get(line.step, {})
        lines.append(
            {
                "label": line.label,
                "examples": step.get("examples", []),
                "reliability": share_text(step["reliability"]) if step else "",
                "exception": step.get("exception"),
            }
        )
    article = export.language.articles.get(rung.gender)
    about = {key: getattr(rung, key) for key in ("question", "gender", "depth", "kind")}
    return about | {"article": article, "lines": lines}


def _credits(export: Export, sheet: Sheet) -> str:
    sources = export.parts["lexicon"].sources
    licences: dict[str, list[str]] = {}
    for source in sources:
        licences.setdefault(source.licence, []).append(source.name)
    data = "; ".join(f"{', '.join(names)} ({licence})" for licence, names in licences.items())
    method = f" After {sheet.facts['after']}." if "after" in sheet.facts else ""
    return f"Made with Genus; scores by ten-fold cross-validation.{method} Data: {data}."


def handout(export: Export, sheet: Sheet) -> dict[str, Any]:
    """What templates/handouts/sheet.typ prints."""
    language = export.language
    compounds = sheet.facts["steps"].get("compound")
    return {
        "format": _format(sheet),
        "title": wording.title(language),
        "subtitle": f"{language.name} gender in {wording.contents(sheet)}",
        "accuracy": wording.accuracy(sheet),
        "footnote": wording.footnote(sheet),
        "credits": _credits(export, sheet),
        "groups": wording.word_groups(language, sheet),
        "compounds": compounds and compounds["examples"],
        "rungs": [_rung(export, sheet, rung) for rung in tree_rungs(sheet.tree)],
    }


@cached_on_export
def sheet_pdf(export: Export, size: str = DEFAULT_SIZE, paper: str = "a4") -> bytes:
    return render_pdf("sheet.typ", handout(export, sheet_of(export, size)), paper, export.language)
