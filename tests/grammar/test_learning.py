import math
from collections import Counter
from itertools import islice, pairwise

import nltk
import pytest

from amphibol.errors import LimitError, SettingError
from amphibol.grammar import Grammar, Rule, Terminal, Tree, generate, learn_pcfg, random_pcfg, read_trees, reestimate

TREEBANK = """
(S (NP (PRP she)) (VP (V saw) (NP (D the) (A old) (N duck))))
(S (NP (PRP she)) (VP (V fed) (NP (D the) (N duck)) (PP (P in) (NP (D the) (N park)))))
(S (NP (D the) (A old) (A grey) (N duck)) (VP (V swam)))
"""
TREES = list(read_trees(TREEBANK))


def probability(grammar, text):
    tree = Tree.from_text(text)
    return sum(math.exp(score) for found, score in grammar.parse(tree.words()).best(100) if found == tree)


def test_the_chapters_estimate():
    trees = ["(NP (Pron it))"] * 90 + ["(NP (Det a) (N1 dog))"] * 70 + ["(NP (N1 dog))"] * 40
    assert Rule("NP", ("Pron",), pytest.approx(0.45)) in learn_pcfg(map(Tree.from_text, trees)).rules


def test_plain_estimates_are_nltks():
    productions = [rule for line in TREEBANK.strip().split("\n") for rule in nltk.Tree.fromstring(line).productions()]
    peer = Grammar.from_text("\n".join(map(str, nltk.induce_pcfg(nltk.Nonterminal("S"), productions).productions())))
    ours, theirs = ({rule[:2]: rule.probability for rule in each.rules} for each in (learn_pcfg(TREES), peer))
    assert ours == pytest.approx(theirs, rel=1e-5)


def test_a_parent_tells_subjects_from_objects():
    rules = {rule[:2]: rule.probability for rule in learn_pcfg(TREES, vertical=1).rules}
    assert rules["NP^S", ("PRP",)] == pytest.approx(2 / 3)
    assert ("NP^VP", ("PRP",)) not in rules
    assert {"NP^PP^VP", "NP^VP^S", "NP^S"} <= {rule.lhs for rule in learn_pcfg(TREES, vertical=2).rules}


def test_first_order_rules_are_products_of_pairs_as_in_the_notes():
    trees = read_trees("(X (A a) (B b)) (X (A a) (A a) (C c)) (X (B b))")
    start_a, a_a, a_b, b_end = 2 / 3, 1 / 3, 1 / 3, 1
    expected = start_a * a_a * a_a * a_b * b_end
    assert probability(learn_pcfg(trees, horizontal=1), "(X (A a) (A a) (A a) (B b))") == pytest.approx(expected)


@pytest.mark.parametrize("vertical", [0, 1, 3])
@pytest.mark.parametrize("horizontal", [0, 1, 2, 5, None])
@pytest.mark.parametrize("interpolation", [0, 0.2])
def test_every_order_gives_back_its_own_trees_once_and_survives_as_text(vertical, horizontal, interpolation):
    trees = [*TREES, *read_trees("(FRAG well (N duck) (Gap) (N (N park) (N duck)))")]
    grammar = learn_pcfg(trees, vertical=vertical, horizontal=horizontal, interpolation=interpolation)
    totals = Counter()
    for rule in grammar.rules:
        totals[rule.lhs] += rule.probability
    assert totals == pytest.approx(dict.fromkeys(totals, 1))
    for tree in trees:
        found = (
            Grammar.from_text(str(grammar)).parse(tree.words()).constrained(b for b in tree.brackets() if b[0] < b[1])
        )
        assert list(islice(found, 300)).count(tree) == 1


def test_at_order_zero_only_the_last_child_is_special():
    trees = read_trees("(X (A a) (B b)) (X (A a) (A a) (C c)) (X (B b))")
    last_b, one_more_a, no_more = 2 / 3, 3 / 6, 3 / 6
    expected = last_b * one_more_a**3 * no_more
    assert probability(learn_pcfg(trees, horizontal=0), "(X (A a) (A a) (A a) (B b))") == pytest.approx(expected)


def test_a_long_window_is_the_plain_grammar():
    for tree in map(str, TREES):
        assert probability(learn_pcfg(TREES, horizontal=9), tree) == pytest.approx(probability(learn_pcfg(TREES), tree))


