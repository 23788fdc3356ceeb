"""Random trees from a grammar."""

import math
import random
from collections.abc import Iterator
from itertools import accumulate

from amphibol.errors import LimitError
from amphibol.grammar.cfg import Grammar
from amphibol.grammar.rules import Symbol, Terminal
from amphibol.grammar.tree import Tree

_MOST_TRIES = 10_000
_RULES_A_WORD = 50


def generate(grammar: Grammar, *, seed: int | None = None, longest: int = 100) -> Iterator[Tree]:
    """Endless trees, each drawn with its probability among those of at most `longest` words.

    >>> next(generate(Grammar.from_text("S -> 'ducks' V \\n V -> 'swim'"))).words()
    ['ducks', 'swim']
    """
    rng, fewest = random.Random(seed), _fewest_words(grammar)
    if grammar.start not in fewest:
        raise LimitError(f"the grammar makes no sentence: no choice of rules takes {grammar.start} to words alone")
    if (shortest := fewest[grammar.start]) > longest:
        raise LimitError(f"there is no sentence of at most {longest} words: the shortest has {shortest:,}")
    choices = {
        lhs: ([rhs for rhs, _ in found], list(accumulate(share for _, share in found)))
        for lhs, found in grammar.choices.items()
        if lhs in fewest
    }

    def draw() -> Tree | None:
        built: list[Tree | str] = []
        # A symbol to rewrite; or one that is rewritten, and where its children begin in `built`.
        todo: list[tuple[Symbol, int | None]] = [(grammar.start, None)]
        words, rules = 0, 0
        while todo:
            symbol, first_child = todo.pop()
            if isinstance(symbol, Terminal):
                built.append(symbol.word)
                words += 1
            elif first_child is not None:
                if (label := grammar.labels.get(symbol, symbol)) is not None:
                    built[first_child:] = [Tree(label, tuple(built[first_child:]))]
            elif symbol in choices:
                (rhs,) = rng.choices(choices[symbol][0], cum_weights=choices[symbol][1])
                todo += [(symbol, len(built)), *((part, None) for part in reversed(rhs))]
                rules += 1
            else:
                return None
            if words > longest or rules > _RULES_A_WORD * (longest + 1):
                return None
        return next(tree for tree in built if isinstance(tree, Tree))

    while True:
        tree = next(filter(None, (draw() for _ in range(_MOST_TRIES))), None)
        if tree is None:
            raise LimitError(f"{_MOST_TRIES:,} tries gave no sentence of at most {longest} words")
        yield tree


def _fewest_words(grammar: Grammar) -> dict[str, float]:
    """For each nonterminal whose rewriting can end, the length of its shortest phrase."""
    fewest: dict[str, float] = {}
    earlier = None
    while fewest != earlier:
        earlier = dict(fewest)
        for lhs, found in grammar.choices.items():
            for rhs, _ in found:
                length = sum(1 if isinstance(part, Terminal) else fewest.get(part, math.inf) for part in rhs)
                if length < fewest.get(lhs, math.inf):
                    fewest[lhs] = length
    return fewest
