import math
import random
import sys
from itertools import product

import numpy as np
import pytest

from amphibol.errors import FormatError, MissingExtraError
from amphibol.sequence import CRF, Extra, load_tagger
from amphibol.sequence.attributes import Attributes
from amphibol.sequence.crf_training import Objective
from amphibol.sequence.templates import read_templates
from amphibol.sequence.trellis import bounds_of

pytest.importorskip("scipy")

TEXT = ["the/D dogs/N bark/V", "the/D bark/N falls/V", "dogs/N chase/V the/D cats/N", "cats/N purr/V", "bark/V"]
TAGGED = [[tuple(pair.split("/")) for pair in line.split()] for line in TEXT]
WORDS = [[word for word, _ in sentence] for sentence in TAGGED]


@pytest.fixture(scope="module")
def crf():
    return CRF.fit(TAGGED)


def test_context_decides(crf):
    assert crf.tag_many([["the", "bark", "purr"], [], ["cats", "bark"]]) == [["D", "N", "V"], [], ["N", "V"]]
    assert "lower[-1]=the" in dict(crf.strongest("N", 3))


def test_probabilities_against_brute_force(crf):
    words = ["bark", "new", "dogs", "the"]
    shares = {tags: math.exp(crf.log_probability(words, tags)) for tags in product(crf.tags, repeat=4)}
    assert sum(shares.values()) == pytest.approx(1)
    assert tuple(crf.tag(words)) == max(shares, key=shares.get)
    assert crf.probabilities(words)[1]["V"] == pytest.approx(sum(p for tags, p in shares.items() if tags[1] == "V"))


def test_the_gradient_against_finite_differences():
    rng = np.random.default_rng(0)
    numbers = Attributes.collect(["word", "suffix1[-1]+shape"], WORDS)[1]
    vectors, gold = rng.normal(size=(len(numbers), 2)).astype(np.float32), np.arange(len(numbers)) % 3
    objective = Objective(numbers, vectors, gold, bounds_of(WORDS), 0.3)
    point = rng.normal(size=len(objective.curvature()))
    slopes = [(objective(point + step)[0] - objective(point - step)[0]) / 0.02 for step in 0.01 * np.eye(len(point))]
    assert objective(point)[1] == pytest.approx(slopes, abs=1e-3)


def test_the_same_optimum_as_crfsuite(tmp_path):
    pycrfsuite, rng = pytest.importorskip("pycrfsuite"), random.Random(0)
    sentences = [[(rng.choice("abcde"), rng.choice("DNV")) for _ in range(rng.randint(1, 6))] for _ in range(60)]
    trainer = pycrfsuite.Trainer(params={"c2": 0.5, "feature.possible_transitions": True}, verbose=False)
    features = []
    for words, tags in (zip(*sentence, strict=True) for sentence in sentences):
        features.append([[word, before + word] for before, word in zip(("^", *words), words, strict=False)])
        trainer.append(features[-1], tags)
    trainer.train(str(tmp_path / "peer"))
    crf, peer = CRF.fit(sentences, templates="word word[-1]+word", l2=0.5, tolerance=1e-9), pycrfsuite.Tagger()
    peer.open(str(tmp_path / "peer"))
    peer.set(features[-1])
    assert crf.history[-1] == pytest.approx(trainer.logparser.last_iteration["loss"], rel=1e-5)
    assert math.exp(crf.log_probability(words, tags)) == pytest.approx(peer.probability(tags), rel=0.01)


def test_columns_and_vectors_are_evidence():
    sentences = [[], *([("x", tag)] for tag in "DNV")]
    extras = [
        Extra({"kind": []}, np.empty((0, 1))),
        *(Extra({"kind": [k]}, [[v]]) for k, v in [("a", 0), ("b", 1), ("b", -1)]),
    ]
    crf = CRF.fit(sentences, templates=["kind"], extras=extras)
    assert crf.tag_many([["y"]] * 3, extras[1:]) == [["D"], ["N"], ["V"]]
    for extra, message in [(None, "vectors"), (Extra(vectors=[[1]]), "'kind'"), (Extra({}, [[math.nan]]), "finite")]:
        with pytest.raises(FormatError, match=message):
            crf.tag(["y"], extra)


def test_tagging_needs_no_scipy(crf, tmp_path, monkeypatch):
    crf.save(tmp_path / "crf")
    monkeypatch.setitem(sys.modules, "scipy", None)
    assert load_tagger(tmp_path / "crf").probabilities(["a", "bark"]) == crf.probabilities(["a", "bark"])
    with pytest.raises(MissingExtraError, match=r"amphibol\[learn\]"):
        CRF.fit(TAGGED)


def test_pruning_keeps_the_strong_features(crf, tmp_path):
    crf.pruned(0.15).save(tmp_path / "small")
    small = CRF.load(tmp_path / "small")
    strong = {name: weight for name, weight in crf.strongest("V", 1000) if abs(weight) >= 0.15}
    assert dict(small.strongest("V", 1000)) == pytest.approx(strong, rel=1e-3)
    assert len(small.attributes.values) < len(crf.attributes.values)
    assert small.tag_many(WORDS) == crf.tag_many(WORDS)


@pytest.mark.parametrize(
    ("sentences", "message"), [([], "no tagged words"), ([[("a", "N"), ("b", "N")]], "two tags"), ([["ab"]], "pairs")]
)
def test_nothing_to_learn(sentences, message):
    with pytest.raises(FormatError, match=message):
        CRF.fit(sentences)


def test_template_files():
    assert read_templates(["# mine", "", "lower[+1] + suffix2[0]  # pair"], "f") == ["lower[1]+suffix2"]
    for line in ("lower[", "colour", "word+word+word+word"):
        with pytest.raises(FormatError, match="f:2: "):
            read_templates(["word", line], "f")
