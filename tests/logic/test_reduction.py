import pytest

from amphibol.errors import LimitError
from amphibol.logic import (
    And,
    Application,
    Constant,
    Equals,
    Exists,
    ForAll,
    FormulaTypeError,
    Iff,
    Implies,
    Lambda,
    Model,
    Not,
    Or,
    Term,
    Variable,
    infer_type,
)

T = Term.from_text


def meaning(term, names, domain):
    """The definition of truth, with Python's functions for lambdas: it substitutes nothing."""
    match term:
        case Variable(name) | Constant(name):
            return names[name]
        case Application(function, argument):
            return meaning(function, names, domain)(meaning(argument, names, domain))
        case Lambda(variable, body):
            return lambda value: meaning(body, names | {variable.name: value}, domain)
        case Exists(variable, body) | ForAll(variable, body):
            values = (meaning(body, names | {variable.name: each}, domain) for each in domain)
            return any(values) if isinstance(term, Exists) else all(values)
        case Not(body):
            return not meaning(body, names, domain)
    one, other = (meaning(side, names, domain) for side in term.children)
    return {And: one and other, Or: one or other, Implies: not one or other, Iff: one == other, Equals: one == other}[
        type(term)
    ]


def test_each_reduction_keeps_truth_in_random_models(dice):
    for _ in range(300):
        term, facts = dice.formula(5), dice.valuation()
        names = facts | {
            "run": lambda x, facts=facts: (x,) in facts["run"],
            "see": lambda x, facts=facts: lambda y: (x, y) in facts["see"],
        }
        steps = list(term.trace())
        assert steps[-1] == term.reduce(max_steps=len(steps) - 1) and steps[-1].is_normal
        assert {meaning(step, names, "abc") for step in steps} == {Model(facts, "abc").evaluate(term)}


def test_normal_forms_agree_with_nltk(dice):
    peer = pytest.importorskip("nltk.sem.logic")
    for term in (dice.formula(3) for _ in range(200)):
        theirs = peer.Expression.fromstring(str(term)).simplify()
        assert peer.Expression.fromstring(str(term.reduce())) == theirs


@pytest.mark.parametrize(
    ("written", "reduced"),
    [
        (r"(\x y.R(x,y))(y)", r"\z.R(y,z)"),
        (r"(\x y y1.R(x,y,y1))(y)", r"\a b.R(y,a,b)"),
        (r"(\x y.R(x,y,y1))(y)", r"\a.R(y,a,y1)"),
        (r"(\x.exists x.P(x))(ann)", "exists x.P(x)"),
        (r"(\x.ann)((\x.x(x))(\x.x(x)))", "ann"),
        ("(λf.λx.f(fx))(λf.λx.f(f(fx)))", "λf.λx.f(f(f(f(f(f(f(f(fx))))))))"),
    ],
)
def test_reduction(written, reduced):
    assert T(written).reduce() == T(reduced)


def test_substitution_is_simultaneous():
    x, y = Variable("x"), Variable("y")
    assert T("R(x,y) & all y.R(x,y)").substitute({x: y, y: x}) == T("R(y,x) & all z.R(y,z)")


def test_a_trace_goes_outermost_first():
    steps = [str(step) for step in T(r"(\P.P((\y.y)(ann)))(\x.run(x))").trace()]
    assert steps[1:] == [r"(\x.run(x))((\y.y)(ann))", r"run((\y.y)(ann))", "run(ann)"]


@pytest.mark.parametrize("written", ["(λx.xx)(λx.xx)", "(λx.xxx)(λx.xxx)", "(λx.λy.x x (y ∧ y))(λx.λy.x x (y ∧ y)) a"])
def test_a_term_with_no_normal_form_stops(written):
    with pytest.raises(LimitError, match="never normalise"):
        T(written).reduce()


def test_the_step_limit_is_exact():
    term = T(r"(\x y.R(x,y))(a,b)")
    assert term.reduce(max_steps=2) == T("R(a,b)")
    with pytest.raises(LimitError):
        term.reduce(max_steps=1)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("ann", "e"),
        ("see(ann, father(bob))", "t"),
        (r"\e x.agent(e,x)", "<v,<e,t>>"),
        (r"\P Q.all x.(P(x) -> Q(x))", "<<e,t>,<<e,t>,t>>"),
        (r"\P.P", "<?,?>"),
        (r"\p:t.-p", "<t,t>"),
        ("λP:⟨e, e⟩.P(ann)", "<<e,e>,e>"),
        ("iota x.run(x)", "e"),
    ],
)
def test_types(written, expected):
    assert str(infer_type(written)) == expected


@pytest.mark.parametrize(
    ("written", "signature", "column"),
    [
        ("all x.(run(x) & x)", {}, 17),
        ("run(ann, bob)", {"run": "<e,t>"}, 10),
        ("run(ann) & run(ann, bob)", {}, 21),
        ("run(-P)", {"run": "<e,t>"}, 5),
        (r"(\x.run(x))(\y.y)", {}, 13),
        (r"\x.x(x)", {}, 6),
        ("ann = (P & Q)", {"ann": "e"}, 8),
    ],
)
def test_a_type_error_points_at_its_column(written, signature, column):
    with pytest.raises(FormulaTypeError) as caught:
        T(written, type_check=True, signature=signature)
    assert caught.value.column == column
