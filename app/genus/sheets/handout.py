"""A sheet as a PDF."""

from typing import Any

from genus.exports import Export, cached_on_export
from genus.output.printing import render_pdf, scripts_of, unprintable
from genus.output.tables import share_text
from genus.refusals import BadInput
from genus.sheets import wording
from genus.sheets.catalogue import DEFAULT_SIZE
from genus.sheets.edition import Edition, edition_of
from genus.sheets.facts import Facts
from genus.sheets.layout import Line, tree_rungs


def _line(facts: Facts, line: Line) -> dict[str, Any]:
    step = facts.steps.get(line.step)
    return {
        "label": line.label,
        "examples": step.examples if step else [],
        "reliability": share_text(step.reliability) if step else "",
        "exception": step and step.exception,
    }


def handout(export: Export, edition: Edition) -> dict[str, Any]:
    """What templates/handouts/sheet.typ prints."""
    language, sheet, facts = edition.language, edition.sheet, edition.sheet.facts
    (scores, nouns), groups = wording.headline(facts), wording.word_groups(edition)
    return {
        "things": sheet.things,
        "of_a_study": bool(facts.in_the_study),
        "leftward": language.direction == "rtl",
        "title": wording.title(language),
        "subtitle": f"{language.name} gender in {wording.contents(sheet)}",
        "scores": {name: f"{it:.1%}" for name, it in vars(scores).items() if it is not None},
        "nouns": f"{nouns:,}",
        "by_cues_alone": wording.by_cues_alone(facts),
        "by_letters": wording.by_letters(facts),
        "weighted": facts.weighted,
        "footnote": wording.footnote(language, facts),
        "after": facts.after,
        "sources": [(it.name, it.licence) for it in export.parts["lexicon"].sources],
        "labels": {each.code: wording.short_label(language, each) for each in language.inventory},
        "groups": [{"gender": it.code, "name": it.name, "words": groups[it]} for it in groups],
        "compounds": facts.steps["compound"].examples if "compound" in facts.steps else [],
        "rungs": [
            vars(rung) | {"lines": [_line(facts, line) for line in rung.lines]}
            for rung in tree_rungs(sheet.tree)
        ],
    }


@cached_on_export
def why_no_pdf(export: Export) -> str:
    """Empty where the fonts have the language's script."""
    language = export.language
    letters = "".join(language.sample_nouns)
    missing = unprintable(letters)
    if 2 * len(missing) <= len(set(letters)):
        return ""
    return (
        f"No bundled font has the {scripts_of(missing) or language.script} script, so there is no "
        f"PDF of {language.name} sheets: print the sheet’s page from your browser."
    )


@cached_on_export
def sheet_pdf(
    export: Export, size: str = DEFAULT_SIZE, paper: str = "a4", script: str = ""
) -> bytes:
    data = handout(export, edition_of(export, size, script))
    if cause := why_no_pdf(export):
        raise BadInput(cause)
    return render_pdf("sheet.typ", data, paper, export.language)
