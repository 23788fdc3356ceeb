"""Ranks a forest by each parsing principle, and finds where the principles disagree."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from amphibol.errors import SettingError
from amphibol.grammar.forest import Forest
from amphibol.grammar.hypergraph import NONE, Scores
from amphibol.grammar.principles import MINIMAL_ATTACHMENT, PRINCIPLES, PROBABILITY, node_count, reach_back
from amphibol.grammar.tree import Tree


def _edge_costs(forest: Forest, principle: str) -> Scores:
    """The principle's costs, shared out among a forest's edges, which add children from the left."""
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
            differences = list(filter(None, (self._only(one, other), self._only(other, one))))
            lines.append(f"{one} and {other} disagree: {'; '.join(differences) or 'on single words'}")
        return "\n".join(lines if self.disagreements else [*lines, "The principles agree."])

    def _only(self, name: str, rival: str) -> str:
        tree, theirs = self.trees[name], set(self.trees[rival].brackets())
        words = tree.words()
        own = [f"[{b.label} {' '.join(words[b.start : b.end])}]" for b in tree.brackets() if b not in theirs]
        return f"only {name} has {', '.join(own)}" if own else ""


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
