"""`amphibol parse --grammar`: a user's sentences under a user's grammar."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

import click

from amphibol.cli.terminal import EXIT_ERROR, EXIT_FINDINGS, complain, echo_json, printable
from amphibol.cli.trees import Scored, echo_lines, echo_trees
from amphibol.documents import read_text
from amphibol.errors import AmphibolError, DocumentError, FormatError, LimitError
from amphibol.grammar import Forest, Grammar, NormalForm, compare_principles, draw_chart, ranked_by, words_for
from amphibol.grammar.principles import PRINCIPLES, PROBABILITY

# JSON and a picture are written whole, where the other formats stream.
_MOST_HELD = 100_000
_MOST_NAMED = 5


def read_grammar(path: str, in_normal_form: bool) -> Grammar:
    try:
        grammar = Grammar.from_text(read_text(path))
    except (DocumentError, FormatError) as error:
        raise type(error)(f"{path}: {error}") from error
    used = dict.fromkeys(symbol for rule in grammar.rules for symbol in rule.rhs if isinstance(symbol, str))
    if missing := [symbol for symbol in used if symbol not in grammar.choices]:
        click.echo(printable(f"warning: {path}: no rule rewrites {', '.join(missing[:_MOST_NAMED])}"), err=True)
    return NormalForm(grammar) if in_normal_form else grammar


@dataclass(frozen=True, slots=True)
class Request:
    """What to show of each sentence. `shown` is `tree`, `best`, `all`, `count` or `compare`."""

    grammar: Grammar
    algorithm: str
    shown: str
    best: int
    prefer: str
    chart: bool
    output: str

    def run(self, lines: list[tuple[int, str]], tokenized: bool) -> int:
        """Print the results, and return the exit status. One bad sentence does not stop the rest."""
        if self.chart and self.output == "svg" and len(lines) > 1:
            raise click.UsageError("one picture holds one chart: give one sentence")
        held: list[object] = []
        pictured: list[Scored] = []
        is_long = self.chart or self.shown not in ("tree", "count")
        status, is_spaced = 0, is_long and len(lines) > 1 and self.output not in ("json", "svg")
        for number, line in lines:
            words = line.split() if tokenized else words_for(self.grammar, line)
            try:
                forest = self.grammar.parse(words, self.algorithm)
                if self.output == "json":
                    held.append(self._as_json(words, forest))
                else:
                    self._echo(words, forest, pictured.extend)
                if not forest and self.shown != "count":
                    click.echo(printable(f"line {number}: the grammar has no tree for {' '.join(words)!r}"), err=True)
                    status = max(status, EXIT_FINDINGS)
            except AmphibolError as error:
                complain(f"line {number}: {error}")
                held.append({"words": words, "error": str(error)})
                status = EXIT_ERROR
            if is_spaced:
                click.echo()
        if self.output == "json":
            echo_json(held)
        elif pictured:
            echo_trees(pictured, "svg")
        return status

    def _trees(self, forest: Forest) -> Iterator[Scored]:
        if self.shown == "all":
            count = forest.count()
            if count == math.inf:
                raise LimitError("a cycle of rules gives this sentence endless trees: use --best K")
            if count > _MOST_HELD and self.output in ("json", "svg"):
                raise LimitError(f"{count:,} trees are too many for --format {self.output}: use --best K")
        found = islice(ranked_by(forest, self.prefer).scored(), None if self.shown == "all" else self.best)
        is_scored = self.grammar.is_probabilistic and self.prefer == PROBABILITY
        if is_scored and (self.shown != "tree" or self.output == "json"):
            return found
        return ((tree, None) for tree, _ in found)

    def _principles(self) -> list[str]:
        return [name for name in PRINCIPLES if name != PROBABILITY or self.grammar.is_probabilistic]

    def _echo(self, words: list[str], forest: Forest, picture: Callable[[Iterator[Scored]], None]) -> None:
        if self.chart:
            grid = draw_chart(self.grammar, words, self.algorithm)
            echo_lines(grid.svg() if self.output == "svg" else f"{grid}\n")
        if self.shown == "count":
            click.echo(_count(forest))
        elif self.shown == "compare" and forest:
            echo_lines(compare_principles(forest, self._principles()))
        elif self.output != "svg":
            echo_trees(self._trees(forest), self.output)
        elif not self.chart:
            picture(self._trees(forest))

    def _as_json(self, words: list[str], forest: Forest) -> dict[str, object]:
        found: dict[str, object] = {"words": words}
        if self.grammar.is_probabilistic:
            found["log_probability"] = forest.log_probability if forest else None
        if self.shown == "count":
            found["count"] = _count(forest)
        elif self.shown == "compare" and forest:
            comparison = compare_principles(forest, self._principles())
            found["preferred"] = {name: str(tree) for name, tree in comparison.trees.items()}
            found |= {"tied": sorted(comparison.tied), "disagreements": comparison.disagreements}
        else:
            found["trees"] = [{"tree": str(tree), "log_probability": score} for tree, score in self._trees(forest)]
        if self.chart:
            found["chart"] = draw_chart(self.grammar, words, self.algorithm).rows
        return found


def _count(forest: Forest) -> int | float | str:
    count = forest.count()
    return "infinite" if count == math.inf else count
