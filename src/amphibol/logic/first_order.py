"""Checks that a term is a first-order formula, and finds the part that each name plays in it."""

from typing import NamedTuple

from amphibol.logic.errors import NotFirstOrderError
from amphibol.logic.parts import rewrite, uncurry
from amphibol.logic.reduction import fresh_variable
from amphibol.logic.terms import (
    And,
    Application,
    Binary,
    Binder,
    Equals,
    Exists,
    ForAll,
    Iff,
    Iota,
    Lambda,
    Not,
    Symbol,
    Term,
    Variable,
)

TRUTH_VALUES = {"True": True, "False": False}
_COMPOUND_FORMULAS = (Not, Binary, Exists, ForAll)


class Role(NamedTuple):
    """One use of a name. The same name may have several."""

    name: str
    arity: int
    is_predicate: bool
    """Otherwise it is a function, or with no arguments an individual."""


def first_order(term: Term) -> tuple[Term, list[Role]]:
    """The reduced formula, with no `iota` and no `=` between formulas, and the roles of its free names."""
    roles: dict[Role, None] = {}
    bound: dict[str, int] = {}
    done: list[Term] = []
    pending = [(term.reduce(), False)]
    while pending:
        term, is_entered = pending.pop()
        if is_entered:
            if isinstance(term, Binder):
                bound[term.variable.name] -= 1
            children = [done.pop() for _ in term.children][::-1]
            done.append(term.with_children(*children))
        elif isinstance(term, Equals) and any(isinstance(side, _COMPOUND_FORMULAS) for side in term.children):
            pending.append((Iff(*term.children), False))
        elif isinstance(term, Symbol | Application | Equals):
            if description := next((part for part in term.subterms() if isinstance(part, Iota)), None):
                pending.append((_spelled_out(term, description), False))
            else:
                _note_roles(term, bound, roles)
                done.append(term)
        else:
            if isinstance(term, Binder):
                if not isinstance(term, Exists | ForAll):
                    raise _misplaced(term, "a formula")
                bound[term.variable.name] = bound.get(term.variable.name, 0) + 1
            pending += [(term, True), *((child, False) for child in term.children[::-1])]
    return done[0], list(roles)


def _spelled_out(atom: Term, description: Iota) -> Term:
    """Russell's reading: exactly one individual fits the description, and the atom is true of it."""
    one = fresh_variable("x", {part.name for part in atom.subterms() if isinstance(part, Variable)})
    one = one if one != description.variable else fresh_variable("y", atom.free_names)
    is_only = ForAll(description.variable, Iff(description.body, Equals(description.variable, one)))
    claim = rewrite(atom, lambda part: one if part is description else part, lambda part: not isinstance(part, Binder))
    if claim is atom:
        raise _misplaced(next(part for part in atom.subterms() if isinstance(part, Binder)), "an individual")
    return Exists(one, And(is_only, claim))


def _note_roles(atom: Term, bound: dict[str, int], roles: dict[Role, None]) -> None:
    pending = [(side, False) for side in atom.children[::-1]] if isinstance(atom, Equals) else [(atom, True)]
    while pending:
        term, is_formula = pending.pop()
        head, arguments = uncurry(term)
        if not isinstance(head, Symbol):
            raise _misplaced(head, "a predicate's or function's name" if arguments else "an individual")
        if head.listed_names and bound.get(head.name):
            if arguments or is_formula:
                raise NotFirstOrderError(f"not first-order: {head} is quantified, so it must stand for an individual")
        elif not (is_formula and not arguments and head.name in TRUTH_VALUES):
            roles[Role(head.name, len(arguments), is_formula)] = None
        pending += [(argument, False) for argument in arguments[::-1]]


def _misplaced(term: Term, expected: str) -> NotFirstOrderError:
    text = str(term)
    hint = ": apply it to an argument" if isinstance(term, Lambda) and expected == "a formula" else ""
    shown = text if len(text) <= 80 else text[:77] + "..."
    return NotFirstOrderError(f"not first-order: {shown} stands where {expected} belongs{hint}")
