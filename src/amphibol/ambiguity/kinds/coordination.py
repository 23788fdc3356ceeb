"""It may be unclear what "and" or "or" joins, or whether a word before or after a list covers all of it.

Repeat the shared words, change the order, or group the items with "both" and "either".
"""

from collections.abc import Iterator

from amphibol.ambiguity.candidate import Candidate
from amphibol.ambiguity.lists import grouping, lists_in, reach, sharing, trailing
from amphibol.ambiguity.sentence import Sentence

FLAGGED = (
    "Replace damaged cables and connectors.",
    "The form needs a stamp and a signature or a seal.",
    "The licence covers manuals and drawings supplied by the vendor.",
)
QUIET = ("Replace damaged cables and all connectors.", "The form needs a stamp and a signature.")

_DOUBTS = (
    sharing.leading_modifier,
    sharing.leading_word,
    sharing.final_noun,
    sharing.negation,
    grouping.mixed_conjunctions,
    grouping.and_or,
    grouping.serial_comma,
    reach.after_preposition,
    reach.after_inner_clause,
)


def propose(sentence: Sentence) -> Iterator[Candidate]:
    # Lists that overlap can raise the same doubt. The first, or shortest, speaks for it.
    seen = set()
    for joined in lists_in(sentence):
        for candidate in (*(doubt(sentence, joined) for doubt in _DOUBTS), *trailing.modifiers(sentence, joined)):
            if candidate and (key := (candidate.head, candidate.options[0].name)) not in seen:
                seen.add(key)
                yield candidate
