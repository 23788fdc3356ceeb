"""The words between a subject and its verb: modals, negation, and adverbs that act on the whole clause."""

from amphibol.english.meaning.scope import Operator, predicate
from amphibol.english.meaning.story import Story
from amphibol.english.meaning.symbols import property_name
from amphibol.english.meaning.words import AUXILIARIES, Word, refusal, spelled, spend_all, vocabulary
from amphibol.english.meaning.worlds import MODALS, attitude, modal, negation

SILENT_ADVERBS = vocabulary(
    """actually also anyway besides certainly definitely even ever furthermore hence however indeed moreover
    nevertheless nonetheless please really then therefore thus too yet"""
)
"""These join or stress sentences, and make no difference to what is true."""
_NEGATIONS = ("not", "never", "no longer", "not yet", "not ever", "not even")
_HEDGES = vocabulary(
    """allegedly almost apparently arguably barely formerly hardly hopefully nearly presumably previously rarely
    reportedly scarcely seemingly seldom supposedly usually normally typically generally virtually"""
)
# "Cannot" denies the possibility, where "must not" demands the denial.
_UNDER_NOT = ("can", "could", "may", "need")


def read_auxiliaries(head: Word, story: Story) -> None:
    """Spend them, and add their operators to the open store."""
    operators: list[Operator] = []
    previous = None
    for word in head.every(*AUXILIARIES, "advmod"):
        words = word.unspent()
        text = spelled(words)
        if word.relation in AUXILIARIES:
            operators += _auxiliary(word, story)
        elif text in _NEGATIONS:
            is_outer = previous is not None and previous.text in _UNDER_NOT and word.text != "longer"
            operators.insert(len(operators) - is_outer, negation(*words))
        elif text in MODALS:
            operators.append(modal(text, word))
        elif text in _HEDGES and (head.is_verb or text not in ("almost", "nearly")):
            operators.append(attitude([predicate(property_name(text))], word))
        elif text not in SILENT_ADVERBS or (text == "too" and word.index + 1 == head.index):
            continue
        spend_all([word] if word.relation in AUXILIARIES else words)
        previous = word
    story.store.operators += operators


def _auxiliary(word: Word, story: Story) -> list[Operator]:
    name = "would" if word.text == "'d" and word.tag == "MD" else word.text
    if name == "will":
        story.store.is_future = True
    elif word.tag == "MD" and name in MODALS:
        return [modal(name, word)]
    elif word.lemma not in ("be", "do", "have", "get"):
        raise refusal(word, "no rule reads it as an auxiliary")
    return []


def finite_tag(head: Word) -> str:
    """The tag of the word that carries the clause's tense."""
    return next((word for word in head.children if word.relation in AUXILIARIES), head).tag


def is_passive(head: Word) -> bool:
    """Parsers take the "is" of "is closed" for a copula as often as not."""
    helpers = [word for word in head.children if word.relation in AUXILIARIES]
    if head.tag == "VBN":
        return helpers[-1].lemma in ("be", "get") if helpers else head.relation not in ("root", "ccomp", "acl:relcl")
    return head.tag == "VBD" and any(word.lemma == "be" for word in helpers)
