"""Checks that a term is a first-order formula, and finds the part that each name plays in it."""

from typing import NamedTuple

from amphibol.logic.errors import NotFirstOrderError
from amphibol.logic.terms import (
    Application,
    Binary,
    Binder,
    Equals,
    Exists,
    ForAll,
    Iff,
    Lambda,
    Not,
    Symbol,
    Term,
    uncurry,
)

TRUTH_VALUES = {"True": True, "False": False}


class Role(NamedTuple):
    """One use of a name. The same name may have several."""

    name: str
    arity: int
    is_predicate: bool
    """Otherwise it is a function, or with no arguments an individual."""


def first_order(term: Term) -> tuple[Term, list[Role]]:
    """The reduced formula, with `=` between formulas as `<->`, and the roles of its constants and free variables."""
    roles: dict[Role, None] = {}
    bound: dict[str, int] = {}
    done: list[Term] = []
    # The flag says whether a formula belongs there; None marks a node whose children are done.
    pending: list[tuple[Term, bool | None]] = [(term.reduce(), True)]
    while pending:
        term, is_formula = pending.pop()
        if is_formula is None:
            if isinstance(term, Binder):
                bound[term.variable.name] -= 1
            children = [done.pop() for _ in term.children][::-1]
            done.append(term.with_children(*children))
        elif isinstance(term, Symbol | Application):
            _note_roles(term, is_formula, bound, roles)
            done.append(term)
        else:
            if isinstance(term, Binder):
                if not isinstance(term, Exists | ForAll):
                    raise _misplaced(term, "a formula")
                bound[term.variable.name] = bound.get(term.variable.name, 0) + 1
            if isinstance(term, Equals) and any(_is_compound_formula(side) for side in term.children):
                term = Iff(*term.children)
            if isinstance(term, Equals):
                for side in term.children:
                    _note_roles(side, False, bound, roles)
                done.append(term)
            else:
                pending += [(term, None), *((child, True) for child in term.children[::-1])]
    return done[0], list(roles)


def _is_compound_formula(term: Term) -> bool:
    return isinstance(term, Not | Binary | Exists | ForAll)


def _note_roles(atom: Term, is_formula: bool, bound: dict[str, int], roles: dict[Role, None]) -> None:
    pending = [(atom, is_formula)]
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
