import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

pytest.importorskip("sklearn")

from amphibol.classify import METHODS, WEIGHTINGS
from amphibol.cli import command
from amphibol.cli.classify import METHOD_NAMES, WEIGHTING_NAMES

NEW = "Delicious and fresh.\n\n=rude and \x1b[31m dirty\n"


@pytest.fixture(autouse=True)
def _beside_the_reviews(tmp_path, monkeypatch):
    shutil.copy(Path(__file__).parents[2] / "examples" / "reviews.csv", tmp_path)
    monkeypatch.chdir(tmp_path)


def classify(arguments, stdin=None):
    return CliRunner().invoke(command, ["classify", *arguments.split()], input=stdin, catch_exceptions=False)


def as_json(arguments, stdin=None):
    return json.loads(classify(f"{arguments} --format json", stdin).stdout)


def test_the_names_are_the_library_s():
    assert (METHOD_NAMES[:3], WEIGHTING_NAMES) == (METHODS, WEIGHTINGS)


@pytest.mark.parametrize("making", [*(f"train --method {name}" for name in METHODS), "train --pos-ngrams 2", "lexicon"])
def test_train_then_predict(making):
    assert classify(f"{making} reviews.csv -o model").exit_code == 0
    found = as_json("predict model -", NEW)
    assert [(each["place"], each["label"]) for each in found] == [("line 1", "positive"), ("line 3", "negative")]
    assert as_json("evaluate reviews.csv --model model")["accuracy"] > 0.85
    assert "\x1b" not in classify("predict model -", NEW).stdout
    assert classify("predict model - --format csv", NEW).stdout.endswith(""","'=rude and  [31m dirty"\n""")


def test_regression_and_clusters():
    classify("train reviews.csv -o stars --method regression --label stars")
    good, bad = (each["value"] for each in as_json("predict stars -", NEW))
    assert good > 3 > bad
    assert "R² 0." in classify("evaluate reviews.csv --method regression --label stars").stdout
    classify("train - -o groups --method clusters --clusters 2", "cat dog\ndog cat cat\ndog\nred\n")
    assert [each["cluster"] for each in as_json("predict groups -", "red\ncat\n")] == [1, 0]
    assert "Purity" in classify("evaluate reviews.csv --method clusters --clusters 2").stdout


def test_cross_validation():
    report = as_json("evaluate reviews.csv --folds 4 --top 3")
    assert (report["folds"], list(map(sum, report["confusion"]))) == (4, [20, 20])
    assert len(report["telling_features"]["positive"]) == 3
    assert "true \\ predicted  negative  positive" in classify("evaluate reviews.csv").stdout


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        ("train - -o model", "", "-: the file is empty"),
        ("train - -o model", "text,label\na,x\nb,x\n", "every text has the label 'x'"),
        ("train reviews.csv -o reviews.csv", "", "also the input"),
        ("train reviews.csv -o model --clusters 3", "", "--clusters does not apply to --method logistic"),
        ("train reviews.csv -o model --method regression", "", "line 2: regression needs a number"),
        ("evaluate reviews.csv --model model --ngrams 2", "", "--ngrams does not apply"),
        ("predict reviews.csv -", "a", "not a model"),
        ("lexicon reviews.csv --negative ghastly", "", "no negative seed"),
    ],
)
def test_mistakes(arguments, stdin, cause):
    result = classify(arguments, stdin)
    assert (result.exit_code, cause in result.stderr, Path("model").exists()) == (2, True, False)
