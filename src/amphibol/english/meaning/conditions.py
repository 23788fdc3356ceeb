"""Rewrites the other ways to state a condition as clauses with "if"."""

from amphibol.english.meaning.auxiliaries import finite_tag
from amphibol.english.meaning.words import SUBJECTS, Word, refusal, spelled, spend_all, vocabulary

_CONDITIONAL_VERBS = ("assuming", "provided", "providing", "supposing")
_CONDITIONAL_ADVERBS = {"as long": "if", "so long": "if", "as soon": "once"}
_TRIGGERS = vocabulary("arrival completion detection receipt request")
_TAKING_ON = vocabulary("base comment concentrate depend focus insist rely report")
# "If necessary" is not about the subject, as "if damaged" is.
_IMPERSONAL = vocabulary("applicable appropriate feasible necessary needed possible practicable required so")


def reword_condition(word: Word) -> None:
    if word.head is None:
        return
    clause = word.child("ccomp", "advcl", "acl", "acl:relcl")
    before = [each for each in word.unspent() if each.index <= word.index]
    opening = spelled(before)
    if word.relation == "advcl" and word.text in _IMPERSONAL and word.child("mark") and not word.child(*SUBJECTS):
        raise refusal(word.unspent(), f"it does not say what is {word.text}")
    if word.relation == "advcl" and opening in _CONDITIONAL_VERBS:
        if clause is None or not clause.child(*SUBJECTS, "expl"):
            if word.index < word.head.index and word.text != "providing":
                raise refusal(word.unspent(), "no rule reads it as a condition")
        else:
            _mark(clause, word.head, before, "if")
    elif clause and word.relation == "advmod" and opening in _CONDITIONAL_ADVERBS:
        _mark(clause, word.head, before, _CONDITIONAL_ADVERBS[opening])
    elif word.relation == "obl":
        _reword_phrase(word, word.head, clause, before)


def _reword_phrase(word: Word, head: Word, clause: Word | None, before: list[Word]) -> None:
    """ "Upon a reset" and "in case of fire" do not say that there is one."""
    marker = word.marker("case")
    if spelled(before) in ("in the event", "on condition", "in case"):
        if clause:
            _mark(clause, head, before, "if")
        elif noun := word.child("nmod"):
            _if_there_is(noun, head, [*before, *noun.marker("case")])
    elif spelled(marker) == "in case of" or _is_trigger(word, head, spelled(marker)):
        _if_there_is(word, head, marker)


def _is_trigger(noun: Word, head: Word, marker: str) -> bool:
    if marker not in ("on", "upon") or finite_tag(head) not in ("MD", "VB", "VBP", "VBZ") or not _is_indefinite(noun):
        return False
    is_set_phrase = noun.lemma in _TRIGGERS and not noun.child("det") and head.lemma not in _TAKING_ON
    return is_set_phrase or (marker == "upon" and noun.index < head.index)


def _is_indefinite(noun: Word) -> bool:
    openers = [each.text for each in noun.every("det", "nmod:poss")]
    return openers in (["a"], ["an"], ["any"]) or (not openers and noun.tag in ("NN", "NNS"))


def _mark(clause: Word, head: Word, opening: list[Word], marker: str) -> None:
    spend_all(opening)
    clause.spend_child("that", "as")
    Word.supplied(marker, "IN", opening[0].index).attach(clause.attach(head, "advcl"), "mark")


def _if_there_is(noun: Word, head: Word, opening: list[Word]) -> None:
    if not _is_indefinite(noun):
        raise refusal(opening, "no rule reads it before something definite")
    verb = Word.supplied("is", "VBZ", noun.index)
    Word.supplied("there", "EX", noun.index).attach(verb, "expl")
    noun.attach(verb, "nsubj")
    _mark(verb, head, opening, "if")
