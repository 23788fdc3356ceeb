import json
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from amphibol.cli import command
from amphibol.cli.lm import lm


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cats.txt").write_text("The cat sat on the mat. The dog sat.")
    Path("empty.txt").write_text(" \n")


def run(line, text=None):
    return CliRunner().invoke(command, line.split(), input=text)


def as_json(line, text=None):
    return json.loads(run(f"{line} --format json", text).stdout)


@pytest.mark.parametrize("name", ["count", "lm", *(f"lm {name}" for name in lm.commands)])
def test_help_has_an_example(name):
    assert "Example: " in run(f"{name} --help").stdout


def test_count():
    report = as_json("count cats.txt --lower --no-punctuation --top 1")
    assert (report["tokens"], report["types"], report["hapaxes"]) == (9, 6, 4)
    assert report["words"] == [{"rank": 1, "word": "the", "count": 3, "relative_frequency": 1 / 3}]
    assert report["zipf_mandelbrot"]["r_squared"] >= report["zipf"]["r_squared"]
    chosen = as_json("count cats.txt --lower --word The --word emu")["words"]
    assert [(row["rank"], row["count"]) for row in chosen] == [(1, 3), (None, 0)]


def test_count_of_one_type_has_no_fit_and_prints_no_control_code():
    assert as_json("count -", "a")["zipf"] is None
    assert run("count --tokenized -", "a\x1b[2J").stdout.endswith(" a [2J\n")


def test_files_that_a_folder_does_not_offer_are_mentioned():
    Path("more.en").write_text("More.")
    assert "more.en" in run("count .").stderr


def test_plot():
    pytest.importorskip("matplotlib")
    assert run("count cats.txt --plot zipf.svg").exit_code == 0
    assert "11 tokens of 8 types</text>" in Path("zipf.svg").read_text()


def test_only_the_plot_needs_an_extra(monkeypatch):
    for name in "matplotlib", "scipy":
        monkeypatch.setitem(sys.modules, name, None)
    assert "Zipf-Mandelbrot" in run("count cats.txt").stdout
    assert "amphibol[plot]" in run("count cats.txt --plot zipf.png").stderr


@pytest.mark.parametrize("name", ["cats.lm", "cats.arpa.gz"])
def test_train_score_and_generate(name):
    assert as_json(f"lm train - --tokenized --smoothing mle -n 2 -o {name}", "a b\na c")["ngrams"] == [6, 5]
    report = as_json(f"lm score {name} - --tokenized --sentences", "a b\na c")
    assert report["perplexity"] == report["each"][1]["perplexity"] == pytest.approx(2 ** (1 / 3))
    assert "1.26" in run(f"lm score {name} -", "a b").stdout
    assert run(f"lm score {name} - --sentences", "a b").stdout == "-0.3010\t1.26\ta b\n"
    assert set(run(f"lm generate {name} -n 20 --seed 3").stdout.splitlines()) == {"a b", "a c"}
    assert as_json(f"lm generate {name} --prefix b") == [["b"]]


def test_convert_and_a_model_on_standard_input():
    run("lm train cats.txt -o cats.lm")
    run("lm convert cats.lm cats.arpa")
    piped = as_json("lm score - cats.txt", Path("cats.arpa").read_text())
    assert piped == pytest.approx(as_json("lm score cats.lm cats.txt"))


def test_notes_explain_a_surprising_score():
    run("lm train cats.txt --lower --smoothing mle -o cats.lm")
    result = run("lm score cats.lm cats.txt --format json")
    assert json.loads(result.stdout)["perplexity"] is None
    assert "--lower" in result.stderr
    assert "other than mle" in result.stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("count empty.txt", "empty.txt: there are no words"),
        ("count cats.txt -n 99", "no 99-grams"),
        ("count missing.txt", "missing.txt: no such file"),
        ("count cats.txt --plot zipf.doc", ".svg"),
        ("lm train empty.txt -o lm", "empty.txt: there are no words"),
        ("lm train . -o cats.txt", "also the input"),
        ("lm train cats.txt -o missing/lm", "no such folder"),
        ("lm train cats.txt -o lm -k 2", "add-k"),
        ("lm train cats.txt -o lm --smoothing nice", "kneser-ney"),
        ("lm score cats.txt cats.txt", "cats.txt: neither a saved n-gram model nor ARPA"),
        ("lm generate missing", "missing: no such file"),
    ],
)
def test_errors(line, message):
    result = run(line)
    assert result.exit_code == 2
    assert message in result.stderr
