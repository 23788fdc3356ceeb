"""The forest against a list of every tree, made by brute force."""

import math
from itertools import combinations, pairwise, product

import numpy as np
import pytest

from amphibol.grammar import Bracket, Forest, Tree

LABELS = [("A",), ("B", "C")]


def sequences(leaves, start, end, fewest):
    for size in range(fewest - 1, end - start):
        for cuts in combinations(range(start + 1, end), size):
            yield from product(*(list(items(leaves, *span)) for span in pairwise((start, *cuts, end))))


def items(leaves, start, end):
    bodies = list(sequences(leaves, start, end, 2))
    if end - start == 1:
        yield leaves[start]
        bodies = [(leaves[start],)]
    for body in bodies:
        yield Tree("A", body)
        yield Tree("B", (Tree("C", body),))


@pytest.fixture(params=[(1, 0), (2, 1), (3, 2), (4, 3)])
def case(request):
    """A forest with random scores, and every one of its trees with its probability."""
    length, seed = request.param
    scores = np.random.default_rng(seed).normal(0, 2, (length + 1, length + 1, 2))
    leaves = [Tree("T", (f"w{number}",)) for number in range(length)]
    weights = {}
    for body in sequences(leaves, 0, length, 1):
        tree = Tree("ROOT", body)
        chosen = [(start, end, "AB".index(label)) for start, end, label in tree.brackets() if label in "AB"]
        weights[tree] = math.exp(sum(scores[place] for place in chosen))
    total = sum(weights.values())
    return Forest.from_span_scores(scores, LABELS, leaves), {tree: weight / total for tree, weight in weights.items()}


def test_the_trees_come_once_each_and_best_first(case):
    forest, expected = case
    found = forest.best(len(expected) + 5)
    assert forest.count() == len(found) == len(expected)
    assert [math.exp(score) for _, score in found] == pytest.approx(sorted(expected.values(), reverse=True))
    assert {tree: math.exp(score) for tree, score in found} == pytest.approx(expected)
    assert forest.log_probability == pytest.approx(0, abs=1e-9)


def marginals(expected):
    brackets = {bracket for tree in expected for bracket in tree.brackets()}
    return {each: sum(share for tree, share in expected.items() if each in tree.brackets()) for each in brackets}


def test_marginals(case):
    forest, expected = case
    assert forest.marginals(at_least=0) == pytest.approx(marginals(expected))


def test_the_consensus_has_the_most_expected_gain(case):
    forest, expected = case
    shares = marginals(expected)
    best = max(expected, key=lambda tree: sum(shares[each] - 0.45 for each in tree.brackets() if each.label in "AB"))
    assert forest.consensus() == best


@pytest.mark.parametrize(
    ("containing", "avoiding"),
    [([(0, 1)], []), ([(0, 1, "C")], []), ([], [(0, 1, "A")]), ([(0, 2), (1, 3)], []), ([(1, 3, "A")], [(0, 3)])],
)
def test_constraints(case, containing, avoiding):
    forest, expected = case
    if max(constraint[1] for constraint in containing + avoiding) > len(forest.leaves):
        with pytest.raises(ValueError, match="not a span"):
            forest.constrained(containing, avoiding)
        return

    def holds(tree, constraint):
        return any(bracket[: len(constraint)] == constraint for bracket in tree.brackets()[:-1])

    kept = {
        tree: share
        for tree, share in expected.items()
        if all(holds(tree, each) for each in containing) and not any(holds(tree, each) for each in avoiding)
    }
    constrained = forest.constrained(containing, avoiding)
    assert set(constrained) == set(kept)
    assert constrained.count() == len(kept)
    assert math.exp(constrained.log_probability) == pytest.approx(sum(kept.values()))


def test_bracketings_are_counted_by_the_little_schroeder_numbers():
    counts = []
    for length in range(2, 9):
        forest = Forest.from_span_scores(np.zeros((length + 1, length + 1, 1)), [("X",)], ["w"] * length)
        single_words = [(start, start + 1) for start in range(length)]
        counts.append(forest.constrained([Bracket(0, length, "X")], single_words).count())
    assert counts == [1, 3, 11, 45, 197, 903, 4279]
