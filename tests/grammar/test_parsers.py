import math
import random
from itertools import islice

import pytest

from amphibol.errors import LimitError, SettingError, UnknownWordError
from amphibol.grammar import ALGORITHMS, Bracket, Forest, Grammar, Tree, shift_reduce_steps

CHARTS = ("cyk", "earley")
PAIRS = Grammar.from_text("S -> S S [0.4] | 'a' [0.6]")


def catalan(n):
    return math.comb(2 * n, n) // (n + 1)


def all_brackets(tree, start=0):
    found, end = [], start
    for child in tree.children:
        found += all_brackets(child, end) if isinstance(child, Tree) else []
        end += len(child.words()) if isinstance(child, Tree) else 1
    return [*found, Bracket(start, end, tree.label)]


@pytest.mark.parametrize("seed", range(60))
def test_the_parsers_agree_with_brute_force(seed, brute):
    grammar = brute.grammar(seed, shortest=seed % 2)
    for words in random.Random(seed).sample(brute.sentences, 8):
        count, probability = brute.count(grammar, words), brute.probability(grammar, words)
        for algorithm in ALGORITHMS if grammar.compiled.cycle is None else CHARTS:
            forest = grammar.parse(words, algorithm)
            assert (forest.count(), bool(forest)) == (count, count > 0)
            assert math.exp(forest.log_probability) == pytest.approx(probability, rel=1e-8)
            assert math.exp(forest.constrained().log_probability) == pytest.approx(probability, rel=1e-8)
            if grammar.compiled.cycle is None and count < 2000:
                expected, found = brute.trees(grammar, words), forest.best(count + 1)
                assert {tree: math.exp(score) for tree, score in found} == pytest.approx(expected)
                assert [math.exp(score) for _, score in found] == pytest.approx(sorted(expected.values())[::-1])


@pytest.mark.parametrize("seed", range(40))
def test_marginals_and_constraints_agree_with_brute_force(seed, brute):
    grammar = brute.grammar(seed, shortest=seed % 2)
    for words in random.Random(seed).sample(brute.sentences[3:15], 4) if grammar.compiled.cycle is None else ():
        expected = brute.trees(grammar, words)
        shares = {}
        for tree, probability in expected.items():
            for bracket in all_brackets(tree):
                shares[bracket] = shares.get(bracket, 0) + probability / sum(expected.values())
        for algorithm in ALGORITHMS:
            forest = grammar.parse(words, algorithm)
            assert forest.marginals(at_least=0) == pytest.approx(shares)
            for wanted in [(0, 2), (0, 2, "A"), (1, 2, "B"), (0, len(words), "A")]:
                holding = {tree for tree in expected if any(b[: len(wanted)] == wanted for b in all_brackets(tree))}
                assert sorted(map(str, forest.constrained([wanted]))) == sorted(map(str, holding))
                assert set(forest.constrained(avoiding=[wanted])) == set(expected) - holding


def test_the_chapters_derivation():
    grammar = Grammar.from_text("""
        S -> NP VP [1.0]
        NP -> Pron [0.45] | Det N1 [0.35] | N1 [0.20]
        Det -> 'the' [0.5] | 'a' [0.5]
        N1 -> N [0.15] | Adj N1 [0.85]
        N -> 'horse' [0.01] | 'barn' [0.99]
        VP -> V [0.38] | V NP [0.62]
        V -> 'runs' [0.02] | 'sees' [0.98]
    """)
    for algorithm in ALGORITHMS:
        ((tree, score),) = grammar.parse(["the", "horse", "runs"], algorithm).best(5)
        assert str(tree) == "(S (NP (Det the) (N1 (N horse))) (VP (V runs)))"
        assert math.exp(score) == pytest.approx(1.99e-6, abs=0.01e-6)


@pytest.mark.parametrize("algorithm", CHARTS)
def test_counts_are_catalan_numbers_past_64_bits(algorithm):
    forest = PAIRS.parse(["a"] * 60, algorithm)
    assert isinstance(forest, Forest)
    assert forest.count() == catalan(59) > 2**64
    assert forest.log_probability == pytest.approx(math.log(catalan(59) * 0.4**59 * 0.6**60))
    assert len(set(islice(forest, 1500))) == 1500


