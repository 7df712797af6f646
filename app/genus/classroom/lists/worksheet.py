"""An annotated list as a printed exercise with its answer key."""

from collections.abc import Callable
from functools import partial
from typing import Any

from genus.classroom.instructions import wording
from genus.classroom.lists.annotation import AnnotatedList
from genus.classroom.lists.reader import shortened
from genus.classroom.lists.remarks import printed_article
from genus.classroom.lists.rows import Annotated
from genus.languages import Language
from genus.lexicon import keys
from genus.lexicon.cleaning import in_script
from genus.lookup.headwords import other_gender
from genus.output.printing import render_pdf
from genus.refusals import BadInput, TooLarge

MAX_WORKSHEET_NOUNS = 500
_LEFT_OUT_SHOWN = 20


def worksheet(
    annotated: AnnotatedList,
    paper: str = "a4",
    alphabetical: bool = False,
    instructions: str = "english",
    script: str = "",
) -> bytes:
    """`instructions`: english or taught. `script`: latin or cyrillic, by default the list's."""
    language, rows = annotated.language, annotated.settled()
    if len(rows) > MAX_WORKSHEET_NOUNS:
        raise TooLarge(
            f"A worksheet takes up to {MAX_WORKSHEET_NOUNS} nouns, and this list has "
            f"{len(rows):,}: split it into parts."
        )
    if script not in ("", "latin", "cyrillic"):
        raise BadInput("The script is latin or cyrillic.")
    second = script == "cyrillic" if script else 2 * sum(r.second_script for r in rows) > len(rows)
    write = partial(_written, language, second)
    if alphabetical:
        letters = (language.second_script if second else None) or language
        rows.sort(key=lambda row: keys.alphabetical(letters.alphabet, write(row.noun)))
    words = wording(language, instructions, second)
    items = [_item(language, row, write) for row in rows]
    # A translation that a pair shares is the first noun's: die Kellnerin is no waiter.
    firsts = {(r.listed.cells, r.listed.gloss): r for r in reversed(annotated.nouns())}
    for row, item in zip(rows, items, strict=True):
        first = firsts[row.listed.cells, row.listed.gloss]
        if row.listed.gloss and first.noun != row.noun and first.genders != row.genders:
            item["gloss"] = f"cf. {write(first.noun)}"
    left_out = [" – ".join(filter(None, row.listed.cells)) for row in annotated.left_out()]
    data = {
        **words,
        "title": annotated.words.title or words["title"] or annotated.title,
        "lang": language.code,
        "rtl": language.direction == "rtl",
        "choices": [*map(write, _choices(language, rows))],
        "items": items,
        "in_doubt": len(annotated.in_doubt()),
        "left_out_count": len(left_out),
        "left_out": [shortened(text, 40) for text in left_out[:_LEFT_OUT_SHOWN]],
    }
    return render_pdf("worksheet.typ", data, paper, language)


def _written(language: Language, second_script: bool, text: str) -> str:
    script = language.second_script
    return in_script(language, script.read(text), second_script) if script else text


def _choices(language: Language, rows: list[Annotated]) -> list[str]:
    """What each noun would take in every gender, so that the choices give no answer away."""
    choices = [gender.label for gender in language.inventory]
    for plural in (False, True):
        choices += [
            language.before(language.grammar.file.plural_articles.get(code, ""), row.noun)
            if plural
            else printed_article(language, row.entry, code)
            for row in rows
            if row.plural == plural
            for code in language.genders
        ]
    return [each for each in dict.fromkeys(choices) if each]


def _item(language: Language, row: Annotated, write: Callable[[str], str]) -> dict[str, Any]:
    rule, remark = row.rule, ""
    cue = rule and rule.written(write).cue
    entry = row.entry
    # The question does not say who is meant, or which variant the list had.
    also = [code for code in entry.usual_genders if code not in row.genders]
    if row.is_guess:
        remark = "a guess"
    elif row.plural or row.article.endswith("’") or language.disguise(row.genders[0], row.article):
        remark = " or ".join(language.gender_names[code] for code in row.genders)
        if row.plural and (other := other_gender(language, entry, row.noun)):
            remark = f"{other} in the plural"
    elif also and entry.kind in ("either", "variants"):
        articles = "/".join(write(printed_article(language, entry, code)) for code in also)
        remark = f"also {articles}" + ", by who is meant" * (entry.kind == "either")
    elif len(row.articles) > 1:
        remark = shortened(row.note, 90)
    elif rule and row.breaks_rule:
        says = language.gender_names[rule.gender]
        remark = "exception" if rule.kind in ("default", "word") else f"exception: {cue} is {says}"
    elif rule and rule.ending:
        remark = f"ending {cue}"
    elif rule:
        remark = {"default": "", "word": "learn by heart"}.get(rule.kind, cue or "")
    return {
        "noun": write(row.noun),
        "gloss": shortened(row.listed.gloss or row.meaning, 40),
        "plural": row.plural,
        "plural_form": "" if row.plural else write(row.plural_form),
        "articles": [(code, write(article)) for code, article in row.articles],
        "guess": row.is_guess,
        "breaks": row.breaks_rule,
        "remark": remark,
        "warning": row.warning,
    }
