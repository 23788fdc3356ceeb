"""From a filled chart to the graph of its forest.

A chart keeps no back-pointers: a treebank grammar would have tens of millions for a long sentence. The edges are
found again from the root down, around the best tree first, and only as far as they are needed.
"""

import heapq
from typing import NamedTuple

import numpy as np

from amphibol.compiled import inner_kernel, kernel
from amphibol.grammar.filling import Items, cell
from amphibol.grammar.hypergraph import NONE, Hypergraph, Indices, Scores
from amphibol.grammar.tables import Tables

# The columns of an edge between items; and of an unfolded item, whose edges run from `_LOW` up to `_HIGH`.
_LEFT, _RIGHT, _RULE = range(3)
_ITEM, _START, _END, _LOW, _HIGH = range(5)


class Unfolded(NamedTuple):
    """A graph that has every tree scoring over `floor`, with each edge's weight and rule and each node's state."""

    graph: Hypergraph
    weights: Scores
    floor: float
    rules: Indices
    states: Indices


@inner_kernel
def _search(states: Indices, low: int, high: int, state: int) -> int:
    """The first place from `low` to `high` whose state is not less than this one."""
    while low < high and states[low] < state:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if states[middle] < state else (low + 1, middle)
    return low


@inner_kernel
def find_item(first: Indices, states: Indices, start: int, end: int, state: int) -> int:
    """The item for this state over this span, or NONE."""
    high = first[cell(start, end) + 1]
    item = _search(states, first[cell(start, end)], high, state)
    return item if item < high and states[item] == state else NONE


def pack(tables: Tables, items: Items, words: Indices, room: int, *, best_first: bool) -> Unfolded:
    """A graph of at most `room` edges, from `items` of best weights. Unless `best_first`, a part is of no use."""
    root = int(find_item(items.first, items.states, 0, len(words), tables.start))
    edges, done = np.empty((room, 3), np.int32), np.empty((min(room, len(items.states)), 5), np.int32)
    count, floor = _unfold(tables, items, words, root, edges, done, best_first)
    # In the chart's order the nodes are bottom-up. One more stands above the root item.
    done = done[np.argsort(done[:count, _ITEM])]
    node_of = np.zeros(len(items.states) + 1, np.int32)  # From 1, so that 0 marks an item that was not unfolded.
    node_of[done[:, _ITEM]] = np.arange(1, count + 1)
    start, end, states = np.empty((3, count + 1), np.int32)
    start[:-1], end[:-1], states[:-1] = done[:, _START], done[:, _END], items.states[done[:, _ITEM]]
    start[-1], end[-1], states[-1] = 0, len(words), NONE
    first_edge, columns = np.zeros(count + 2, np.int32), np.empty((4, done[:, _HIGH].max(initial=0) + 1), np.int32)
    _renumber(done, edges, node_of, tables.symbol[states], root, first_edge, columns)
    left, right, symbol, rules = columns[:, : first_edge[-1]]
    weights = np.where(rules == NONE, 0.0, tables.weights[rules])
    return Unfolded(Hypergraph(first_edge, start, end, left, right, symbol), weights, floor, rules, states)


@kernel
def _unfold(
    tables: Tables, items: Items, words: Indices, root: int, edges: Indices, done: Indices, best_first: bool
) -> tuple[int, float]:
    """Find the edges of one item after another. Returns how many items, and the best score through any left over."""
    first, states, scores, _ = items
    (first_rule, right_sides, rules), (first_entry, tags, entries) = tables.rules, tables.entries
    parents, lasts, weights = tables.parent, tables.last, tables.weights
    # By how much the best tree through each item falls short of the best of all. It is NaN once the item is done.
    shortfall = np.full(len(states), np.inf)
    queue = [(0.0, root, 0, len(words))]
    used = count = 0
    while queue and root != NONE:
        lost, item, start, end = heapq.heappop(queue) if best_first else queue.pop()
        if np.isnan(shortfall[item]):
            continue
        state, low = states[item], used
        if used + first_rule[state + 1] - first_rule[state] + end - start + 2 > len(edges):
            return count, scores[root] - lost
        shortfall[item] = np.nan
        if parents[state] != NONE:
            for split in range(start, end + 1):
                right = find_item(first, states, split, end, lasts[state])
                left = find_item(first, states, start, split, parents[state]) if right != NONE else NONE
                if left != NONE:
                    edges[used, _LEFT], edges[used, _RIGHT], edges[used, _RULE] = left, right, NONE
                    used += 1
                    total = lost + scores[item] - scores[left] - scores[right] if best_first else 0.0
                    _reach(queue, shortfall, (total, left, start, split), best_first)
                    _reach(queue, shortfall, (total, right, split, end), best_first)
        below, high = first[cell(start, end)], first[cell(start, end) + 1]
        for place in range(first_rule[state], first_rule[state + 1]):
            side, rule = right_sides[place], rules[place]
            below = _search(states, below, high, side)
            is_found = below < high and states[below] == side
            if is_found or (side == NONE and start == end):
                edges[used, _LEFT], edges[used, _RIGHT], edges[used, _RULE] = below if is_found else NONE, NONE, rule
                used += 1
            if is_found:
                total = lost + scores[item] - scores[below] - weights[rule] if best_first else 0.0
                _reach(queue, shortfall, (total, below, start, end), best_first)
        if end == start + 1:
            high = first_entry[words[start] + 1]
            entry = _search(tags, first_entry[words[start]], high, state)
            is_tag = entry < high and tags[entry] == state
            if is_tag or tables.word_states[words[start]] == state:
                edges[used, _LEFT], edges[used, _RIGHT] = NONE, NONE
                edges[used, _RULE] = entries[entry] if is_tag else NONE
                used += 1
        for column, value in enumerate((item, start, end, low, used)):
            done[count, column] = value
        count += 1
    return count, -np.inf


@inner_kernel
def _reach(
    queue: list[tuple[float, int, int, int]], shortfall: Scores, entry: tuple[float, int, int, int], best_first: bool
) -> None:
    lost, item, start, end = entry
    if lost < shortfall[item]:
        shortfall[item] = lost
        if best_first:
            heapq.heappush(queue, (lost, int(item), start, end))
        else:
            queue.append((lost, int(item), start, end))


@kernel
def _renumber(
    done: Indices, edges: Indices, node_of: Indices, wrappers: Indices, root: int, first_edge: Indices, columns: Indices
) -> None:
    """Copy the edges between unfolded items into `columns`: left node, right node, symbol and rule."""
    left, right, symbol, rules = columns[0], columns[1], columns[2], columns[3]
    used = 0
    for node in range(len(done)):
        for edge in range(done[node, _LOW], done[node, _HIGH]):
            one, other = edges[edge, _LEFT], edges[edge, _RIGHT]
            if (one == NONE or node_of[one]) and (other == NONE or node_of[other]):
                left[used], right[used] = node_of[one] - 1, node_of[other] - 1
                symbol[used], rules[used] = wrappers[node], edges[edge, _RULE]
                used += 1
        first_edge[node + 1] = used
    left[used], right[used], symbol[used], rules[used] = node_of[root] - 1, NONE, NONE, NONE
    first_edge[-1] = used + (node_of[root] > 0)
