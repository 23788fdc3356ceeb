"""Narrows a forest's graph to the trees that hold a bracket."""

import numpy as np

from amphibol.grammar.hypergraph import NONE, Flags, Hypergraph, Scores


def requiring(graph: Hypergraph, weights: Scores, start: int, end: int, makes: Flags) -> tuple[Hypergraph, Scores]:
    """Keep the derivations that use one of the edges in `makes`, which all cover words `start` to `end - 1`.

    A wider node must pass the duty down to a child. A node over just those words may be under the bracket or
    not, so it gets a copy: the copy still owes the bracket, and the original does not.
    """
    size, owners = len(graph.start), graph.owners
    covers = np.append((graph.start <= start) & (graph.end >= end), False)
    is_exact = (graph.start == start) & (graph.end == end)
    exact = np.flatnonzero(is_exact)
    if not len(exact):
        return graph, np.full_like(weights, -np.inf)
    after = exact[-1] + 1
    # The new number of each node, and of the form of it that a node which owes the bracket takes as a child.
    free = np.append(np.arange(size) + len(exact) * (np.arange(size) >= after), NONE)
    owing = free.copy()
    owing[exact] = after + np.arange(len(exact))

    boundary, copied = graph.first_edge[after], np.flatnonzero(is_exact[owners])
    edges = np.insert(np.arange(len(weights)), boundary, copied)
    is_copy = np.insert(np.zeros(len(weights), np.bool_), boundary, np.ones(len(copied), np.bool_))
    owners, left, right = owners[edges], graph.left[edges], graph.right[edges]
    owes = (is_copy | (covers[owners] & ~is_exact[owners])) & ~makes[edges]
    nodes = np.insert(np.arange(size), after, exact)
    narrowed = Hypergraph.from_edges(
        graph.start[nodes],
        graph.end[nodes],
        np.where(is_copy, owing[owners], free[owners]),
        np.where(owes, owing[left], free[left]),
        np.where(owes, owing[right], free[right]),
        graph.symbol[edges],
    )
    return narrowed, np.where(owes & ~covers[left] & ~covers[right], -np.inf, weights[edges])
