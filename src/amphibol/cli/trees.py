"""Printing trees, whether the English model or a user's grammar made them."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal
from typing import TYPE_CHECKING

import click

from amphibol.cli.terminal import printable

if TYPE_CHECKING:
    from amphibol.grammar import Tree

# A tree, and its log probability if that is to be shown.
Scored = tuple["Tree", float | None]


def echo_lines(text: object) -> None:
    click.echo("\n".join(map(printable, str(text).split("\n"))))


def echo_trees(trees: Iterable[Scored], output: str) -> None:
    from amphibol.grammar import draw_latex, draw_svg, draw_text

    if output == "svg":
        echo_lines(draw_svg(*(tree for tree, _ in trees)))
        return
    for tree, score in trees:
        share = "" if score is None else _probability(score)
        if output == "latex":
            echo_lines(f"{f'% {share}' * bool(share)}\n{draw_latex(tree)}".lstrip())
        else:
            click.echo(share and f"{share}\t", nl=False)
            echo_lines(tree if output == "bracket" else f"{draw_text(tree)}\n")


def _probability(log_probability: float) -> str:
    """A long sentence's is too small for a float."""
    exact = Decimal(log_probability).exp()
    return f"{float(exact) if log_probability > -700 else exact:.3g}"
