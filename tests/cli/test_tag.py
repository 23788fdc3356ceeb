import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from amphibol.cli import command

TRAIN = "the/D dogs/N bark/V\nthe/D bark/N falls/V\ndogs/N chase/V the/D cats/N\n"


@pytest.fixture(autouse=True)
def _with_a_trained_hmm(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("train.txt").write_text(TRAIN)
    assert run("train train.txt --method hmm -o hmm").stdout == "Saved hmm: hmm, from 3 sentences, 10 words, 3 tags.\n"


def run(arguments, stdin=None):
    return CliRunner().invoke(command, ["tag", *arguments.split()], input=stdin, catch_exceptions=False)


@pytest.mark.parametrize(
    ("method", "needs"), [("hmm", "numpy"), ("crf", "scipy"), ("rules", "numpy"), ("recurrent", "torch")]
)
def test_train_then_tag(method, needs):
    pytest.importorskip(needs)
    run(f"train - --method {method} -o model", TRAIN)
    assert run("- --model model", "the cats falls").stdout == "the/D cats/N falls/V\n"
    assert json.loads(run("- --model model --format json", "the dogs").stdout)[0][1]["tag"] == "N"


def test_a_column_file_comes_back_with_one_more_column_to_score():
    Path("test.conll").write_text("# id = 1\nthe D\nbark V\n")
    tagged = run("test.conll --model hmm").stdout
    assert tagged == "# id = 1\nthe D D\nbark V N\n\n"
    report = run("evaluate - --column 2 --predicted 3", tagged).stdout
    assert report == run("evaluate test.conll --model hmm").stdout
    assert report.startswith("2 words: accuracy 50.00%")


def test_names_in_each_format():
    text = "She met Ada Lovelace in London."
    assert run("- --method entities", text).stdout == "She met [PER Ada Lovelace] in [LOC London] .\n"
    assert "Lovelace/E-PER" in run("- --method entities --scheme bioes", text).stdout
    (sentence,) = json.loads(run("- --method entities --format json", text).stdout)
    assert sentence["spans"][1] == {"text": "London", "start": 5, "end": 6, "label": "LOC"}
    conllu = run("- --method entities --format conllu", text).stdout
    assert "span F1 100.00%" in run("evaluate - --method entities --column misc:NER", conllu).stdout


def test_the_trellis_and_the_trace():
    assert run("- --model hmm --trellis viterbi", "the bark").stdout.splitlines()[0].split() == ["the", "bark"]
    assert json.loads(run("- --model hmm --trellis viterbi --format json", "the bark").stdout)[0]["path"] == [0, 1]
    assert "-->" in run("- --trace", "The work stops.").stdout


def test_induce():
    run("induce - --tokenized --dictionary train.txt -o em", "the cats bark\nthe bark falls\n")
    assert run("- --model em", "the bark").stdout == "the/D bark/N\n"


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        ("- --method crf", "a", "amphibol tag train train.conllu --method crf"),
        ("- --method crf --model hmm", "a", "trained with --method hmm"),
        ("- --model train.txt", "a", "not a model"),
        ("- --trellis forward", "a", "goes with --method hmm or crf"),
        ("- --model hmm --scheme iob1", "the", "not a span tag"),
        ("train - --method hmm -o m", "", "no words"),
        ("train - --method hmm -o m", "a N\nb N\n", "-: every word has the tag 'N'"),
        ("- --model missing", "a", "missing: no such file"),
        ("induce . --states 2 -o train.txt", "", "also the input"),
        ("train train.txt -o m/", "", "name a file"),
        ("train - --method hmm -o m", "a N\nb V\nc\n", "standard input:3"),
        ("train - --method hmm --l2 1 -o m", TRAIN, "--l2 goes with --method crf"),
        ("train train.txt -o train.txt", "", "also the input"),
        ("evaluate train.txt --method chunks", "", "do not mark spans"),
        ("induce - --states 3 -o m", "", "no words"),
    ],
)
def test_mistakes_are_named(arguments, stdin, message):
    result = run(arguments, stdin)
    assert (result.exit_code, message in result.stderr, Path("m").exists()) == (2, True, False)


@pytest.mark.parametrize("name", ["train", "induce", "evaluate"])
def test_help(name):
    assert f"Example: amphibol tag {name}" in run(f"{name} --help").stdout
