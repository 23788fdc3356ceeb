"""The doubts about meaning that a pair of dictionary senses cannot show."""

import re

import pytest

from amphibol.ambiguity.meanings import contested, idioms, irony, mass_or_count, modifiers, two_lemmas
from amphibol.ambiguity.meanings.slots import is_one_of, slot_end
from amphibol.ambiguity.meanings.wording import in_place_of
from amphibol.ambiguity.proposal import analyze
from amphibol.ambiguity.rewriting import rewrite
from amphibol.documents import read_plain
from amphibol.english import load_model

READINGS = {
    (two_lemmas, "They never saw the wood."): [
        "They never caught sight of the wood.",
        "They never use a saw on the wood.",
    ],
    (two_lemmas, "Label the axes."): ["Label the chopping tools.", "Label the reference lines."],
    (mass_or_count, "Here is a little lamb."): ["Here is a small young sheep.", "Here is a small amount of lamb meat."],
    (mass_or_count, "We tried two wines."): ["We tried two servings of wine.", "We tried two kinds of wine."],
    (modifiers, "She is an English teacher."): [
        "She is a teacher from England.",
        "She is a teacher of the English language.",
    ],
    (modifiers, "We met criminal lawyers who work late."): [
        "We met law-breaking lawyers who work late.",
        "We met lawyers (who specialize in crime) who work late.",
    ],
    (modifiers, "John is a poor mechanic."): ["John is an impoverished mechanic.", "John is an incompetent mechanic."],
    (idioms, "The trader has lost her shirt."): [
        "The trader has lost all her money.",
        "The trader has mislaid her shirt.",
    ],
    (idioms, "She turned it down."): ["She rejected it.", "She set it to a lower level."],
    (idioms, "She turns down the radio."): ["She rejects the radio.", "She sets the radio to a lower level."],
    (idioms, "It was turned down."): ["It was rejected.", "It was set to a lower level."],
    (idioms, "Are they on board?"): ["Are they in agreement?", "Are they aboard?"],
    (irony, "That was a brilliant idea!"): [
        "That was a brilliant idea (and I mean that sincerely)!",
        "That was a stupid idea!",
    ],
    (contested, "Pay by March 3, 2026."): [
        "Pay before March 3, 2026 begins.",
        "Pay no later than the end of March 3, 2026.",
    ],
    (contested, "Reply within thirty (30) days."): [
        "Reply within thirty (30) calendar days.",
        "Reply within thirty (30) working days.",
    ],
    (contested, "It shipped on 03/04/2025."): ["It shipped on 3 April 2025.", "It shipped on 4 March 2025."],
    (contested, "Users may not see it."): ["Users must not see it.", "Users might not see it."],
}
QUIET = [
    (two_lemmas, "She saw the wood."),
    (two_lemmas, "They have found a school."),
    (two_lemmas, "They lay the table."),
    (two_lemmas, "We came in and saw the wood."),
    (mass_or_count, "Here is a little girl."),
    (mass_or_count, "We want some chicken soup."),
    (modifiers, "She is an English nurse."),
    (modifiers, "He is an old man."),
    (idioms, "The car went off the road."),
    (idioms, "The bird is on the fence post."),
    (irony, "That was not a brilliant idea."),
    (irony, "We hired a brilliant surgeon."),
    (contested, "We meet biweekly, on alternate Tuesdays."),
    (contested, "Reply within 5 working days."),
    (contested, "Pick a number between 1 and 10 inclusive."),
    (contested, "It shipped on 25/03/2025 and arrived on 03/04/2025."),
    (contested, "It shipped on 04/04/2025."),
    (contested, "Install version 3.4.12 first."),
]


def sentence_of(text):
    ((_, sentence),) = analyze(read_plain(text).blocks, load_model())
    return sentence


@pytest.mark.parametrize(("module", "text"), READINGS)
def test_each_reading_is_worded(module, text):
    sentence = sentence_of(text)
    (candidate,) = module.propose(sentence)
    assert [rewrite(sentence, option.edits()) for option in candidate.options] == READINGS[module, text]


@pytest.mark.parametrize(("module", "text"), QUIET)
def test_a_settled_sentence_is_quiet(module, text):
    assert list(module.propose(sentence_of(text))) == []


@pytest.mark.parametrize(
    ("text", "index", "wording", "expected"),
    [
        ("We saw the banks.", 3, "river's edge", "We saw the river's edges."),
        ("We met two bachelors.", 3, "holder of a degree", "We met two holders of a degree."),
        ("We met two singers.", 3, "person who sings", "We met two people who sing."),
        ("He lost his glasses.", 3, "spectacles", "He lost his spectacles."),
        ("She drew the money.", 1, "take out", "She took out the money."),
        ("She drew it.", 1, "take out", "She took it out."),
        ("She trusts it.", 1, "rely on", "She relies on it."),
        ("They mattered.", 1, "be important", "They were important."),
        ("It is a poorer copy.", 3, "low-quality", "It is a more low-quality copy."),
    ],
)
def test_a_wording_is_inflected_to_fit(text, index, wording, expected):
    sentence = sentence_of(text)
    assert rewrite(sentence, in_place_of(sentence, sentence[index], wording)) == expected


@pytest.mark.parametrize("table", [idioms.TABLE, contested.TABLE])
def test_every_row_is_well_formed(table):
    sentence = sentence_of("Nothing matches here.")
    for row in table.rows():
        slots = [step for step in row.steps if step.isupper()]
        assert row.steps[0] not in slots, row
        assert len(row.wordings) == len(set(row.wordings)) in (2, 3), row
        for wording in row.wordings:
            assert set(re.findall(r"\b[A-Z]{3,}2?\b", wording)) <= {*slots, "SELF"}, row
        # An unknown slot or class raises.
        for slot in slots:
            slot_end(sentence, 0, slot.rstrip("2"), is_last=True)
        for name in f"{row.before}|{row.after}".replace("!", "").split("|"):
            is_one_of(sentence, 0, [name])
