import json
import math
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from amphibol.cli import command
from amphibol.grammar import ALGORITHMS

HIDING = Path(__file__).parents[2] / "examples" / "hiding.pcfg"
SENTENCE = "John hid the photo in the drawer"
NESTED = "(S (NP John) (VP (V hid) (NP (NP the photo) (PP (P in) (NP the drawer)))))"
FLAT = "(S (NP John) (VP (V hid) (NP the photo) (PP (P in) (NP the drawer))))"


@pytest.fixture
def parse(tmp_path):
    def run(*arguments, grammar=None, text=SENTENCE):
        path = tmp_path / "grammar.cfg"
        path.write_bytes(grammar or HIDING.read_bytes())
        return CliRunner().invoke(command, ["parse", "--grammar", str(path), *arguments], input=text)

    return run


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_every_algorithm_prints_the_same(parse, algorithm):
    assert parse("--algorithm", algorithm).stdout == f"{NESTED}\n"
    assert parse("--algorithm", algorithm, "--all").stdout == f"0.00256\t{NESTED}\n0.0016\t{FLAT}\n"
    assert parse("--algorithm", algorithm, "--count").stdout == "2\n"
    assert ElementTree.fromstring(parse("--algorithm", algorithm, "--chart", "--format", "svg").stdout)[0] is not None


def test_principles(parse):
    assert parse("--prefer", "minimal-attachment").stdout == f"{FLAT}\n"
    assert "minimal-attachment: 8 nodes" in parse("--compare").stdout


def test_a_sentence_may_be_an_argument_and_typed_as_prose(parse):
    assert parse(f"{SENTENCE}.", "--count", text="").stdout == "2\n"
    assert parse("The photo hid John!", "--count").stdout == "1\n"
    assert "no word 'The'" in parse("The photo hid John", "--tokenized").stderr


def test_json(parse):
    (found,) = json.loads(parse("--best", "1", "--chart", "--algorithm", "cyk", "--format", "json").stdout)
    assert math.exp(found["log_probability"]) == pytest.approx(0.00256 + 0.0016)
    assert found["trees"] == [{"tree": NESTED, "log_probability": pytest.approx(math.log(0.00256))}]
    assert found["chart"][1][-1] == "S 0.00256"


def test_a_bad_sentence_does_not_stop_the_rest(parse):
    result = parse(text="John hid\n\nJohn hid the phto\nJohn hid John\n")
    assert (result.exit_code, result.stdout) == (2, "(S (NP John) (VP (V hid) (NP John)))\n")
    assert result.stderr.splitlines() == [
        "line 1: the grammar has no tree for 'John hid'",
        "error: line 3: the grammar has no word 'phto'. Did you mean 'photo'?",
    ]
    assert (parse(text="John hid").exit_code, parse("--count", text="John hid").stdout) == (1, "0\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_grammar_as_windows_saves_it(parse, encoding):
    assert parse("--count", grammar="S -> N\r\nN -> 'café'\r\n".encode(encoding), text="café").stdout == "1\n"


def test_endless_trees_are_counted_and_not_listed(parse):
    assert parse("--count", grammar=b"S -> S | 'a'", text="a").stdout == "infinite\n"
    assert "endless trees: use --best K" in parse("--all", grammar=b"S -> S | 'a'", text="a").stderr


def test_a_probability_too_small_for_a_float(parse):
    result = parse("--best", "1", grammar=b"S -> S 'a' [0.001] | 'a' [0.999]", text="a " * 201)
    assert result.stdout.startswith("9.99e-601\t")


def test_a_grammar_cannot_control_the_terminal(parse):
    result = parse("--chart", grammar=b"S -> 'a' | '\x1b[2J' 'b'\n#% show S as '\x1b[31m'", text="a")
    assert result.exit_code == 0
    assert "[2J" in result.stdout
    assert "\x1b" not in result.stdout


@pytest.mark.parametrize(
    ("arguments", "grammar", "cause"),
    [
        ((), b"S -> NP\nNP => 'a'", 'grammar.cfg: line 2, column 4: expected "->"'),
        ((), b"S -> 'a' [0.5] | 'b' [0.2]", "rules for S sum to 0.7, not to 1"),
        (("--all", "--count"), None, "choose one of --all and --count"),
        (("--format", "conllu"), None, "for the English model"),
        (("gone.txt",), None, "gone.txt: no such file"),
    ],
)
def test_errors_name_the_cause(parse, arguments, grammar, cause):
    result = parse(*arguments, grammar=grammar)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_a_mistyped_nonterminal_is_named(parse):
    result = parse("go", grammar=b"S -> Vp\nVP -> 'go'")
    assert result.exit_code == 1
    assert "no rule rewrites Vp" in result.stderr


def test_the_options_need_a_grammar():
    assert "--all needs --grammar" in CliRunner().invoke(command, ["parse", "-", "--all"]).stderr
