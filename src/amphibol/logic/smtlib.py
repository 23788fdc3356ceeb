"""Writes formulas in SMT-LIB, which z3 reads much faster than its Python objects are built."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from amphibol.logic.first_order import TRUTH_VALUES, Role, first_order
from amphibol.logic.parts import operands, uncurry
from amphibol.logic.terms import And, Binder, Equals, Exists, ForAll, Iff, Implies, Not, Or, Symbol, Term, Variable

_SIGNS = {Not: "not", And: "and", Or: "or", Implies: "=>", Iff: "=", Equals: "=", Exists: "exists", ForAll: "forall"}
# z3's time limit does not cover reading, so what it has to unfold is limited here.
_MOST_UNFOLDED = 300_000


class _Leave(NamedTuple):
    """Marks the end of a quantifier's scope, whose text starts at `start`."""

    quantifier: Binder
    start: int


class Script:
    """Assertions over one sort, `U`. Names become numbers, so that any text is safe."""

    def __init__(self, formulas: Sequence[Term]) -> None:
        checked = [first_order(formula) for formula in formulas]
        self._formulas = [formula for formula, _ in checked]
        roles = dict.fromkeys(role for _, found in checked for role in found)
        self.symbols = {role: f"s{number}" for number, role in enumerate(roles)}
        self._declarations = "".join(
            f"(declare-fun {symbol} ({'U ' * role.arity}) {'Bool' if role.is_predicate else 'U'})"
            for role, symbol in self.symbols.items()
        )
        self._quantified = self._write(None)

    def text(self, members: Sequence[str] | None) -> str:
        """Given all the sort's members, quantifiers are unfolded over them if that is short: z3 is then much faster."""
        if members is None:
            return self._quantified
        nodes = 0
        for formula in self._formulas:
            for part in formula.subterms():
                if isinstance(part, Binder):
                    names = part.body.listed_names
                    nodes += _MOST_UNFOLDED if names is None else part.size * len(members) ** len(names)
        return self._write(members) if nodes < _MOST_UNFOLDED else self._quantified

    def _write(self, members: Sequence[str] | None) -> str:
        written: list[str] = []
        macros: list[str] = []
        bound: Counter[str] = Counter()
        pending: list[tuple[Term, bool] | str | _Leave] = []
        for formula in reversed(self._formulas):
            pending += [")", (formula, True), "(assert"]
        while pending:
            piece = pending.pop()
            if isinstance(piece, str):
                written.append(piece)
            elif isinstance(piece, _Leave):
                quantifier, start = piece
                bound[quantifier.variable.name] -= 1
                if members is None:
                    written.append(")")
                else:
                    outer = [_bound_symbol(name) for name in sorted(quantifier.free_names) if bound[name]]
                    written[start:] = [_unfolded(quantifier, " ".join(written[start:]), outer, members, macros)]
            elif isinstance(term := piece[0], Binder):
                bound[term.variable.name] += 1
                if members is None:
                    written.append(f"({_SIGNS[type(term)]} (({_bound_symbol(term.variable.name)} U))")
                pending += [_Leave(term, len(written)), (term.body, True)]
            else:
                head, parts = uncurry(term)
                if isinstance(head, Symbol):
                    sign = self._symbol(head, len(parts), piece[1], bound)
                else:
                    sign = _SIGNS[type(term)]
                    parts = operands(term, type(term)) if isinstance(term, And | Or) else list(term.children)
                written.append(f"({sign}" if parts else sign)
                if parts:
                    pending += [")", *((part, not isinstance(head, Symbol | Equals)) for part in parts[::-1])]
        return " ".join([self._declarations, *macros, *written])

    def _symbol(self, head: Symbol, arity: int, is_formula: bool, bound: Counter[str]) -> str:
        if isinstance(head, Variable) and bound[head.name]:
            return _bound_symbol(head.name)
        if is_formula and not arity and head.name in TRUTH_VALUES:
            return head.name.lower()
        return self.symbols[Role(head.name, arity, is_formula)]


def _unfolded(quantifier: Binder, body: str, outer: list[str], members: Sequence[str], macros: list[str]) -> str:
    """The body for each member. It goes into a macro, so that the text stays short and z3 shares what repeats."""
    name = f"q{len(macros)}"
    parameters = "".join(f"({each} U)" for each in (*outer, _bound_symbol(quantifier.variable.name)))
    macros.append(f"(define-fun {name} ({parameters}) Bool {body})")
    cases = " ".join(f"({name} {' '.join(outer)} {member})" for member in members)
    return f"({'or' if isinstance(quantifier, Exists) else 'and'} {cases})"


def _bound_symbol(name: str) -> str:
    return f"v{ord(name[0])}_{name[1:]}"
