"""A quick part of `python -m evaluation.judge`. Each limit is a little short of the shipped judge's figure."""

from itertools import islice

import pytest

from amphibol.lint import EXPLAIN_MIN_SCORE
from evaluation.judge.labelled import judged_items
from evaluation.judge.measures import area_under_curve, calibration_error, mean, precision, recall
from evaluation.judge.running import remembering_model
from evaluation.judge.written import GROUPS, TEXTBOOK, outcomes_of, textbook_cases
from training import labels

LEAST_AUC = 0.87
LEAST_PRECISION = 0.7
LEAST_RECALL = 0.7
MOST_CALIBRATION_ERROR = 0.07
FEWEST_CANDIDATES = 500
LEAST_TEXTBOOK_SHOWN = {"all kinds": 0.89, "structure": 0.9, "words": 0.8, "scope and pronouns": 0.8}
# An odd step, so that both sentences of the minimal pairs get their turn.
_EVERY = 3


@pytest.fixture(scope="module")
def test_part():
    model = remembering_model()
    sentences = labels.sentences(model, only_test=True, with_prose=False)
    return [item.scored for item in judged_items(islice(sentences, 0, None, _EVERY), model)]


@pytest.fixture(scope="module")
def textbook():
    if not TEXTBOOK.exists():
        pytest.skip("needs ../shared")
    return outcomes_of(textbook_cases(), remembering_model(), [EXPLAIN_MIN_SCORE])


@pytest.mark.parametrize(
    ("measure", "least"),
    [(len, FEWEST_CANDIDATES), (area_under_curve, LEAST_AUC), (precision, LEAST_PRECISION), (recall, LEAST_RECALL)],
)
def test_the_written_test_part_is_judged_well(test_part, measure, least):
    assert measure(test_part) >= least


def test_the_scores_are_calibrated(test_part):
    assert calibration_error(test_part) <= MOST_CALIBRATION_ERROR


@pytest.mark.parametrize("group", GROUPS)
def test_the_textbook_is_shown(textbook, group):
    shown = [each.is_found(EXPLAIN_MIN_SCORE) for each in textbook if each.case.kind in GROUPS[group]]
    assert mean(shown) >= LEAST_TEXTBOOK_SHOWN[group]
