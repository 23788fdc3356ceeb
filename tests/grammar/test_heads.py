import pytest

from amphibol.errors import FormatError
from amphibol.grammar.heads import HEAD_RULES, head_child, head_indices, head_word
from amphibol.grammar.tree import Tree

# The running example of Collins's lexicalized grammars: "bought" heads the sentence, and "week" its phrase.
IBM = "(TOP (S (NP (JJ Last) (NN week)) (NP (NNP IBM)) (VP (VBD bought) (NP (NNP Lotus)))))"


def test_dependencies_follow_from_heads():
    assert head_indices(Tree.from_text(IBM)) == [1, 3, 3, -1, 3]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("( (S (NP-SBJ-1 (PRP I)) (VP=2 (MD will) (VP (VB go))) (. .)))", "will"),
        ("(NP (NNP Ann) (POS 's))", "'s"),
        ("(NP (DT a) (NML (JJ big) (NN dog)))", "dog"),
        ("(NP (NP (NN tea)) (CC and) (NP (NN cake)))", "tea"),
        ("(NP (NN tea) (, ,) (NN jam) (, ,) (CC and) (NN cake))", "tea"),
        ("(NP (NN herb) (NN tea) (CC and) (NN cake))", "tea"),
        ("(SBAR (WHNP (-NONE- 0)) (S (NP (PRP I)) (VP (VBD ran))))", "ran"),
        ("(FRAG (NP (NN tea)) (. .))", "tea"),
        ("(ADJP ($ $) (CD 5))", "$"),
        ("(S (NP (Det the) (N dog)) (VP (V saw) (NP it)))", "saw"),
        ("(VP saw (NP the dog))", "saw"),
        ("(NP cats and dogs)", "cats"),
        ("(UNKNOWN (A) (B b) (C c))", "b"),
        ("(A (B))", None),
    ],
)
def test_head_words(text, word):
    assert head_word(Tree.from_text(text)) == word


def test_the_head_child_is_a_subtree_a_word_or_nothing():
    found = [head_child(Tree.from_text(text)) for text in ("(S (A) (NP I) (VP go))", "(NP the dog)", "(A)")]
    assert found == [Tree("VP", ("go",)), "dog", None]


def test_a_table_of_ones_own():
    tree = Tree.from_text("(VP (MD will) (VP (VB go)))")
    assert head_word(tree, {**HEAD_RULES, "VP": "left VP VB"}) == "go"
    with pytest.raises(FormatError, match="'left' or 'right'"):
        head_word(tree, {"VP": "VB"})


def test_a_very_deep_tree():
    assert head_word(Tree.from_text("(X " * 5000 + "a" + ")" * 5000)) == "a"
