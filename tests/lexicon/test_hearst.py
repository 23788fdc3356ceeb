"""Hearst patterns on written trees. The sentences and their relations are model-written."""

import pytest

from amphibol.grammar import Dependencies, Tree
from amphibol.lexicon.hearst import has_cue, hearst_relations


@pytest.mark.parametrize(
    ("tree", "expected"),
    [
        (
            """(NP (NP (NP (NNS diseases)) (PP (IN of) (NP (DT the) (NN liver))))
                   (PP (JJ such) (IN as) (NP (NN hepatitis))))""",
            ["hepatitis is-a diseases of the liver"],
        ),
        (
            """(NP (NP (NNS diseases)) (PP (IN of) (NP (NP (NNS organs))
                   (PP (JJ such) (IN as) (NP (DT the) (NN liver))))))""",
            ["liver is-a organs"],
        ),
        (
            """(S (PP (IN In) (NP (NNP France))) (, ,)
                  (NP-SBJ (NP (JJ red) (NN wine)) (CC and) (NP (JJ other) (NNS drinks)))
                  (VP (VBP are) (VP (VBN sold) (NP (-NONE- *)))))""",
            ["red wine is-a drinks"],
        ),
        (
            "(S (NP (NN Heat) (CC and) (NN dust)) (VP (MD can) (VP (VB cause) (NP (NNS faults)))))",
            ["Heat causes faults", "dust causes faults"],
        ),
        ("(S (NP (NN Heat)) (VP (MD can) (RB not) (VP (VB cause) (NP (NNS faults)))))", []),
        ("(S (NP (PRP It)) (VP (VBZ causes) (NP (NNS faults))))", []),
        ("(S (NP (NNS Cats)) (VP (VBP like) (NP (NN fish))))", []),
        ("(S (-NONE- *))", []),
        ("(S metals such as tin)", []),
    ],
)
def test_trees(tree, expected):
    assert [str(relation) for relation in hearst_relations(Tree.from_text(tree))] == expected


def test_dependencies_give_terms_with_their_places():
    sentence = Dependencies(
        ("Disk", "faults", "stem", "from", "heat"),
        ("NN", "NNS", "VBP", "IN", "NN"),
        (1, 2, -1, 4, 2),
        ("compound", "nsubj", "root", "case", "obl"),
    )
    (relation,) = hearst_relations(sentence)
    assert (relation.kind, relation.pattern, relation.first.text) == ("cause", "Y stems from X", "heat")
    assert (relation.second.head, relation.second.start, relation.second.end) == ("faults", 0, 2)


def test_a_cue_is_whole_words():
    assert has_cue(["Metals", "SUCH", "as", "tin"])
    assert not has_cue(["because", "it", "is", "unlikely"])
    assert not has_cue([])
