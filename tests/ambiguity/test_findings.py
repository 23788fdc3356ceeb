"""What holds for every finding, whatever the text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import amphibol
from training.cases import DRAFTED, read_cases

WORDS = """the a an her him who that if when not to is are was has shall more than like and or and/or with of in on
    by pump valves old flying closed saw gave tell ready eat quickly Ann 's n't , , . ; : ( ) " `code` 5 -
    etc.""".split()


def assert_well_formed(text):
    findings = amphibol.explain(text, min_score=0)
    assert [finding.start for finding in findings] == sorted(finding.start for finding in findings)
    for finding in findings:
        assert text[finding.start : finding.end] == finding.focus
        assert finding.focus in finding.sentence
        assert 0 <= finding.score <= 1
        assert finding.question.endswith("?")
        assert finding.kind not in finding.also
        shares = [reading.probability for reading in finding.readings]
        assert shares == sorted(shares, reverse=True)
        assert sum(shares) == pytest.approx(1)
        paraphrases = {reading.paraphrase for reading in finding.readings} - {finding.sentence}
        assert len(paraphrases) == len(finding.readings) >= 2
        assert not any("\0" in each or "  " in each for each in paraphrases)


def test_written_sentences():
    for case in read_cases(DRAFTED)[::3]:
        assert_well_formed(case.text)


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=18))
def test_word_salad(words):
    assert_well_formed(" ".join(words))


def test_one_doubt_makes_one_finding():
    findings = amphibol.explain("I met the owner of the dog sleeping by the door.", min_score=0)
    (finding,) = (finding for finding in findings if finding.focus == "sleeping by the door")
    assert {finding.kind, *finding.also} >= {"participle", "clause-attachment"}


def test_a_doubt_inside_a_clause_is_not_merged_with_the_doubt_about_the_clause():
    findings = amphibol.explain("Tell the guard if the gate is locked.", min_score=0, ignore=["word-sense"])
    assert [finding.kind for finding in findings] == ["if-clause", "passive-state"]


def test_three_readings_are_all_given():
    (finding,) = amphibol.explain("We noticed a child playing in the yard.", select=["participle"])
    assert len(finding.readings) == 3


def test_a_finding_does_not_depend_on_the_rest_of_the_text():
    sentence = "The guard followed the visitor with a torch."
    alone = amphibol.explain(sentence)
    together = amphibol.explain(f"{sentence}\n\nThe nurse approached the doctor with a smile.")
    assert alone
    assert together[: len(alone)] == alone
