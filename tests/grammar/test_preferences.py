import numpy as np
import pytest

from amphibol.grammar import Forest, Grammar, compare_principles, node_count, ranked_by, reach_back

HID = "John hid the photo in the drawer".split()


def test_the_principles_disagree_about_the_photo(hiding):
    found = compare_principles(hiding.parse(HID))
    flat, nested = found.trees["minimal-attachment"], found.trees["right-association"]
    assert (node_count(flat), node_count(nested)) == (8, 9)
    assert [child.label for child in flat.children[1].children] == ["V", "NP", "PP"]
    assert found.trees["probability"] == nested  # 0.8 * 0.4 against 0.2.
    assert found.disagreements == (("minimal-attachment", "right-association"), ("minimal-attachment", "probability"))
    assert "only right-association has [NP the photo in the drawer]" in str(found)


def test_yesterday_goes_with_the_nearer_verb_and_binary_rules_tie_on_size():
    grammar = Grammar.from_text("S -> N VP \n N -> 'John' | 'Mary' \n VP -> 'thought' S | 'arrived' | VP 'yesterday'")
    found = compare_principles(grammar.parse("John thought Mary arrived yesterday".split()))
    assert "(VP (VP arrived) yesterday)" in str(found.trees["right-association"])
    assert found.tied == {"minimal-attachment", "probability"}
    assert not found.disagreements


@pytest.mark.parametrize(("principle", "cost"), [("minimal-attachment", node_count), ("right-association", reach_back)])
def test_forests_are_ranked_as_their_trees_would_be(principle, cost, brute):
    scores = np.random.default_rng(0).normal(0, 9, (4, 4, 2))
    forests = [Forest.from_span_scores(scores, [("A",), ("B", "C")], list("abc"))]
    forests += [brute.grammar(seed, seed % 2).parse(list("abab")) for seed in range(40)]
    for forest in (forest for forest in forests if forest.count() < 3000):
        assert list(map(cost, ranked_by(forest, principle))) == sorted(map(cost, forest))