def test_a_large_forest_is_unfolded_in_parts_with_no_tree_lost_or_repeated():
    rng = random.Random(0)
    names = "ABCDEFGH"
    lines = []
    for lhs in names:
        weights = {f"{x} {y}": rng.choice([1, 1, 2, 30]) for x in names for y in names} | {"'a'": 100}
        lines += [f"{lhs} -> {rhs} [{weight / sum(weights.values())}]" for rhs, weight in weights.items()]
    forest = Grammar.from_text("\n".join(lines)).parse(["a"] * 16)
    lazily = forest.best(3000)
    at_once = forest.constrained().best(3000)
    assert len({tree for tree, _ in lazily}) == 3000
    assert [score for _, score in lazily] == pytest.approx([score for _, score in at_once])


@pytest.mark.parametrize("algorithm", CHARTS)
def test_a_unit_cycle_has_its_probability_and_endless_trees(algorithm):
    grammar = Grammar.from_text("S -> A [0.9] | 'a' [0.1] \n A -> S [0.5] | 'b' [0.5]")
    forest = grammar.parse(["a"], algorithm)
    assert math.exp(forest.log_probability) == pytest.approx(0.1 / (1 - 0.45))
    assert forest.count() == math.inf
    assert [math.exp(score) for _, score in forest.best(3)] == pytest.approx([0.1, 0.045, 0.02025])
    assert forest.marginals()[Bracket(0, 1, "A")] == pytest.approx(0.45 / (1 - 0.45))
    assert str(forest.consensus()) == "(S a)"
    assert forest.constrained(avoiding=[(0, 1, "A")]).count() == 1
    assert math.exp(forest.constrained([(0, 1, "A")]).log_probability) == pytest.approx(0.045 / (1 - 0.45))


def test_a_cycle_that_the_sentence_does_not_use_leaves_the_count_finite():
    assert Grammar.from_text("S -> 'a' | B 'b' \n B -> B | 'a'").parse(["a"], "cyk").count() == 1


@pytest.mark.parametrize("text", ["S -> S [1.0] | 'a' [0.005]", "S -> S [1.0] | 'a' [1e-30]", "S -> S | 'a'"])
def test_a_cycle_of_probability_one_still_orders_its_trees(text):
    assert [str(tree) for tree in islice(Grammar.from_text(text).parse(["a"]), 2)] == ["(S a)", "(S (S a))"]


@pytest.mark.parametrize("text", ["S -> S 'a' | 'a'", "S -> 'a' S | 'a'", "S -> E S 'a' | \n E ->"])
@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_deep_recursion(text, algorithm):
    (tree,) = Grammar.from_text(text).parse(["a"] * (1200 if algorithm == "earley" else 300), algorithm)
    assert set(tree.words()) == {"a"}


def test_no_parse_is_an_empty_forest():
    for algorithm in ALGORITHMS:
        forest = Grammar.from_text("S -> 'a' 'b'").parse(["b", "a"], algorithm)
        assert (forest.count(), forest.best(3), forest.log_probability, forest.marginals()) == (0, [], -math.inf, {})


def test_a_rule_given_twice_or_of_probability_zero_adds_no_tree():
    forest = Grammar.from_text("S -> 'a' [0.5] | 'a' [0.5] | A [0.0] \n A -> 'a' [1.0]").parse(["a"])
    assert (forest.count(), forest.log_probability) == (1, 0)


def test_shift_reduce_backtracks():
    steps = shift_reduce_steps(Grammar.from_text("S -> A 'b' 'c' | 'a' 'b' \n A -> 'a'"), ["a", "b"])
    actions = [step.action for step in steps]
    assert actions == ["shift", "reduce", "shift", "backtrack", "shift", "reduce", "accept"]


@pytest.mark.parametrize(
    ("grammar", "words", "algorithm", "error", "cause"),
    [
        ("S -> 'the' 'duck'", ["The", "goose"], "cyk", UnknownWordError, "no word 'The', 'goose'. Did you mean 'the'"),
        ("S -> duck", ["duck"], "earley", UnknownWordError, "put words in quotes"),
        ("S -> 'a'", "a", "earley", TypeError, "list of words"),
        ("S -> 'a'", ["a"], "cky", SettingError, "cyk, earley, shift-reduce"),
        ("S -> A | 'a' \n A -> S", ["a"], "shift-reduce", SettingError, "can become itself"),
        ("S -> S S | 'a'", ["a"] * 30, "shift-reduce", LimitError, "gave up"),
        ("S -> S S | 'a'", ["a"] * 5001, "cyk", LimitError, "5,000"),
    ],
)
def test_errors_name_the_cause(grammar, words, algorithm, error, cause):
    with pytest.raises(error, match=cause):
        Grammar.from_text(grammar).parse(words, algorithm)
