"""A tiny network, trained and exported, must give back what it was taught. Needs the `train` extra."""

import random

import pytest

torch = pytest.importorskip("torch")
pytest.importorskip("onnx")

from amphibol.english import parse_words  # noqa: E402
from amphibol.grammar import ROOT, Tree  # noqa: E402
from training.corpora import PENN_TAGS, Example, chains  # noqa: E402
from training.parser import Network  # noqa: E402

TAUGHT = {
    "(ROOT (S (NP (DT The) (NN pump)) (VP (VBZ stops))))": ((1, 2, ROOT), ("det", "nsubj", "root")),
    "(ROOT (S (VP (VB Stop) (NP (DT the) (JJ unserviceable) (NN pump)))))": (
        (ROOT, 3, 3, 0),
        ("root", "det", "amod", "obj"),
    ),
}


def test_training_and_export_agree_with_the_runtime(taught_model):
    torch.manual_seed(0)
    random.seed(0)
    examples = [
        Example(*zip(*tree.tagged(), strict=True), chains(tree), *arcs)
        for tree, arcs in ((Tree.from_text(text), arcs) for text, arcs in TAUGHT.items())
    ]
    relations = ["amod", "det", "nsubj", "obj", "root"]
    network = Network(1, {"tags": list(PENN_TAGS), "brackets": ["NP", "S", "S+VP", "VP"], "arcs": relations})
    model = taught_model(network, examples, steps=40)
    parses = parse_words([example.words for example in examples], model)
    assert {str(p.tree): (p.dependencies.heads, p.dependencies.relations) for p in parses} == TAUGHT
