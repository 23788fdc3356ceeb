"""The three kinds about scope, before the judge sees them."""

import pytest

from amphibol.ambiguity.kinds import distributive, negation_scope, quantifier_scope
from tests.ambiguity.proposing import candidates, paraphrases


@pytest.mark.parametrize(
    ("text", "same", "varies"),
    [
        (
            "Every student took a course.",
            "There is one course that every student took.",
            "Every student took a course, not necessarily the same one.",
        ),
        (
            "A nurse checks on each patient.",
            "There is one nurse who checks on each patient.",
            "A nurse (not necessarily the same one in each case) checks on each patient.",
        ),
        (
            "Every service shall write to a single log file.",
            "Every service shall write to one and the same log file.",
            "Every service shall write to a single log file, not necessarily the same one.",
        ),
        (
            "Every amendment must be witnessed by two officers.",
            "Every amendment must be witnessed by the same two officers.",
            "Every amendment must be witnessed by two officers, not necessarily the same ones.",
        ),
        (
            "Every resident of a coastal town was evacuated.",
            "Every resident of one and the same coastal town was evacuated.",
            "Every resident of a coastal town (no matter which) was evacuated.",
        ),
        (
            "Maria wants to marry a Norwegian.",
            "Maria wants to marry one particular Norwegian.",
            "Maria wants to marry a Norwegian, no particular one.",
        ),
    ],
)
def test_an_indefinite_is_one_for_all_or_one_for_each(text, same, varies):
    assert paraphrases(quantifier_scope, text) == [same, varies]


@pytest.mark.parametrize(
    "text",
    [
        "Every teacher knows every pupil.",
        "A cat caught a mouse.",
        "Every student read the book.",
        "Every student admires Ada.",
        "Every student is a member.",
        "Every node writes to its own file.",
        "Each student read a lot.",
        "Upon a reset, the system shall clear all counters.",
    ],
)
def test_equivalent_or_settled_orders_are_no_doubt(text):
    assert candidates(quantifier_scope, text) == []


def test_twelve_quantifiers_give_one_pair_for_each_indefinite():
    text = (
        "Every clerk sent a letter to every client with a parcel for every office in a town "
        "on every road near a river in every county of a state in every country on a continent."
    )
    found = [candidate for _, candidate in candidates(quantifier_scope, text)]
    assert 1 <= len(found) == len({candidate.head for candidate in found}) <= 6
    assert all(len(candidate.options) == 2 for candidate in found)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("All the tests did not pass.", ["None of the tests passed.", "Not all the tests passed."]),
        ("Everyone didn't get the letter.", ["No one got the letter.", "Not everyone got the letter."]),
        ("All records must not be deleted.", ["No records may be deleted.", "Not all records must be deleted."]),
        (
            "Both doors were not locked.",
            ["Neither of the doors was locked.", "At least one of the doors was not locked."],
        ),
        (
            "The patch does not fix both bugs.",
            ["The patch does not fix either of the bugs.", "The patch does not fix both bugs, only one at most."],
        ),
        (
            "He didn't pass two exams.",
            ["There are two exams that he didn't pass.", "He didn't pass as many as two exams."],
        ),
        (
            "He didn't leave because he was angry.",
            ["Because he was angry, he didn't leave.", "He left, but not because he was angry."],
        ),
        (
            "Do not restart the unit because the light is amber.",
            [
                "Because the light is amber, do not restart the unit.",
                "Do not restart the unit merely because the light is amber.",
            ],
        ),
        (
            "The pump did not run for three hours.",
            ["For three hours, the pump did not run.", "The pump did not run for as long as three hours."],
        ),
        (
            "Do not use bleach and ammonia.",
            ["Do not use either bleach or ammonia.", "Do not use both bleach and ammonia, only one at most."],
        ),
        (
            "The form was not signed and dated.",
            [
                "The form was not signed and was not dated.",
                "The form was not both signed and dated.",
                "The form was not signed but was dated.",
            ],
        ),
        ("Members may not vote.", ["Members must not vote.", "Members might not vote."]),
    ],
)
def test_an_operator_is_outside_the_negative_or_inside_it(text, expected):
    assert paraphrases(negation_scope, text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Not all the tests passed.",
        "We did not go, because the road was flooded.",
        "We did not choose it because it was local, but because it was cheap.",
        "The system shall not log any requests.",
        "It may or may not rain.",
    ],
)
def test_a_settled_negative_is_no_doubt(text):
    assert candidates(negation_scope, text) == []


@pytest.mark.parametrize(
    ("text", "together", "each"),
    [
        (
            "The three pumps shall deliver 90 litres.",
            "The three pumps shall deliver 90 litres in total.",
            "The three pumps shall deliver 90 litres each.",
        ),
        (
            "John and Jane are married.",
            "John and Jane are married to each other.",
            "John and Jane are each married to someone else.",
        ),
        (
            "Everyone was eating a large cake.",
            "Everyone was eating a single large cake together.",
            "Everyone was eating a separate large cake.",
        ),
        (
            "The movers carried a wardrobe up the stairs.",
            "The movers, between them, carried a single wardrobe up the stairs.",
            "The movers each carried a separate wardrobe up the stairs.",
        ),
        (
            "Write a docstring for these functions.",
            "Write a single docstring for these functions.",
            "Write a separate docstring for each of these functions.",
        ),
        (
            "The suitcases are heavy.",
            "The suitcases, taken together, are heavy.",
            "The suitcases are each separately heavy.",
        ),
    ],
)
def test_a_plural_acts_together_or_one_by_one(text, together, each):
    assert paraphrases(distributive, text) == [together, each]


@pytest.mark.parametrize(
    "text",
    [
        "The tickets cost ten pounds each.",
        "The three pumps shall deliver 90 litres in total.",
        "The heirs shall share 90 acres.",
        "The tickets cost ten pounds per ticket.",
        "Kim and Lee are married to each other.",
        "The pump shall deliver 90 litres.",
    ],
)
def test_a_settled_plural_is_no_doubt(text):
    assert candidates(distributive, text) == []


@pytest.mark.parametrize(
    "text",
    [
        "did per did , is single may left pumps one $ and because hours",
        "something , again a ) not than everyone open ,",
        "every someone if an per is both everyone not ,",
    ],
)
@pytest.mark.parametrize("kind", [distributive, negation_scope, quantifier_scope])
def test_a_nonsense_parse_still_gives_a_focus_and_paraphrases(kind, text):
    assert all(candidate.focus for _, candidate in candidates(kind, text))
    assert all(paraphrases(kind, text))
