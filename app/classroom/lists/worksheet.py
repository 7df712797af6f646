"""An annotated list as a printed exercise with its answer key."""

from typing import Any

from app.classroom.lists.annotation import Annotated, AnnotatedList
from app.classroom.lists.layout import WordList, shortened
from app.classroom.lists.limits import MAX_WORKSHEET_NOUNS
from app.languages import Language
from app.lexicon.keys import index_key
from app.lexicon.reading import in_script
from app.output.printing import render_pdf
from app.refusals import BadInput, TooLarge

_LEFT_OUT_SHOWN = 20


def check_length(words: WordList) -> None:
    if len(words.rows) > MAX_WORKSHEET_NOUNS:
        raise TooLarge(
            f"A worksheet takes up to {MAX_WORKSHEET_NOUNS} nouns, and this list has "
            f"{len(words.rows):,}: split it into parts."
        )


def worksheet(annotated: AnnotatedList, paper: str = "a4", alphabetical: bool = False) -> bytes:
    check_length(annotated.words)
    rows = [row for row in annotated.rows if row.noun]
    if not rows:
        raise BadInput("No row of the list could be read as a noun.")
    if alphabetical:
        rows.sort(key=lambda row: index_key(row.key))
    unread = [" ".join(row.listed.cells).strip() for row in annotated.rows if not row.noun]
    data = {
        "title": annotated.title,
        "lang": annotated.language.code,
        "choices": _choices(annotated.language, rows),
        "items": [_item(annotated.language, row) for row in rows],
        "unread_count": len(unread),
        "unread": [shortened(text, 40) for text in unread[:_LEFT_OUT_SHOWN]],
    }
    return render_pdf("worksheet.typ", data, paper)


def _choices(language: Language, rows: list[Annotated]) -> list[str]:
    """The articles to choose from: the usual ones, and any others that the key has."""
    second_script = 2 * sum(row.noun != row.key for row in rows) > len(rows)
    usual = [in_script(language, each, second_script) for each in language.articles.values()]
    others = {article for row in rows for _, article in row.articles}
    return [*usual, *sorted(others - {*usual, *language.articles.values()})]


def _item(language: Language, row: Annotated) -> dict[str, Any]:
    remark = ""
    if row.is_guess:
        remark = "a guess"
    elif len(row.genders) > 1:
        remark = shortened(row.note, 90)
    elif row.rule and row.breaks_rule:
        says = language.gender_names[row.rule.gender]
        remark = (
            "exception" if row.rule.kind == "default" else f"exception: {row.rule.cue} is {says}"
        )
    elif row.rule:
        remark = {"default": "", "word": "learn by heart"}.get(row.rule.kind, row.rule.cue)
    return {
        "noun": row.noun,
        "gloss": shortened(row.listed.gloss, 40),
        "plural": row.plural_only,
        "articles": row.articles,
        "guess": row.is_guess,
        "breaks": row.breaks_rule,
        "remark": remark,
        "warning": row.warning,
    }
