"""It may be unclear what "and" or "or" joins, or whether a word before or after a list covers all of it.

Repeat the shared words, change the order, or group the items with "both" and "either".
"""

from collections.abc import Iterator

from amphibol.ambiguity.candidate import Candidate
from amphibol.ambiguity.lists import grouping, lists_in, reach, sharing
from amphibol.ambiguity.sentence import Sentence

FLAGGED = (
    "Replace damaged cables and connectors.",
    "The form needs a stamp and a signature or a seal.",
    "The licence covers manuals and drawings supplied by the vendor.",
)
QUIET = ("Replace damaged cables and all connectors.", "The form needs a stamp and a signature.")

_DOUBTS = (
    sharing.leading_modifier,
    sharing.final_noun,
    sharing.trailing_modifier,
    sharing.negation,
    grouping.mixed_conjunctions,
    grouping.and_or,
    grouping.serial_comma,
    reach.after_preposition,
    reach.after_inner_clause,
)


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for joined in lists_in(sentence):
        for doubt in _DOUBTS:
            if candidate := doubt(sentence, joined):
                yield candidate
