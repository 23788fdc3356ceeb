"""It may be unclear whether "not" covers an "all", a number, an "and" or a "because" in its clause.

Write "none" or "not all", and "neither" or "not both". Put a reason first, or write "but not because".
"""

from collections.abc import Iterator

from amphibol.ambiguity.candidate import Candidate, Option, Order, edited
from amphibol.ambiguity.scopes import denied_adverbials, denied_lists, denied_quantifiers
from amphibol.ambiguity.scopes.denial import Denial, denials, implied_denials
from amphibol.ambiguity.sentence import Sentence
from amphibol.grammar.edits import replace

FLAGGED = (
    "All the tests did not pass.",
    "The controller shall not open the inlet and the outlet.",
    "She did not resign because the audit was announced.",
)
QUIET = ("Not all the tests passed.", "Because the audit was announced, she did not resign.")

# For each modal, its words when the "not" denies it, and when the "not" denies only the verb after it.
_MODALS = {"may": ("must not", "might not"), "can": ("cannot", "can choose not to")}


def _after_modal(denial: Denial) -> Iterator[Candidate]:
    sentence, negative, clause = denial
    modal = sentence[negative.index - 1]
    # "May or may not" has one meaning, and so has "cannot".
    if modal.text not in _MODALS or sentence[modal.index - 1].text == "or":
        return
    if sentence[negative.index + 1].text == "necessarily":
        return
    focus = range(modal.index, negative.index + 1)
    if negative.text == "not" and len(sentence.original(focus).split()) > 1:
        barred, possible = (edited(replace(focus, words)) for words in _MODALS[modal.text])
        # A formula takes "may" as permission, which "might" is not.
        wide = Order(modal, negative) if modal.text == "can" else None
        options = [
            Option(f"{modal.text}-forbids", clause, "rule it out", barred, cost=0, order=Order(negative, modal)),
            Option(f"{modal.text}-doubts", modal, "leave it open", possible, cost=0, order=wide),
        ]
        yield Candidate(focus, modal, f"Does {sentence.quote(focus)}", options)


_DOUBTS = (
    denied_quantifiers.in_subject,
    denied_quantifiers.after_verb,
    denied_adverbials.adverbials,
    denied_lists.of_things,
    denied_lists.of_predicates,
    denied_lists.of_conditions,
    _after_modal,
)


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for denial in denials(sentence):
        for doubts in _DOUBTS:
            yield from doubts(denial)
    for denial in implied_denials(sentence):
        yield from denied_quantifiers.after_verb(denial)
        yield from denied_lists.of_things(denial)
    yield from denied_lists.after_without(sentence)
