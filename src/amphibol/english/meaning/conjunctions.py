"""The "and", "or" and "neither ... nor" of a coordination."""

from collections.abc import Sequence
from typing import NamedTuple

from amphibol.english.meaning.scope import all_of
from amphibol.english.meaning.words import Word, refusal, spelled, spend_all
from amphibol.logic import Not, Term, disjoin

_NAMES = {"and": "and", "but": "and", "yet": "and", "as well as": "and", "or": "or", "and/or": "or", "nor": "nor"}
_OPENERS = {"both": "and", "either": "or", "neither": "nor"}


class Conjunction(NamedTuple):
    name: str
    words: tuple[Word, ...]

    def join(self, parts: Sequence[Term]) -> Term:
        if self.name == "and":
            return all_of(parts)
        return disjoin(parts) if self.name == "or" else Not(disjoin(parts))


def read_conjunction(first: Word, others: Sequence[Word]) -> Conjunction:
    """Spend the words that join these, and mark the others as joined, so that `first` can be read alone."""
    markers = [marker for other in others if (marker := other.marker("cc"))]
    words = [word for marker in markers for word in marker]
    names = {_NAMES.get(spelled(marker), "") for marker in markers} or {"and"}
    if len(names) > 1 or "" in names:
        raise refusal(words, "no rule says how these conjunctions group")
    (name,) = names
    openers = [word for word in first.children if _OPENERS.get(word.text) == name and not word.is_spent]
    openers = [word for word in openers if word.relation in ("cc:preconj", "cc", "det", "advmod")][:1]
    if name == "nor" and not openers:
        raise refusal(words, 'it has no "neither" before it')
    spend_all([*words, *openers])
    for other in others:
        other.relation = "joined"
    return Conjunction(name, (*words, *openers))
