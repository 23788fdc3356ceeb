"""Keeps one of each set of logically equivalent readings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from amphibol.errors import LimitError
from amphibol.logic.entailment import decide
from amphibol.logic.errors import NotFirstOrderError, UndefinedSymbolError
from amphibol.logic.models import Model
from amphibol.logic.terms import Iff, Term

MERGE_TIMEOUT = 1.0
"""Seconds for each pair."""
MAX_REPEATS = 500
"""Readings in a row that may turn out to be nothing new."""


@dataclass(slots=True)
class _Group:
    """Readings that no model so far tells apart; or a model, with a group for each truth value in it."""

    readings: list[Term] = field(default_factory=list)
    model: Model | None = None
    branches: dict[bool | None, _Group] = field(default_factory=dict)

    def leaf_for(self, reading: Term) -> _Group:
        group = self
        while group.model is not None:
            try:
                truth = group.model.evaluate(reading)
            except (NotFirstOrderError, UndefinedSymbolError, LimitError):
                truth = None
            group = group.branches.setdefault(truth, _Group())
        return group

    def admits(self, reading: Term, timeout: float) -> bool:
        """Add the reading to this leaf, unless it is proved equivalent to one that is there."""
        for other in self.readings:
            try:
                verdict = decide([], Iff(reading, other), timeout)
            except NotFirstOrderError:
                continue
            if verdict.entailed:
                return False
            if verdict.countermodel is not None:
                self.model = verdict.countermodel
                for kept in self.readings:
                    self.leaf_for(kept).readings.append(kept)
                if (leaf := self.leaf_for(reading)).readings:
                    return leaf.admits(reading, timeout)
                leaf.readings.append(reading)
                return True
        self.readings.append(reading)
        return True


def distinct_readings(readings: Iterable[Term], timeout: float = MERGE_TIMEOUT) -> Iterator[Term]:
    """Lazily, each reading that is not proved equivalent to an earlier one.

    Each countermodel is kept to sort later readings, so most need one proof and not one for each earlier reading.
    """
    root, seen, repeats = _Group(), set(), 0
    for reading in readings:
        if reading not in seen and root.leaf_for(reading).admits(reading, timeout):
            repeats = 0
            yield reading
        elif (repeats := repeats + 1) > MAX_REPEATS:
            raise LimitError(f"stopped looking for another reading after {MAX_REPEATS} in a row were equivalent")
        seen.add(reading)
