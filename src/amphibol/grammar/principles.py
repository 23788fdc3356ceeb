"""Which of a sentence's trees a reader is expected to prefer.

Minimal attachment (Frazier and Fodor) prefers the tree with the fewest nodes. Right association (Kimball)
prefers to add each phrase to the most recent, lowest one: a tree's cost is how many words each child must reach
back over to its parent's start.
"""

from collections.abc import Callable, Mapping, Sequence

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


_COSTS: Mapping[str, Callable[[Tree], int]] = {MINIMAL_ATTACHMENT: node_count, RIGHT_ASSOCIATION: reach_back}


def favourites(trees: Sequence[Tree]) -> dict[str, int]:
    """For each of the two structural principles that has one favourite among these trees, its place."""
    costs = {principle: list(map(cost, trees)) for principle, cost in _COSTS.items()}
    return {name: each.index(min(each)) for name, each in costs.items() if each and each.count(min(each)) == 1}
