import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from amphibol.cli import command
from amphibol.logic import Model, Term

EXAMPLES = Path(__file__).parents[2] / "examples"
GRAMMAR, WORLD = ("--grammar", str(EXAMPLES / "courses.sem")), ("--world", str(EXAMPLES / "courses.val"))


def run(*arguments, text=None):
    return CliRunner().invoke(command, ["logic", *arguments], input=text, catch_exceptions=False)


def as_json(*arguments):
    return json.loads(run(*arguments, "--format", "json").stdout)


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        ([r"(\x.walk(x))(ann)"], "walk(ann)"),
        (["-happy(x)", "--format", "unicode"], "¬happy(x)"),
        (["-P", "--format", "latex"], r"\neg P"),
        (["(λx.xx)(λx.x)", "--trace"], "(\\x.x(x))(\\x.x)\n=> (\\x.x)(\\x.x)\n=> \\x.x"),
        (["walk", "--type", "--signature", "walk:<e,t>"], "walk : <e,t>"),
        (["Student(Ann)", "Course(x)", *WORLD], "Student(Ann)  is true\nCourse(x)  is true of {c1, c2}"),
        (["all x.(man(x) -> die(x))", "man(tom)", "--entails", "die(tom)"], "yes: it follows"),
        (["-(P & Q)", "--equivalent", "-P | -Q"], "yes: they are equivalent"),
        (['"\x1b[2J"'], r'"\u{1b}[2J"'),
    ],
)
def test_formulas(arguments, printed):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (0, printed + "\n")


def test_help():
    assert "Example: " in run("-h").stdout


def test_a_countermodel_can_be_read_back():
    answer, _, *model = run("P | Q(ann)", "--entails", "P").stdout.split("\n")
    assert answer.startswith("does not follow: ")
    assert Model.from_text("\n".join(model)).evaluate(Term.from_text("Q(ann) & -P"))
    assert as_json("P", "--entails", "Q", "--timeout", "0")["answer"] == "undecided"


def test_a_mistyped_formula_gets_its_column_and_the_rest_go_on():
    result = run("-", text="# Notes\nwalk(ann) &\r\n\nwalk(bob)\n")
    assert (result.exit_code, result.stdout) == (2, "walk(bob)\n")
    assert result.stderr.startswith("error: line 2: column 12: ")
    assert result.stderr.endswith("\n  walk(ann) &\n             ^\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["(λx.xx)(λx.xx)", "--trace"], "never normalise"),
        (["all x.x", "--type"], "column 7: x has type e"),
        (["P", "--world", "missing.val"], "missing.val: no such file"),
        (["walk(Ann)", *WORLD], "no value to 'walk'"),
        (["P", "--entail", "Q"], "No such option"),
        (["P", "--signature", "P:<e"], "expected ','"),
        (["P", "--entails", "Q", "--timeout", "nan"], "time limit"),
        (["Ann ran.", "--formula"], "column 5"),
        (["P(a)", "--entails", "Ann ran."], "all formulas or all English"),
        ([""], "no words"),
        (["每个学生都上了一门课。"], "cannot represent"),
        (["student Ann", *GRAMMAR], "no tree"),
        (["Ann sings", *GRAMMAR], "no word 'sings'"),
    ],
)
def test_errors(arguments, message):
    result = run(*arguments)
    assert result.exit_code == 2 and message in result.stderr


def test_a_grammar_gives_the_store_and_its_readings():
    (found,) = as_json("Every student took a course.", *GRAMMAR, *WORLD)
    assert [each["variable"] for each in found["analyses"][0]["store"]] == ["s1", "s2"]
    assert [reading["true"] for reading in found["readings"]] == [True, False]
    assert "There are more" in run("Every student took a course.", *GRAMMAR, "--max-readings", "1").stdout
    assert (
        as_json("Every student passed. A student rules.", *GRAMMAR, "--entails", "A student passed.")["answer"] == "yes"
    )


def test_english():
    (found,) = as_json("Every student took a course.")
    assert [reading["unicode"][0] for reading in found["readings"]] == ["∀", "∃"]
    premises = "I want to visit the capital of Italy. The capital of Italy is Rome."
    assert run(premises, "--entails", "I want to visit Rome.").stdout.startswith("yes")


@pytest.mark.parametrize(
    ("formulas", "sentences", "answer"),
    [
        (("P & Q", "P"), ("Ann sang and danced.", "Ann sang."), "yes: it follows"),
        (("P", "-P"), ("Ann sang.", "Ann did not sing."), "no: its negation follows"),
        (("P", "Q"), ("Ann sang.", "Bob sang."), "does not follow: it can be false when the premises are true"),
    ],
)
def test_formulas_and_english_get_the_same_answers(formulas, sentences, answer):
    for premise, conclusion in (formulas, sentences):
        assert run(premise, "--entails", conclusion).stdout.split("\n")[0] == answer


def test_english_with_no_formula_is_undecided():
    assert as_json("Ann knows who left.", "--entails", "Ann left.")["answer"] == "undecided"
