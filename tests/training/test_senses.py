"""A tiny sense head, trained and exported, must give back what it was taught. Needs the `train` extra."""

import random

import numpy as np
import pytest

torch = pytest.importorskip("torch")
pytest.importorskip("onnx")

from amphibol.lexicon import wordnet  # noqa: E402
from training.corpora import PENN_TAGS, Example, Tagged  # noqa: E402
from training.parser import Network  # noqa: E402

TAUGHT = {("the", "bat", "flew"): "bat%1:05:00::", ("his", "bat", "cracked", "again"): "bat%1:06:00::"}


def test_the_exported_table_gives_the_taught_senses_and_their_glosses_topics(taught_model):
    torch.manual_seed(0)
    random.seed(0)
    senses = wordnet().senses("bat")
    ids = sorted(sense.synset.id for sense in senses)
    examples = [Example(words, (None,) * len(words), senses=(Tagged(1, 2, key),)) for words, key in TAUGHT.items()]
    network = Network(1, {"tags": list(PENN_TAGS), "brackets": ["NP"], "arcs": ["root"]})
    glosses = network.add_head("senses", ids).glosses.normal_()
    glosses[1] = glosses[0]
    model = taught_model(network, examples, steps=30)
    for analysis in model.analyze(TAUGHT):
        assert senses[np.argmax(analysis.sense_probabilities(range(1, 2), senses))].key == TAUGHT[analysis.words]
    first, same, other, *_ = analysis.sense_head.topics(sorted(senses, key=lambda sense: sense.synset.id))
    assert first @ same == pytest.approx(1)
    assert abs(first @ other) < 0.3
