"""Which of a sentence's trees a reader is expected to prefer.

Minimal attachment (Frazier and Fodor) prefers the tree with the fewest nodes. Right association (Kimball)
prefers to add each phrase to the most recent, lowest one: a tree's cost is how many words each child must reach
back over to its parent's start.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from amphibol.errors import SettingError
from amphibol.grammar.forest import Forest
from amphibol.grammar.hypergraph import NONE, Scores
from amphibol.grammar.tree import Tree

MINIMAL_ATTACHMENT, RIGHT_ASSOCIATION, PROBABILITY = PRINCIPLES = (
    "minimal-attachment",
    "right-association",
    "probability",
)


def node_count(tree: Tree) -> int:
    """How many labelled nodes the tree has."""
    return sum(entering and isinstance(node, Tree) for node, entering in tree.walk())


def reach_back(tree: Tree) -> int:
    """Over all children, the words between the start of the parent and the start of the child."""
    position, starts, total = 0, [0], 0
    for node, entering in tree.walk():
        if not entering:
            starts.pop()
            continue
        total += position - starts[-1]
        if isinstance(node, str):
            position += 1
        else:
            starts.append(position)
    return total


COSTS: Mapping[str, Callable[[Tree], int]] = {MINIMAL_ATTACHMENT: node_count, RIGHT_ASSOCIATION: reach_back}


def _edge_costs(forest: Forest, principle: str) -> Scores:
    """The same costs, shared out among a forest's edges, which add children from the left."""
    graph = forest.packed.graph
    if principle == MINIMAL_ATTACHMENT:
        return np.append(np.diff(forest.symbols.first_label), 0.0)[graph.symbol]
    widths = np.append(graph.end - graph.start, 0.0)
    return np.where(graph.right == NONE, 0.0, widths[graph.left])


def ranked_by(forest: Forest, principle: str) -> Forest:
    """The same trees, in this principle's order; the more probable comes first in a tie.

    Unless the principle is `probability`, the new forest's scores are not log probabilities.
    """
    if principle not in PRINCIPLES:
        raise SettingError(f"unknown principle {principle!r}. Choose from: {', '.join(PRINCIPLES)}.")
    if principle == PROBABILITY:
        return forest
    weights = forest.packed.weights
    # Small enough that no tree's probability outweighs one node or word.
    tie_break = 1e-3 / (1 + np.abs(weights[np.isfinite(weights)]).max(initial=0)) / (1 + len(forest.leaves))
    return forest.reweighted(tie_break * weights - _edge_costs(forest, principle))


def favourites(trees: Sequence[Tree]) -> dict[str, int]:
    """For each of the two structural principles that has one favourite among these trees, its place."""
    costs = {principle: list(map(cost, trees)) for principle, cost in COSTS.items()}
    return {name: each.index(min(each)) for name, each in costs.items() if each and each.count(min(each)) == 1}


@dataclass(frozen=True, slots=True)
class Comparison:
    """Each principle's first tree. One that is `tied` likes another tree as well."""

    trees: Mapping[str, Tree]
    tied: frozenset[str]
    # Each pair of principles that would choose differently, even given the choice among their ties.
    disagreements: tuple[tuple[str, str], ...]

    def __str__(self) -> str:
        lines = [
            f"{name}{' (tied)' * (name in self.tied)}: {node_count(tree)} nodes, reach {reach_back(tree)}\n  {tree}"
            for name, tree in self.trees.items()
        ]
        for one, other in self.disagreements:
            lines.append(f"{one} and {other} disagree: {self._only(one, other)}; {self._only(other, one)}")
        return "\n".join(lines if self.disagreements else [*lines, "The principles agree."])

    def _only(self, name: str, rival: str) -> str:
        tree, theirs = self.trees[name], set(self.trees[rival].brackets())
        words = tree.words()
        own = [f"[{b.label} {' '.join(words[b.start : b.end])}]" for b in tree.brackets() if b not in theirs]
        return f"only {name} has {', '.join(own)}" if own else f"{name} adds no phrase"


def compare_principles(forest: Forest, principles: Sequence[str] = PRINCIPLES) -> Comparison:
    """What each principle prefers, and where they disagree."""
    if not forest:
        raise ValueError("the forest has no tree")
    trees = {name: ranked_by(forest, name).best()[0][0] for name in principles}
    graph, weights, _ = forest.packed
    scores = {
        name: weights if name == PROBABILITY else np.where(np.isfinite(weights), -_edge_costs(forest, name), -np.inf)
        for name in principles
    }
    # The edges of all the trees that a principle likes best.
    liked = {}
    for name, own in scores.items():
        through, best = graph.through_edges(own, best_only=True)
        liked[name] = np.where(through > best - 1e-9, 0.0, -np.inf)
    tied = frozenset(name for name in principles if forest.reweighted(liked[name]).count() > 1)
    apart = (
        (one, other)
        for one, other in combinations(principles, 2)
        if graph.inside(liked[one] + liked[other], best_only=True)[-1] == -np.inf
    )
    return Comparison(trees, tied, tuple(apart))
