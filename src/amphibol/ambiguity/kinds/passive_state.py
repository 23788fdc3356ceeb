"""Words such as "is closed" may report something being done, or a state that already holds.

Name who or what acts, or add "already".
"""

from collections.abc import Iterator

from amphibol.ambiguity.candidate import Candidate, Option, later
from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import FORMS_OF_BE, NEGATIONS, auxiliary_before, skip_adverbs
from amphibol.ambiguity.word_classes import can_be, is_transitive, verb_of
from amphibol.grammar.edits import Edit, insert, replace
from amphibol.morphology import inflect

FLAGGED = ("The gate is locked at midnight.", "The alarm sounds if the circuit is disconnected.")
QUIET = ("The gate is locked by the guard at midnight.", "The gate is being locked.")

_SETTLING = frozenset({"already", "still", "very", "too"})
_RESULTS = frozenset({"open", "shut", "closed"})


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for word in sentence:
        if word.tag not in ("VBN", "JJ") or not word.child("aux:pass", "cop"):
            continue
        be = auxiliary_before(sentence, word)
        if be.text not in FORMS_OF_BE or be.text == "been" or not can_be(word.text, "VBN"):
            continue
        if word.child("obl:agent", "ccomp", "obj", "expl") or not is_transitive(verb_of(word, "VBN")):
            continue
        if any(each.text not in _RESULTS for each in word.every("xcomp")):
            continue
        if any(child.text in _SETTLING for child in word.children):
            continue
        stop = word.index + 1 + (sentence[word.index + 1].relation in ("compound:prt", "xcomp"))
        if sentence[skip_adverbs(sentence, stop)].text == "by":
            continue
        focus = range(be.index, stop)
        options = [
            Option("event", word, "something that gets done", later(_as_event, sentence, be, word, stop)),
            Option("state", be, "a state that already holds", later(_as_state, sentence, be, word, stop)),
        ]
        yield Candidate(focus, word, f"Is {sentence.quote(focus)}", options)


def _as_event(sentence: Sentence, be: Word, word: Word, stop: int) -> list[Edit]:
    # An agent would part the verb from a preposition that completes it.
    if sentence[stop].tag in ("IN", "TO") and be.index + 1 == word.index:
        return [replace(be, inflect("get", be.tag))]
    return [insert(stop, "by someone or something")]


def _as_state(sentence: Sentence, be: Word, word: Word, stop: int) -> list[Edit]:
    stands_alone = not word.child("advmod", "conj") and sentence[stop].tag not in ("IN", "TO")
    takes_a_clause = sentence[stop + (sentence[stop].text == ",")].tag in ("WP", "WDT")  # It would pass to "state".
    if stands_alone and not takes_a_clause and stop == word.index + 1:
        return [insert(word.index, "in a"), insert(stop, "state")]
    is_plain_be = be.text == "be" and sentence[be.index - 1].text != "to"
    before = sentence[word.index - 1]
    start = before.index if before.tag == "RB" and before.text not in NEGATIONS else word.index
    return [insert(be.index if is_plain_be else start, "already")]
