"""The ways in which a reader goes down a garden path.

The whole sentence's parse shows where a reader might: it has a clause with nothing to mark its start. The model
then reads only the words before the one that would break the false start, and says how likely that start is.
"""

from collections.abc import Iterator

from amphibol.ambiguity.false_starts.path import FalseStart
from amphibol.ambiguity.false_starts.subjects import subject_taken_into_earlier_phrase
from amphibol.ambiguity.false_starts.verbs import noun_taken_for_verb, participle_taken_for_verb, verb_taken_for_noun
from amphibol.ambiguity.sentence import SEPARATORS, Sentence, Word
from amphibol.ambiguity.syntax import first_verb, has_tense


def false_starts(sentence: Sentence) -> Iterator[FalseStart]:
    for word in sentence:
        if word.relation in ("nsubj", "nsubj:pass") and word.head and _runs_into_its_verb(sentence, word, word.head):
            for find in (participle_taken_for_verb, subject_taken_into_earlier_phrase, noun_taken_for_verb):
                yield from find(sentence, word, word.head)
        yield from verb_taken_for_noun(sentence, word)


def _runs_into_its_verb(sentence: Sentence, subject: Word, clause: Word) -> bool:
    """Whether a verb with a tense follows, with no punctuation to warn of it."""
    between = sentence.words[subject.index : first_verb(clause).index]
    return bool(between) and has_tense(clause) and not any(word.text in SEPARATORS for word in between)
