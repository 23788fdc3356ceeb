"""The words between a subject and its verb: modals, negation, and adverbs that act on the whole clause."""

from amphibol.english.meaning.scope import Operator, predicate
from amphibol.english.meaning.story import Story
from amphibol.english.meaning.symbols import property_name
from amphibol.english.meaning.verb_classes import WEATHER
from amphibol.english.meaning.words import AUXILIARIES, Word, refusal, spelled, spend_all, vocabulary
from amphibol.english.meaning.worlds import MODALS, attitude, modal, negation

SILENT_ADVERBS = vocabulary(
    """actually also anyway besides certainly definitely even ever furthermore hence however indeed moreover
    nevertheless nonetheless please really then therefore thus too yet"""
)
"""These join or stress sentences, and make no difference to what is true."""
_NEGATIONS = ("not", "never", "no longer", "not yet", "not ever", "not even")
HEDGES = vocabulary(
    """allegedly almost apparently arguably barely conceivably formerly generally hardly hopefully hypothetically
    ideally largely mostly nearly nominally normally optionally ostensibly partially partly potentially practically
    preferably presumably previously purportedly rarely reportedly scarcely seemingly seldom supposedly theoretically
    typically usually virtually"""
)
"""What these qualify need not be true."""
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
            operators += _auxiliary(word, head, story)
        elif text in _NEGATIONS:
            is_outer = previous is not None and _sense(previous, head) in _UNDER_NOT and word.text != "longer"
            operators.insert(len(operators) - is_outer, negation(*words))
        elif text in MODALS:
            operators.append(modal(text, word))
        elif _is_hedge(words, head):
            operators.append(attitude([predicate(property_name(*text.split()))], word))
        elif text not in SILENT_ADVERBS or (text == "too" and word.index + 1 == head.index):
            continue
        spend_all([word] if word.relation in AUXILIARIES else words)
        previous = word
    story.store.operators += operators


def _is_hedge(words: list[Word], head: Word) -> bool:
    """ "Almost always" hedges too. Before an adjective, "almost" is its degree."""
    if spelled(words) in ("almost", "nearly"):
        return head.is_verb
    return any(each.text in HEDGES for each in words) and all(each.tag == "RB" for each in words)


def _sense(word: Word, head: Word) -> str:
    """No one is allowed or obliged to have left, or to rain: there, "may" and "must" are guesses."""
    if word.text == "'d" and word.tag == "MD":
        return "would"
    is_guess = head.lemma in WEATHER or any(each.relation == "aux" and each.lemma == "have" for each in head.children)
    return {"may": "might", "must": "probably"}.get(word.text, word.text) if is_guess else word.text


def _auxiliary(word: Word, head: Word, story: Story) -> list[Operator]:
    name = _sense(word, head)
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
