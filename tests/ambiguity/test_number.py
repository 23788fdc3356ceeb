import pytest

from amphibol.ambiguity.kinds import number
from tests.ambiguity.proposing import paraphrases

READINGS = {
    "I saw the sheep graze in the field.": [
        "I saw the one sheep graze in the field.",
        "I saw the several sheep graze in the field.",
    ],
    "They put the condemned to death.": [
        "They put the condemned person to death.",
        "They put the condemned people to death.",
    ],
    "Feed Ann's young goldfish.": ["Feed Ann's one young goldfish.", "Feed Ann's several young goldfish."],
    "Plot the last series.": ["Plot the last single series.", "Plot the last group of series."],
    "Roll the dice.": ["Roll the one die.", "Roll the several dice."],
    "Pack the pliers.": ["Pack the one pair of pliers.", "Pack the several pairs of pliers."],
    "The scissors are missing.": ["The scissors (one pair) are missing.", "The scissors (several pairs) are missing."],
}
SETTLED = [
    "I saw this sheep in the field.",
    "We counted the three deer.",
    "The aircraft is late.",
    "Track the aircraft that are landing.",
    "We saw a herd of the deer.",
    "Clean the fish tank.",
    "Call the insured driver.",
    "You must keep your password safe.",
    "We visited the nurseries.",
    *number.QUIET,
]


@pytest.mark.parametrize("text", READINGS)
def test_each_reading_is_a_plain_sentence(text):
    assert paraphrases(number, text) == READINGS[text]


@pytest.mark.parametrize("text", SETTLED)
def test_nothing_is_proposed_where_the_wording_settles_it(text):
    assert paraphrases(number, text) == []
