import random

from amphibol.grammar import ROOT, Bracket, Tree
from training.corpora import Example, chains, fingerprint, join_hyphens


def test_unary_chains_become_one_label():
    tree = Tree.from_text("(ROOT (S (VP (VB Go) (NP (NN home)))))")
    assert set(chains(tree)) == {Bracket(0, 2, "S+VP"), Bracket(1, 2, "NP")}


def test_a_sentence_is_recognized_under_another_tokenization():
    assert fingerprint(["It", "is", "n't", "-LRB-", "real-time"]) == fingerprint(
        ["it", "isn't", "(", "real", "-", "time"]
    )


def test_rejoining_a_compound_keeps_the_structure():
    example = Example(
        ("a", "real", "-", "time", "clock"),
        ("DT", "JJ", "HYPH", "NN", "NN"),
        (Bracket(1, 4, "NML"), Bracket(0, 5, "NP")),
        (4, 3, 3, 4, ROOT),
        ("det", "amod", "punct", "compound", "root"),
    )
    joined = Example(
        ("a", "real-time", "clock"),
        ("DT", "NN", "NN"),
        (Bracket(0, 3, "NP"),),
        (2, 2, ROOT),
        ("det", "compound", "root"),
    )
    assert {join_hyphens(example, random.Random(seed)) for seed in range(10)} == {example, joined}
