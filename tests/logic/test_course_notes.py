"""The worked formulas and reductions of a course on computational semantics, as it writes them."""

import pytest

from amphibol.logic import Term, entails, equivalent, infer_type

T = Term.from_text
EVERY_A = "all x.(Student(x) -> exists y.(Course(y) & exists e.(took(e) & taker(e,x) & takee(e,y))))"
A_EVERY = "exists y.(Course(y) & all x.(Student(x) -> exists e.(took(e) & taker(e,x) & takee(e,y))))"
ENJOYS = "λw.λz.w(λx.∃e.Enjoys(e) ∧ Enjoyer(e, z) ∧ Enjoyee(e, x))"


@pytest.mark.parametrize(
    ("written", "meant", "its_type"),
    [
        ("∀x.(study(x) ∧ hw(x)) → grade(x) = A", "all x.((study(x) & hw(x)) -> (grade(x) = A))", "t"),
        ("λx.x(COMP550)", r"\P.P(COMP550)", "<<e,t>,t>"),
        ("λx.Student(x)", r"\x.Student(x)", "<e,t>"),
        ("λx.∃e.Rules(e) ∧ Ruler(e, x)", r"\x.exists e.(Rules(e) & Ruler(e,x))", "<e,t>"),
        (ENJOYS, r"\W z.W(\x.exists e.(Enjoys(e) & Enjoyer(e,z) & Enjoyee(e,x)))", "<<<e,t>,t>,<e,t>>"),
        ("λP.λQ.∃x. P(x) ∧ Q(x)", r"\P Q.exists x.(P(x) & Q(x))", "<<e,t>,<<e,t>,t>>"),
        (
            "λP.λQ.∃x P(x) ∧ ∀y(P(y) → y = x) ∧ Q(x)",
            r"\P Q.exists x.(P(x) & all y.(P(y) -> y = x) & Q(x))",
            "<<e,t>,<<e,t>,t>>",
        ),
        ("λQ.∀x.Student(x) → Q(x)", r"\Q.all x.(Student(x) -> Q(x))", "<<e,t>,t>"),
        ("λQ.∃y.Course(y) ∧ Q(y)", r"\Q.exists y.(Course(y) & Q(y))", "<<e,t>,t>"),
        ("∃e.took(e) ∧ taker(e, s₁) ∧ takee(e, s₂)", "exists e.(took(e) & taker(e,s1) & takee(e,s2))", "t"),
    ],
)
def test_formulas(written, meant, its_type):
    assert T(written) == T(meant)
    assert str(infer_type(written)) == its_type


def test_reductions():
    assert T("(λx.x + y)2").reduce().to_unicode() == "2 + y"
    assert list(T("(λx.xx)(λx.x)").trace())[1:] == [T("(λx.x)(λx.x)"), T("λx.x")]
    assert T("λa b c d.abcd") == T("λa b c d.((ab)c)d") == T(r"\a b c d.a(b,c,d)")
    assert T("λx.x(COMP550)")(T("λx.∃e.Rules(e) ∧ Ruler(e, x)")).reduce() == T("∃e.Rules(e) ∧ Ruler(e, COMP550)")


def test_the_capital_of_italy():
    assert entails([T("wantToVisit(me, capital(Italy))"), T("capital(Italy) = Rome")], T("wantToVisit(me, Rome)"))


def test_names_and_events(courses):
    assert list(courses.readings("COMP550 rules")) == [T("∃e.Rules(e) ∧ Ruler(e, COMP550)")]
    assert list(courses.readings("Ann enjoys COMP550")) == [T("∃e.Enjoys(e) ∧ Enjoyer(e, Ann) ∧ Enjoyee(e, COMP550)")]


def test_russell(courses):
    (reading,) = courses.readings("The student took COMP550.")
    took = T("∀x.took(x, COMP550) ↔ ∃e.took(e) ∧ taker(e, x) ∧ takee(e, COMP550)")
    written = T("∃x.Student(x) ∧ ∀y.(Student(y) → y = x) ∧ took(x, COMP550)")
    assert entails([took, reading], written) and entails([took, written], reading)
    assert equivalent(written, T("took(iota x.Student(x), COMP550)"))


def test_every_student_took_a_course(courses):
    (analysis,) = courses.analyses("Every student took a course.")
    assert analysis.store.core == T("∃e.took(e) ∧ taker(e, s₁) ∧ takee(e, s₂)")
    assert [(str(each.variable), each.meaning) for each in analysis.store.quantifiers] == [
        ("s1", T("λQ.∀x.Student(x) → Q(x)")),
        ("s2", T("λQ.∃y.Course(y) ∧ Q(y)")),
    ]
    assert list(courses.readings("Every student took a course.")) == [T(EVERY_A), T(A_EVERY)]
