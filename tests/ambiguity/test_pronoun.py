import pytest

from amphibol.ambiguity.kinds import pronoun
from tests.ambiguity.proposing import candidates, paraphrases

READINGS = {
    "Maria told Ingrid that she had won.": [
        "Maria told Ingrid that Maria had won.",
        "Maria told Ingrid that Ingrid had won.",
    ],
    "A dog chased a fox until it collapsed.": [
        "A dog chased a fox until the dog collapsed.",
        "A dog chased a fox until the fox collapsed.",
    ],
    "The buyers met the sellers and their lawyers.": [
        "The buyers met the sellers and the buyers' lawyers.",
        "The buyers met the sellers and the sellers' lawyers.",
    ],
    "The pump feeds the tank. It's leaking.": ["The pump is leaking.", "The tank is leaking."],
    "The pump feeds the tank.\n\nIt is leaking.": ["The pump is leaking.", "The tank is leaking."],
    "Users distrust the vendor because they don't pay.": [
        "Users distrust the vendor because the users don't pay.",
        "Users distrust the vendor because the vendor does not pay.",
    ],
    "Nobody said he was wrong.": ["Nobody said that same person was wrong.", "Nobody said someone else was wrong."],
    "He shot himself.": ["He shot his own self.", "He himself shot."],
    "The owner met the architect himself.": [
        "The owner met none other than the architect.",
        "The owner himself met the architect.",
    ],
    "We moved the server and renewed the key. This causes delays.": [
        "Moving the server causes delays.",
        "Renewing the key causes delays.",
        "Both of these things cause delays.",
    ],
    "It shall be stored for ten years.": [
        "The thing under discussion shall be stored for ten years.",
        "Something else shall be stored for ten years.",
    ],
}
SETTLED = [
    "Maria told Jonas that she had won.",
    "The dogs chased a fox until it collapsed.",
    "It is important to lock the door of the shed.",
    "The nurse saw her.",
    "She closed the window.",
    "This valve feeds the tank.",
    "I told you that we had won.",
]


@pytest.mark.parametrize("text", READINGS)
def test_each_reading_is_paraphrased(text):
    assert paraphrases(pronoun, text) == READINGS[text]


@pytest.mark.parametrize("text", SETTLED)
def test_grammar_settles_these(text):
    assert candidates(pronoun, text) == []


def test_a_sentence_keeps_only_its_neighbours_in_memory():
    *_, (sentence, _) = candidates(pronoun, "The pump feeds the tank when it is empty. " * 12)
    assert len(sentence.earlier) == 4
    assert not any(each.earlier for each in sentence.earlier)
