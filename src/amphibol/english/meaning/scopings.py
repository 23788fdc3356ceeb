"""Every reading of a text."""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from amphibol.english.meaning.scope import Plan
from amphibol.english.meaning.sentences import parsed
from amphibol.english.meaning.story import Story
from amphibol.english.meaning.translation import formula, plans, translate
from amphibol.errors import UnrepresentableError
from amphibol.logic import Term, distinct_readings

MOST_READINGS = 24
_MOST_MERGED = 400  # Nodes.


def iter_readings(text: str) -> Iterator[Term]:
    """The readings, one at a time and the preferred one first. Those that are proved equivalent are given once.

    Raises `UnrepresentableError` at once, with the words at fault, if the text has no formula.
    """
    story = translate(parsed(text))
    pending = plans(story)
    first = formula(story, next(pending))
    formulas = chain([first], _formulas(story, pending))
    # The solver would time out on each pair of these. Like quantifiers were never swapped, so few are equivalent.
    return _unrepeated(formulas) if story.counts > 1 or first.size > _MOST_MERGED else distinct_readings(formulas)


def _unrepeated(formulas: Iterator[Term]) -> Iterator[Term]:
    seen: set[Term] = set()
    for term in formulas:
        if term not in seen:
            seen.add(term)
            yield term


def _formulas(story: Story, pending: Iterator[Plan]) -> Iterator[Term]:
    for plan in pending:
        # An order that would leave a variable free is no reading.
        with suppress(UnrepresentableError):
            yield formula(story, plan)


def readings(text: str) -> list[Term]:
    """The first `MOST_READINGS` of `iter_readings`, with a warning if there are more.

    >>> for reading in readings("Every dog is near a tree."):
    ...     print(reading.to_unicode())
    ∀x.(dog(x) → ∃y.(tree(y) ∧ near(x, y)))
    ∃x.(tree(x) ∧ ∀y.(dog(y) → near(y, x)))
    """
    found = list(islice(iter_readings(text), MOST_READINGS + 1))
    if len(found) > MOST_READINGS:
        warnings.warn(f"only the first {MOST_READINGS} readings are listed: iter_readings gives the rest", stacklevel=2)
    return found[:MOST_READINGS]
