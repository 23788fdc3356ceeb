"""From derivations to `Tree` objects, many at a time, with each shared subtree built once."""

from collections.abc import Sequence
from itertools import accumulate, repeat

import numpy as np

from amphibol.compiled import kernel
from amphibol.grammar.hypergraph import NONE, Hypergraph, Indices
from amphibol.grammar.ranking import EDGE, LEFT, NODE, RIGHT
from amphibol.grammar.tree import Tree

# Filling the slots takes half the time of a frozen class's constructor, and lets parents be made before children.
_set_label, _set_children = vars(Tree)["label"].__set__, vars(Tree)["children"].__set__


class Symbols:
    """What a forest's edges wrap their words in. Each symbol is a chain of labels, outermost first."""

    def __init__(self, chains: Sequence[tuple[str, ...]]) -> None:
        self.chains = chains
        self.labels = np.array([label for chain in chains for label in chain], object)
        self.first_label = np.array([0, *accumulate(map(len, chains))], np.int32)


def unpack(
    graph: Hypergraph, rows: Indices, roots: Indices, symbols: Symbols, leaves: Sequence[Tree | str]
) -> Sequence[Tree]:
    """The tree of each derivation in `roots`."""
    labels, bounds, numbers = _lay_out(graph, rows, roots, symbols.first_label, len(leaves))
    trees = list(map(object.__new__, repeat(Tree, len(labels))))
    children = tuple(np.fromiter([*leaves, *trees], object).take(numbers).tolist())
    start = len(roots)
    for tree, label, end in zip(trees, symbols.labels.take(labels).tolist(), bounds.tolist(), strict=True):
        _set_label(tree, label)
        _set_children(tree, children[start:end])
        start = end
    return children[: len(roots)]


@kernel
def _lay_out(
    graph: Hypergraph, rows: Indices, roots: Indices, first_label: Indices, leaves: int
) -> tuple[Indices, Indices, Indices]:
    """Each tree node's label, where its children end, and all children: the roots, then those of each node.

    Children are numbered with the leaves first and the tree nodes after them.
    """
    _, start, end, _, _, symbol = graph
    number_of = np.zeros(len(rows), np.int32)  # Of the tree node that a derivation makes, from 1.
    # The derivation whose children a node takes, or NONE if its only child is the next label of a chain.
    sources, labels, bounds, children = [0][:0], [0][:0], [0][:0], [0][:0]
    todo = [int(root) for root in roots[::-1]]
    for parent in range(-1, 1 << 31):
        if parent == len(sources):
            break
        source = sources[parent] if parent >= 0 else NONE
        if parent >= 0 and source == NONE:
            children.append(leaves + parent + 1)
        elif parent >= 0:
            todo.append(source)
        is_opened = parent >= 0
        while todo:
            row = todo.pop()
            wrapper = NONE if is_opened else symbol[rows[row, EDGE]]
            is_opened = False
            if wrapper != NONE:
                if not number_of[row]:
                    number_of[row] = len(labels) + 1
                    for label in range(first_label[wrapper], first_label[wrapper + 1]):
                        labels.append(label)
                        sources.append(NONE)
                    sources[-1] = row
                children.append(leaves + number_of[row] - 1)
            elif rows[row, LEFT] == NONE and rows[row, RIGHT] == NONE:
                for word in range(start[rows[row, NODE]], end[rows[row, NODE]]):
                    children.append(word)
            else:
                for side in (RIGHT, LEFT):
                    if rows[row, side] != NONE:
                        todo.append(rows[row, side])
        bounds.append(len(children))
    return np.array(labels), np.array(bounds)[1:], np.array(children)
