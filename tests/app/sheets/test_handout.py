import io
import re

import pypdf
import pytest

from app.output.printing import render_pdf
from app.sheets import Sheet, sheet_of, sheet_pdf
from app.sheets.catalogue import index_of
from app.sheets.cues import beginning, ending
from app.sheets.handout import handout
from app.sheets.layout import tree_rungs
from app.sheets.tree import ask, leaf
from app.sheets.wording import headline_scores

PAGES = {"pocket": 1, "page": 1, "full": 2, "post": 1}
SHEETS = [(lang, size) for lang in ("de", "fr", "sr") for size in ("pocket", "page", "full")]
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


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("lang", "size"), [*SHEETS, ("de", "post")])
def test_a_pdf_holds_every_rule_and_word_legibly_on_its_pages(exports, lang, size, paper):
    sheet = sheet_of(exports[lang], size)
    pages, text, runs = read_back(sheet_pdf(exports[lang], size, paper))
    width, height = PAPERS[paper]
    assert len(pages) == PAGES[size]
    assert (round(pages[0].mediabox.width), round(pages[0].mediabox.height)) == (width, height)
    assert not any(page.images for page in pages)
    assert min(size for size, _ in runs) >= 8.5
    assert min(y for _, y in runs) > (height / 2 if size == "pocket" else 25)
    phrases = [f"{article} {word}" for word, article in sheet.facts["articles"].items()]
    phrases.append(f"{headline_scores(sheet)['usage']:.1%}")
    for rung in tree_rungs(sheet.tree):
        for line in rung.lines:
            step = sheet.facts["steps"][line.step]
            phrases.append(f"{line.label} {step['examples'][0]['noun']}")
            if step["exception"]:
                phrases.append("{article} {noun}".format(**step["exception"]))
    assert [phrase for phrase in phrases if not holds(text, phrase)] == []


@pytest.mark.parametrize("lang", ["de", "fr", "sr"])
def test_every_stop_of_the_slider_prints(exports, lang):
    for size in index_of(exports[lang])["frontier"]:
        pages, _, _ = read_back(sheet_pdf(exports[lang], size, "letter"))
        assert len(pages) == (1 if len(sheet_of(exports[lang], size).words) <= 120 else 2)


def test_a_tree_that_branches_prints_in_reading_order(exports):
    post = sheet_of(exports["de"], "post")
    tree = ask(ending("e"), ask(beginning("ge"), leaf("n"), leaf("f")), leaf("m"))
    branching = Sheet(post.words, tree, facts={**post.facts, "steps": {}})
    _, text, _ = read_back(render_pdf("sheet.typ", handout(exports["de"], branching)))
    assert re.search(r"Ends in -e\?.*Starts with ge-\?.*das.*Otherwise.*die.*Otherwise.*der", text)
