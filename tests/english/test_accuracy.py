"""Floors on the development splits, a point or so under the shipped model, to catch a broken export."""

import pytest

from amphibol.english import load_model
from evaluation.parser import bracket_f1, dependency_scores
from training import corpora

pytestmark = pytest.mark.skipif(not corpora.SHARED.exists(), reason="needs ../shared")


def test_brackets():
    assert bracket_f1(load_model(), corpora.trees("masc", "dev")[::3]) > 88


def test_tags_and_dependencies():
    scores = dependency_scores(load_model(), corpora.dependencies("ud-ewt", "dev")[::3])
    assert scores["tags"] > 95.5
    assert scores["LAS"] > 88.5
