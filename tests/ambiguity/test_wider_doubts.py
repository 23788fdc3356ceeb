"""Doubts that long sentences of contracts and specifications raise, and wordings that must fit their place."""

import pytest

import amphibol
from amphibol.ambiguity.kinds import KINDS
from tests.ambiguity.proposing import paraphrases


@pytest.mark.parametrize(
    ("kind", "text", "paraphrase"),
    [
        ("negation-scope", "The job fails to copy all files.", "The job fails to copy any files."),
        (
            "negation-scope",
            "The device starts without a battery and a card.",
            "The device starts without either a battery or a card.",
        ),
        (
            "negation-scope",
            "The gateway shall not forward packets that are unsigned and expired.",
            "The gateway shall not forward packets that are either unsigned or expired.",
        ),
        (
            "negation-scope",
            "Do not repeat ideas, quotes and facts.",
            "Do not repeat ideas, quotes or facts, not even one of these.",
        ),
        (
            "pronoun",
            "The acquirer shall refund the merchant if it fails to respond.",
            "The acquirer shall refund the merchant if the merchant fails to respond.",
        ),
        (
            "pronoun",
            "Anna says that the budget was cut. That surprises me.",
            "The fact that the budget was cut surprises me.",
        ),
        (
            "pronoun",
            "The nurse shall tell the patient before his or her shift ends.",
            "The nurse shall tell the patient before the nurse's shift ends.",
        ),
        (
            "distributive",
            "The two pumps shall be capable of delivering 90 litres.",
            "The two pumps shall be capable of delivering 90 litres each.",
        ),
    ],
)
def test_a_reading_is_offered(kind, text, paraphrase):
    assert paraphrase in paraphrases(KINDS[kind], text)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("preposition-sense", "The entire risk is with you."),
        ("be-ing", "You are uploading files."),
        ("ready-to", "The report may be expensive to produce."),
        ("pronoun", "The client sends the request body on its own."),
    ],
)
def test_no_reading_is_offered_that_cannot_be_worded(kind, text):
    assert paraphrases(KINDS[kind], text) == []


def test_a_wording_with_its_own_object_goes_in_brackets():
    assert "We provide (earn a living) support." in paraphrases(KINDS["word-sense"], "We provide support.")


def test_the_breaking_word_is_whole():
    text = "The customers offered a refund cannot keep the goods."
    (finding,) = amphibol.explain(text, min_score=0, select=["garden-path"])
    assert finding.garden_path.breaker == text[finding.garden_path.start : finding.garden_path.end] == "cannot"


def test_a_false_start_does_not_end_on_the_next_verbs_adverb():
    text = "This applies as of the date Initial Developer first distributes Original Code."
    assert "This applies as of the date Initial Developer." in paraphrases(KINDS["garden-path"], text)
    text = "The auditor found the developer very often skipped the tests."
    false_start = "The auditor found the developer, and someone else very often skipped the tests."
    assert false_start in paraphrases(KINDS["garden-path"], text)
