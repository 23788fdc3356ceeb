"""All the trees of one sentence, packed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, islice

import numpy as np
from numpy.typing import ArrayLike, NDArray

from amphibol.grammar.hypergraph import NONE, Hypergraph, Scores
from amphibol.grammar.ranking import Ranking
from amphibol.grammar.span_chart import span_chart
from amphibol.grammar.tree import Bracket, Tree

# `(start, end)` stands for a phrase of any label over those words.
Constraint = tuple[int, int] | tuple[int, int, str]

# A bracket raises the expected F1 if its probability is over half of that F1.
_WORTH_A_BRACKET = 0.45


@dataclass(frozen=True, eq=False)
class Forest:
    """A weighted set of trees. Each symbol is a chain of one or more labels, outermost first.

    >>> forest = Forest.from_span_scores(np.zeros((4, 4, 1)), [("X",)], ["a", "b", "c"])
    >>> forest.count()
    48
    >>> forest.constrained(containing=[(0, 2)], avoiding=[(0, 1), (1, 2), (2, 3), (0, 3)]).count()
    1
    """

    graph: Hypergraph
    weights: Scores
    symbols: Sequence[tuple[str, ...]]
    leaves: Sequence[Tree | str]

    @staticmethod
    def from_span_scores(scores: ArrayLike, labels: Sequence[tuple[str, ...]], leaves: Sequence[Tree | str]) -> Forest:
        """Every bracketing under a `ROOT`, with probability in proportion to exp of its summed scores.

        `scores[i, j, k]` scores label `k` over words `i` to `j - 1`.
        """
        table, size = np.asarray(scores), len(leaves) + 1
        if table.shape != (size, size, len(labels)):
            raise ValueError(f"scores has shape {table.shape}, not {(size, size, len(labels))}")
        chart = span_chart(len(leaves), len(labels))
        weights = chart.weights(table[chart.starts, chart.ends])
        weights[-1] -= chart.graph.inside(weights)[-1]
        return Forest(chart.graph, weights, [*labels, ("ROOT",)], leaves)

    @property
    def log_probability(self) -> float:
        """The natural log of the summed probability of all the trees."""
        return float(self.graph.inside(self.weights)[-1])

    def count(self) -> int:
        """Exactly how many trees there are."""
        bounds, left, right = (self.graph.first_edge.tolist(), self.graph.left.tolist(), self.graph.right.tolist())
        possible = np.isfinite(self.weights).tolist()
        counts = [1] * len(bounds)  # The spare last cell is NONE's.
        for node in range(len(bounds) - 1):
            edges = range(bounds[node], bounds[node + 1])
            counts[node] = sum(counts[left[edge]] * counts[right[edge]] for edge in edges if possible[edge])
        return counts[-2]

    def best(self, k: int = 1) -> list[tuple[Tree, float]]:
        """The `k` most probable trees with their log probabilities, or all if there are fewer."""
        return list(islice(self._ranked(), k))

    def __iter__(self) -> Iterator[Tree]:
        """The trees, most probable first, each built only when it is reached."""
        return (tree for tree, _ in self._ranked())

    def consensus(self) -> Tree:
        """The tree whose brackets are most likely to be right, each taken on its own.

        It has fewer wrong brackets, on average, than the most probable tree does.
        """
        through, total = self.graph.through_edges(self.weights)
        if total == -np.inf:
            raise ValueError("the forest has no tree")
        gains = np.where(self.graph.symbol == NONE, 0, np.exp(through - total) - _WORTH_A_BRACKET)
        return next(iter(replace(self, weights=np.where(np.isfinite(through), gains, -np.inf))))

    def marginals(self, at_least: float = 1e-6) -> dict[Bracket, float]:
        """The probability that a tree of this forest holds each bracket, left out below `at_least`."""
        through, total = self.graph.through_edges(self.weights)
        edges = np.flatnonzero((self.graph.symbol != NONE) & np.isfinite(through))
        nodes = self._owners()[edges]
        columns = (self.graph.start[nodes], self.graph.end[nodes], self.graph.symbol[edges])
        shares = np.exp(through[edges] - total).tolist()
        found: defaultdict[Bracket, float] = defaultdict(float)
        for start, end, symbol, share in zip(*(column.tolist() for column in columns), shares, strict=True):
            for label in dict.fromkeys(self.symbols[symbol]):
                found[Bracket(start, end, label)] += share
        return {bracket: share for bracket, share in found.items() if share >= at_least}

    def constrained(self, containing: Iterable[Constraint] = (), avoiding: Iterable[Constraint] = ()) -> Forest:
        """The trees that hold every bracket of `containing` and none of `avoiding`, at unchanged scores."""
        graph, weights, owners = self.graph, self.weights.copy(), self._owners()
        for constraint in avoiding:
            weights[self._edges_making(constraint, owners)] = -np.inf
        for constraint in containing:
            # A node that can hold the bracket covers its words, so in any tree it must hold it.
            makes = self._edges_making(constraint, owners)
            can_hold = np.append(graph.inside(makes.astype(float), best_only=True) > 0, False)
            holds = makes | can_hold[graph.left] | can_hold[graph.right]
            can_hold[-2] = True  # The root must, even if it cannot.
            weights[can_hold[owners] & ~holds] = -np.inf
        return replace(self, weights=weights)

    def _owners(self) -> NDArray[np.intp]:
        return np.repeat(np.arange(len(self.graph.start)), np.diff(self.graph.first_edge))

    def _edges_making(self, constraint: Constraint, owners: NDArray[np.intp]) -> NDArray[np.bool_]:
        start, end, *label = constraint
        if not 0 <= start < end <= len(self.leaves):
            raise ValueError(f"{constraint} is not a span of a sentence of {len(self.leaves)} words")
        matches = np.array([label[0] in chain if label else chain != ("ROOT",) for chain in self.symbols] + [False])
        covers = (self.graph.start == start) & (self.graph.end == end)
        making: NDArray[np.bool_] = matches[self.graph.symbol] & covers[owners]
        return making

    def _ranked(self) -> Iterator[tuple[Tree, float]]:
        ranking, root = Ranking(self.graph, self.weights), len(self.graph.start) - 1
        for rank in count():
            derivation = ranking.get(root, rank)
            if derivation is None:
                return
            yield self._tree(ranking, root, rank), -derivation.cost

    def _tree(self, ranking: Ranking, root: int, root_rank: int) -> Tree:
        graph = self.graph
        built: list[Tree | str] = []
        # A pair of numbers is a node and rank to expand; a chain and a number wraps `built` from there on.
        todo: list[tuple[int | tuple[str, ...], int]] = [(root, root_rank)]
        while todo:
            item, number = todo.pop()
            if isinstance(item, tuple):
                for label in reversed(item):
                    built[number:] = [Tree(label, tuple(built[number:]))]
                continue
            derivation = ranking.get(item, number)
            assert derivation is not None
            _, edge, left_rank, right_rank = derivation
            if graph.symbol[edge] != NONE:
                todo.append((self.symbols[graph.symbol[edge]], len(built)))
            below = ((int(graph.right[edge]), right_rank), (int(graph.left[edge]), left_rank))
            children = [child for child in below if child[0] != NONE]
            todo += children
            if not children:
                built += self.leaves[graph.start[item] : graph.end[item]]
        (tree,) = built
        assert isinstance(tree, Tree)
        return tree
