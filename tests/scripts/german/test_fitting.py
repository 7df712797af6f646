from hypothesis import given
from hypothesis import strategies as st

from scripts.data.german.post_nouns import Noun
from scripts.german.fitting import Node, answers, grow, pruning_path, within
from scripts.sheets.inventory import ending
from scripts.sheets.scoring import predict

CUES = [ending("e"), ending("o"), ending("ung")]


def fitted(*groups):
    """Each group is an ending, a gender, a number of nouns and the uses of each."""
    nouns = [Noun(f"X{end}", g, uses, 1) for end, g, count, uses in groups for _ in range(count)]
    return grow(nouns, CUES, answers(nouns, CUES))


def test_a_split_that_only_purifies_is_pruned():
    root = fitted(("e", "m", 30, 1), ("t", "m", 30, 1), ("t", "f", 20, 1))
    assert root.leaves == 2
    assert pruning_path(root)[0].leaves == 1


def test_use_outweighs_numbers():
    tree = fitted(("e", "f", 10, 50), ("e", "n", 40, 1), ("t", "m", 30, 1)).tree()
    assert (predict(tree, "Lampe"), predict(tree, "Hut")) == ("f", "m")


def test_a_leaf_needs_ten_nouns_however_common():
    assert fitted(("o", "n", 9, 1000), ("t", "m", 60, 1)).leaves == 1


def test_the_path_skips_a_size_whose_last_split_earns_more():
    inner = Node("m", 50, (CUES[1], Node("n", 0), Node("m", 10)))
    path = pruning_path(Node("m", 55, (CUES[0], Node("f", 0), inner)))
    assert [node.leaves for node in path] == [3, 1]
    assert within(path, 2).is_leaf


nodes = st.recursive(
    st.builds(Node, st.just("m"), st.integers(0, 50)),
    lambda children: st.builds(
        lambda yes, no, gain: Node("m", yes.cost + no.cost + gain, (CUES[0], yes, no)),
        children,
        children,
        st.integers(0, 30),
    ),
    max_leaves=8,
)


def subtrees(node):
    yield 1, node.cost
    if node.split:
        for yes_leaves, yes_cost in subtrees(node.split[1]):
            for no_leaves, no_cost in subtrees(node.split[2]):
                yield yes_leaves + no_leaves, yes_cost + no_cost


@given(nodes, st.integers(0, 40))
def test_the_path_holds_the_best_subtree_at_any_price(root, price):
    best = min(cost + price * leaves for leaves, cost in subtrees(root))
    assert min(node.mistakes + price * node.leaves for node in pruning_path(root)) == best
