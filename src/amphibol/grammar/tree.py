"""Immutable constituency trees and Penn bracket notation."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from amphibol.errors import FormatError

_PIECE = re.compile(r"\(\s*([^\s()]*)|\)|[^\s()]+")
_ESCAPES = str.maketrans({"(": "-LRB-", ")": "-RRB-", " ": "_"})


class Bracket(NamedTuple):
    """A phrase over words `start` to `end - 1`."""

    start: int
    end: int
    label: str


@dataclass(frozen=True, slots=True)
class Tree:
    """A labelled node whose children are trees or words.

    >>> tree = Tree.from_text("(S (NP (NNS Ducks)) (VP (VBP swim)))")
    >>> tree.tagged()
    [('Ducks', 'NNS'), ('swim', 'VBP')]
    >>> print(tree.children[1])
    (VP (VBP swim))
    """

    label: str
    children: tuple[Tree | str, ...]

    @staticmethod
    def from_text(text: str) -> Tree:
        """Read one tree in Penn brackets. A backslash is an ordinary character, not an escape."""
        trees = list(read_trees(text))
        if len(trees) != 1:
            raise FormatError(f"expected one bracketed tree, found {len(trees)}")
        return trees[0]

    @property
    def is_tag(self) -> bool:
        """Whether this node is a part of speech over one word."""
        return len(self.children) == 1 and isinstance(self.children[0], str)

    def walk(self) -> Iterator[tuple[Tree | str, bool]]:
        """Yield `(node, True)` on entering each node or word, and `(node, False)` on leaving a node."""
        stack: list[tuple[Tree | str, bool]] = [(self, True)]
        while stack:
            node, entering = stack.pop()
            yield node, entering
            if entering and isinstance(node, Tree):
                stack.append((node, False))
                stack.extend((child, True) for child in reversed(node.children))

    def words(self) -> list[str]:
        """The leaves, in order."""
        return [node for node, _ in self.walk() if isinstance(node, str)]

    def tagged(self) -> list[tuple[str, str]]:
        """Each word that stands under a part of speech, with that tag."""
        return [
            (str(node.children[0]), node.label)
            for node, entering in self.walk()
            if entering and isinstance(node, Tree) and node.is_tag
        ]

    def brackets(self) -> list[Bracket]:
        """Every node above the parts of speech, children before their parents."""
        found, starts, position = [], [], 0
        for node, entering in self.walk():
            if isinstance(node, str):
                position += 1
            elif node.is_tag:
                continue
            elif entering:
                starts.append(position)
            else:
                found.append(Bracket(starts.pop(), position, node.label))
        return found

    def __str__(self) -> str:
        """Penn brackets on one line, with `-LRB-` and `-RRB-` for round brackets in words."""
        pieces = [
            f" {node.translate(_ESCAPES)}" if isinstance(node, str) else f" ({node.label}" if entering else ")"
            for node, entering in self.walk()
        ]
        return "".join(pieces)[1:]


def read_trees(text: str) -> Iterator[Tree]:
    """Read any number of Penn trees, each on one line or several. A root may have no label."""
    open_nodes: list[tuple[str, list[Tree | str]]] = []
    for piece in _PIECE.finditer(text):
        if piece[1] is not None:
            open_nodes.append((piece[1], []))
        elif not open_nodes:
            line = text.count("\n", 0, piece.start()) + 1
            raise FormatError(f"line {line}: {piece[0]!r} stands outside any bracket")
        elif piece[0] != ")":
            open_nodes[-1][1].append(piece[0])
        else:
            label, children = open_nodes.pop()
            tree = Tree(label, tuple(children))
            if open_nodes:
                open_nodes[-1][1].append(tree)
            else:
                yield tree
    if open_nodes:
        raise FormatError(f"the bracket of {open_nodes[-1][0]!r} is never closed")
