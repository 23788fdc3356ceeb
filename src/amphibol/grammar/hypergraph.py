"""The inside and outside recurrences, over the flat arrays that a packed forest is made of."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from amphibol.compiled import kernel

Indices = NDArray[np.int32]
Scores = NDArray[np.float64]

NONE = -1


class Hypergraph(NamedTuple):
    """Nodes in bottom-up order with the root last, and for each node the edges that derive it.

    Node `v` covers words `start[v]` to `end[v] - 1` and owns edges `first_edge[v]` to
    `first_edge[v + 1] - 1`. An edge joins the nodes `left` and `right`, either of which may be `NONE`;
    with neither, it stands for the node's words. It wraps them in the symbol numbered `symbol`, or
    hands them up unwrapped if that is `NONE`.
    """

    first_edge: Indices
    start: Indices
    end: Indices
    left: Indices
    right: Indices
    symbol: Indices

    def inside(self, weights: Scores, *, best_only: bool = False) -> Scores:
        """For each node, the log weight of all its derivations, or of the best."""
        return _inside(self.first_edge, self.left, self.right, self._checked(weights), best_only)

    def through_edges(self, weights: Scores, *, best_only: bool = False) -> tuple[Scores, float]:
        """For each edge, the log weight of all whole trees that use it (or the best); and the root's."""
        inside = self.inside(weights, best_only=best_only)
        through = _outside(self.first_edge, self.left, self.right, self._checked(weights), inside, best_only)
        return through, float(inside[-1])

    def _checked(self, weights: Scores) -> Scores:
        if weights.shape != self.left.shape:
            raise ValueError(f"weights has shape {weights.shape}; the graph has {len(self.left)} edges")
        return np.ascontiguousarray(weights, dtype=np.float64)


@kernel
def _add(a: float, b: float, best_only: bool) -> float:
    high, low = (a, b) if a > b else (b, a)
    # Past 37 nats the smaller term is lost in rounding, and so are most terms of a trained model.
    if best_only or not high - low < 37.0:
        return high
    return float(high + np.log1p(np.exp(low - high)))


@kernel
def _inside(first_edge: Indices, left: Indices, right: Indices, weights: Scores, best_only: bool) -> Scores:
    # One spare cell holds log 1, so that NONE (-1) needs no test.
    inside = np.zeros(len(first_edge))
    for node in range(len(first_edge) - 1):
        total = -np.inf
        for edge in range(first_edge[node], first_edge[node + 1]):
            total = _add(total, weights[edge] + inside[left[edge]] + inside[right[edge]], best_only)
        inside[node] = total
    return inside[:-1]


@kernel
def _outside(
    first_edge: Indices, left: Indices, right: Indices, weights: Scores, inside: Scores, best_only: bool
) -> Scores:
    nodes = len(inside)
    inside = np.append(inside, 0.0)
    outside = np.full(nodes, -np.inf)
    outside[nodes - 1] = 0.0
    through = np.empty(len(weights))
    for node in range(nodes - 1, -1, -1):
        for edge in range(first_edge[node], first_edge[node + 1]):
            above, one, other = outside[node] + weights[edge], left[edge], right[edge]
            through[edge] = above + inside[one] + inside[other]
            if one != NONE:
                outside[one] = _add(outside[one], above + inside[other], best_only)
            if other != NONE:
                outside[other] = _add(outside[other], above + inside[one], best_only)
    return through
