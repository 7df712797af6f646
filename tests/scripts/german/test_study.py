import orjson
import pytest

from genus.sheets.tree import Tree
from genus.studies.german.results import RESULTS
from scripts.data.german.post_nouns import Noun
from scripts.german import study
from scripts.german.fitting import answers
from scripts.german.validation import chosen_budget, cross_validate, on_frontier
from scripts.options import Options
from scripts.sheets.inventory import ending, word_class


@pytest.fixture(scope="module")
def trained(exports):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(study, "OTHER_SEEDS", [1])
        part = study.train(exports["de"], Options())
    return {name: orjson.loads(content) for name, content in part.files.items()}


def test_the_posts_tree_is_found(trained):
    tree = Tree.from_json(trained["post.json"]["tree"])
    labels = [branch.cue.label for branch in tree.branches]
    assert labels == ["-e", "-ung", "male person", "-ion", "-heit", "-keit", "-ft/-xt"]
    assert trained[RESULTS]["questions"] == 43


@pytest.mark.parametrize(
    ("system", "published"), [("baseline", 0.649), ("tree", 0.751), ("with_core", 0.797)]
)
def test_scores_are_near_the_posts(trained, system, published):
    ours = trained[RESULTS]["scores"][system]["usage"]["accuracy"]
    assert ours == pytest.approx(published, abs=0.015)


def test_the_misses_account_for_the_score(trained):
    post = trained["post.json"]
    costs = [miss[3] for miss in post["misses"]]
    assert costs == sorted(costs, reverse=True)
    assert 1 - sum(costs) / post["tokens"] == pytest.approx(post["scores"]["sheet"]["usage"])
    assert len(post["words"]) == 50
    assert post["words"].keys().isdisjoint(miss[0] for miss in post["misses"])


def test_hidden_compounds_are_split_right(trained):
    assert trained[RESULTS]["compounds"]["right"]["accuracy"] >= 0.985
    assert trained[RESULTS]["compounds"]["coverage_of_likely"]["accuracy"] >= 0.85


def test_the_shipped_export_is_what_training_gives(trained, exports):
    assert trained["post.json"] == exports["de"].json("post.json")
    assert trained[RESULTS]["compounds"] == exports["de"].json(RESULTS)["compounds"]


def test_a_noun_is_judged_by_a_tree_that_never_saw_it():
    # Ten nouns make a leaf, but no fold trains on all ten.
    rare = [Noun(f"Rar{letter}", "n", 100, 1) for letter in "abcdfghijk"]
    nouns = rare + [Noun("Lampe", "f", 100, 1)] * 40 + [Noun("Hut", "m", 100, 1)] * 40
    cues = [ending("e"), word_class("rare", "Rare?", (noun.lemma for noun in rare))]
    held_out = cross_validate(nouns, cues, answers(nouns, cues), seed=1)[16]
    assert held_out.predicted == ["m"] * 10 + ["f"] * 40 + ["m"] * 40


def test_the_choice_is_the_smallest_tree_within_the_tolerance():
    usage = {2: 0.60, 3: 0.748, 4: 0.74, 9: 0.75, 10: 0.90}
    assert on_frontier(usage) == [2, 3, 9, 10]
    assert chosen_budget(usage) == 3
    assert chosen_budget(usage | {3: 0.747}) == 9
