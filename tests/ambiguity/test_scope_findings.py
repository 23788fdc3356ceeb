"""Scope in findings: formulas, and one finding for a doubt that two kinds name."""

import json

import pytest
from click.testing import CliRunner

import amphibol
from amphibol.ambiguity.kinds import distributive, negation_scope, quantifier_scope
from amphibol.ambiguity.scopes.formulas import formulas
from amphibol.cli import command
from amphibol.logic import Term, entails
from tests.ambiguity.proposing import candidates

STUDENTS = "Every student took a course."


def formulas_of(kind, text):
    ((sentence, candidate),) = candidates(kind, text)
    return formulas(sentence, candidate.options)


@pytest.mark.parametrize(
    ("kind", "text"), [(quantifier_scope, STUDENTS), (negation_scope, "Ann did not read two books.")]
)
def test_the_formulas_differ_in_meaning(kind, text):
    first, second = map(Term.from_text, formulas_of(kind, text))
    assert entails([second], first) is False


def test_one_course_for_all_gives_each_a_course():
    same, varies = map(Term.from_text, formulas_of(quantifier_scope, STUDENTS))
    assert entails([same], varies)


def test_formulas_that_miss_the_difference_are_withheld():
    assert formulas_of(distributive, "They adopted a dog.") == [None, None]


def test_only_readings_of_scope_have_a_formula():
    (finding,) = amphibol.explain("I saw the man with a telescope.", select=["pp-attachment"])
    assert {reading.formula for reading in finding.readings} == {None}


def test_explain_prints_the_formulas_that_json_holds():
    arguments = ["explain", STUDENTS, "--select", "quantifier-scope"]
    (document,) = json.loads(CliRunner().invoke(command, [*arguments, "--format", "json"]).stdout)["documents"]
    (finding,) = document["findings"]
    lines = [line.strip() for line in CliRunner().invoke(command, arguments).stdout.splitlines()]
    assert [reading["formula"] in lines for reading in finding["readings"]] == [True, True]


def test_two_kinds_between_the_same_phrases_make_one_finding():
    kinds = ["quantifier-scope", "distributive"]
    (finding,) = amphibol.explain("Everyone was eating a large cake.", min_score=0, select=kinds)
    assert {finding.kind, *finding.also} == set(kinds)
    assert finding.focus == "Everyone was eating a large cake"


def test_scope_is_a_doubt_apart_from_where_its_phrase_belongs():
    kinds = ["quantifier-scope", "pp-attachment"]
    findings = amphibol.explain("Every guard watched the gate with a camera.", min_score=0, select=kinds)
    assert sorted(finding.kind for finding in findings) == sorted(kinds)
