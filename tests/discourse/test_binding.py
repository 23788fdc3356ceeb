import pytest

from amphibol.discourse import anaphors, binding_allows, c_commands, cataphors
from tests.discourse.trees import clause, syntax_of


def allowed(syntax):
    word = anaphors(syntax)[-1]
    return " ".join(syntax.words[each.head] for each in syntax.mentions if binding_allows(syntax, word, each))


def test_c_command():
    syntax = clause("(NP Ann/NNP 's/POS) aunt/NN", "saw/VBD (NP Bob/NNP)")
    pairs = {(a, b) for a in syntax.mentions for b in syntax.mentions if c_commands(syntax, a, b)}
    assert {(syntax.words[a.head], syntax.words[b.head]) for a, b in pairs} == {("aunt", "Bob")}
    assert c_commands(syntax, 3, 4)
    assert not c_commands(syntax, 3, 0)


@pytest.mark.parametrize(
    ("rest", "with_reflexive", "with_plain"),
    [
        ("saw/VBD (NP {})", "aunt", "Ann"),
        ("said/VBD (SBAR (S (NP Sue/NNP) (VP saw/VBD (NP {}))))", "Sue", "aunt Ann"),
        ("believed/VBD (S (NP {}) (VP to/TO (VP win/VB)))", "aunt", "Ann"),
        ("said/VBD (SBAR (S (NP {}) (VP won/VBD)))", "", "aunt Ann"),
        ("told/VBD (NP Sue/NNP) (S (VP to/TO (VP wash/VB (NP {}))))", "Sue", "aunt Ann"),
        ("promised/VBD (NP Sue/NNP) (S (VP to/TO (VP wash/VB (NP {}))))", "aunt", "Ann Sue"),
        ("met/VBD (NP (NP girls/NNS) (SBAR (WHNP who/WP) (S (VP saw/VBD (NP {})))))", "girls", "aunt Ann"),
        ("told/VBD (NP Sue/NNP) (PP about/IN (NP {}))", "aunt Sue", "Ann"),
        ("hid/VBD (PP behind/IN (NP {}))", "aunt", "aunt Ann"),
        ("saw/VBD (NP (NP (NP Sue/NNP 's/POS) photo/NN) (PP of/IN (NP {})))", "Sue", "aunt Ann"),
    ],
)
def test_principles_a_and_b(rest, with_reflexive, with_plain):
    subject = "(NP Ann/NNP 's/POS) aunt/NN"
    assert allowed(clause(subject, rest.format("herself/PRP"))) == with_reflexive
    assert allowed(clause(subject, rest.format("each/DT other/JJ"))) == with_reflexive
    assert allowed(clause(subject, rest.format("her/PRP"))) == with_plain


def test_the_students_taught_themselves_and_not_them():
    assert allowed(clause("the/DT students/NNS", "taught/VBD (NP themselves/PRP)")) == "students"
    assert allowed(clause("the/DT students/NNS", "taught/VBD (NP them/PRP)")) == ""


def test_an_emphatic_reflexive_is_bound_by_its_noun():
    assert allowed(clause("(NP the/DT king/NN) (NP himself/PRP)", "came/VBD")) == "king"


def test_principle_c_and_cataphora():
    below = clause("She/PRP", "said/VBD (SBAR (S (NP Ann/NNP) (VP left/VBD)))")
    assert (allowed(below), cataphors(below, 0)) == ("", [])
    before = syntax_of("(S (SBAR When/WRB (S (NP she/PRP) (VP woke/VBD))) (NP Ann/NNP) (VP left/VBD))")
    assert [mention.head for mention in cataphors(before, 1)] == [3]
    after = syntax_of("(S (SBAR When/WRB (S (NP Ann/NNP) (VP woke/VBD))) (NP she/PRP) (VP left/VBD))")
    assert allowed(after) == "Ann"
    assert allowed(clause("Her/PRP$ aunt/NN", "loves/VBZ (NP Ann/NNP)")) == "Ann"
