"""A grammar as flat arrays for the chart kernels.

The chart's items are *states*: nonterminals, words inside longer rules, and the first two or more symbols of a
right-hand side. A prefix is its parent state and one more symbol, so rules of any length are parsed two symbols
at a time, and rules that begin alike share their work.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from amphibol.grammar.hypergraph import NONE, Hypergraph, Indices, Scores, offsets, postorder
from amphibol.grammar.rules import Rule, Symbol, Terminal

# Keeps a cycle of certain rules from being free, which would leave its trees in no order.
_LEAST_COST = 1e-12

# A prefix is known by its parent and its last symbol.
_Key = Symbol | tuple[int, int]


class Rows(NamedTuple):
    """For each key, a run of states: those of key `k` stand from `first[k]` to `first[k + 1] - 1`, in order.

    `source` is each one's place in the list that the rows were made from.
    """

    first: Indices
    states: Indices
    source: Indices


class Tables(NamedTuple):
    """States are numbered so that, cycles aside, each comes after those that can make it over the same words."""

    parent: Indices  # NONE for a symbol.
    last: Indices
    symbol: Indices  # What the forest wraps a state in.
    rules: Rows  # For a nonterminal, the state of each right-hand side that is not one word; NONE if it is empty.
    entries: Rows  # For a word, the nonterminals that it can be.
    weights: Scores  # Of each rule, by its `source`.
    word_states: Indices  # NONE for a word that stands in no longer rule.
    steps: Rows  # For a state, the prefixes one symbol longer.
    awaited: Indices  # The symbols that end a prefix. Each one's place here is its slot.
    slots: Indices  # Of each state; NONE if it has none.
    step_slots: Indices  # Of the symbol that each step adds.
    links: Rows  # For a state, the states that it makes with no further word.
    link_weights: Scores  # Two rows: summed over the ways in which a symbol can be empty, and for the best way.
    empty: Scores  # The log weight with which each state covers no words, in the same two rows.
    nullable: Indices
    opened_by: Rows  # For a state, those that it can begin with.
    opens: Rows  # For a symbol, the nonterminals that can begin with it.
    start: int


class Compiled(NamedTuple):
    tables: Tables
    states: Mapping[_Key, int]
    words: Mapping[str, int]
    cycle: str | None  # A nonterminal that can be rewritten as itself.


def _indices(values: ArrayLike) -> Indices:
    return np.array(values, np.int32)


def _rows(keys: Indices, states: Indices, size: int, source: Indices | None = None) -> Rows:
    order = np.lexsort((states, keys)).astype(np.int32)
    return Rows(offsets(keys, size), states[order], order if source is None else source[order])


def _emptiness(size: int, owners: Indices, left: Indices, right: Indices, weights: Scores) -> Scores:
    """The inside weights of the grammar's own graph, in which only empty rules end a derivation."""
    if (left != NONE).all():
        return np.full((2, size), -np.inf)
    order, nowhere = np.argsort(owners, kind="stable"), np.zeros(size, np.int32)
    graph = Hypergraph.from_edges(nowhere, nowhere, owners[order], left[order], right[order], left)
    return np.stack([graph.inside(weights[order], best_only=best_only) for best_only in (False, True)])


def _left_corners(rules: Sequence[Rule], states: Mapping[_Key, int], is_nullable: list[bool]) -> list[tuple[int, int]]:
    """Each symbol that can come first in a rule, with the rule's nonterminal."""
    pairs = set()
    for rule in rules:
        for symbol in rule.rhs if rule.word is None else ():
            pairs.add((states[symbol], states[rule.lhs]))
            if not is_nullable[states[symbol]]:
                break
    return list(pairs)


