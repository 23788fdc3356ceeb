"""After a verb such as "tell" or "check", "if" may mean "whether" or may set a condition.

Write "whether" for the question, or put the condition first.
"""

from collections.abc import Iterator

from amphibol.ambiguity.candidate import Candidate, Option, edited, later
from amphibol.ambiguity.questions import as_circumstance, asking_verb, clause_opened_by
from amphibol.ambiguity.sentence import Sentence
from amphibol.ambiguity.syntax import SUBJECTS
from amphibol.grammar.edits import replace

FLAGGED = ("Tell the supervisor if the seal is intact.", "Let us know if you need an invoice.")
QUIET = ("Replace the filter if the seal is damaged.", "If you need an invoice, let us know.")


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for opener in sentence:
        if opener.text != "if" or not (found := clause_opened_by(sentence, opener)):
            continue
        (clause, phrase), verb = found, asking_verb(sentence, opener)
        if verb is None or not clause.child(*SUBJECTS):
            continue
        condition = later(as_circumstance, sentence, verb, phrase)
        options = [
            Option("question", verb, "call for an answer either way", edited(replace(opener, "whether"))),
            Option("condition", opener, f"set a condition for {sentence.quote(verb)}", condition),
        ]
        yield Candidate(phrase, clause, f"Does {sentence.quote(phrase)}", options)
