import plotly.graph_objects as go
import pytest

from genus.languages import GERMAN
from genus.output.exhibits import ACCENT
from genus.sheets import Sheet, sheet_of
from genus.sheets.frontier_chart import frontier_chart
from genus.sheets.layout import sheet_rungs
from genus.sheets.tree import leaf
from genus.sheets.tree_chart import ladder, tree_chart
from scripts.german.fitting import ask
from scripts.sheets.inventory import beginning, ending

REST = ask(ending("ung"), leaf("f"), ask(ending("heit"), leaf("f"), leaf("m")))
TREE = ask(ending("e"), ask(beginning("ge"), leaf("n"), leaf("f")), REST)
SHEET = Sheet({"Name": "m"}, TREE)


@pytest.mark.parametrize(
    ("noun", "lit"),
    [
        ("Name", ["yes"]),
        ("Gebirge", ["no", "yes", "yes"]),
        ("Lampe", ["no", "yes", "no"]),
        ("Freiheit", ["no", "no", "-heit", "yes"]),
    ],
)
def test_the_answers_on_a_nouns_way_are_lit(noun, lit):
    texts = ladder(sheet_rungs(SHEET), GERMAN, SHEET.rule(noun))["layout"]["annotations"]
    assert [t["text"] for t in texts if ACCENT in (t["font"]["color"], t.get("bgcolor"))] == lit


def test_a_trees_table_numbers_its_levels():
    chart = tree_chart(TREE, GERMAN, "A tree")
    assert [row[0] for row in chart.table.rows] == ["1", "1.1", "1.2", "2", "3", "4"]


def test_the_figures_are_valid_plotly_and_mark_the_posts_sheet(exports):
    export = exports["de"]
    post = sheet_of(export, "post")
    go.Figure(ladder(sheet_rungs(post), GERMAN, post.rule("Zeitung")))
    frontier = go.Figure(frontier_chart(export, "page", str).figure)
    (marked,) = frontier.select_traces({"name": "the post’s sheet"})
    assert (marked.x, marked.y) == ((post.things,), (post.facts.scores.usage.accuracy,))
