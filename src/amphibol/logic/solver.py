"""Asks z3 whether first-order formulas have a model. Importing this module imports z3."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import z3

from amphibol.logic.first_order import TRUTH_VALUES, Role, first_order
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
_FIRST_SLICE = 0.1  # Seconds.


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
        # A context is not safe to share between threads.
        self._context = z3.Context()

    def satisfiable(self) -> bool | None:
        """None if time runs out. z3 alone misses many small models, so it takes turns with a search by size."""
        size = 1
        for turn in count():
            seconds = _FIRST_SLICE * 3**turn
            answer, _ = self._check(None, seconds)
            if answer is not None:
                return answer
            turn_ends = time.monotonic() + seconds
            while (left := turn_ends - time.monotonic()) > 0 and (answer := self._check(size, left)[0]) is False:
                size += 1
            if answer:
                return True
            if time.monotonic() >= self._deadline:
                break
        return None

    def _check(self, size: int | None, seconds: float) -> tuple[bool | None, z3.Solver]:
        """Look for a model of this size, or of any."""
        solver = z3.SimpleSolver(ctx=self._context)
        seconds = min(seconds, self._deadline - time.monotonic())
        if seconds <= 0:
            return None, solver
        solver.set(timeout=min(max(1, round(seconds * 1000)), 2**31 - 1), ctrl_c=False)
        if size is None:
            solver.from_string("(declare-sort U 0)" + self._script)
        else:
            members = " ".join(f"(u{number})" for number in range(size))
            script = f"(declare-datatypes ((U 0)) (({members})))" + self._script
            solver.from_string(script.replace("U", f"U{size}"))  # A context holds one sort of each name.
        answer = solver.check()
        return (None if answer == z3.unknown else bool(answer == z3.sat)), solver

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
