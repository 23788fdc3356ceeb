import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from amphibol.cli import command
from amphibol.cli.vectors import FILE_FORMAT_NAMES
from amphibol.vectors import FILE_FORMATS

GLOVE = "man 1 0 0\nwoman 0 1 0\nking 1 0 1\nqueen 0 1 1\n\x1b[31m 0 0 -1\n"
CORPUS = "The cat drank milk. The dog drank milk. A red car stopped. A blue car stopped.\n" * 200


@pytest.fixture(autouse=True)
def _with_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("glove.txt").write_text(GLOVE)
    Path("corpus.txt").write_text(CORPUS)


def vectors(arguments, stdin=None):
    return CliRunner().invoke(command, ["vectors", *arguments.split()], input=stdin, catch_exceptions=False)


def test_the_formats_are_the_library_s():
    assert FILE_FORMAT_NAMES == FILE_FORMATS


@pytest.mark.parametrize("method", ["skip-gram --subsample 0", "svd --dimensions 6", "ppmi", "pmi", "counts"])
def test_train_then_ask(method):
    if "skip" not in method:
        pytest.importorskip("scipy")
    assert vectors(f"train - -o words.npz --method {method}", CORPUS).stdout.startswith("Saved 11 vectors")
    assert vectors("near words.npz Cat red -n 1").stdout.split()[1::3] == ["dog", "blue"]


def test_questions_of_a_pretrained_file():
    assert vectors("analogy - man king woman -n 1", GLOVE).stdout == "queen\t0.959\n"
    assert "\x1b" not in vectors("near glove.txt man").stdout
    assert vectors("convert glove.txt small.bin --limit 4").exit_code == 0
    Path("pairs.tsv").write_text("man\tking\t9\nking\tqueen\t8\nman\twoman\t1\nman\tdog\t2\n")
    Path("analogies.txt").write_text(": royal\nman king woman queen\n")
    pairs, analogies = json.loads(vectors("evaluate small.bin pairs.tsv analogies.txt --format json").stdout)
    assert (pairs["spearman"], pairs["known"], pairs["total"]) == (pytest.approx(1), 3, 4)
    assert analogies["sections"]["royal"]["accuracy"] == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("train - -o words.npz", "no words"),
        ("train corpus.txt -o corpus.txt", "also the input"),
        ("train corpus.txt -o missing/words.npz", "no such folder"),
        ("train corpus.txt -o words.npz --method svd --epochs 2", "--epochs does not apply"),
        ("near missing.txt man", "missing.txt: no such file"),
        ("near glove.txt dog", "no vector for 'dog'"),
        ("evaluate glove.txt corpus.txt", "corpus.txt: line"),
    ],
)
def test_mistakes(arguments, cause):
    result = vectors(arguments, "")
    assert (result.exit_code, cause in result.stderr) == (2, True)
    assert Path("corpus.txt").read_text() == CORPUS


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("vectors near glove.txt man", "king"),
        ("vectors train corpus.txt -o words.npz --method svd", "amphibol[learn]"),
        ("classify evaluate corpus.txt", "amphibol[learn]"),
    ],
)
def test_without_the_extra(arguments, said):
    program = "import sys; sys.modules.update(scipy=None, sklearn=None); from amphibol.cli import main; main()"
    result = subprocess.run([sys.executable, "-c", program, *arguments.split()], capture_output=True, text=True)
    assert said in result.stdout + result.stderr
    assert "Traceback" not in result.stderr
