import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from amphibol.cli.lm import lm
from amphibol.errors import SettingError


def run(*arguments, text="The dog barks. The dog sleeps."):
    return CliRunner().invoke(lm, list(map(str, arguments)), input=text, catch_exceptions=False).stdout


def test_train_score_and_generate(tmp_path):
    model = tmp_path / "dogs.lm"
    assert "(gru)" in run("train", "-", "-o", model, "--method", "recurrent", "--cell", "gru", "--epochs", "60")
    # Guessing among its seven words would give 7.
    assert json.loads(run("score", model, "-", "--format", "json"))["perplexity"] < 2
    assert run("generate", model, "--temperature", "0").startswith("The dog")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["-o", "m", "--epochs", "2"], "--epochs goes with --method recurrent"),
        (["-o", "m", "--method", "recurrent", "--order", "2"], "--order goes with --method ngram"),
        (["-o", "m.arpa", "--method", "recurrent"], "ARPA holds only"),
    ],
)
def test_options_of_the_other_method_are_refused(options, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SettingError, match=message):
        run("train", "-", *options)


def test_nothing_imports_torch_until_a_model_is_used():
    code = "import sys, amphibol.cli.lm, amphibol.sequence.neural; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
