import copy
import random
from contextlib import suppress

import pytest

from amphibol.errors import FormatError
from amphibol.logic import (
    And,
    Application,
    Constant,
    Equals,
    Exists,
    ForAll,
    FormulaError,
    Iff,
    Implies,
    Iota,
    Lambda,
    Not,
    Or,
    Term,
    Variable,
    conjoin,
    is_formula,
)

T = Term.from_text
NAMES = [
    *"a x e1 P all exists not 90 3.5 1.2.3 COMP550 café O'Brien well-known C++ +".split(),
    *"x₁ ⊤ xy yx λ λx λόγος aι x:e 10:30".split(),
    *[
        "",
        " ",
        "New York",
        'say "hi"',
        "back\\slash",
        "\\u{41}",
        "line\nbreak",
        "\x1b",
        "(",
        "a.b",
        "<e,t>",
        "a:",
        "e",
        "walk",
    ],
]


def any_term(rng, depth):
    """Of any shape, well typed or not."""
    variable, kind = Variable(rng.choice(["x", "y", "e", "P", "x1"])), rng.randrange(5) if depth else 0
    if kind == 0:
        return rng.choice([variable, Constant(rng.choice(NAMES))])
    first, second = any_term(rng, depth - 1), any_term(rng, depth - 1)
    if kind == 1:
        return rng.choice([Not(first), Constant("+")(first, second)])
    if kind == 2:
        return rng.choice([Lambda, Lambda, Exists, ForAll, Iota])(variable, first)
    return rng.choice([Application, Application, And, Or, Implies, Iff, Equals])(first, second)


def from_nltk(expression):
    kind = type(expression).__name__.removesuffix("Expression")
    if kind == "Application":
        return Application(from_nltk(expression.function), from_nltk(expression.argument))
    if kind == "Negated":
        return Not(from_nltk(expression.term))
    if binder := {"Lambda": Lambda, "Exists": Exists, "All": ForAll, "Iota": Iota}.get(kind):
        return binder(Variable(expression.variable.name), from_nltk(expression.term))
    if binary := {"And": And, "Or": Or, "Imp": Implies, "Iff": Iff, "Equality": Equals}.get(kind):
        return binary(from_nltk(expression.first), from_nltk(expression.second))
    return (Constant if kind == "Constant" else Variable)(expression.variable.name)


def test_any_term_reads_back_from_both_notations():
    rng = random.Random(0)
    for _ in range(3000):
        term = any_term(rng, 4)
        assert T(str(term)) == term
        assert T(term.to_unicode()) == term


def test_what_nltk_reads_is_read_alike():
    peer = pytest.importorskip("nltk.sem.logic")
    rng, agreed = random.Random(0), 0
    prefixes = [
        *["-", "not ", "!", "\\x.", "\\x P.", "all x.", "some x y.", "forall e1.", "exist z ", "iota x."],
        *[""] * 12,
    ]
    infixes = "& and ^ | or -> => implies <-> <=> iff = == !=".split()

    def text(depth):
        if not depth or rng.random() < 0.2:
            return rng.choice(prefixes) + rng.choice(["x", "ann", "run(x)", "see(x,e1)", "see(x)(y)", "O'Brien"])
        one, other = text(depth - 1), text(depth - 1)
        joined = f"{one} {rng.choice(infixes)} {other}"
        return rng.choice(prefixes) + rng.choice([joined, joined, f"({joined})", f"({one})({other})", f"F1({one})"])

    for written in (text(3) for _ in range(1500)):
        # With no dot, NLTK takes a name after the variable for one more variable.
        with suppress(peer.LogicalExpressionException):
            expected = from_nltk(peer.Expression.fromstring(written.replace("exist z ", "exist z.")))
            assert T(written.replace("exist z ", "exist z.")) == expected, written
            agreed += 1
    assert agreed > 500


