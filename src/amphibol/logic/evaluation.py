"""The truth of a first-order formula, given tables for its names."""

from collections.abc import Generator, Mapping, Sequence

from amphibol.errors import LimitError
from amphibol.logic.first_order import TRUTH_VALUES, Role
from amphibol.logic.parts import conjoin, operands, rewrite, uncurry
from amphibol.logic.terms import (
    And,
    Application,
    Binder,
    Equals,
    Exists,
    ForAll,
    Iff,
    Implies,
    Not,
    Symbol,
    Term,
    Variable,
)

MAX_EVALUATIONS = 3_000_000
"""Of subformulas, for one question."""
_MOST_MOVED = 100  # Conditions. Moving more, out of quantifier after quantifier, would take quadratic time.

Table = Mapping[tuple[str, ...], str | bool]


def narrowed(formula: Term) -> Term:
    """Move conditions out of the quantifiers that they do not depend on, so that a search fails early."""
    return rewrite(formula, _narrowed, lambda part: not isinstance(part, Application | Equals))


def _narrowed(formula: Term) -> Term:
    # With many free variables, finding them at each quantifier would take quadratic time.
    if not isinstance(formula, Exists | ForAll) or formula.listed_names is None:
        return formula
    variable, body = formula.variable, formula.body
    conditions = body if isinstance(formula, Exists) else body.left if isinstance(body, Implies) else None
    parts = [] if conditions is None else operands(conditions, And)
    if len(parts) > _MOST_MOVED:
        return formula
    outside = [part for part in parts if variable.name not in part.free_names]
    if not outside:
        return formula
    inside = conjoin(part for part in parts if variable.name in part.free_names)
    if isinstance(formula, Exists):
        return conjoin([*outside, Exists(variable, inside)])
    return Implies(conjoin(outside), ForAll(variable, Implies(inside, body.children[1])))


class Evaluator:
    """An atom is false if a function in it has no value for its arguments."""

    def __init__(self, domain: Sequence[str], tables: Mapping[Role, Table]) -> None:
        self._domain, self._tables = domain, tables
        self._evaluations = 0
        self._known: dict[tuple[object, ...], bool] = {}
        self._atoms: dict[int, list[tuple[str | None, int, Table]]] = {}

    def truth(self, formula: Term, assignment: dict[str, str]) -> bool:
        """Each subformula is a generator that yields its parts and is sent their truth, in place of recursion."""
        stack: list[Generator[Term, bool, bool]] = []
        while True:
            self._evaluations += 1
            if self._evaluations > MAX_EVALUATIONS:
                raise LimitError(f"the formula needs over {MAX_EVALUATIONS:,} steps in this model: use a smaller one")
            if not isinstance(formula, Symbol | Application | Equals):
                stack.append(self._compound(formula, assignment))
                value = None
            else:
                value = self._atom(formula, assignment)
            while stack:
                try:
                    formula = next(stack[-1]) if value is None else stack[-1].send(value)
                    break
                except StopIteration as finished:
                    value = finished.value
                    stack.pop()
            else:
                return bool(value)

    def _compound(self, formula: Term, assignment: dict[str, str]) -> Generator[Term, bool, bool]:
        if isinstance(formula, Binder):
            return (yield from self._quantified(formula, assignment))
        first = yield formula.children[0]
        if isinstance(formula, Not):
            return not first
        if isinstance(formula, Iff):
            return first == (yield formula.right)
        if isinstance(formula, And):
            return first and (yield formula.right)
        return first != isinstance(formula, Implies) or (yield formula.children[1])

    def _quantified(self, formula: Binder, assignment: dict[str, str]) -> Generator[Term, bool, bool]:
        names = formula.listed_names
        key = None if names is None else (id(formula), *map(assignment.get, names))
        if key in self._known:
            return self._known[key]
        name, deciding = formula.variable.name, isinstance(formula, Exists)
        outer, value = assignment.get(name), not deciding
        for assignment[name] in self._domain:
            if (value := (yield formula.body)) == deciding:
                break
        if outer is None:
            del assignment[name]
        else:
            assignment[name] = outer
        if key:
            self._known[key] = value
        return value

    def _atom(self, atom: Term, assignment: Mapping[str, str]) -> bool:
        if isinstance(atom, Symbol) and atom.name in TRUTH_VALUES:
            return TRUTH_VALUES[atom.name]
        values: list[str] = []
        for variable, arity, table in self._atoms.get(id(atom)) or self._postfix(atom):
            start = len(values) - arity
            value = assignment[variable] if variable and variable in assignment else table.get(tuple(values[start:]))
            if not isinstance(value, str):
                return bool(value)
            values[start:] = [value]
        return values[0] == values[1]

    def _postfix(self, atom: Term) -> list[tuple[str | None, int, Table]]:
        """Each name after its arguments: itself if it is a variable alone, its arity, and its table."""
        steps = []
        pending = [(side, False) for side in atom.children] if isinstance(atom, Equals) else [(atom, True)]
        while pending:
            term, is_predicate = pending.pop()
            head, arguments = uncurry(term)
            assert isinstance(head, Symbol)
            variable = head.name if isinstance(term, Variable) and not is_predicate else None
            steps.append(
                (variable, len(arguments), self._tables.get(Role(head.name, len(arguments), is_predicate), {}))
            )
            pending += [(argument, False) for argument in arguments]
        self._atoms[id(atom)] = steps[::-1]
        return self._atoms[id(atom)]
