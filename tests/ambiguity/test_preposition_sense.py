import pytest

from amphibol.ambiguity.kinds import preposition_sense
from tests.ambiguity.proposing import paraphrases

READINGS = {
    "The damage was done by the river.": [
        "The damage was done through the action of the river.",
        "The damage was done beside the river.",
    ],
    "John is with Tom.": ["John is in the same place as Tom.", "John is in agreement with Tom."],
    "I sold a portrait of my aunt.": [
        "I sold a portrait showing my aunt.",
        "I sold a portrait made by my aunt.",
        "I sold a portrait owned by my aunt.",
    ],
    "I wrote a letter for my manager.": [
        "I wrote a letter to be given to my manager.",
        "I wrote a letter on behalf of my manager.",
    ],
    "The job will run in ten minutes.": [
        "The job will run after a wait of ten minutes.",
        "The job will run in the space of ten minutes.",
    ],
    "The cat jumped on the table.": ["The cat jumped onto the table.", "The cat jumped while on the table."],
    "He fought with the rebels.": ["He fought against the rebels.", "He fought on the same side as the rebels."],
}
SETTLED = [
    "The trench was dug by hand.",
    "She sat by the river.",
    "The job ran in ten minutes.",
    "We waited for the manager.",
    "He fought with great courage.",
    "The lease expires on Monday.",
    *preposition_sense.QUIET,
]


@pytest.mark.parametrize("text", READINGS)
def test_each_reading_is_a_plain_sentence(text):
    assert paraphrases(preposition_sense, text) == READINGS[text]


@pytest.mark.parametrize("text", SETTLED)
def test_nothing_is_proposed_where_the_wording_settles_it(text):
    assert paraphrases(preposition_sense, text) == []
