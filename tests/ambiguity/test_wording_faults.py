"""One sentence for each kind of fault that a read of findings in real documents turned up."""

import pytest

from amphibol.ambiguity.kinds import KINDS
from amphibol.ambiguity.rewordings import wordings
from amphibol.ambiguity.rewriting import rewrite
from tests.ambiguity.proposing import candidates, paraphrases

WORDINGS = [
    ("garden-path", "The clerk checks the invoice and the manager signs the order.",
     "The clerk checks the invoice and the manager, and someone else signs the order."),
    ("garden-path", "If the valve blocks the pipe and the pumps are running, stop.",
     "If the valve blocks the pipe and the pumps, and other things are running, stop."),
    ("garden-path", "The log does not show the server was restarted.",
     "The log does not show the server, and something else was restarted."),
    ("garden-path", "The system reports function sends a daily summary.",
     "The system's reports function sends a daily summary."),
    ("pronoun", "We have confirmed that the speed limit is valid for RADAR in its test area.",
     "We have confirmed that the speed limit is valid for RADAR in RADAR's test area."),
    ("distributive", "The team shall receive five laptops.", "Each member of the team shall receive five laptops."),
    ("coordination", "She has seen that wall, or a picture on it.",
     "She has seen that wall, or a picture, in each case on it."),
    ("coordination", "The horn shall give a series of alternating 300 Hz and 900 Hz tones.",
     "The horn shall give a series of alternating 300 Hz and, separately, 900 Hz tones."),
    ("passive-state", "A warden will be appointed, who shall keep the keys.",
     "A warden will already be appointed, who shall keep the keys."),
    ("part-of-speech", "Budget requests excluded from review.", "Budget requests did exclude something from review."),
]  # fmt: skip

NONSENSE = [
    ("garden-path", "The determine temperature function receives the orders.", "The determine temperature function"),
    ("coordination", "You must tell buyers that the goods are insured, and how they can make a claim.", "that how"),
    ("coordination", "Charging fees or limiting refunds differently from the terms of this lease; or", "refunds from"),
    ("coordination",
     "Practical mail client implementations have limits on the number and size of parcels that they can hold.",
     "number, that"),
    ("distributive", "A tenant may keep the key, subject to the rules.", "separate tenant"),
    ("modifier-scope", "Ghost braking hazard:", "that is ghost"),
    ("pp-attachment",
     "Faults in the firmware on some meters might cause such devices to process readings "
     "after the year 2040 incorrectly.",
     "do so after the year 2040 incorrectly"),
]  # fmt: skip


@pytest.mark.parametrize(("kind", "text", "wording"), WORDINGS)
def test_a_reading_is_worded_whole_and_in_good_grammar(kind, text, wording):
    assert wording in paraphrases(KINDS[kind], text)


@pytest.mark.parametrize(("kind", "text", "nonsense"), NONSENSE)
def test_no_reading_is_worded_as_nonsense(kind, text, nonsense):
    assert [each for each in paraphrases(KINDS[kind], text) if nonsense in each] == []


def test_an_infinitive_is_not_explained_by_the_same_words_again():
    text = "A proxy must not reuse that reply to answer another query."
    ((sentence, candidate),) = candidates(KINDS["infinitive"], text)
    (option,) = (each for each in candidate.options if each.name == "noun")
    tried = [rewrite(sentence, edits) for edits in wordings(sentence, "infinitive", candidate, option)]
    assert tried == ["A proxy must not reuse that reply whose purpose is to answer another query."]
