import pytest
from hypothesis import given
from hypothesis import strategies as st

from genus.sheets.layout import tree_rungs, visited
from genus.sheets.sheet import step_at
from genus.sheets.tree import Tree, leaf
from scripts.german.fitting import ask
from scripts.sheets.inventory import beginning, ending
from scripts.sheets.scoring import predict

GE = ask(beginning("ge"), leaf("n"), leaf("f"))
REST = ask(ending("ung"), leaf("f"), ask(ending("heit"), leaf("f"), leaf("m")))
BRANCHING = ask(ending("e"), GE, REST)

cues = st.builds(ending, st.sampled_from("abc")) | st.builds(beginning, st.sampled_from("abc"))
trees = st.recursive(
    st.builds(leaf, st.sampled_from("mfn")), lambda tree: st.builds(ask, cues, tree, tree)
)


@pytest.mark.parametrize(
    ("noun", "gender", "path"),
    [("Gebirge", "n", (0, 0)), ("Lampe", "f", (0, 1)), ("Freiheit", "f", (2,)), ("Tag", "m", (3,))],
)
def test_a_branching_tree_is_followed(noun, gender, path):
    assert (predict(BRANCHING, noun), BRANCHING.path(noun)) == (gender, path)


def test_neighbours_with_one_answer_share_a_rung():
    assert [(r.depth, r.question, r.gender) for r in tree_rungs(BRANCHING)] == [
        (0, "Ends in -e?", ""),
        (1, "Starts with ge-?", "n"),
        (1, "Otherwise", "f"),
        (0, "Ends in -ung or -heit?", "f"),
        (0, "Otherwise", "m"),
    ]
    assert len(list(tree_rungs(BRANCHING, merge=False))) == 6


@pytest.mark.parametrize(
    ("noun", "way"),
    [
        ("Lampe", {0: "-e", 1: None, 2: "anything else"}),
        ("Freiheit", {0: None, 3: "-heit"}),
        ("Tag", {0: None, 3: None, 4: "anything else"}),
    ],
)
def test_a_path_skips_the_branches_that_it_does_not_enter(noun, way):
    found = visited(list(tree_rungs(BRANCHING)), step_at(BRANCHING.path(noun)))
    assert {number: line and line.label for number, line in found.items()} == way


@given(trees, st.text("abc", min_size=1, max_size=3))
def test_any_tree_survives_json_and_its_layout_leads_to_its_answer(tree, word):
    assert Tree.from_json(tree.to_json()) == tree
    rungs = list(tree_rungs(tree))
    assert sum(len(rung.lines) for rung in rungs if rung.gender) == tree.leaves
    assert rungs[max(visited(rungs, step_at(tree.path(word))))].gender == predict(tree, word)
