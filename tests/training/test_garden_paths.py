import pytest

pytest.importorskip("torch")

from amphibol.grammar import Tree
from training.corpora import Example, chains
from training.garden_paths import read_twin, without_repair


def test_a_twins_structure_carries_over_to_its_garden_path():
    twin = read_twin("reduced", "Horses {that were} [raced] {did} fell")
    assert twin.repaired == ("Horses", "that", "were", "raced", "did", "fall")
    tree = Tree.from_text("""(ROOT (S
        (NP (NP (NNS Horses)) (SBAR (WHNP (WDT that)) (S (VP (VBD were) (VP (VBN raced))))))
        (VP (VBD did) (VP (VB fall)))))""")
    tags, relations = [tag for _, tag in tree.tagged()], "nsubj nsubj:pass aux:pass acl:relcl aux root".split()
    found = without_repair(twin, Example(twin.repaired, tags, chains(tree), (5, 3, 3, 0, 5, -1), relations))
    expected = Tree.from_text("(ROOT (S (NP (NP (NNS Horses)) (VP (VBN raced))) (VP (VBD fell))))")
    assert list(zip(found.words, found.tags, strict=True)) == expected.tagged()
    assert set(found.brackets) == set(chains(expected))
    assert (found.heads, found.relations) == ((2, 0, -1), ("nsubj", "acl", "root"))
