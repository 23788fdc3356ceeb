"""The `parse` command."""

from __future__ import annotations

import math
import os
import sys
from collections.abc import Sequence
from itertools import compress
from typing import TYPE_CHECKING, Any

import click

from amphibol.cli import options
from amphibol.cli.sentences import read_lines, read_parses
from amphibol.cli.terminal import echo_json, printable
from amphibol.cli.trees import Scored, echo_trees
from amphibol.grammar.principles import PRINCIPLES, PROBABILITY
from amphibol.text.files import STANDARD_INPUT

if TYPE_CHECKING:
    from amphibol.english import Parse


@click.command(
    epilog="""\b
Examples:
  echo "They are flying planes." | amphibol parse - --format tree
  amphibol parse --grammar toy.cfg "John hid the photo" --algorithm cyk --chart"""
)
@click.argument("path", metavar="FILE", required=False)
@options.tokenized
@click.option(
    "--best",
    metavar="K",
    type=click.IntRange(1, 100_000),
    help="Print the K most probable trees of each sentence, each after its probability.",
)
@options.output_format("bracket", "tree", "conllu", "svg", "latex", "json")
@options.model
@click.option("--grammar", metavar="FILE", help="Parse with this CFG or PCFG, in NLTK's notation: one sentence a line.")
@click.option("--algorithm", type=click.Choice(("cyk", "earley", "shift-reduce")), help="[default: earley]")
@click.option("--all", "show_all", is_flag=True, help="Print every tree.")
@click.option("--count", is_flag=True, help="Print how many trees there are.")
@click.option("--compare", is_flag=True, help="Print the tree that each principle prefers, and where they disagree.")
@click.option("--prefer", type=click.Choice(PRINCIPLES), help="How to rank the trees.  [default: probability]")
@click.option("--chart", is_flag=True, help="First print the CYK table, the Earley chart or the shift-reduce steps.")
@click.option("--cnf", is_flag=True, help="Convert the grammar to Chomsky normal form, and show that form's trees.")
def parse(
    path: str | None, tokenized: bool, best: int | None, output: str, model: str | None, **with_grammar: Any
) -> None:
    """Print each sentence's constituency tree or, as CoNLL-U, its dependencies. "-" reads standard input.

    The English model parses unless --grammar is given, which all the options after it need. FILE may then be a
    sentence in quotes, or left out for standard input.
    """
    if with_grammar["grammar"] is not None:
        if output == "conllu" or model:
            raise click.UsageError("--model and --format conllu are for the English model, not for --grammar")
        sys.exit(_parse_with_grammar(STANDARD_INPUT if path is None else path, tokenized, best, output, **with_grammar))
    if given := [name.removeprefix("show_") for name, value in with_grammar.items() if value]:
        raise click.UsageError(f"--{given[0]} needs --grammar")
    if path is None:
        raise click.UsageError("Missing argument 'FILE'.")
    if best and output == "conllu":
        raise click.UsageError("--best ranks constituency trees, which CoNLL-U does not hold")
    parses = read_parses(path, tokenized, model)
    if output == "json":
        echo_json([_parse_as_json(each, best) for each in parses])
    elif output == "conllu":
        for number, each in enumerate(parses, 1):
            click.echo(f"# sent_id = {number}\n{each.dependencies.to_conllu()}")
    else:
        echo_trees((scored for each in parses for scored in _trees(each, best)), output)


def _trees(parsed: Parse, best: int | None) -> Sequence[Scored]:
    return [(parsed.tree, None)] if best is None else parsed.best(best)


def _parse_with_grammar(
    path: str,
    tokenized: bool,
    best: int | None,
    output: str,
    *,
    grammar: str,
    algorithm: str | None,
    show_all: bool,
    count: bool,
    compare: bool,
    prefer: str | None,
    chart: bool,
    cnf: bool,
) -> int:
    from amphibol.cli.own_grammar import Request, read_grammar  # Imports Numba.

    asked = list(compress(("all", "best", "count", "compare"), (show_all, best, count, compare)))
    if len(asked) > 1:
        raise click.UsageError(f"choose one of --{asked[0]} and --{asked[1]}")
    if (count or compare) and output in ("svg", "latex"):
        raise click.UsageError(f"--{asked[0]} prints text or JSON, not --format {output}")
    if (count or compare) and prefer:
        raise click.UsageError(f"--prefer orders trees, and --{asked[0]} lists none")
    if chart and output == "latex":
        raise click.UsageError("--chart prints text, SVG or JSON, not --format latex")
    shown, rules = asked[0] if asked else "tree", read_grammar(grammar, cnf)
    request = Request(rules, algorithm or "earley", shown, best or 1, prefer or PROBABILITY, chart, output)
    looks_typed = path in rules.compiled.words or (" " in path and not path.lower().endswith(".txt"))
    is_sentence = looks_typed and path != STANDARD_INPUT and not os.path.lexists(path)
    return request.run([(1, printable(path))] if is_sentence else read_lines(path), tokenized)


def _parse_as_json(parsed: Parse, best: int | None) -> dict[str, object]:
    found = parsed.dependencies
    return {
        "words": found.words,
        "tags": found.tags,
        "heads": [head + 1 for head in found.heads],
        "relations": found.relations,
        "tree": str(parsed.tree),
        "best": [{"tree": str(tree), "probability": math.exp(score)} for tree, score in parsed.best(best or 1)],
    }
