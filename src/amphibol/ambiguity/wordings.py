"""Doubts about a small word, whose readings each put plainer words in its place."""

from collections.abc import Iterable
from typing import NamedTuple

from amphibol.ambiguity.candidate import Candidate, Option, edited
from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.grammar.edits import replace


class Wording(NamedTuple):
    """One meaning of a word: its name, what it does in the question, and words that have no other."""

    name: str
    gloss: str
    words: str


def choice_of(sentence: Sentence, focus: range, anchor: Word, wordings: Iterable[Wording]) -> Candidate:
    """The judge knows each reading by the word and the meaning together, as in `since-cause`."""
    word = sentence[focus.start]
    options = [
        Option(f"{word.text}-{name}", anchor, gloss, edited(replace(focus, words))) for name, gloss, words in wordings
    ]
    return Candidate(focus, word, f"Does {sentence.quote(focus)}", options)
