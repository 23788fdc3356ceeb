"""In "is not to do", "not" may deny that this is the aim, or the aim may be to avoid it.

Write "is to avoid", "is something other than" or "must not".
"""

from collections.abc import Iterator

from amphibol.ambiguity.candidate import Candidate, Option, edited, later
from amphibol.ambiguity.rewriting import full_form
from amphibol.ambiguity.sentence import Sentence, Word
from amphibol.ambiguity.syntax import FORMS_OF_BE, SUBJECTS, skip_adverbs
from amphibol.ambiguity.word_classes import is_agent
from amphibol.grammar.edits import Edit, replace
from amphibol.morphology import inflect

FLAGGED = ("The purpose of this policy is not to collect personal data.", "Our plan was not to raise prices.")
QUIET = ("The purpose of this policy is to protect personal data.", "We decided not to raise prices.")


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for negation in sentence:
        if negation.text not in ("not", "n't", "never") or sentence[negation.index + 1].text != "to":
            continue
        be, to = sentence[skip_adverbs(sentence, negation.index - 1, -1)], sentence[negation.index + 1]
        verb = sentence[skip_adverbs(sentence, to.index + 1)]
        if be.text not in FORMS_OF_BE or not (verb.is_verb or (to.tag == "TO" and verb.text.isalpha())):
            continue
        action = sentence.quote(range(to.index, verb.index + 1))
        denied = edited(replace(negation, "something other than"))
        options = [
            Option("denied", be, f"deny that the aim is {action}", denied),
            Option("avoided", verb, "make it the aim to avoid that", later(_avoiding, negation, verb)),
        ]
        subject = be.child(*SUBJECTS) or (be.head or be).child(*SUBJECTS)
        if be.tag != "VB" and (verb.text == "be" or (subject and is_agent(subject))):
            must = "must not" if be.tag != "VBD" else f"{be.text} not allowed to"
            options.append(Option("forbidden", be, "forbid it", edited(replace(range(be.index, to.index + 1), must))))
        yield Candidate(range(be.index, verb.index + 1), negation, f'Does "{full_form(negation)}"', options)


def _avoiding(negation: Word, verb: Word) -> list[Edit]:
    joined = [other for other in verb.every("conj") if other.tag == "VB" and not other.child("mark")]
    endings = [replace(each, inflect(each.text, "VBG")) for each in (verb, *joined)]
    return [replace(range(negation.index, negation.index + 2), "to avoid"), *endings]
