"""The word "more" before an adjective and a noun, a doubt that is both `modifier-scope` and `part-of-speech`."""

from collections.abc import Iterator

from amphibol.ambiguity import moves
from amphibol.ambiguity.candidate import Candidate, Option, later
from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import DETERMINERS, with_of_phrase
from amphibol.grammar.edits import Edit, as_run, insert, move, replace

_AMOUNTS = {"more": "a greater", "less": "a smaller", "most": "the greatest"}


def amounts_or_degrees(sentence: Sentence) -> Iterator[Candidate]:
    return filter(None, (_amount_or_degree(sentence, word) for word in sentence if word.text in _AMOUNTS))


def _amount_or_degree(sentence: Sentence, word: Word) -> Candidate | None:
    """In "more reliable suppliers", "more" counts the suppliers or grades "reliable"."""
    last = sentence[word.index + 1 + (sentence[word.index + 1].tag == "RB")]
    noun = last.head
    if last.tag not in ("JJ", "VBN", "VBG") or noun is None or noun.index < last.index or not noun.is_noun:
        return None
    if noun.child(*DETERMINERS) or last.child("conj") or sentence[word.index - 1].tag in (",", "CC"):
        return None
    quality, nouns = range(word.index, last.index + 1), range(last.index + 1, noun.index + 1)
    options = [
        Option("amount", noun, f"give the amount of {sentence.quote(nouns)}", later(_as_amount, word, noun)),
        Option("degree", last, f"go with {sentence.quote(quality[1:])}", later(_as_degree, sentence, quality, noun)),
    ]
    return Candidate(quality, word, f"Does {sentence.quote(word)}", options)


def _as_amount(word: Word, noun: Word) -> list[Edit]:
    if word.text == "most":
        return [insert(word.index + 1, "of the")]
    return [replace(word, _AMOUNTS[word.text], "number of" if noun.tag == "NNS" else "amount of")]


def _as_degree(sentence: Sentence, quality: range, noun: Word) -> list[Edit]:
    return move(quality, with_of_phrase(sentence, as_run(noun)).stop, before=[moves.that(noun)])
