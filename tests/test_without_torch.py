import sys

import pytest

from amphibol.errors import MissingExtraError


@pytest.mark.parametrize("module", ["taggers", "language_model"])
def test_a_neural_model_names_its_extra(module, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    monkeypatch.delitem(sys.modules, f"amphibol.sequence.neural.{module}", raising=False)
    with pytest.raises(MissingExtraError, match=r"amphibol\[train\]"):
        __import__(f"amphibol.sequence.neural.{module}")
