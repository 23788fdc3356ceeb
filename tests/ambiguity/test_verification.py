"""The check on paraphrases, given wordings whose faults are known."""

from amphibol.ambiguity.candidate import edited
from amphibol.ambiguity.kinds import KINDS
from amphibol.ambiguity.verification import Claim, Fault, drafts, faults, paraphrases
from amphibol.english import load_model
from amphibol.grammar.edits import insert, move, replace
from tests.ambiguity.proposing import candidates


def claim_of(kind, text, name, first=None, *otherwise):
    """`first` and `otherwise` make the reading's edits from its candidate."""
    sentence, candidate = candidates(KINDS[kind], text)[0]
    option = next(option for option in candidate.options if option.name == name)
    rivals = [other for other in candidate.options if other is not option]
    if first:
        wordings = [edited(*make(candidate)) for make in (first, *otherwise)]
        option = option._replace(edits=wordings[0], otherwise=tuple(wordings[1:]))
    return Claim(sentence, kind, candidate, option, rivals)


def fault_of(claim):
    (fault,) = faults([next(drafts(claim))], load_model())
    return fault


TORCH = "The guard followed the visitor with a torch."
VALVE = "Tell the supervisor if the `V2` seal is intact."


def idle(_):
    return [insert(1, "new")]


def fronted(candidate):
    return move(candidate.focus, 0, after=[","])


def test_a_wording_that_settles_the_doubt_passes():
    assert fault_of(claim_of("pp-attachment", TORCH, "verb", fronted)) is Fault.NONE
    assert fault_of(claim_of("pp-attachment", TORCH, "noun")) is Fault.NONE
    assert fault_of(claim_of("if-clause", VALVE, "question")) is Fault.NONE


def test_a_wording_that_changes_something_else_fails():
    assert fault_of(claim_of("pp-attachment", TORCH, "verb", idle)) is not Fault.NONE
    assert fault_of(claim_of("if-clause", VALVE, "question", lambda _: [insert(2, "new")])) is Fault.STILL_IN_DOUBT


def test_a_wording_of_the_rival_reading_has_the_wrong_structure():
    assert fault_of(claim_of("pp-attachment", TORCH, "noun", lambda doubt: move(doubt.focus, 2))) is not Fault.NONE
    described = claim_of("pp-attachment", TORCH, "verb", lambda doubt: [replace(doubt.focus[:1], "who carried")])
    assert fault_of(described) is Fault.OTHER_STRUCTURE


def test_the_next_wording_takes_the_place_of_one_that_fails():
    def whether(candidate):
        return [replace(candidate.focus[:1], "whether or not")]

    claim = claim_of("if-clause", VALVE, "question", lambda _: [insert(2, "new")], whether)
    assert paraphrases([claim], load_model()) == ["Tell the supervisor whether or not the `V2` seal is intact."]


def test_any_attachment_has_wordings_to_fall_back_on():
    claim = claim_of("pp-attachment", TORCH, "verb", idle)
    assert paraphrases([claim], load_model()) == ["With a torch, the guard followed the visitor."]


def test_the_first_wording_is_kept_when_all_fail():
    claim = claim_of("if-clause", VALVE, "question", lambda _: [insert(2, "new")], lambda _: [insert(2, "old")])
    assert paraphrases([claim], load_model()) == ["Tell the new supervisor if the `V2` seal is intact."]
