"""The expected counts are worked out from evalb's published rules."""

import pytest

from amphibol.grammar.tree import Tree
from amphibol.grammar.treebank import BracketScore, score_brackets, strip_annotation

DUCKS = "(ROOT (S (NP (DT The) (NNS ducks)) (VP (VBP swim) (PRT (RP off))) (. .)))"
RAW = "( (S (NP-SBJ-1 (PRP He)) (VP=2 (VBD said) (SBAR (-NONE- 0) (S (-NONE- *T*-1)))) (. .)))"
PLAIN = "(TOP (S (NP (PRP He)) (VP (VBD said)) (. .)))"


def score(*pairs, **options):
    return score_brackets((map(Tree.from_text, pair) for pair in pairs), **options)


def counts(gold, predicted):
    found = score((gold, predicted))
    return found.matched, found.gold, found.predicted


def test_a_tree_of_traces_strips_to_nothing():
    assert strip_annotation(Tree.from_text("(S (NP (-NONE- *)))")) is None


def test_stripping_keeps_bare_words_and_hyphenated_tags():
    tree = Tree.from_text("(NP-1 (A) the (-LRB- -LRB-) (N dog))")
    assert str(strip_annotation(tree)) == "(NP the (-LRB- -LRB-) (N dog))"


def test_a_very_deep_tree_strips_and_scores():
    raw, plain = (f"({label} " * 5000 + "a" + ")" * 5000 for label in ("X-1", "X"))
    assert str(strip_annotation(Tree.from_text(raw))) == plain
    assert counts(raw, plain) == (4999, 4999, 4999)


def test_scoring_ignores_punctuation_and_roots_and_equates_particles_with_adverbs():
    found = score((DUCKS, "(ROOT (S (DT The) (NP (NNS ducks)) (VP (VBP swim) (ADVP (RB off)) (. .)) ))"))
    assert (found.matched, found.gold, found.predicted) == (3, 4, 4)
    assert found.precision == found.recall == found.f1 == found.tagging_accuracy == 0.75


def test_raw_trees_score_as_stripped_ones():
    assert counts(RAW, PLAIN) == counts(PLAIN, RAW) == (3, 3, 3)


def test_a_repeated_bracket_matches_once_each():
    once, twice = "(NP (NN a))", "(NP (NP (NN a)))"
    assert [counts(twice, once), counts(once, twice), counts(twice, twice)] == [(1, 2, 1), (1, 1, 2), (2, 2, 2)]


def test_gold_tags_say_what_is_punctuation():
    found = score(("(S (NP (NN a) (POS ')) (. .))", "(S (NP (NN a) ('' ') (NN .)))"))
    assert (found.f1, found.tags, found.matched_tags) == (1, 2, 1)


def test_each_predicted_bracket_crosses_at_most_once():
    gold = "(S (X (X (A a) (B b))) (Y (C c) (D d)))"
    found = score((gold, "(S (A a) (Z (B b) (C c)) (D d))"), (gold, gold))
    assert (found.crossing, found.average_crossing, found.exact_match) == (1, 0.5, 0.5)


def test_the_cut_off_counts_punctuation_and_not_traces():
    assert [score((RAW, PLAIN), (DUCKS, DUCKS), max_length=n).sentences for n in (2, 3, 4, 5)] == [0, 1, 1, 2]


def test_empty_nodes_do_not_count_and_bare_words_do():
    found = score(("(S (A) (NP the dog) (VP (V ran) off))", "(S (NP the (N dog)) (VP (V ran)) off)"))
    assert found == BracketScore(2, 3, 3, sentences=1, tags=1, matched_tags=1)


def test_other_words_are_refused():
    with pytest.raises(ValueError, match="pair 2 have different words"):
        score((RAW, PLAIN), (RAW, PLAIN.replace("He", "She")))


def test_nothing_scores_zero():
    assert score().f1 == score().exact_match == score().tagging_accuracy == 0
