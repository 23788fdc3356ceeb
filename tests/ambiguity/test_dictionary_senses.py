import pytest

import amphibol
from amphibol.ambiguity.meanings import dictionary
from amphibol.ambiguity.meanings.wording import inflected
from amphibol.lexicon import wordnet


def finding_on(focus, text):
    findings = amphibol.explain(text, select=["word-sense"], min_score=0)
    return next((finding for finding in findings if finding.focus == focus), None)


def test_the_bank_has_plain_readings_with_their_senses():
    finding = finding_on("bank", "He looked at the bank.")
    senses = {reading.paraphrase: wordnet().sense(reading.sense).synset for reading in finding.readings[:2]}
    assert set(senses) == {"He looked at the slope or shore.", "He looked at the financial institution."}
    assert senses["He looked at the slope or shore."].lexname == "noun.object"
    assert finding.relation == "homonymy"


def test_a_plural_can_have_a_meaning_of_its_own():
    paraphrases = [each.paraphrase for each in finding_on("glasses", "He is looking for his glasses.").readings]
    assert any("spectacles" in each or "eyeglasses" in each for each in paraphrases)


@pytest.mark.parametrize(("focus", "text"), [("plant", "The power plant is shut."), ("carried", "We carried it out.")])
def test_a_word_in_a_settled_phrase_is_not_doubted(focus, text):
    assert finding_on(focus, text) is None


@pytest.mark.parametrize(
    ("wording", "tag", "expected"),
    [
        ("greatly enjoy", "VBD", "greatly enjoyed"),
        ("push or pull hard", "VBZ", "pushes or pulls hard"),
        ("song or routine", "NNS", "songs or routines"),
        ("finger or toe covering", "NNS", "finger or toe coverings"),
        ("apply", "VBD", "applied"),
    ],
)
def test_the_right_words_of_a_wording_are_inflected(wording, tag, expected):
    assert inflected(wording, tag) == expected


def test_a_verb_with_no_object_is_not_given_a_meaning_that_needs_one():
    findings = amphibol.explain("The committee shall meet every two months.", select=["word-sense"])
    assert not any("satisfy" in reading.paraphrase for finding in findings for reading in finding.readings)


def test_every_listed_meaning_names_senses_that_exist_once():
    for key, listed in dictionary._listed().items():
        places = [place for meaning in dictionary._from_list(listed) for place in meaning.places]
        assert len(set(places)) == len(places)
        assert all(place < len(wordnet().senses(*key.split("\t"))) for place in places)


def test_a_light_verb_takes_its_meaning_from_its_object():
    assert [each.focus for each in amphibol.explain("She took a walk.", min_score=0) if each.focus == "took"] == []
