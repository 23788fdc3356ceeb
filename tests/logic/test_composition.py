import random
from itertools import combinations, islice

import pytest

from amphibol.errors import FormatError, LimitError
from amphibol.logic import (
    Constant,
    Quantifier,
    SemanticGrammar,
    Store,
    Term,
    Variable,
    distinct_readings,
    entails,
    equivalent,
)

T = Term.from_text
DETERMINERS = {"a": "λP.λQ.∃x.P(x) ∧ Q(x)", "every": "λP.λQ.∀x.P(x) → Q(x)", "no": "λP.λQ.¬∃x.P(x) ∧ Q(x)"}


def flat_store(determiners):
    variables = [Variable(f"s{number}") for number in range(len(determiners))]
    quantifiers = (
        Quantifier(variable, T(DETERMINERS[name])(Constant(f"noun_{variable}")))
        for variable, name in zip(variables, determiners, strict=True)
    )
    return Store(Constant("verb")(*variables), tuple(quantifiers))


@pytest.mark.parametrize(
    ("sentence", "scopings", "readings"),
    [
        ("a student took a course", 2, 1),
        ("every student took every course", 2, 1),
        ("the student took a course", 2, 1),
        ("no student took no course", 2, 2),
        ("every student of a school passed", 2, 2),
        # Hobbs and Shieber's count: one of the six orders would leave a variable free.
        ("every student of a school took no course", 5, 5),
        ("every student did not pass", 2, 2),
        ("Ann did not take a course", 2, 2),
        ("Ann and Bob did not take a course", 1, 1),
        ("if a student passed then Ann rules", 2, 2),
    ],
)
def test_counts(courses, sentence, scopings, readings):
    (analysis,) = courses.analyses(sentence)
    found = list(analysis.store.scopings())
    assert len(set(found)) == len(found) == scopings
    assert not any(term.free_variables or "@" in str(term) for term in found)
    assert len(list(courses.readings(sentence))) == readings


def test_the_noun_is_outside_a_nested_quantifier(courses):
    readings = list(courses.readings("a student who took no course passed"))
    assert entails([readings[0]], T("exists x.Student(x)"))


def test_pruning_loses_no_reading(courses):
    rng = random.Random(0)
    for _ in range(4):
        one, two, three = rng.choices(["a", "a", "every", "every", "the", "no"], k=3)
        sentence = rng.choice(
            [
                f"{one} student of {two} school took {three} course",
                f"{one} student did not take {two} course of {three} city",
            ]
        )
        (analysis,) = courses.analyses(sentence)
        kept = list(analysis.store.readings())
        assert len(list(distinct_readings([*kept, *analysis.store.scopings()]))) == len(kept), sentence


def test_merging_agrees_with_comparing_every_pair():
    store = flat_store(["a", "no", "a"])
    kept = list(distinct_readings(store.scopings()))
    assert all(equivalent(*pair) is False for pair in combinations(kept, 2))
    assert all(any(equivalent(term, reading) for reading in kept) for term in store.scopings())


def test_twelve_quantifiers_are_not_enumerated(courses):
    assert len(list(islice(flat_store(["every", "a"] * 6).readings(), 3))) == 3
    assert len(list(flat_store(["a"] * 12).candidates())) == 1
    assert len(list(courses.readings("a student" + " of a school" * 10 + " took a course"))) == 1


def test_a_variable_in_two_places_keeps_its_quantifier_outside_both():
    every = Quantifier(Variable("s1"), T("λQ.∀x.boy(x) → Q(x)"))
    his = Quantifier.of(Variable("s2"), T(DETERMINERS["a"]), T("λy.of(y, s1)"))
    assert list(Store(T("read(s1,s2)"), (his, every)).scopings()) == [T("∀x.boy(x) → ∃y.of(y, x) ∧ read(x, y)")]


def test_bad_stores():
    with pytest.raises(FormatError, match="depends on itself"):
        Store(T("run(s1)"), (Quantifier(Variable("s1"), T("λQ.Q(s1)")),))
    with pytest.raises(LimitError):
        flat_store(["a"] * 101)
    assert not next(flat_store(["no"] * 100).scopings()).free_variables


def test_probabilities_empty_rules_and_words_with_two_meanings():
    grammar = SemanticGrammar.from_text(
        """
        S -> N-1 V Gap [1.0] {V.sem(
            N-1.sem)}  # A comment with { in it.
        N-1 -> "O'Brien" {O'Brien} [0.5] | '{' {"}"} [0.5]
        V -> 'ducks' [0.5] {bend} | 'ducks' [0.5] {evade}
        Gap -> [1.0] {nothing}
        """
    )
    assert list(grammar.readings(["O'Brien", "ducks"])) == [T("bend(O'Brien)"), T("evade(O'Brien)")]
    assert next(grammar.readings(["{", "ducks"])) == T('bend("}")')
    assert not list(grammar.readings(["ducks", "ducks"]))


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("VP -> V NP {V.sem(NP.sem}", "column 18: this '(' is never closed"),
        ("VP -> V NP {V.sem(PP.sem)}", "column 19: PP.sem names no one child"),
        ("VP -> V V {V.sem}", "which has V1.sem, V2.sem"),
        ("VP -> V NP", "column 11: VP -> V NP needs an attachment"),
        ("VP -> V {V.sem", "column 9: this '{' is never closed"),
        ("VP -> V {V.sem} NP {NP.sem}", "column 9: an attachment goes at the end"),
        (r"VP -> 'ran' {\x.exists e.run(e) & agent(e,x)}", "column 41: e is a free variable"),
        ("VP -> V {not @store(V.sem)}", "column 14: expected @scope"),
        ("VP -> V {V.sem} | ‘ran’", "column 19: words go in straight"),
    ],
)
def test_errors_have_path_line_and_column(tmp_path, rule, message):
    (path := tmp_path / "bad.sem").write_text(f"S -> VP {{\nVP.sem}}\n{rule}\n", encoding="utf-8")
    with pytest.raises(FormatError) as caught:
        SemanticGrammar.from_file(path)
    assert str(caught.value).startswith(f"{path}: line 3, ") and message in str(caught.value)
