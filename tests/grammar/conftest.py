"""Seeded random grammars, and their trees by brute force."""

import math
import random
from itertools import product

import pytest

from amphibol.grammar import Grammar, Rule, Terminal, Tree

NONTERMINALS, WORDS = "SAB", "ab"


def make_grammar(seed, shortest):
    """Long, mixed and unit rules; and empty ones if `shortest` is 0."""
    rng = random.Random(seed)
    symbols = [*NONTERMINALS, *NONTERMINALS, *map(Terminal, WORDS)]
    rules = []
    for lhs, word in zip(NONTERMINALS, [rng.choice(WORDS), *WORDS], strict=True):
        sides = [
            tuple(rng.choices(symbols, k=rng.choice([shortest, 1, 2, 2, 2, 3, 4]))) for _ in range(rng.randint(1, 3))
        ]
        weights = {rhs: rng.uniform(0.2, 1) for rhs in [*sides, (Terminal(word),)]}
        rules += [Rule(lhs, rhs, weight / sum(weights.values())) for rhs, weight in weights.items()]
    return Grammar(rules)


def cuts(start, end, parts):
    if parts == 0:
        yield from [()] * (start == end)
        return
    for middle in range(start, end + 1):
        yield from (((start, middle), *rest) for rest in cuts(middle, end, parts - 1))


def by_fixed_point(grammar, words, rounds, zero, word, combine):
    """The value of the start symbol after the rules are tried on every span, `rounds` times over."""
    spans = [(start, start + width) for width in range(len(words) + 1) for start in range(len(words) - width + 1)]
    table = {(Terminal(text), place, place + 1): word(text) for place, text in enumerate(words)}
    for span in spans:
        for _ in range(rounds):
            new = {}
            for lhs in {rule.lhs for rule in grammar.rules}:
                new[(lhs, *span)] = combine(
                    (rule, [table.get((symbol, *cut), zero) for symbol, cut in zip(rule.rhs, parts, strict=True)])
                    for rule in grammar.rules
                    if rule.lhs == lhs
                    for parts in cuts(*span, len(rule.rhs))
                )
            if new.items() <= table.items():
                break
            table |= new
    return table[grammar.start, 0, len(words)]


class BruteForce:
    grammar = staticmethod(make_grammar)
    sentences = tuple(words for length in range(5) for words in product(WORDS, repeat=length))

    @staticmethod
    def trees(grammar, words):
        """Every tree with its probability, if the grammar has no cycle."""

        def combine(uses):
            return {
                Tree(rule.lhs, children): rule.probability * math.prod(map(dict.get, parts, children))
                for rule, parts in uses
                for children in product(*parts)
            }

        return by_fixed_point(grammar, words, 5, {}, lambda word: {word: 1.0}, combine)

    @staticmethod
    def probability(grammar, words):
        def combine(uses):
            return sum(rule.probability * math.prod(parts) for rule, parts in uses)

        return by_fixed_point(grammar, words, 300, 0.0, lambda _: 1.0, combine)

    @staticmethod
    def count(grammar, words):
        """If more rounds give more trees, there is no end to them."""

        def combine(uses):
            return min(sum(math.prod(parts) for _, parts in uses), 10**30)

        few, more = (by_fixed_point(grammar, words, rounds, 0, lambda _: 1, combine) for rounds in (5, 10))
        return few if few == more < 10**30 else math.inf


@pytest.fixture
def brute():
    return BruteForce


@pytest.fixture
def hiding():
    """The chapter's example, with `hide` taking an NP or an NP and a PP."""
    return Grammar.from_text("""
        S -> NP VP [1.0]
        VP -> V NP [0.8] | V NP PP [0.2]
        NP -> 'John' [0.2] | 'the' 'photo' [0.2] | 'the' 'drawer' [0.2] | NP PP [0.4]
        PP -> P NP [1.0]
        V -> 'hid' [1.0]
        P -> 'in' [1.0]
    """)
