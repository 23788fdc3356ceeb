"""Chomsky normal form."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count

import numpy as np

from amphibol.grammar.cfg import Grammar
from amphibol.grammar.filling import made_from
from amphibol.grammar.hypergraph import NONE
from amphibol.grammar.rules import Rule, Terminal
from amphibol.grammar.tree import Tree

# The two states of a binary rule, or a word.
_Side = tuple[int, int] | Terminal
_ROUNDING = 0.005


class NormalForm(Grammar):
    """A grammar in which each rule makes two nonterminals or one word, and each sentence keeps its probability.

    Only the start symbol can be empty, and it then stands in no right-hand side. New symbols are `X1`, `X2`, ...

    >>> print(NormalForm(Grammar.from_text("A -> 'b' A A | B \\n B -> 'c'")))
    A -> X1 A
    A -> 'c'
    X1 -> X2 A
    X2 -> 'b'
    """

    def __init__(self, original: Grammar) -> None:
        self.original = original
        compiled = original.compiled
        own = {state: key for key, state in compiled.states.items() if isinstance(key, str)}
        fresh = (name for number in count(1) if (name := f"X{number}") not in compiled.states)
        sides, empty = _sides(original), np.exp(compiled.tables.empty[0])
        start = compiled.tables.start
        names, queue, rules = {start: original.start}, [start], []
        for state in queue:
            shares = {}
            for side, weight in sides[state].items():
                parts = () if isinstance(side, Terminal) else side
                # No symbol is empty any more, so each rule is weighed by the chance that its parts are not.
                filled = float(np.prod(1 - empty[list(parts)]))
                if filled > 0 and empty[state] < 1:
                    for part in parts:
                        if part not in names:
                            names[part] = own.get(part) or next(fresh)
                            queue.append(part)
                    shares[tuple(names[part] for part in parts) or (side,)] = weight * filled / (1 - empty[state])
            total = sum(shares.values())
            if total < 1 - _ROUNDING and (original.is_probabilistic or (state == start and not shares)):
                shares[(next(fresh),) * 2] = 1 - total  # What the original loses to symbols that make no words.
            scale = total if total > 1 + _ROUNDING else 1
            rules += [Rule(names[state], rhs, float(share / scale)) for rhs, share in shares.items()]  # type: ignore[arg-type]
        if nothing := float(min(empty[start], 1)):
            top = next(fresh)
            copies = [Rule(top, rhs, (p or 0) * (1 - nothing)) for lhs, rhs, p in rules if lhs == original.start]
            rules = [Rule(top, (), nothing), *copies, *rules]
        self._states = {name: state for state, name in names.items()}
        super().__init__(
            rules if original.is_probabilistic else (Rule(lhs, rhs) for lhs, rhs, _ in rules),
            guesses_words=original.guesses_words,
        )

    def restore(self, tree: Tree) -> Tree:
        """The original grammar's tree for a tree of this one; the most probable, if it stands for several."""
        forest = self.original.chart_forest(tree.words(), predicts=True)
        graph, weights, _ = forest.packed
        states, starts, ends = (np.append(each, NONE) for each in (forest.whole.states, graph.start, graph.end))
        left, right = graph.left, graph.right
        is_split = (starts[left] < ends[left]) & (starts[right] < ends[right])
        splits = set(self._splits(tree))
        columns = (starts[left], ends[left], ends[right], states[left], states[right])
        is_kept = ~is_split
        is_kept[is_split] = [
            split in splits for split in zip(*(each[is_split].tolist() for each in columns), strict=True)
        ]
        for restored in forest.reweighted(np.where(is_kept, weights, -np.inf)):
            return restored
        raise ValueError(f"this grammar does not make the tree {tree}")

    def _splits(self, tree: Tree) -> Iterator[tuple[int, ...]]:
        """For each binary node: where it starts, divides and ends, and its children's states."""
        position, starts, last_start = 0, [], 0
        for node, entering in tree.walk():
            if isinstance(node, str):
                position += 1
            elif entering:
                starts.append(position)
            else:
                split, last_start = last_start, starts.pop()
                states = [self._states.get(child.label, NONE) for child in node.children if isinstance(child, Tree)]
                yield last_start, split, position, *states


def _sides(grammar: Grammar) -> defaultdict[int, defaultdict[_Side, float]]:
    """For each state, the weight with which it comes, through unit and empty rules, to each binary rule and word."""
    tables, states = grammar.compiled.tables, grammar.compiled.states
    direct: defaultdict[int, list[tuple[_Side, float]]] = defaultdict(list)
    for key, state in states.items():
        if not isinstance(key, str):
            direct[state].append((key, 1.0))
    for rule, weight in zip(grammar.rules, np.exp(tables.weights).tolist(), strict=True):
        if rule.word is not None and weight:
            direct[states[rule.lhs]].append((Terminal(rule.word), weight))
    # A prefix that no longer rule extends is never a child, so it needs no rules of its own.
    is_wanted = (tables.parent == NONE) | (np.diff(tables.steps.first) > 0)
    found: defaultdict[int, defaultdict[_Side, float]] = defaultdict(lambda: defaultdict(float))
    for source, sides in direct.items():
        reached, scores = made_from(tables, source)
        for state, reach in zip(reached.tolist(), np.exp(scores).tolist(), strict=True):
            for side, weight in sides if is_wanted[state] else ():
                found[state][side] += reach * weight
    return found