def test_nltk_reads_what_is_printed(dice):
    peer = pytest.importorskip("nltk.sem.logic")
    for term in (dice.formula(4) for _ in range(200)):
        assert from_nltk(peer.Expression.fromstring(str(term))) == term


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("∀x.P(x) → Q(x)", "all x.(P(x) -> Q(x))"),
        ("∀x(P(x)) → Q(x)", "(all x.P(x)) -> Q(x)"),
        ("∀x∃y(R(x, y)) ∧ S", "(all x.exists y.R(x,y)) & S"),
        ("∀x, y. R(x, y)", "all x y.R(x,y)"),
        ("∃x x = y", "exists x.(x = y)"),
        ("all x P(x)", "all x.P(x)"),
        ("all x y (R(x,y))", "all x y.R(x,y)"),
        ("∀x[P(x) ∨ ¬Q(x)]", "all x.(P(x) | -Q(x))"),
        ("¬x = y", "-(x = y)"),
        ("x ≠ s₁", "-(x = s1)"),
        ("A → B → C", "A -> (B -> C)"),
        ("A -> B -> C", "(A -> B) -> C"),
        ("λf.λx.f (f x)", r"\f x.f(f(x))"),
        ("\xa0run(x)\r\n", "run(x)"),
    ],
)
def test_scope_and_grouping(written, meant):
    assert T(written) == T(meant)


@pytest.mark.parametrize(
    ("written", "column", "problem"),
    [
        ("", 1, "found the end"),
        ("all x.(man(x) -> )", 18, "expected a name"),
        ("all x.(man(x) & run(x)", 7, "never closed"),
        ("run(x))", 7, "no bracket open"),
        ("run(x) see(x)", 8, "expected an operator"),
        ("all john.run(john)", 5, "expected a variable"),
        ("exists", 7, "expected a variable"),
        ("run(x,)", 7, "expected a name"),
        ("(a, b)", 3, "expected ')'"),
        ('run("ann)', 5, "quote"),
        ("a < b", 3, "expected an operator"),
        ("run(x):t", 7, "after a name"),
        (r"\P:<e t>.P", 7, "expected ','"),
    ],
)
def test_an_error_points_at_its_column(written, column, problem):
    with pytest.raises(FormulaError) as caught:
        T(written)
    assert caught.value.column == column and problem in caught.value.problem
    assert str(caught.value).split("\n")[-1] == " " * (column + 1) + "^"


def test_bad_text_raises_nothing_but_formula_errors():
    rng = random.Random(0)
    pieces = [*'()[],.\\λ∀∃¬-&=+":<>xyP ', "xx", "all ", "run", ":e", ":<e,t>", "iota "]
    for _ in range(5000):
        with suppress(FormulaError):
            term = T("".join(rng.choices(pieces, k=rng.randrange(9))), type_check=rng.random() < 0.5)
            assert T(str(term)) == term


def test_equality_ignores_only_bound_names():
    assert {T(r"\x y.R(x,y)"), T(r"\y x.R(y,x)")} == {T(r"\a b.R(a,b)")}
    assert T(r"\x y.R(x,y)") != T(r"\x y.R(y,x)")
    assert T(r"\x.R(x,y)") != T(r"\x.R(x,z)")
    assert T(r"\x x.x") == T(r"\x y.y") != T(r"\x y.x")
    assert Variable("a") != Constant("a")


def test_terms_are_immutable_and_variables_have_readable_names():
    with pytest.raises(AttributeError):
        T("ann").name = "bob"
    with pytest.raises(FormatError):
        Variable("student")


def test_latex_keeps_names_as_text():
    assert T('∀x1.(x1 ≠ "50%_\\\\x")').to_latex() == r"\forall x_{1}.\,(x_{1} \neq \textrm{50\%\_\textbackslash{}x})"


def test_long_and_deep_terms():
    variables = [Variable(f"x{number}") for number in range(2000)]
    term = conjoin(map(Constant("run"), variables))
    assert term.free_variables == set(variables)
    for variable in variables[1:]:
        term = Exists(variable, Not(term))
    assert term.free_variables == {variables[0]}
    assert T(term.to_unicode()) == copy.deepcopy(term) == term
    assert not Lambda(variables[0], term)(Constant("ann")).reduce().free_variables
    assert str(term.type()) == "t"


@pytest.mark.parametrize(
    "text", ["run(x", "all x.", "exists x.run x", "P and", "-P", "rain or snow", "exsits x.run(x)"]
)
def test_formulas_are_recognised_even_if_mistyped(text):
    assert is_formula(text)


@pytest.mark.parametrize(
    "text", ["Ann ran.", "all men die", "some dogs bark.", "I am a cat.", "The valve(s) shall not open."]
)
def test_english_is_recognised(text):
    assert not is_formula(text)
