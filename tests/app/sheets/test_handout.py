import io
import re
from dataclasses import replace

import pypdf
import pytest

from genus.lookup.headwords import with_articles
from genus.output.printing import render_pdf
from genus.sheets import sheet_of
from genus.sheets.edition import Edition, edition_of
from genus.sheets.handout import handout, sheet_pdf
from genus.sheets.layout import tree_rungs
from genus.sheets.tree import leaf
from genus.sheets.wording import headline
from scripts.german.fitting import ask
from scripts.sheets.inventory import beginning, ending
from tests.site_map import CODES

# Letter is the shorter paper, and A4 the narrower.
SHEETS = [
    *((lang, size, "", "letter") for lang in CODES for size in ("pocket", "page", "full")),
    *(("de", size, "", "a4") for size in ("pocket", "post")),
    *(("sr", size, "cyrillic", "a4") for size in ("pocket", "page")),
]
PAPERS = {"a4": (595, 842), "letter": (612, 792)}


def read_back(pdf):
    """The pages, their text, and each run's size and height above the foot of its page."""
    pages, runs = pypdf.PdfReader(io.BytesIO(pdf)).pages, []

    def note(text, page_matrix, text_matrix, font, size):
        if text.strip():
            matrix = pypdf.mult(text_matrix, page_matrix)
            runs.append((size * abs(matrix[3]), matrix[5]))

    text = " ".join(page.extract_text(visitor_text=note) for page in pages)
    return pages, " ".join(text.split()), runs


def holds(text, phrase):
    return re.search(rf"(?<![\w-]){re.escape(phrase)}(?![\w-])", text)


@pytest.mark.parametrize(("lang", "size", "script", "paper"), SHEETS)
def test_a_pdf_holds_every_rule_and_word_legibly_on_its_pages(exports, lang, size, script, paper):
    sheet = edition_of(exports[lang], size, script).sheet
    pages, text, runs = read_back(sheet_pdf(exports[lang], size, paper, script))
    width, height = PAPERS[paper]
    assert len(pages) == (2 if len(sheet.words) > 120 else 1)
    assert (round(pages[0].mediabox.width), round(pages[0].mediabox.height)) == (width, height)
    assert not any(page.images for page in pages)
    assert min(size for size, _ in runs) >= 8.5
    assert min(y for _, y in runs) > (height / 2 if size == "pocket" else 25)
    phrases = [with_articles([article], word) for word, article in sheet.facts.articles.items()]
    phrases.append(f"{headline(sheet.facts)[0].usage:.1%}")
    if sheet.last_parts:
        phrases.append(f"its compound: {sheet.facts.scores.by_letters.usage:.1%} of use")
    for rung in tree_rungs(sheet.tree):
        for line in rung.lines:
            step = sheet.facts.steps[line.step]
            phrases.append(f"{line.label} {step.examples[0].noun}")
            if step.exception:
                phrases.append(f"{step.exception.article} {step.exception.noun}")
    assert [phrase for phrase in phrases if not holds(text, phrase)] == []


@pytest.mark.parametrize(("size", "pages"), [("2", 1), ("15", 1), ("100", 1), ("250", 2)])
def test_the_sliders_stops_print(exports, size, pages):
    assert len(read_back(sheet_pdf(exports["de"], size, "letter"))[0]) == pages


def test_a_tree_that_branches_prints_in_reading_order(exports):
    post = sheet_of(exports["de"], "post")
    tree = ask(ending("e"), ask(beginning("ge"), leaf("n"), leaf("f")), leaf("m"))
    german, facts = exports["de"].language, replace(post.facts, steps={})
    data = handout(exports["de"], Edition(german, replace(post, tree=tree, facts=facts)))
    _, text, _ = read_back(render_pdf("sheet.typ", data, "a4", german))
    assert re.search(r"Ends in -e\?.*Starts with ge-\?.*das.*Otherwise.*die.*Otherwise.*der", text)
