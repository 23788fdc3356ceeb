import shutil

import pytest

torch = pytest.importorskip("torch")

from amphibol.english import load_model  # noqa: E402
from amphibol.english.antecedents import Resolver  # noqa: E402
from amphibol.english.model import SHIPPED  # noqa: E402
from amphibol.text import Span  # noqa: E402
from training import antecedents  # noqa: E402
from training.coreference import Gap, read_passage  # noqa: E402

TEXT = "Omar met Viktor. He smiled. Then he left."


@pytest.mark.parametrize("name", ["Omar", "Viktor"])
def test_the_saved_resolver_gives_the_probability_that_training_saw(tmp_path, name):
    case = Gap(TEXT, "he", TEXT.rindex("he"), (Span(0, 4), Span(9, 15)), (name == "Omar", name == "Viktor"))
    passage = read_passage(TEXT, load_model())
    problems = [antecedents.gap_problem(case, passage)] * 400
    assert len(problems[0]) == 2
    names = antecedents.vocabulary(problems)
    rows = antecedents.as_rows(problems[:1], names)
    weights = antecedents.fit(rows * 400, len(names))
    shutil.copytree(SHIPPED, tmp_path / "model")
    antecedents.save(weights, names, tmp_path / "model")
    first, *_ = Resolver(load_model(tmp_path / "model")).rank(passage.sentences, 1)
    assert first.nominal.key == (name.lower(),)
    assert first.probability == pytest.approx(antecedents.chance_of_right(weights, rows).item(), abs=0.01)
