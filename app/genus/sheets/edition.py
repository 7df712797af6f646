"""A sheet as it is shown, in one of its language's scripts."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice

from genus.exports import Export, cached_on_export
from genus.languages import Language
from genus.lexicon import lexicon_of
from genus.refusals import BadInput
from genus.sheets.catalogue import sheet_of
from genus.sheets.cues import Cue, affix_cue, either
from genus.sheets.facts import ShownNoun, Step
from genus.sheets.sheet import ScoredSheet

MEMBERS_SHOWN = 120


@dataclass(frozen=True)
class Edition:
    """For showing only: nouns are looked up in the sheet that the export holds."""

    language: Language
    sheet: ScoredSheet
    # Empty for the language's first script.
    script: str = ""
    write: Callable[[str], str] = str


def scripts_of(language: Language) -> tuple[str, ...]:
    second = (language.second_script.name,) if language.second_script else ()
    return tuple(name.lower() for name in (language.script, *second))


def _rewritten(sheet: ScoredSheet, write: Callable[[str], str]) -> ScoredSheet:
    def noun(shown: ShownNoun) -> ShownNoun:
        return ShownNoun(write(shown.noun), write(shown.article), shown.gender)

    def step(old: Step) -> Step:
        exception = old.exception and noun(old.exception)
        return replace(old, examples=list(map(noun, old.examples)), exception=exception)

    def cue(old: Cue) -> Cue:
        return affix_cue(old.kind, *map(write, old.any_of)) if old.is_affix else old

    facts = replace(
        sheet.facts,
        articles={write(word): write(article) for word, article in sheet.facts.articles.items()},
        plural_only=list(map(write, sheet.facts.plural_only)),
        homographs=list(map(write, sheet.facts.homographs)),
        steps={name: step(each) for name, each in sheet.facts.steps.items()},
    )
    words = {write(word): gender for word, gender in sheet.words.items()}
    return replace(sheet, words=words, tree=sheet.tree.with_cues(cue), facts=facts)


@cached_on_export
def edition_of(export: Export, size: str, script: str = "") -> Edition:
    language, sheet = export.language, sheet_of(export, size)
    names, second, script = scripts_of(language), language.second_script, script.lower()
    if script not in ("", *names):
        raise BadInput(f"The script of a {language.name} sheet must be {either(names)}.")
    if second is None or script != names[1]:
        return Edition(language, sheet)
    genders = tuple(replace(g, article=second.write(g.article)) for g in language.inventory)
    rewritten = replace(language, inventory=genders, alphabet=second.alphabet)
    return Edition(rewritten, _rewritten(sheet, second.write), script, second.write)


@cached_on_export
def members_of(export: Export, size: str, label: str) -> list[str]:
    """The commonest classroom nouns of one of a sheet's classes."""
    cue = next(c for _, c, _ in sheet_of(export, size).tree.outcomes() if c and c.label == label)
    lexicon = lexicon_of(export)
    spellings = ((w.capitalize() if export.language.capitalises_nouns else w) for w in cue.any_of)
    fit = (noun for noun in spellings if (entry := lexicon.get(noun)) and entry.classroom)
    return list(islice(fit, MEMBERS_SHOWN))
