from xml.etree import ElementTree

import pytest

from amphibol.errors import FormatError
from amphibol.grammar import Bracket, Tree, draw_svg, read_trees, score_brackets, strip_annotation

DUCKS = "(ROOT (S (NP (DT The) (NNS ducks)) (VP (VBP swim) (PRT (RP off))) (. .)))"


def test_text_survives_a_round_trip():
    assert str(Tree.from_text(DUCKS)) == DUCKS


def test_several_trees_may_span_lines_and_lack_a_root_label():
    first, second = read_trees("( (S\n  (NN a)))\n(X (NN b))")
    assert (first.label, first.words(), second.words()) == ("", ["a"], ["b"])


def test_a_leaf_may_end_in_a_backslash():
    assert Tree.from_text(r"(S (NN one\) (SYM \))").words() == ["one\\", "\\"]


@pytest.mark.parametrize("text", ["(S (NN a)", "(S (NN a)))", "word", ""])
def test_broken_brackets_are_refused(text):
    with pytest.raises(FormatError):
        Tree.from_text(text)


def test_brackets_in_words_are_escaped():
    assert str(Tree("NN", ("user(s)",))) == "(NN user-LRB-s-RRB-)"


def test_brackets_leave_out_tags():
    expected = [(0, 2, "NP"), (3, 4, "PRT"), (2, 4, "VP"), (0, 5, "S"), (0, 5, "ROOT")]
    assert Tree.from_text(DUCKS).brackets() == [Bracket(*each) for each in expected]


def test_a_very_deep_tree_needs_no_recursion():
    text = "(X " * 5000 + "a" + ")" * 5000
    assert str(Tree.from_text(text)) == text


def test_a_tree_of_traces_strips_to_nothing():
    assert strip_annotation(Tree.from_text("(S (NP (-NONE- *)))")) is None


def test_scoring_ignores_punctuation_and_roots_and_equates_particles_with_adverbs():
    found = "(ROOT (S (DT The) (NP (NNS ducks)) (VP (VBP swim) (ADVP (RB off)) (. .)) ))"
    score = score_brackets([(Tree.from_text(DUCKS), Tree.from_text(found))])
    assert (score.matched, score.gold, score.predicted) == (3, 4, 4)
    assert score.precision == score.recall == score.f1 == 0.75


def test_words_stay_text_in_svg():
    picture = ElementTree.fromstring(draw_svg(Tree("S", (Tree("NN", ("<script>&",)),))))
    assert [node.text for node in picture if node.tag.endswith("text")] == ["<script>&", "NN", "S"]
