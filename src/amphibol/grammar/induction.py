"""Rule probabilities from plain sentences, by the inside-outside algorithm."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from amphibol.errors import SettingError
from amphibol.grammar.cfg import Grammar
from amphibol.grammar.rules import Rule, Symbol, Terminal


class Round(NamedTuple):
    """A new grammar, and the natural log of the sentences' probability under the one before it."""

    grammar: Grammar
    log_likelihood: float


def reestimate(grammar: Grammar, sentences: Iterable[Sequence[str]]) -> Iterator[Round]:
    """Endless rounds of expectation maximization. The likelihood never falls.

    >>> print(next(reestimate(Grammar.from_text("S -> 'a' S | 'a'"), [["a"], ["a", "a", "a"]])).grammar)
    S -> 'a' S [0.5]
    S -> 'a' [0.5]
    """
    distinct = Counter(tuple(grammar.terminals_for(words)) for words in sentences)
    if not distinct:
        raise SettingError("there are no sentences to learn from")
    _, owners = np.unique([rule.lhs for rule in grammar.rules], return_inverse=True)
    while True:
        counts, log_likelihood = np.zeros(len(owners)), 0.0
        for words, times in distinct.items():
            forest = grammar.chart_forest(words, predicts=True)
            if not forest:
                raise SettingError(f"the grammar has no tree for {' '.join(words)!r}: leave it out, or add rules")
            expected, log_probability = forest.rule_counts()
            counts += times * expected
            log_likelihood += times * log_probability
        totals = np.bincount(owners, counts)[owners]
        # A symbol that no sentence uses keeps the probabilities that it had.
        shares = np.divide(counts, totals, out=grammar.probabilities.copy(), where=totals > 0).tolist()
        rules = (Rule(lhs, rhs, share) for (lhs, rhs, _), share in zip(grammar.rules, shares, strict=True))
        grammar = Grammar(rules, grammar.start, grammar.labels, grammar.guesses_words)
        yield Round(grammar, log_likelihood)


def random_pcfg(words: Iterable[str], nonterminals: int, *, seed: int | None = None) -> Grammar:
    """Every binary and lexical rule over `S`, `X1`, `X2`, ..., at random probabilities, for EM to start from."""
    if nonterminals < 1:
        raise SettingError(f"a grammar needs a nonterminal; got {nonterminals}")
    rng, names = np.random.default_rng(seed), ["S", *(f"X{number}" for number in range(1, nonterminals))]
    groups: list[list[tuple[Symbol, ...]]] = [
        list(product(names, names)),
        [(Terminal(word),) for word in sorted(set(words))],
    ]
    if not groups[1]:
        raise SettingError("a grammar needs a word; got none")
    return Grammar(
        Rule(lhs, rhs, share / 2)
        for lhs in names
        for sides in groups
        for rhs, share in zip(sides, rng.dirichlet(np.ones(len(sides))).tolist(), strict=True)
    )
