"""A forest's derivations, best first and on demand (Huang and Chiang's lazy algorithm)."""

import heapq
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from amphibol.grammar.hypergraph import NONE, Hypergraph, Scores


class Derivation(NamedTuple):
    """An edge, and which derivation of each of its two nodes it takes. Lower costs sort first."""

    cost: float
    edge: int
    left_rank: int
    right_rank: int


@dataclass(slots=True)
class _NodeState:
    queue: list[Derivation]
    found: list[Derivation] = field(default_factory=list)
    # The children of the last derivation found whose next-best is not yet queued, and on which side.
    to_advance: list[tuple[int, bool]] = field(default_factory=list)

    def knows(self, rank: int) -> bool:
        return rank < len(self.found) or not (self.queue or self.to_advance)


class Ranking:
    """Works out only as much of each node's ranking as has been asked for."""

    def __init__(self, graph: Hypergraph, weights: Scores) -> None:
        self._graph, self._weights = graph, weights
        self._best = np.append(graph.inside(weights, best_only=True), 0.0)
        self._states: dict[int, _NodeState] = {}

    def get(self, node: int, rank: int) -> Derivation | None:
        """The node's derivation at `rank`, from 0, or None if it has fewer."""
        wanted = [(node, rank)]
        while wanted:
            state = self._state(wanted[-1][0])
            if state.knows(wanted[-1][1]):
                wanted.pop()
            elif not state.to_advance:
                self._take_next(state)
            elif needed := self._advance(state):
                wanted.append(needed)
        found = self._states[node].found
        return found[rank] if rank < len(found) else None

    def _state(self, node: int) -> _NodeState:
        if node not in self._states:
            graph = self._graph
            first, last = int(graph.first_edge[node]), int(graph.first_edge[node + 1])
            below = self._best[graph.left[first:last]] + self._best[graph.right[first:last]]
            scores = enumerate((self._weights[first:last] + below).tolist(), first)
            queue = [Derivation(-score, edge, 0, 0) for edge, score in scores if score > -np.inf]
            heapq.heapify(queue)
            self._states[node] = _NodeState(queue)
        return self._states[node]

    def _take_next(self, state: _NodeState) -> None:
        taken = heapq.heappop(state.queue)
        state.found.append(taken)
        # Advancing the left child only while the right is at its best reaches each pair of ranks once.
        left = int(self._graph.left[taken.edge]) if taken.right_rank == 0 else NONE
        sides = ((left, True), (int(self._graph.right[taken.edge]), False))
        state.to_advance = [side for side in sides if side[0] != NONE]

    def _advance(self, state: _NodeState) -> tuple[int, int] | None:
        """Queue one successor of the last derivation, or name the child's rank that is needed first."""
        last, (child, is_left) = state.found[-1], state.to_advance[-1]
        rank = (last.left_rank if is_left else last.right_rank) + 1
        below = self._state(child)
        if not below.knows(rank):
            return child, rank
        state.to_advance.pop()
        if rank < len(below.found):
            cost = last.cost + below.found[rank].cost - below.found[rank - 1].cost
            ranks = (rank, last.right_rank) if is_left else (last.left_rank, rank)
            heapq.heappush(state.queue, Derivation(cost, last.edge, *ranks))
        return None