def test_interpolation_mixes_an_order_with_the_one_below():
    trees = list(read_trees("(S (NP (P p)) (VP (NP (N n)))) (S (NP (P p)) (VP (NP (P p))))"))
    rules = {rule[:2]: rule.probability for rule in learn_pcfg(trees, vertical=1, interpolation=0.2).rules}
    assert rules["NP^S", ("N",)] == pytest.approx(0.8 * 0 + 0.2 * 1 / 4)
    assert rules["NP^VP", ("N",)] == pytest.approx(0.8 * 1 / 2 + 0.2 * 1 / 4)
    unseen = "(S (NP (D the) (N park) (N duck)) (VP (V swam)))"
    assert probability(learn_pcfg(TREES, horizontal=1), unseen) == 0
    trees = [*TREES, Tree.from_text("(S (NP (N duck) (A old)) (VP (V swam)))")]
    assert probability(learn_pcfg(trees, horizontal=1, interpolation=0.1), unseen) > 0


def test_an_unknown_word_is_parsed_as_its_class_and_stays_in_the_tree():
    ((tree, _),) = learn_pcfg(TREES, rare=1).parse(["She", "chased", "the", "goose"]).best()
    assert str(tree) == "(S (NP (PRP She)) (VP (V chased) (NP (D the) (N goose))))"


@pytest.mark.parametrize("seed", range(12))
def test_one_round_of_em_counts_rules_as_brute_force_does(seed, brute):
    grammar = next(g for n in range(99) if (g := brute.grammar(100 * seed + n, seed % 2)).compiled.cycle is None)
    parsed = {words: trees for words in brute.sentences[:15] if (trees := brute.trees(grammar, words))}
    counts, totals = Counter(), Counter()
    for trees in parsed.values():
        for tree, share in trees.items():
            for node in tree.subtrees():
                rhs = tuple(Terminal(child) if isinstance(child, str) else child.label for child in node.children)
                counts[node.label, rhs] += share / sum(trees.values())
                totals[node.label] += share / sum(trees.values())
    new, log_likelihood = next(reestimate(grammar, parsed))
    assert log_likelihood == pytest.approx(sum(math.log(sum(trees.values())) for trees in parsed.values()))
    for rule in (rule for rule in new.rules if totals[rule.lhs]):
        assert rule.probability == pytest.approx(counts[rule[:2]] / totals[rule.lhs])


def test_em_raises_the_likelihood_up_to_that_of_the_data_itself():
    sentences = [["the", "duck", "swims"], ["the", "goose", "swims"]] * 2
    rounds = islice(reestimate(random_pcfg(set(sentences[0] + sentences[1]), 6, seed=0), sentences), 60)
    curve = [each.log_likelihood for each in rounds]
    assert all(later >= earlier - 1e-9 for earlier, later in pairwise(curve))
    assert curve[-1] == pytest.approx(4 * math.log(0.5), abs=0.01)


def test_learning_from_nothing_or_from_the_unparsable_is_refused():
    with pytest.raises(SettingError, match="no trees"):
        learn_pcfg([])
    with pytest.raises(SettingError, match="no tree for 'a a'"):
        next(reestimate(Grammar.from_text("S -> 'a'"), [["a", "a"]]))


def test_generated_trees_follow_the_probabilities():
    grammar = Grammar.from_text("S -> S S [0.25] | 'a' [0.75]")
    lengths = Counter(len(tree.words()) for tree in islice(generate(grammar, seed=0), 4000))
    assert [lengths[n] / 4000 for n in (1, 2, 3)] == pytest.approx(
        [0.75, 0.25 * 0.75**2, 2 * 0.25**2 * 0.75**3], abs=0.02
    )
    assert list(islice(generate(grammar, seed=1), 20)) == list(islice(generate(grammar, seed=1), 20))


def test_generation_hides_helper_symbols_and_keeps_to_its_length():
    grammar = learn_pcfg(TREES, vertical=1, horizontal=1)
    for tree in islice(generate(grammar, seed=0, longest=5), 30):
        assert len(tree.words()) <= 5
        assert tree in set(grammar.parse(tree.words()))
    with pytest.raises(LimitError, match="no sentence"):
        next(generate(Grammar.from_text("S -> 'a' S"), longest=3))


@pytest.mark.parametrize("interpolation", [0, 0.2])
@pytest.mark.parametrize("horizontal", [None, 0, 1, 2])
@pytest.mark.parametrize("vertical", [0, 1])
def test_a_label_that_is_both_tag_and_phrase_repeats_no_tree(vertical, horizontal, interpolation):
    texts = ["(S (NP a) (VP b (NP a a)))", "(S (NP a a) (VP b (NP a)))", "(S (S a) b (S (S a) a))"]
    trees = list(map(Tree.from_text, texts))
    grammar = learn_pcfg(trees, vertical=vertical, horizontal=horizontal, interpolation=interpolation)
    for tree in trees:
        found = [each for each, _ in grammar.parse(tree.words()).best(200)]
        assert tree in found
        assert len(set(found)) == len(found)
