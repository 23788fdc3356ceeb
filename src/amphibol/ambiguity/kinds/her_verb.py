"""After "saw her" or "made her", the next word may be a thing of hers or something that she does.

Write "that ... of hers" for the thing, or give the action a clause of its own.
"""

from collections.abc import Iterator

from amphibol.ambiguity.candidate import Candidate, Option, edited, later
from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import is_past
from amphibol.ambiguity.word_classes import can_be
from amphibol.grammar.edits import Edit, insert, replace
from amphibol.morphology import inflect, lemma

FLAGGED = ("The neighbours heard her call.", "We watched her train.")
QUIET = ("The neighbours heard her sing.", "We returned her call.")

# The verbs that take an object and a bare verb, and for those of causing, a synonym that takes "to".
_PERCEIVING = frozenset("see hear watch feel notice observe overhear witness spot sense".split())
_CAUSING = {"make": "force", "let": "allow", "help": "help", "have": "get"}
_STARTS_AN_OBJECT = frozenset({"DT", "PRP", "PRP$", "POS"})


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for her in sentence:
        if her.text != "her":
            continue
        verb, word, after = (sentence[her.index + step] for step in (-1, 1, 2))
        if not verb.is_verb or (verb.lemma not in _PERCEIVING and verb.lemma not in _CAUSING):
            continue
        if not (can_be(word.text, "VB") and can_be(word.text, "NN", "NNS")):
            continue
        if after.tag in _STARTS_AN_OBJECT and word.child("obj", "iobj", "case"):
            continue
        noun = word.head if word.relation == "compound" and word.head else word.child("obj") or word
        owned = edited(replace(her, "those" if noun.tag == "NNS" else "that"), insert(noun.index + 1, "of hers"))
        options = [
            Option("thing", word, "a thing of hers", owned),
            Option("action", verb, "something that she does", later(_as_action, verb, word)),
        ]
        yield Candidate(range(her.index, word.index + 1), word, f"Is {sentence.quote(word)}", options)


def _as_action(verb: Word, word: Word) -> list[Edit]:
    if verb.lemma in _CAUSING:
        return [replace(verb, inflect(_CAUSING[verb.lemma], verb.tag)), insert(word.index, "to")]
    tense = "VBD" if is_past(verb) or verb.tag == "VBN" else "VBZ"
    return [replace(word, "as she", inflect(lemma(word.text, "VB"), tense))]
