"""Trees drawn as indented text, as SVG and for LaTeX."""

from collections.abc import Iterator
from html import escape

from amphibol.grammar.tree import Tree

_CHARACTER_WIDTH, _GAP, _ROW_HEIGHT = 8.5, 14, 42
# Shown under a node with no children, which would otherwise pass for a word.
_EMPTY = "ε"
_LATEX_ESCAPES = str.maketrans(
    {character: "\\" + character for character in "#$%&_{}"}
    | {
        "\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "<": r"\textless{}",
        ">": r"\textgreater{}", "|": r"\textbar{}", '"': r"\texttt{\char34}", "\n": " ", "\r": " ",
    }
)  # fmt: skip


def draw_text(tree: Tree) -> str:
    """One node a line, with each word beside its tag.

    >>> print(draw_text(Tree.from_text("(S (NP (DT The) (NN duck)) (VP (VBZ swims)))")))
    S
    ├─ NP
    │  ├─ DT The
    │  └─ NN duck
    └─ VP
       └─ VBZ swims
    """
    lines = []
    todo: list[tuple[Tree | str, str, str]] = [(tree, "", "")]
    while todo:
        node, branch, margin = todo.pop()
        if isinstance(node, str):
            lines.append(branch + node)
        elif node.is_tag or not node.children:
            lines.append(f"{branch}{node.label} {node.children[0] if node.children else _EMPTY}")
        else:
            lines.append(branch + (node.label or "·"))
            for place, child in enumerate(reversed(node.children)):
                fork, stem = ("├─ ", "│  ") if place else ("└─ ", "   ")
                todo.append((child, margin + fork, margin + stem))
    return "\n".join(lines)


def draw_latex(tree: Tree) -> str:
    r"""A `forest` environment, for a document with `\usepackage{forest}`.

    >>> print(draw_latex(Tree.from_text("(NP (CD 5) (NN %))")))
    \begin{forest}
    [{NP}
      [{CD} [{5}]]
      [{NN} [{\%}]]]
    \end{forest}
    """
    pieces, depth, in_tag = [r"\begin{forest}"], 0, False
    for node, entering in tree.walk():
        if not entering:
            pieces.append("]" if isinstance(node, Tree) and node.children else r" [{$\varepsilon$}]]")
            depth, in_tag = depth - 1, False
            continue
        # The braces hide square brackets, commas and equals signs from forest's own parser.
        name = (node if isinstance(node, str) else node.label).translate(_LATEX_ESCAPES)
        pieces.append((" " if in_tag else "\n" + "  " * depth) + f"[{{{name}}}")
        if isinstance(node, str):
            pieces.append("]")
        else:
            depth, in_tag = depth + 1, node.is_tag
    return "".join(pieces) + "\n\\end{forest}"


def draw_svg(*trees: Tree) -> str:
    """One stand-alone SVG picture of the trees, each below the last."""
    shapes: list[str] = []
    width, top = float(_GAP), 0
    for tree in trees:
        right, top = _place(tree, top, shapes)
        width = max(width, right)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{top}" '
        'font-family="monospace" font-size="14" text-anchor="middle">\n'
        '<rect width="100%" height="100%" fill="white"/>\n' + "\n".join(shapes) + "\n</svg>"
    )


def _place(tree: Tree, top: int, shapes: list[str]) -> tuple[float, int]:
    """Add the tree's shapes below `top`, and return its right and bottom edges."""
    right, bottom = float(_GAP), top
    child_centres: list[list[float]] = [[]]
    widest_label = 0  # Of the labels opened since the last word, which all stand above the next one.
    for node, entering in _walk_with_empty_leaves(tree):
        if isinstance(node, Tree) and entering:
            child_centres.append([])
            widest_label = max(widest_label, len(node.label))
            continue
        name, below = (node, []) if isinstance(node, str) else (node.label, child_centres.pop())
        y = top + _ROW_HEIGHT * len(child_centres) - _ROW_HEIGHT // 2
        if below:
            x = (below[0] + below[-1]) / 2
            right = max(right, x + len(name) * _CHARACTER_WIDTH / 2 + _GAP)
        else:
            room = max(len(name), widest_label) * _CHARACTER_WIDTH
            x, right, widest_label = right + room / 2, right + room + _GAP, 0
        style = 'font-weight="bold"' if isinstance(node, str) else 'fill="#1f5fa8"'
        shapes.append(f'<text x="{x:.0f}" y="{y}" {style}>{escape(name)}</text>')
        shapes += (f'<path d="M{x:.0f} {y + 5}L{to:.0f} {y + _ROW_HEIGHT - 14}" stroke="#888"/>' for to in below)
        child_centres[-1].append(x)
        bottom = max(bottom, y + _ROW_HEIGHT // 2)
    return right, bottom


def _walk_with_empty_leaves(tree: Tree) -> Iterator[tuple[Tree | str, bool]]:
    for node, entering in tree.walk():
        yield node, entering
        if entering and isinstance(node, Tree) and not node.children:
            yield _EMPTY, True
