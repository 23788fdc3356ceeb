"""A pronoun may stand for either of two things, or for nothing that was named.

Repeat the noun. After a bare "this", add a noun that says what is meant: "this delay". If "himself" only stresses
who acted, put it beside the subject.
"""

from collections.abc import Iterator

from amphibol.ambiguity.candidate import Candidate
from amphibol.ambiguity.references import nouns, reflexives, statements
from amphibol.ambiguity.sentence import Sentence
from amphibol.discourse import PRONOUNS

FLAGGED = (
    "The sensor reports to the controller when it restarts.",
    "Priya warned Elena that she had been overcharged.",
    "We moved the server and renewed the certificate. This broke the login page.",
)
QUIET = ("The sensors report to the controller when it restarts.", "It is unsafe to open the valve.")


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for word in sentence:
        if word.tag == "DT" and word.text in ("this", "that"):
            yield from statements.propose(sentence, word)
        elif word.text in PRONOUNS and word.tag in ("PRP", "PRP$"):
            pronoun = PRONOUNS[word.text]
            if pronoun.case == "reflexive":
                yield from reflexives.propose(sentence, word)
            is_emphatic = pronoun.case == "reflexive" and sentence[word.index - 1].is_noun
            if pronoun.agreement.person == 3 and not is_emphatic:
                yield from nouns.propose(sentence, word)
