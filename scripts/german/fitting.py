"""Growing a question tree, and pruning it as R's rpart does.

scikit-learn grows the tree. Its own pruning weighs impurity and rpart's weighs mistakes, so a split
that only makes two leaves purer survives one and not the other. The pruning here is rpart's.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from sklearn.tree import DecisionTreeClassifier

from genus.sheets.cues import Cue
from genus.sheets.tree import Branch, Tree, leaf
from scripts.data.german.post_nouns import Noun

# rpart's minsplit, minbucket and maxdepth. The first two count nouns, whatever their weight.
LIMITS = {"min_samples_split": 30, "min_samples_leaf": 10, "max_depth": 8}


def ask(cue: Cue, yes: Tree, no: Tree) -> Tree:
    """A node of a binary tree."""
    return Tree((Branch(cue, yes), *no.branches), no.default)


@dataclass(frozen=True)
class Node:
    gender: str
    # The tokens that it would get wrong as a leaf.
    cost: int
    # Its question, and what follows on yes and on no.
    split: tuple[Cue, "Node", "Node"] | None = None

    @cached_property
    def leaves(self) -> int:
        return self.split[1].leaves + self.split[2].leaves if self.split else 1

    @cached_property
    def mistakes(self) -> int:
        return self.split[1].mistakes + self.split[2].mistakes if self.split else self.cost

    @property
    def gain(self) -> float:
        """The mistakes that the splits from here down save, per leaf that they add."""
        return (self.cost - self.mistakes) / (self.leaves - 1)

    def inner_nodes(self) -> Iterator["Node"]:
        if self.split:
            yield self
            yield from self.split[1].inner_nodes()
            yield from self.split[2].inner_nodes()

    def pruned(self, price: float) -> "Node":
        """Without the splits that save no more than `price` a leaf."""
        if not self.split:
            return self
        cue, yes, no = self.split
        kept = replace(self, split=(cue, yes.pruned(price), no.pruned(price)))
        return kept if kept.gain > price else replace(self, split=None)

    def tree(self) -> Tree:
        if not self.split:
            return leaf(self.gender)
        cue, yes, no = self.split
        return ask(cue, yes.tree(), no.tree())


def answers(nouns: Sequence[Noun], cues: Sequence[Cue]) -> NDArray[np.bool_]:
    """(noun, cue): whether the answer is yes."""
    return np.array([[cue.matches(noun.lemma) for cue in cues] for noun in nouns])


def grow(nouns: Sequence[Noun], cues: Sequence[Cue], answered: NDArray[np.bool_]) -> Node:
    """Split by information gain, each noun weighing as much as it is used."""
    model = DecisionTreeClassifier(criterion="entropy", random_state=0, **LIMITS)
    model.fit(answered, [noun.gender for noun in nouns], [noun.tokens for noun in nouns])
    fitted = model.tree_

    def node(index: int) -> Node:
        shares = fitted.value[index, 0]
        cost = round(fitted.weighted_n_node_samples[index] * (1 - shares.max()))
        no, yes = fitted.children_left[index], fitted.children_right[index]
        split = (cues[fitted.feature[index]], node(yes), node(no)) if yes != no else None
        return Node(str(model.classes_[shares.argmax()]), cost, split)

    return node(0)


def pruning_path(root: Node) -> list[Node]:
    """The best subtree at each price of a leaf, largest first. Some sizes are skipped."""
    path = [root.pruned(0)]
    while path[-1].split:
        path.append(path[-1].pruned(min(node.gain for node in path[-1].inner_nodes())))
    return path


def within(path: Sequence[Node], budget: int) -> Tree:
    """The largest tree on the path with at most `budget` leaves."""
    return next(node for node in path if node.leaves <= budget).tree()
