from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from amphibol.grammar.edits import Edit, arrange, delete, edit_tree, insert, move, replace
from amphibol.grammar.tree import Tree

TREE = Tree.from_text("(ROOT (S (NP I) (VP (V sat) (PP (P on) (NP the (E) (N bus))))))")
RUNS = st.lists(st.integers(0, 5), min_size=2, max_size=2).map(lambda ends: range(*sorted(ends)))
PARTS = RUNS | st.sampled_from(["", "x", "x y", Tree("X", ("z",))])


def test_a_word_that_knows_its_position_is_a_part():
    assert list(arrange(3, move(SimpleNamespace(index=2), 0, before=["("], after=[")"]))) == ["(", 2, ")", 0, 1]


def test_insertions_keep_their_order_and_precede_a_replacement():
    assert list(arrange(2, [replace(range(1), "c"), insert(0, "a"), insert(0, "b")])) == ["a", "b", "c", 1]


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        (move(range(2, 5), 0), "(S (PP (P on) (NP the (E) (N bus))) (NP I) (VP (V sat)))"),
        (move(range(2, 4), 5), "(S (NP I) (VP (V sat) (PP (NP (E) (N bus)))) (P on) the)"),
        ([delete(range(1, 5))], "(S (NP I))"),
        ([replace(range(3, 5), "it")], "(S (NP I) (VP (V sat) (PP (P on) (NP it))))"),
        ([replace(range(4, 5), "car")], "(S (NP I) (VP (V sat) (PP (P on) (NP the (E) (N car)))))"),
        ([replace(range(2, 5), Tree("Adv", ("there",)))], "(S (NP I) (VP (V sat) (Adv there)))"),
        ([insert(2, "down"), delete(range(2, 5))], "(S (NP I) (VP (V sat) down))"),
    ],
)
def test_edited_trees(edits, expected):
    assert str(edit_tree(TREE, edits)) == f"(ROOT {expected})"


def test_deleting_every_word_leaves_a_bare_root():
    assert edit_tree(TREE, [delete(range(5))]) == Tree("ROOT", ())


@given(st.lists(st.builds(Edit, RUNS, st.lists(PARTS, max_size=2).map(tuple)), max_size=4))
def test_a_tree_and_its_words_are_edited_alike(edits):
    words = TREE.words()
    expected = [item if isinstance(item, str) else words[item] for item in arrange(len(words), edits)]
    assert edit_tree(TREE, edits).words() == expected


@pytest.mark.parametrize("edit", [insert(6, "x"), delete(range(-1, 2)), insert(0, range(4, 9))])
def test_positions_outside_the_sentence_are_refused(edit):
    with pytest.raises(ValueError, match="not a run"):
        edit_tree(TREE, [edit])
