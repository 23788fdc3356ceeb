"""An -ing word may name an activity or describe a thing, and after "of" may come the doer or the done-to.

Write "the act of" for the activity, and "by" for the doer.
"""

from collections.abc import Iterator

from amphibol.ambiguity.candidate import Candidate, Option, edited, later
from amphibol.ambiguity.ing_phrases import as_things, ing_phrases
from amphibol.ambiguity.moves import agreeing
from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import (
    FORMS_OF_BE,
    SUBJECTS,
    auxiliary_before,
    first_verb,
    is_past,
    name_of,
    needs_plural,
    needs_singular,
)
from amphibol.ambiguity.word_classes import (
    can_be,
    categories,
    comes_from_verb,
    is_agent,
    is_plural,
    is_sort_of,
    is_transitive,
    verb_of,
)
from amphibol.grammar.edits import Edit, insert, replace

FLAGGED = ("Visiting auditors can be expensive.", "Nobody expected the questioning of the lawyer.")
QUIET = ("Visiting auditors is expensive.", "Nobody expected the opening of the valve.")

# After these, an -ing word can only be something that the subject does.
_BEFORE_ACTIONS = frozenset(
    "by before after without when while upon start begin stop keep continue finish try go".split()
)
# WordNet knows these as other things first. The list is model-written.
_MACHINES = frozenset("application controller device gateway module node proxy router sensor service system".split())
_CAN_PRECEDE = frozenset({"", "IN", "TO", ",", ":", "``", "WRB", "CC", "VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "MD"})


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for word, nouns in ing_phrases(sentence):
        if _could_be_either(sentence, word, sentence[nouns[-1]]):
            focus, before = range(word.index, nouns.stop), sentence[word.index - 1]
            start = before.index if before.tag == "RB" and before.head is word else word.index
            activity = Option("activity", word, "name an activity", edited(insert(start, "the act of")))
            yield Candidate(focus, word, f"Does {sentence.quote(focus)}", [activity, *as_things(sentence, word, nouns)])
    for of in sentence:
        if of.text == "of" and of.head and (candidate := _doer_or_done_to(sentence, of, of.head)):
            yield candidate


def _could_be_either(sentence: Sentence, word: Word, noun: Word) -> bool:
    before = sentence[word.index - 1]
    if before.tag == "RB":
        before = auxiliary_before(sentence, word)
    if before.tag not in _CAN_PRECEDE or before.text in FORMS_OF_BE or before.lemma in _BEFORE_ACTIONS:
        return False
    if before.tag in (",", "CC") and word.relation in ("advcl", "acl", "conj"):
        return False
    # An activity is singular, so a verb that agrees with its subject settles the matter.
    subject = next((each for each in (word, noun) if each.relation in SUBJECTS), None)
    verb = first_verb(subject.head) if subject and subject.head else None
    return not (verb and is_plural(noun) and (needs_singular(verb) or needs_plural(verb)))


def _doer_or_done_to(sentence: Sentence, of: Word, party: Word) -> Candidate | None:
    action = sentence[of.index - 1]
    if party.index < of.index or not party.is_noun or action.tag not in ("NN", "VBG"):
        return None
    if action.text.endswith("ing") and can_be(action.text, "VBG"):
        if not is_transitive(verb_of(action, "VBG")) or not action.child("det"):
            return None
    elif not (comes_from_verb(action.lemma) and _is_a_doer(party)):
        return None
    can_act = is_agent(party, 3) or (action.text.endswith("ing") and _is_active_thing(party))
    if not can_act or action.child("nmod:poss") or sentence[party.index + 1].text == "by":
        return None
    options = [
        Option("doer", party, f"the one who does the {action.text}", edited(replace(of, "by"))),
        Option("done-to", action, "the one it is done to", later(_done_to, sentence, of, party)),
    ]
    name = name_of(party)
    return Candidate(range(action.index, name.stop), action, f"Is {sentence.quote(name)}", options)


def _is_a_doer(noun: Word) -> bool:
    return is_agent(noun, 1) or "noun.person" in categories(noun.lemma)[:2]


def _is_active_thing(noun: Word) -> bool:
    """Whether it is a particular machine or place of work, which can do things as people can."""
    return bool(noun.child("det")) and (noun.lemma in _MACHINES or is_sort_of(noun.lemma, "machine", "workplace"))


def _done_to(sentence: Sentence, of: Word, party: Word) -> list[Edit]:
    subjected = agreeing("be", party, is_past(party)), "subjected"
    return [replace(of, "to which"), insert(sentence.phrase(party).stop, *subjected)]
