import pytest

from amphibol.ambiguity.kinds import connective
from tests.ambiguity.proposing import paraphrases

READINGS = {
    "As it became cold, we did not go outside.": [
        "During the time that it became cold, we did not go outside.",
        "Because it became cold, we did not go outside.",
    ],
    "While I was working at night, I saw Mary often.": [
        "During the time that I was working at night, I saw Mary often.",
        "Although I was working at night, I saw Mary often.",
    ],
    "Since I lost my glasses, I haven't done any work.": [
        "Ever since I lost my glasses, I haven't done any work.",
        "Because I lost my glasses, I haven't done any work.",
    ],
    "Ann cooks while Bob cleans.": ["Ann cooks during the time that Bob cleans.", "Ann cooks, whereas Bob cleans."],
    "Stay as long as you pay rent.": [
        "Stay for the whole time that you pay rent.",
        "Stay on condition that you pay rent.",
    ],
    "We moved, so Ann could walk to work.": [
        "We moved, in order that Ann could walk to work.",
        "We moved, with the result that Ann could walk to work.",
    ],
    "The pump shall run when the tank is full.": [
        "The pump shall run as soon as the tank is full.",
        "The pump shall run for the whole time that the tank is full.",
    ],
}
SETTLED = [
    "It has rained ever since we arrived.",
    "It has rained since Monday.",
    "The phone rang just as I left.",
    "She ran as fast as she could.",
    "As the valve is brass, it will not rust.",
    "We stopped, as the manual says.",
    "While the kettle is boiling, grind the beans.",
    "We moved so that Ann could walk to work.",
    "He opened the door and sat down.",
    *connective.QUIET,
]


@pytest.mark.parametrize("text", READINGS)
def test_each_reading_is_a_plain_sentence(text):
    assert paraphrases(connective, text) == READINGS[text]


@pytest.mark.parametrize("text", SETTLED)
def test_nothing_is_proposed_where_the_wording_settles_it(text):
    assert paraphrases(connective, text) == []
