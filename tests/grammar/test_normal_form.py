import math
import random

import pytest

from amphibol.grammar import Grammar, NormalForm, Tree


@pytest.mark.parametrize("seed", range(40))
def test_sentences_keep_their_probability_and_trees_are_restored(seed, brute):
    grammar = brute.grammar(seed, shortest=seed % 2)
    normal = NormalForm(grammar)
    for rule in normal.rules:
        is_binary = len(rule.rhs) == 2 and all(isinstance(symbol, str) for symbol in rule.rhs)
        is_empty_start = not rule.rhs and rule.lhs == normal.start
        assert is_binary or rule.word or is_empty_start
        assert not is_empty_start or all(normal.start not in other.rhs for other in normal.rules)
    for words in random.Random(seed).sample(brute.sentences, 6):
        if not set(words) <= set(normal.compiled.words):
            assert brute.probability(grammar, words) == 0
            continue
        forest = normal.parse(words, "cyk")
        assert math.exp(forest.log_probability) == pytest.approx(brute.probability(grammar, words), rel=1e-7)
        if grammar.compiled.cycle is None and 0 < forest.count() < 100:
            expected, restored = brute.trees(grammar, words), list(map(normal.restore, forest))
            assert len(set(restored)) == len(restored)
            assert max(map(expected.get, restored)) == max(expected.values())


def test_the_three_steps_of_the_course_notes():
    normal = NormalForm(Grammar.from_text("A -> B C D | 's' B | B \n B -> 'b' \n C -> 'c' \n D -> 'd'"))
    expected = {"A -> X1 D", "X1 -> B C", "A -> X2 B", "X2 -> 's'", "A -> 'b'", "B -> 'b'", "C -> 'c'", "D -> 'd'"}
    assert set(map(str, normal.rules)) == expected
    assert str(normal.restore(Tree.from_text("(A (X1 (B b) (C c)) (D d))"))) == "(A (B b) (C c) (D d))"
    assert str(normal.restore(Tree.from_text("(A b)"))) == "(A (B b))"
    with pytest.raises(ValueError, match="does not make"):
        normal.restore(Tree.from_text("(A (B b) (X1 (C c) (D d)))"))


def test_probability_lost_to_a_symbol_without_rules_stays_lost():
    normal = NormalForm(Grammar.from_text("S -> Missing [0.75] | 'a' [0.25]"))
    assert math.exp(normal.parse(["a"]).log_probability) == pytest.approx(0.25)


def test_a_grammar_of_the_empty_sentence_alone():
    assert NormalForm(Grammar.from_text("S -> A A \n A ->")).parse([]).count() == 1
