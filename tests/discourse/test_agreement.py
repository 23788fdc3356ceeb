import pytest

from amphibol.discourse import PRONOUNS, gender_of_name
from tests.discourse.trees import syntax_of


@pytest.mark.parametrize(
    ("phrase", "pronouns"),
    [
        ("the/DT nurse/NN", "he she they"),
        ("the/DT engineer/NN", "he she they"),
        ("the/DT actor/NN", "he she they"),
        ("the/DT chairman/NN", "he she they"),
        ("the/DT actress/NN", "she"),
        ("the/DT king/NN", "he"),
        ("the/DT mothers/NNS", "they"),
        ("the/DT valve/NN", "it"),
        ("the/DT dog/NN", "he she it"),
        ("the/DT committee/NN", "it they"),
        ("the/DT Licensee/NNP", "he she it they"),
        ("Acme/NNP Corp./NNP", "it they"),
        ("George/NNP Washington/NNP University/NNP", "it they"),
        ("Mrs./NNP Smith/NNP", "she"),
        ("Dr./NNP Smith/NNP", "he she they"),
        ("Dr./NNP Priya/NNP Nair/NNP", "she"),
        ("Ann/NNP King/NNP", "she"),
        ("Smith/NNP", "he she it they"),
        ("King/NNP", "he she it they"),
        ("someone/NN", "he she they"),
        ("Ann/NNP and/CC Bob/NNP", "they"),
        ("(NP Ann/NNP) and/CC (NP I/PRP)", "we"),
        ("(NP Ann/NNP) or/CC (NP Sue/NNP)", "she they"),
        ("the/DT research/NN and/CC development/NN budget/NN", "it"),
        ("(NP one/CD) (PP of/IN (NP the/DT women/NNS))", "she"),
        ("(NP the/DT key/NN) (PP to/IN (NP the/DT doors/NNS))", "it"),
    ],
)
def test_the_pronouns_that_a_phrase_allows(phrase, pronouns):
    agreement = syntax_of(f"(NP {phrase})").mentions[0].agreement
    for form in ("he", "she", "it", "they", "we"):
        wanted = PRONOUNS[form].agreement
        assert wanted.allows(agreement) == agreement.allows(wanted) == (form in pronouns.split()), form


def test_a_possessor_is_headed_by_its_noun_and_each_conjunct_is_a_mention():
    syntax = syntax_of("(NP (NP (NP John/NNP 's/POS) dog/NN) and/CC (NP her/PRP$ cat/NN))")
    assert [(mention.span, mention.head) for mention in syntax.mentions] == [
        (range(6), 2),
        (range(3), 2),
        (range(2), 0),
        (range(4, 6), 5),
        (range(4, 5), 4),
    ]


def test_names_used_for_both_genders_have_none():
    assert {gender_of_name(name) for name in "Alex Andrea Chris Jordan Kim Robin Sam Wei Zzyzx".split()} == {None}
    assert [gender_of_name(name) for name in ("ZOË", "Kwame")] == ["feminine", "masculine"]
