"""What the shipped sheets promise."""

import re
from collections import Counter
from functools import partial
from itertools import pairwise

import pytest

from genus.exports import open_export
from genus.lexicon import lexicon_of
from genus.lexicon.keys import alphabetical
from genus.lookup.answers import answer
from genus.sheets import rule_for, sheet_of, sizes_of
from genus.sheets.catalogue import index_of, misses_of
from genus.sheets.edition import edition_of, members_of
from genus.sheets.handout import sheet_pdf
from genus.sheets.layout import tree_rungs
from genus.sheets.wording import word_groups
from scripts.sheets.table import noun_table
from tests.site_map import CODES

LANGS = CODES
SHEETS = [(lang, size) for lang in CODES for size in ("pocket", "page", "full")]
# The most things, cues and words.
BUDGETS = {"pocket": (58, 18, 57), "page": (151, 30, 120), "full": (541, 40, 500)}


def usage(exports, lang, size):
    return sheet_of(exports[lang], size).facts.scores.usage.accuracy


@pytest.mark.parametrize(("lang", "size"), SHEETS)
def test_a_sheet_keeps_its_budget_with_real_cues_and_classroom_words(exports, lang, size):
    sheet, lexicon = sheet_of(exports[lang], size), lexicon_of(exports[lang])
    things, cues, words = BUDGETS[size]
    assert sheet.things <= things and sheet.cue_count <= cues and len(sheet.words) <= words
    shown = dict(sheet.words)
    for line in (line for rung in tree_rungs(sheet.tree) for line in rung.lines if line.cue):
        step = sheet.facts.steps[line.step]
        assert step.nouns >= 15 and step.reliability >= 2 / 3, line.label
        assert {sheet.rule(example.noun).step for example in step.examples} == {line.step}
        shown |= {w.noun: w.gender for w in (*step.examples, step.exception) if w}
    entries = map(lexicon.get, shown)
    assert {entry.noun: entry.gender for entry in entries if entry.classroom} == shown


def test_the_sheets_reach_their_aims(exports):
    post = usage(exports, "de", "post")
    assert usage(exports, "de", "pocket") >= post + 0.025
    assert 1 - usage(exports, "de", "page") <= (1 - post) / 2
    assert sheet_of(exports["de"], "page").facts.scores.recall["n"] >= 0.75
    assert usage(exports, "de", "full") >= 0.95
    assert usage(exports, "fr", "page") >= 0.92


@pytest.mark.parametrize("lang", LANGS)
def test_a_larger_budget_never_scores_lower(exports, lang):
    scores = [usage(exports, lang, size) for size in index_of(exports[lang]).frontier]
    assert all(smaller <= larger for smaller, larger in pairwise(scores))


@pytest.mark.parametrize("size", ["pocket", "page", "full"])
def test_the_german_sheets_hardly_lean_on_what_they_do_not_print(exports, size):
    scores = sheet_of(exports["de"], size).facts.scores
    assert scores.usage.accuracy - scores.by_letters.usage < 0.005


@pytest.mark.parametrize(
    ("typed", "gender", "cue"),
    [
        ("Busfahrerin", "f", "female person"),
        ("Österreicherin", "f", "female person"),
        ("Lastenradkurierin", "f", "female person"),
        ("der Mitarbeitende", "m", "male person or role"),
        ("Lastenradkollege", "m", "male person or role"),
        ("Gartenschlauchhalter", "m", "default"),
        ("Kopfhörer", "m", "default"),
    ],
)
def test_a_class_covers_what_its_words_say_listed_or_not(exports, typed, gender, cue):
    rule = answer(exports["de"], typed).rule
    assert (rule.gender, rule.cue) == (gender, cue)


@pytest.mark.parametrize("size", ["pocket", "page", "full"])
def test_the_rule_for_a_derived_noun_is_the_papers(exports, size):
    typed = ("das Duschen", "das Entkalken", "die Mitarbeitende", "Busfahrerin")
    assert [answer(exports["de"], each, size).rule.gender for each in typed] == ["n", "n", "f", "f"]


@pytest.mark.parametrize("lang", LANGS)
def test_every_listed_miss_is_an_exception_on_its_sheets_page(exports, lang):
    export = exports[lang]
    for size in sizes_of(export):
        for miss in misses_of(export, size)[:60]:
            found = answer(export, f"{miss.noun}¹", size)
            assert found.entry.classroom and found.rule.gender == miss.said, miss
            assert not found.rule.holds_for(found.entry), miss


