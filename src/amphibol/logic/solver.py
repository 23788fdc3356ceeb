"""Asks z3 whether first-order formulas have a model. Importing this module imports z3."""

import time
from collections.abc import Sequence
from itertools import count, product
from typing import NamedTuple

import z3

from amphibol.errors import LimitError
from amphibol.logic.models import Model, Value
from amphibol.logic.smtlib import Script
from amphibol.logic.terms import Term

_FIRST_SLICE, _SECONDS_TO_SHRINK = 0.02, 0.5
_MOST_CELLS = 50_000  # In all the tables of a model.


class _Found(NamedTuple):
    model: z3.ModelRef
    sort: z3.SortRef
    members: list[z3.ExprRef]


class Problem:
    """Formulas to be made true together, over one sort of individuals."""

    def __init__(self, formulas: Sequence[Term], seconds: float) -> None:
        self._script = Script(formulas)
        # Processor time, so that a busy machine gives the same answers, only later.
        self._deadline = time.thread_time() + seconds
        self._formulas = formulas
        self._context = z3.Context()  # One is not safe to share between threads.
        self._sort_numbers = count()
        self._least_size = 1  # Smaller models are ruled out.
        self._found: _Found | None = None

    def satisfiable(self) -> bool | None:
        """None if time runs out. z3 alone misses many small models, so it takes turns with a search by size."""
        seconds = _FIRST_SLICE
        while time.thread_time() < self._deadline:
            if (answer := self._check(None, seconds)) is not None:
                return answer
            if self._search_by_size(seconds):
                return True
            seconds *= 3
        return None

    def model(self) -> Model | None:
        """After `satisfiable` says True: a small model, if it can be listed and evaluation confirms it."""
        if self._found and len(self._found.members) > self._least_size:
            self._search_by_size(_SECONDS_TO_SHRINK)
        if (
            not self._found
            or sum(len(self._found.members) ** role.arity for role in self._script.symbols) > _MOST_CELLS
        ):
            return None
        model = self._listed(self._found)
        try:
            return model if all(map(model.evaluate, self._formulas)) else None
        except LimitError:
            return None

    def _search_by_size(self, seconds: float) -> bool:
        ends = time.thread_time() + seconds
        while (answer := self._check(self._least_size, ends - time.thread_time())) is False:
            self._least_size += 1
        return bool(answer)

    def _check(self, size: int | None, seconds: float) -> bool | None:
        """Look for a model of this size, or of any."""
        seconds = min(seconds, self._deadline - time.thread_time())
        if seconds <= 0:
            return None
        name = f"U{next(self._sort_numbers)}"  # A context holds one sort of each name.
        if size is None:
            sort, members = z3.DeclareSort(name, self._context), None
        else:
            sort, members = z3.EnumSort(name, [f"u{number}" for number in range(size)], self._context)
        solver = z3.SimpleSolver(ctx=self._context)
        solver.set(timeout=min(max(1, round(seconds * 1000)), 2**31 - 1), ctrl_c=False)
        named = {f"m{number}": member for number, member in enumerate(members or ())}
        solver.add(z3.parse_smt2_string(self._script.text(list(named) or None), {"U": sort}, named, self._context))
        answer = solver.check()
        if answer == z3.sat:
            model = solver.model()
            members = members or model.get_universe(sort) or [model.eval(z3.Const("u", sort), model_completion=True)]
            self._found = _Found(model, sort, list(members))
        return None if answer == z3.unknown else bool(answer == z3.sat)

    def _listed(self, found: _Found) -> Model:
        names = {member.get_id(): f"d{number}" for number, member in enumerate(found.members, 1)}
        valuation: list[tuple[str, Value]] = []
        for role, symbol in self._script.symbols.items():
            result = z3.BoolSort(self._context) if role.is_predicate else found.sort
            function = z3.Function(symbol, *[found.sort] * role.arity, result)
            cells = {
                tuple(names[each.get_id()] for each in row): found.model.eval(function(*row), model_completion=True)
                for row in product(found.members, repeat=role.arity)
            }
            if role.is_predicate:
                rows = {row for row, cell in cells.items() if z3.is_true(cell)}
                valuation.append((role.name, rows if role.arity else bool(rows)))
            else:
                values = {row: names.get(cell.get_id(), "d1") for row, cell in cells.items()}
                valuation.append((role.name, values if role.arity else values[()]))
        return Model(valuation, names.values())
