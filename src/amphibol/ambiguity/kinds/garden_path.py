"""The opening words invite one reading, and a later word forces the reader back to find another.

Restore what was left out: "that was" before a participle, "that" before a clause, or the comma after an opening
clause. Where a word is taken for a noun or a verb by mistake, choose one that can only be what you mean.
"""

from collections.abc import Iterator

from amphibol.ambiguity.candidate import Candidate, Collapse, Option, edited
from amphibol.ambiguity.false_starts import false_starts
from amphibol.ambiguity.sentence import Sentence

FLAGGED = (
    "The customers offered a refund declined it.",
    "While the technician was testing the pump exploded.",
    "The auditor found the invoices from the Lisbon office had been forged.",
    "The wounded guard the bridge.",
)
QUIET = ("The customers who were offered a refund declined it.", "While the technician was away the pump exploded.")

# If the model that reads only the opening words finds the false start less likely than this, nobody takes it.
_HIGHEST_COST = 6.0


def propose(sentence: Sentence) -> Iterator[Candidate]:
    for path in false_starts(sentence):
        if path.cost < _HIGHEST_COST:
            false, real = path.glosses
            options = [
                Option(path.name, path.lure, false, edited(*path.misreading), path.preferred_by, path.cost),
                Option("real", path.breaker, real, edited(*path.repair)),
            ]
            asks = f"Is {sentence.quote(path.focus)}"
            yield Candidate(path.focus, path.misread, asks, options, Collapse(path.breaker, path.advice))
