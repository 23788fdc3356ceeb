"""After "has" or "have", an -ed word may be what someone has done, or may describe what they have.

Use the simple past for the deed. For the thing, move the -ed word after the noun.
"""

from collections.abc import Iterator

from amphibol.ambiguity.candidate import Candidate, Option, later
from amphibol.ambiguity.moves import agreeing
from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import NEGATIONS, auxiliary_before, bare_nouns, with_of_phrase
from amphibol.ambiguity.word_classes import can_be, is_person, is_transitive, verb_of
from amphibol.grammar.edits import Edit, as_run, delete, insert, replace
from amphibol.morphology import inflect

FLAGGED = ("The clinic has sterilized instruments.", "We have signed copies of the contract.")
QUIET = ("The clinic has sterilized the instruments.", "We have signed it.")

_FORMS_OF_HAVE = frozenset({"have", "has", "had", "having", "'ve"})


def propose(sentence: Sentence) -> Iterator[Candidate]:
    if not any(word.text in _FORMS_OF_HAVE for word in sentence):
        return
    for word in sentence:
        if word.tag not in ("VBN", "VBD", "JJ") or word.text in ("been", "had", "got", "become"):
            continue
        have, nouns = auxiliary_before(sentence, word), bare_nouns(sentence, word.index + 1)
        if have.text not in _FORMS_OF_HAVE or nouns is None or sentence[have.index + 1].text in NEGATIONS:
            continue
        if can_be(word.text, "VBN") and is_transitive(verb_of(word, "VBN")):
            noun = sentence[nouns[-1]]
            options = [
                Option("deed", have, "say what has been done", later(_as_deed, sentence, have, word)),
                Option(
                    "possession",
                    noun,
                    f"describe {sentence.quote(nouns)}",
                    later(_as_thing, word, with_of_phrase(sentence, nouns), noun),
                ),
            ]
            yield Candidate(as_run(word), word, f"Does {sentence.quote(word)}", options)


def _as_deed(sentence: Sentence, have: Word, word: Word) -> list[Edit]:
    is_simple = have.tag in ("VBZ", "VBP") and have.index + 1 == word.index and not word.child("conj")
    if is_simple and sentence[have.index - 1].tag != "MD":
        return [delete(have), replace(word, inflect(verb_of(word, "VBN"), "VBD"))]
    return [insert(word.index, ",", "at some point", ",")]


def _as_thing(word: Word, nouns: range, noun: Word) -> list[Edit]:
    link = f"{'who' if is_person(noun) else 'that'} {agreeing('have', noun, past=False)} been"
    return [replace(range(word.index, nouns.stop), nouns, link, word)]