def compile_rules(rules: Sequence[Rule], probabilities: Scores, start: str, symbols: Mapping[Symbol, int]) -> Compiled:
    """`symbols` numbers the nonterminals that trees show."""
    states: dict[_Key, int] = {start: 0}
    words: dict[str, int] = {}
    phrasal, lexical = [], []
    for number, rule in enumerate(rules):
        lhs = states.setdefault(rule.lhs, len(states))
        if (word := rule.word) is not None:
            lexical.append((words.setdefault(word, len(words)), lhs, number))
            continue
        state = NONE
        for part in rule.rhs:
            last = states.setdefault(part, len(states))
            state = last if state == NONE else states.setdefault((state, last), len(states))
        phrasal.append((lhs, state, number))
    in_rules = {words.setdefault(key.word, len(words)): n for key, n in states.items() if isinstance(key, Terminal)}
    pairs: list[Any] = [(number, *key) for key, number in states.items() if type(key) is tuple]
    size = len(states)
    (lhs_of, rhs_of, rule_of), (word_of, tag_of, entry_of), (prefix, parent, last_of) = (
        _indices(rows).reshape(-1, 3).T for rows in (phrasal, lexical, pairs)
    )

    def link(weights: Scores) -> tuple[Scores, Indices, Indices, Scores]:
        """The empty weights; and each way that a state makes another over the same words, with its weights."""
        owners, left = np.concatenate([lhs_of, prefix]), np.concatenate([rhs_of, parent])
        right = np.concatenate([np.full_like(lhs_of, NONE), last_of])
        empty = _emptiness(size, owners, left, right, np.concatenate([weights[rule_of], np.zeros(len(prefix))]))
        sources, targets = np.concatenate([left, last_of]), np.concatenate([owners, prefix])
        costs = np.concatenate([np.tile(weights[rule_of], (2, 1)), empty[:, last_of], empty[:, parent]], 1)
        kept = (sources != NONE) & np.isfinite(costs[1])
        return empty, sources[kept], targets[kept], costs[:, kept]

    with np.errstate(divide="ignore"):
        weights = np.log(probabilities)
    empty, sources, targets, costs = link(weights)
    # Prefixes that end alike stay together, since the chart fills them in one go.
    made_from, by_last = _rows(targets, sources, size), prefix[np.lexsort((parent, last_of))]
    roots = np.concatenate([by_last, np.arange(size, dtype=np.int32)])
    order = postorder(made_from.first, made_from.states, roots, np.zeros(size, np.bool_))
    new = np.append(np.argsort(order), NONE).astype(np.int32)
    keys, cycle = list(states), None
    if (backward := np.flatnonzero(new[sources] >= new[targets])).size:
        ends = (keys[state] for state in (*targets[backward], *sources[backward]))
        cycle = next((key for key in ends if isinstance(key, str)), start)
        # Probabilities may sum to a little over 1, and a cycle must not then grow without end.
        owners = _indices([states[rule.lhs] for rule in rules])
        totals = np.maximum(np.bincount(owners, probabilities), 1)
        weights = np.minimum(weights - np.log(totals[owners]), -_LEAST_COST)
        empty, sources, targets, costs = link(weights)

    links = _rows(new[sources], new[targets], size)
    above, below = new[np.concatenate([targets, prefix])], new[np.concatenate([sources, parent])]
    parents, lasts = np.full((2, size), NONE, np.int32)
    parents[new[prefix]], lasts[new[prefix]] = new[parent], new[last_of]
    word_states = np.full(len(words), NONE, np.int32)
    word_states[list(in_rules)] = new[list(in_rules.values())]
    awaited, steps = np.unique(new[last_of]), _rows(new[parent], new[prefix], size)
    slots = np.full(size, NONE, np.int32)
    slots[awaited] = np.arange(len(awaited))
    corners = _indices(_left_corners(rules, states, np.isfinite(empty[0]).tolist())).reshape(-1, 2).T
    tables = Tables(
        parent=parents,
        last=lasts,
        symbol=_indices([symbols.get(key, NONE) if isinstance(key, str) else NONE for key in keys])[order],
        rules=_rows(new[lhs_of], new[rhs_of], size, rule_of),
        entries=_rows(word_of, new[tag_of], len(words), entry_of),
        weights=weights,
        word_states=word_states,
        steps=steps,
        awaited=awaited,
        slots=slots,
        step_slots=slots[lasts[steps.states]],
        links=links,
        link_weights=np.ascontiguousarray(costs[:, links.source]),
        empty=np.ascontiguousarray(empty[:, order]),
        nullable=_indices(np.flatnonzero(np.isfinite(empty[0, order]))),
        opened_by=_rows(above, below, size),
        opens=_rows(new[corners[0]], new[corners[1]], size),
        start=int(new[0]),
    )
    renumbered = new.tolist()
    named: dict[_Key, int] = {key: renumbered[n] for key, n in states.items() if type(key) is not tuple}
    named |= {(renumbered[first], renumbered[second]): renumbered[n] for n, first, second in pairs}
    return Compiled(tables, named, words, cycle)
