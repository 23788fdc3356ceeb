"""Putting terms together and taking them apart."""

from collections.abc import Callable, Iterable
from functools import reduce
from operator import is_

from amphibol.logic.terms import And, Application, Constant, Or, Term

TRUE, FALSE = Constant("True"), Constant("False")


def conjoin(terms: Iterable[Term]) -> Term:
    """The conjunction of the terms, or `True` if there are none."""
    return reduce(And, list(terms) or [TRUE])


def disjoin(terms: Iterable[Term]) -> Term:
    """The disjunction of the terms, or `False` if there are none."""
    return reduce(Or, list(terms) or [FALSE])


def rewrite(term: Term, change: Callable[[Term], Term], enters: Callable[[Term], bool] = lambda _: True) -> Term:
    """Change each node after its children, from left to right, staying out of nodes that `enters` turns down."""
    done: list[Term] = []
    pending = [(term, False)]
    while pending:
        term, is_entered = pending.pop()
        if is_entered:
            children = [done.pop() for _ in term.children][::-1]
            done.append(change(term if all(map(is_, children, term.children)) else term.with_children(*children)))
        elif term.children and enters(term):
            pending += [(term, True), *((child, False) for child in term.children[::-1])]
        else:
            done.append(change(term))
    return done[0]


def uncurry(term: Term) -> tuple[Term, list[Term]]:
    """The function and the arguments of `f(a, b)`. Any other term is a function of no arguments."""
    arguments = []
    while type(term) is Application:
        term, argument = term.children
        arguments.append(argument)
    return term, arguments[::-1]


def operands(term: Term, connective: type[And | Or]) -> list[Term]:
    """The conjuncts or disjuncts, however they are bracketed."""
    found, pending = [], [term]
    while pending:
        term = pending.pop()
        if isinstance(term, connective):
            pending += term.children[::-1]
        else:
            found.append(term)
    return found
