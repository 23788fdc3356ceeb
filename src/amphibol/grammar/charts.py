"""A parser's work on one sentence, laid out for someone who is learning the algorithm."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from amphibol.errors import LimitError
from amphibol.grammar.cfg import Grammar, checked_algorithm
from amphibol.grammar.filling import Items, cell, fill
from amphibol.grammar.grid import Grid
from amphibol.grammar.rules import Rule, Terminal
from amphibol.grammar.shift_reduce import shift_reduce_steps

MOST_ENTRIES = 20_000
_TOO_LARGE = f"the chart has over {MOST_ENTRIES:,} entries, too many to show: try a shorter sentence or fewer rules"


class DottedRule(NamedTuple):
    """An Earley item: the first `dot` symbols of the rule cover words `start` to `end - 1`."""

    start: int
    end: int
    rule: Rule
    dot: int

    @property
    def made_by(self) -> str:
        return (
            "predict" if not self.dot else "scan" if isinstance(self.rule.rhs[self.dot - 1], Terminal) else "complete"
        )

    def __str__(self) -> str:
        lhs, rhs, _ = self.rule
        return " ".join(map(str, (lhs, "->", *rhs[: self.dot], "•", *rhs[self.dot :])))


def _states(items: Items, start: int, end: int) -> Iterator[tuple[int, float]]:
    run = slice(*items.first[cell(start, end) : cell(start, end) + 2])
    return zip(items.states[run].tolist(), items.scores[run].tolist(), strict=True)


def cyk_table(grammar: Grammar, words: Sequence[str]) -> dict[tuple[int, int], dict[str, float]]:
    """For each span `(start, end)`, the nonterminals that cover it, with the probability of each one's best tree."""
    items = fill(grammar.compiled.tables, grammar.word_numbers(words), predicts=False, best_only=True)
    names = {state: key for key, state in grammar.compiled.states.items() if isinstance(key, str)}
    return {
        (start, end): {names[state]: math.exp(score) for state, score in _states(items, start, end) if state in names}
        for start in range(len(words))
        for end in range(start + 1, len(words) + 1)
    }


def earley_items(grammar: Grammar, words: Sequence[str]) -> Iterator[DottedRule]:
    """The chart's items, by their ends. Of the predicted rules that make one word, only the next word's are given."""
    tables, numbers, *_ = grammar.compiled
    items = fill(tables, grammar.word_numbers(words), predicts=True, best_only=True)
    terminals = [*grammar.terminals_for(words), None]
    rules = [rule for rule in grammar.rules if rule.probability != 0]
    phrasal, lexical, dotted = [rule for rule in rules if rule.word is None], defaultdict(list), defaultdict(list)
    for rule in rules:
        lexical[rule.word].append(rule)
    for rule in phrasal:
        state = None
        for dot, symbol in enumerate(rule.rhs, 1):
            state = numbers[symbol] if state is None else numbers[state, numbers[symbol]]
            dotted[state].append((rule, dot))
    for end, word in enumerate(terminals):
        found = [DottedRule(end - 1, end, rule, 1) for rule in lexical[terminals[end - 1]]] if end else []
        for start in [*range(end - 1, -1, -1), end]:
            if start == end:
                found += [
                    DottedRule(end, end, rule, 0) for rule in phrasal + (lexical[word] if word is not None else [])
                ]
            found += [
                DottedRule(start, end, *each) for state, _ in _states(items, start, end) for each in dotted[state]
            ]
        yield from (item for item in found if items.allowed[item.start, numbers[item.rule.lhs]])


def _cyk_rows(grammar: Grammar, words: Sequence[str]) -> Iterator[list[str]]:
    if len(words) ** 2 > MOST_ENTRIES:
        raise LimitError(_TOO_LARGE)
    table = cyk_table(grammar, words)
    yield ["", *(f"{word}\nto {end}" for end, word in enumerate(words, 1))]
    for start in range(len(words)):
        cells = (table.get((start, end), {}).items() for end in range(1, len(words) + 1))
        lines = (sorted(f"{name} {p:.3g}" if grammar.is_probabilistic else name for name, p in each) for each in cells)
        yield [f"from {start}", *map("\n".join, lines)]


def _earley_rows(grammar: Grammar, words: Sequence[str]) -> Iterator[list[str]]:
    yield ["After", "Item", "Span", "Made by"]
    for end, items in groupby(earley_items(grammar, words), key=lambda item: item.end):
        columns = zip(*((str(item), f"{item.start}-{item.end}", item.made_by) for item in items), strict=True)
        yield [f"{end} {words[end - 1]}" if end else "0", *map("\n".join, columns)]


def _trace_rows(grammar: Grammar, words: Sequence[str]) -> Iterator[list[str]]:
    yield ["Step", "Stack", "Words left"]
    for action, stack, position, rule in shift_reduce_steps(grammar, words):
        yield [f"{action} {rule}" if rule else action, " ".join(map(str, stack)), " ".join(words[position:])]
        if action == "accept":
            return


def draw_chart(grammar: Grammar, words: Sequence[str], algorithm: str = "earley") -> Grid:
    """The CYK table, the Earley chart, or the steps of shift-reduce up to its first parse."""
    make = {"cyk": _cyk_rows, "earley": _earley_rows, "shift-reduce": _trace_rows}[checked_algorithm(algorithm)]
    rows, entries = [], 0
    for row in make(grammar, words):
        rows.append(tuple(row))
        entries += max(text.count("\n") + 1 for text in row)
        if entries > MOST_ENTRIES:
            raise LimitError(_TOO_LARGE)
    return Grid(tuple(rows))
