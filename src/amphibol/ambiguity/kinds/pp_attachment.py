"""A phrase that starts with a word such as "with", "in" or "on" may describe the action or a thing.

To describe the action, move the phrase to the start of its clause. To describe the thing, add "that is"
or "that has".
"""

from collections.abc import Iterator

from amphibol.ambiguity import moves
from amphibol.ambiguity.candidate import Candidate, Option, later
from amphibol.ambiguity.rewriting import Edit
from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import in_long_preposition, name_of, sites

FLAGGED = (
    "The auditor shall review the changes on the test rig.",
    "The guard followed the visitor with a torch.",
)
QUIET = ("The auditor shall review the design of the test rig.", "On the test rig, the auditor shall wait.")

# Prepositions that can follow "that is".
_PREDICATIVE = frozenset(
    """about above across after against along alongside among around at atop before behind below beneath beside
    between beyond down for from in inside near next on opposite outside over past under underneath up
    within""".split()
)
_PARAPHRASED_BY = {"with": "have", "without": "lack"}
# Prepositions that mostly complete a verb, and so read badly at the start of a sentence.
_COMPLETING = frozenset({"to", "into", "onto", "from", "as", "about", "against", "toward", "towards"})
# "Of" hardly ever leaves the nearest noun; the others compare or give examples.
_NOT_ATTACHING = frozenset({"of", "than", "like", "including", "such", "per", "versus", "vs.", "except", "/"})


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for head in sentence:
        if head.relation not in ("nmod", "obl", "obl:agent", "acl", "advcl"):
            continue
        preposition = head.child("mark") if head.tag == "VBG" and not head.child("nsubj") else head.child("case")
        if preposition is None or preposition.text in _NOT_ATTACHING or preposition.index > head.index:
            continue
        phrase = sentence.phrase(head)
        if preposition.tag == "WRB" or in_long_preposition(sentence, sentence[phrase.start - 1]):
            continue
        nouns, verb = sites(sentence, phrase.start)
        # Of a long chain of nouns, readers weigh the nearest against the one that the chain describes.
        nouns = [noun for noun in nouns if noun in (nouns[0], head.head or nouns[0], nouns[-1])]
        if len(nouns) + bool(verb) < 2 or (head.head not in nouns and head.head is not verb and not verb):
            continue
        options = [
            Option(
                "far-noun" if place else "noun",
                noun,
                f"describe {sentence.quote(name_of(noun))}",
                later(_with_noun, sentence, noun, nouns, head, preposition),
            )
            for place, noun in enumerate(nouns)
        ]
        if verb:
            rewrite = later(_with_verb, sentence, verb, phrase, preposition)
            options.append(Option("verb", verb, f"go with {sentence.quote(verb)}", rewrite))
        yield Candidate(phrase, head, f"Does {sentence.quote(phrase)}", options)


def _with_noun(sentence: Sentence, noun: Word, nouns: list[Word], head: Word, preposition: Word) -> list[Edit]:
    phrase = sentence.phrase(head)
    is_plain = not in_long_preposition(sentence, head) and not preposition.children
    if noun is nouns[0]:
        if preposition.text in _PARAPHRASED_BY and is_plain and head.is_noun and preposition.index == phrase.start:
            clause = moves.describe(noun, phrase, _PARAPHRASED_BY[preposition.text], phrase[1:])
        elif preposition.text in _PREDICATIVE and not (head.is_verb and preposition.text != "for"):
            clause = moves.describe(noun, phrase)
        else:
            return moves.resume(sentence, noun, phrase)
        if (settled := moves.single_out(sentence, noun, nouns[1:])) is not None:
            return [*clause, *settled]
    return moves.resume(sentence, noun, phrase)


def _with_verb(sentence: Sentence, verb: Word, phrase: range, preposition: Word) -> list[Edit]:
    if preposition.text in _COMPLETING and verb.is_verb:
        return moves.beside_verb(sentence, verb, phrase, mark="" if verb.child("obj") else ",")
    return moves.with_verb(sentence, verb, phrase)
