"""Asks z3 whether first-order formulas have a model. Importing this module imports z3."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, product
from typing import NamedTuple

import z3

from amphibol.errors import LimitError
from amphibol.logic.first_order import TRUTH_VALUES, Role, first_order
from amphibol.logic.models import Model, Value
from amphibol.logic.terms import (
    And,
    Binder,
    Equals,
    Exists,
    ForAll,
    Iff,
    Implies,
    Not,
    Or,
    Symbol,
    Term,
    Variable,
    operands,
    uncurry,
)

_SIGNS = {Not: "not", And: "and", Or: "or", Implies: "=>", Iff: "=", Equals: "=", Exists: "exists", ForAll: "forall"}
_FIRST_SLICE, _SECONDS_TO_SHRINK = 0.02, 0.5
_MOST_CELLS = 50_000  # In all the tables of a model.


class _Found(NamedTuple):
    model: z3.ModelRef
    sort: z3.SortRef
    members: list[z3.ExprRef]


@dataclass(frozen=True, slots=True)
class _Leave:
    """Marks the end of a quantifier's scope."""

    name: str


class Problem:
    """Formulas to be made true together, over one sort of individuals."""

    def __init__(self, formulas: Sequence[Term], seconds: float) -> None:
        checked = [first_order(formula) for formula in formulas]
        self._deadline = time.monotonic() + seconds
        # Names go to z3 as numbers, so that any text is safe.
        roles = dict.fromkeys(role for _, found in checked for role in found)
        self._symbols = {role: f"s{number}" for number, role in enumerate(roles)}
        self._script = "".join(
            f"(declare-fun {symbol} ({'U ' * role.arity}) {'Bool' if role.is_predicate else 'U'})"
            for role, symbol in self._symbols.items()
        ) + "".join(f"(assert {self._write(formula)})" for formula, _ in checked)
        self._formulas = formulas
        self._context = z3.Context()  # One is not safe to share between threads.
        self._sort_numbers = count()
        self._least_size = 1  # Smaller models are ruled out.
        self._found: _Found | None = None

    def satisfiable(self) -> bool | None:
        """None if time runs out. z3 alone misses many small models, so it takes turns with a search by size."""
        seconds = _FIRST_SLICE
        while time.monotonic() < self._deadline:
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
        if not self._found or sum(len(self._found.members) ** role.arity for role in self._symbols) > _MOST_CELLS:
            return None
        model = self._listed(self._found)
        try:
            return model if all(map(model.evaluate, self._formulas)) else None
        except LimitError:
            return None

    def _search_by_size(self, seconds: float) -> bool:
        ends = time.monotonic() + seconds
        while (answer := self._check(self._least_size, ends - time.monotonic())) is False:
            self._least_size += 1
        return bool(answer)

    def _check(self, size: int | None, seconds: float) -> bool | None:
        """Look for a model of this size, or of any."""
        seconds = min(seconds, self._deadline - time.monotonic())
        if seconds <= 0:
            return None
        name = f"U{next(self._sort_numbers)}"  # A context holds one sort of each name.
        if size is None:
            sort, members = z3.DeclareSort(name, self._context), None
        else:
            sort, members = z3.EnumSort(name, [f"u{number}" for number in range(size)], self._context)
        solver = z3.SimpleSolver(ctx=self._context)
        solver.set(timeout=min(max(1, round(seconds * 1000)), 2**31 - 1), ctrl_c=False)
        solver.add(z3.parse_smt2_string(self._script, sorts={"U": sort}, ctx=self._context))
        answer = solver.check()
        if answer == z3.sat:
            model = solver.model()
            members = members or model.get_universe(sort) or [model.eval(z3.Const("u", sort), model_completion=True)]
            self._found = _Found(model, sort, list(members))
        return None if answer == z3.unknown else bool(answer == z3.sat)

    def _listed(self, found: _Found) -> Model:
        names = {member.get_id(): f"d{number}" for number, member in enumerate(found.members, 1)}
        valuation: list[tuple[str, Value]] = []
        for role, symbol in self._symbols.items():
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

    def _write(self, formula: Term) -> str:
        """SMT-LIB, which z3 reads much faster than its Python objects are built."""
        written: list[str] = []
        bound: dict[str, int] = {}
        pending: list[tuple[Term, bool] | str | _Leave] = [(formula, True)]
        while pending:
            piece = pending.pop()
            if isinstance(piece, str):
                written.append(piece)
                continue
            if isinstance(piece, _Leave):
                bound[piece.name] -= 1
                continue
            term, is_formula = piece
            head, parts = uncurry(term)
            if isinstance(head, Symbol):
                sign = self._symbol(head, len(parts), is_formula, bound)
            else:
                sign = _SIGNS[type(term)]
                parts = operands(term, type(term)) if isinstance(term, And | Or) else list(term.children)
            if isinstance(term, Binder):
                name = term.variable.name
                bound[name] = bound.get(name, 0) + 1
                pending.append(_Leave(name))
                sign += f" (({_bound_symbol(name)} U))"
            written.append(f"({sign}" if parts else sign)
            if parts:
                holds_formulas = not isinstance(head, Symbol | Equals)
                pending += [")", *((part, holds_formulas) for part in parts[::-1])]
        return " ".join(written)

    def _symbol(self, head: Symbol, arity: int, is_formula: bool, bound: dict[str, int]) -> str:
        if isinstance(head, Variable) and bound.get(head.name):
            return _bound_symbol(head.name)
        if is_formula and not arity and head.name in TRUTH_VALUES:
            return head.name.lower()
        return self._symbols[Role(head.name, arity, is_formula)]


def _bound_symbol(name: str) -> str:
    return f"v{ord(name[0])}_{name[1:]}"
