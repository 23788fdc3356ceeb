from dataclasses import fields
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from amphibol.errors import FormatError
from amphibol.grammar.drawing import draw_latex, draw_svg, draw_text
from amphibol.grammar.tree import Bracket, Tree, read_trees, split_label

MRG = """\
( (S (NP-SBJ-1 (DT The) (NN duck))
     (VP (VBD tried)
         (S (NP-SBJ (-NONE- *-1))
            (VP=2 (TO to)
                  (VP (VB swim)))))
     (. .)))"""
HEADER = "*x*x*x*x*x*\n*x*   Copyright (C) 1995   *x*\n*x*x*x*x*x*\n\n"
MIXED = "(S (A) (NP the (N dog)) (VP ran off))"
NAMES = st.text("ab-=$*\\", min_size=1, max_size=2)
TREES = st.recursive(NAMES, lambda below: st.builds(Tree, NAMES, st.lists(below, max_size=3).map(tuple))).filter(
    lambda node: isinstance(node, Tree)
)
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


def test_words_stay_text_in_svg():
    picture = ElementTree.fromstring(draw_svg(Tree("S", (Tree("NN", ("<script>&",)),))))
    assert [node.text for node in picture if node.tag.endswith("text")] == ["<script>&", "NN", "S"]


def test_a_tree_has_two_slots():
    assert Tree.__slots__ == tuple(field.name for field in fields(Tree)) == ("label", "children")


def test_mrg_layout_survives_a_round_trip():
    assert Tree.from_text(MRG).to_penn() == MRG


@given(TREES)
def test_any_tree_is_read_back_as_written(tree):
    assert Tree.from_text(str(tree)) == Tree.from_text(tree.to_penn()) == eval(repr(tree)) == tree


@given(TREES, TREES)
def test_trees_are_equal_when_their_text_is(one, other):
    assert (one == other) == (str(one) == str(other))


@given(TREES)
def test_height_and_subtrees_agree_with_nltk(tree):
    peer = pytest.importorskip("nltk").Tree.fromstring(str(tree).replace(")", " )").replace("(", " ("))
    assert tree.height() == peer.height()
    assert [(node.label, len(span)) for node, span in tree.spans()] == [
        (node.label(), len(node.leaves())) for node in peer.subtrees()
    ]


def test_headers_a_byte_order_mark_and_windows_line_ends_are_passed_over():
    text = "\ufeff" + f"{HEADER}{MRG}\n{HEADER}{MRG}\n".replace("\n", "\r\n")
    assert [tree.to_penn() for tree in read_trees(text)] == [MRG, MRG]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("(A a)\n(B\n (C c)))\n(D d)", r"line 3: '\)' stands outside"),
        ("(A a)\r\n\r\nstray (B b)", "line 3: 'stray' stands outside"),
        ("(A a)\n(B (C c)\n(D d)", "line 2: the tree that starts here is never closed"),
        (HEADER + "(A", "line 5"),
        ("\n)", "line 2"),
    ],
)
def test_errors_give_the_line(text, message):
    with pytest.raises(FormatError, match=message):
        list(read_trees(text))


def test_a_very_deep_tree_compares_hashes_and_prints():
    text = "(X " * 5000 + "a" + ")" * 5000
    one, same, other = map(Tree.from_text, (text, text, text.replace("a", "b")))
    assert one == same != other
    assert len({one, same, other}) == 2
    assert (repr(one), one.to_penn(), one.height()) == (f"Tree.from_text('{text}')", text, 5001)


@pytest.mark.parametrize(
    ("label", "parts"),
    [
        ("NP-SBJ-1", ("NP", ("SBJ",), 1, None)),
        ("S-1=2", ("S", (), 1, 2)),
        ("-NONE-", ("-NONE-", (), None, None)),
        ("PRP$", ("PRP$", (), None, None)),
        ("-", ("-", (), None, None)),
        ("", ("", (), None, None)),
    ],
)
def test_labels_split(label, parts):
    assert split_label(label) == parts


def test_empty_and_mixed_nodes():
    tree = Tree.from_text(MIXED)
    assert tree.children[:2] == (Tree("A", ()), Tree("NP", ("the", Tree("N", ("dog",)))))
    assert str(tree) == MIXED
    assert draw_text(tree) == "S\n├─ A ε\n├─ NP\n│  ├─ the\n│  └─ N dog\n└─ VP\n   ├─ ran\n   └─ off"
    texts = [node.text for node in ElementTree.fromstring(tree._repr_svg_()) if node.tag.endswith("text")]
    assert texts == ["ε", "A", "the", "dog", "N", "NP", "ran", "off", "VP", "S"]
    assert "".join(draw_latex(tree).split()) == (
        r"\begin{forest}[{S}[{A}[{$\varepsilon$}]][{NP}[{the}][{N}[{dog}]]][{VP}[{ran}][{off}]]]\end{forest}"
    )


def test_words_and_labels_stay_text_in_latex():
    line = draw_latex(Tree("PRP$=1", ("[a],#%&_{}\\~^",))).splitlines()[1]
    assert line == r"[{PRP\$=1} [{[a],\#\%\&\_\{\}\textbackslash{}\textasciitilde{}\textasciicircum{}}]]"
