"""After "is" or "are", an -ing word may be what someone is doing, or may describe the next noun.

Put a word such as "the" or "some" before the noun, or move the -ing word after it.
"""

from collections.abc import Iterator

from amphibol.ambiguity.candidate import Candidate, Option, edited
from amphibol.ambiguity.ing_phrases import as_things, ing_phrases
from amphibol.ambiguity.sentence import Sentence
from amphibol.ambiguity.syntax import FORMS_OF_BE, auxiliary_before
from amphibol.ambiguity.word_classes import is_agent, is_plural
from amphibol.grammar.edits import as_run, insert

FLAGGED = ("They are training instructors.", "The new units are monitoring devices.")
QUIET = ("They are training the instructors.", "The pump is running.")

_PEOPLE = frozenset({"i", "you", "he", "she", "we"})


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for word, nouns in ing_phrases(sentence):
        be = auxiliary_before(sentence, word)
        # Things named after "be" have its number.
        clashing = ("is", "was", "'s", "am", "'m") if is_plural(sentence[nouns[-1]]) else ("am", "'m")
        if sentence[be.index - 1].text in _PEOPLE and not is_agent(sentence[nouns[-1]], 1):
            continue  # "You are uploading files" cannot say that you are files.
        if be.text in FORMS_OF_BE and be.text not in clashing and be.tag != "POS":
            doing = Option("action", be, "say what is being done", edited(insert(word.index, "engaged in")))
            asks = f"Does {sentence.quote(range(word.index, nouns.stop))}"
            yield Candidate(as_run(word), word, asks, [doing, *as_things(sentence, word, nouns)])