@pytest.mark.parametrize("lang", LANGS)
def test_no_class_or_look_alike_lists_an_obscenity(exports, lang):
    export, sheet = exports[lang], sheet_of(exports[lang], "full")
    lexicon = lexicon_of(export)
    classes = [cue for _, cue, _ in sheet.tree.outcomes() if cue and cue.kind == "class"]
    listed = {word for cue in classes for word in cue.any_of}
    listed |= sheet.last_parts.look_alikes if sheet.last_parts else set()
    rows = (
        row for row, cells in enumerate(lexicon.cells(range(len(lexicon)))) if "obscene" in cells[4]
    )
    obscene = {lexicon.noun(row) for row in rows}
    assert obscene and listed
    only = {noun for noun in obscene if not any(e.classroom for e in lexicon.homographs(noun))}
    assert not listed & set(map(str.lower, only))
    assert all(members_of(export, "full", cue.label) for cue in classes)


def test_the_cyrillic_sheet_is_the_latin_one_in_its_own_alphabet(exports):
    latin, cyrillic = (edition_of(exports["sr"], "page", each) for each in ("latin", "cyrillic"))
    read = exports["sr"].language.second_script.read
    assert {read(word): g for word, g in cyrillic.sheet.words.items()} == latin.sheet.words
    assert not re.search("[a-z]", "".join(cyrillic.sheet.words))
    assert rule_for(exports["sr"], "radost").written(cyrillic.write).cue == "-ост"
    order = partial(alphabetical, cyrillic.language.alphabet)
    assert sorted(["шума", "јесен", "крв", "игла"], key=order) == ["игла", "јесен", "крв", "шума"]


def test_a_sheet_keeps_its_language_s_alphabet_and_articles(exports, client):
    (neuters, *_) = reversed(word_groups(edition_of(exports["sv"], "page")).values())
    firsts = "".join(dict.fromkeys(noun[0] for _, noun, _ in neuters))
    assert firsts.endswith("våäö")
    assert "“la” becomes “el”" in client.get("/es/sheet").text
    italian = client.get("/it/sheet").text
    assert "“il” becomes “lo”" in italian and "un’</span>arte" in italian


def test_a_word_s_last_letters_are_no_compound_of_it(exports):
    assert rule_for(exports["sv"], "spår", "pocket").kind != "compound"
    assert rule_for(exports["sv"], "skolår", "pocket").word == "år"


def test_format_1_sheets_still_open_apply_and_print(released):
    export = open_export(released / "de")
    assert rule_for(export, "Lehrerin").cue == "female person"
    assert sheet_of(export).facts.scores.usage.accuracy == pytest.approx(0.907, abs=0.001)
    assert all(rule_for(export, miss.noun).gender == miss.said for miss in misses_of(export))
    assert "Agentin" in members_of(export, "page", "female person")
    assert sheet_pdf(export, "pocket").startswith(b"%PDF")


@pytest.mark.parametrize(
    ("noun", "size", "cue"),
    [
        ("Spiegelei", "page", "compound of Ei"),
        ("Osterei", "page", "compound of Ei"),
        ("Olivenöl", "full", "compound of Öl"),
        ("Traubenkernöl", "full", "compound of Öl"),
        ("Bäckerei", "page", "-ei"),
        ("Allerlei", "page", "-ei"),
        ("Schulkamerad", "page", "only ends like Rad"),
        ("Tischwein", "page", "only ends like Schwein"),
        ("Bildband", "page", "compound of Band"),
    ],
)
def test_a_compound_is_what_a_reader_takes_for_one(exports, noun, size, cue):
    assert rule_for(exports["de"], noun, size).cue == cue


@pytest.mark.parametrize(
    ("cue", "nouns"),
    [
        ("Ge- + one syllable + -e", "Gebirge Getue Geschreie Gequatsche Geschmiere Geäse"),
        ("Ge- + one syllable", "Gebet Geäst Geschrei Gespräch"),
        ("-e", "Geige Geste Genre Gelee Geldstrafe Gehhilfe Gerbsäure Geschäftsreise"),
        ("default", "Geier Geysir Geldschrank Gehstock"),
    ],
)
def test_a_shape_fits_the_nouns_that_its_printed_words_describe(exports, cue, nouns):
    tree = sheet_of(exports["de"]).tree
    printed = {line.path: line.label for rung in tree_rungs(tree) for line in rung.lines}
    label = cue.replace("default", "anything else")
    assert {printed[tree.path(noun)] for noun in nouns.split()} == {label}
    assert {rule_for(exports["de"], noun).cue for noun in nouns.split()} == {cue}


def test_the_stored_figures_count_the_rules_that_the_site_gives(exports):
    sheet, table = sheet_of(exports["de"], "full"), noun_table(lexicon_of(exports["de"]))
    decided = Counter(sheet.rule(noun).step for noun in table.nouns)
    assert decided == {name: step.nouns for name, step in sheet.facts.steps.items()}
