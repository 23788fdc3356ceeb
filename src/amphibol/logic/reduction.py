"""Substitution and beta reduction."""

from collections.abc import Container, Iterator
from itertools import count

from amphibol.errors import LimitError
from amphibol.logic.terms import Application, Binder, Lambda, Term, Variable

MAX_STEPS = 10_000
"""Steps allowed by default, besides one for each node of the term."""
MAX_GROWTH = 200_000
"""Nodes that a term may gain while it is reduced."""

_Path = list[tuple[Term, int]]  # The ancestors of a subterm, each with the index of the child that leads to it.


def fresh_variable(like: str, taken: Container[str]) -> Variable:
    """A variable whose name is not taken. It keeps the letter of `like`, which tells its type."""
    return Variable(next(name for number in count(1) if (name := f"{like[0]}{number}") not in taken))


def substitute(term: Term, replacements: dict[str, Term]) -> Term:
    """Replace the free variables of these names, without capture."""
    done: list[Term] = []
    # With None for its replacements, a node is waiting for its children.
    pending: list[tuple[Term, dict[str, Term] | None]] = [(term, replacements)]
    while pending:
        term, active = pending.pop()
        if active is None:
            last = done.pop()
            done.append(term.with_children(done.pop(), last) if len(term.children) == 2 else term.with_children(last))
        elif not active or (term.listed_names is not None and term.listed_names.isdisjoint(active)):
            done.append(term)
        elif isinstance(term, Variable):
            done.append(active[term.name])
        else:
            if isinstance(term, Binder):
                term, active = _enter(term, active)
            pending.append((term, None))
            pending += [(child, active) for child in term.children[::-1]]
    return done[0]


def _enter(binder: Binder, replacements: dict[str, Term]) -> tuple[Term, dict[str, Term]]:
    """The binder to rebuild, with another variable if its own would capture, and the replacements for its body."""
    name = binder.variable.name
    if name in replacements:
        replacements = {other: term for other, term in replacements.items() if other != name}
    if not any(name in term.free_names for term in replacements.values()):
        return binder, replacements
    free = binder.body.free_names
    replacements = {other: term for other, term in replacements.items() if other in free}
    incoming = free.union(*(term.free_names for term in replacements.values()))
    fresh = fresh_variable(name, incoming)
    return type(binder)(fresh, binder.body), {**replacements, name: fresh}


def normal_form(term: Term, max_steps: int | None = None) -> Term:
    *_, (term, _) = _contractions(term, max_steps, only_last=True)
    return term


def trace(term: Term, max_steps: int | None = None) -> Iterator[Term]:
    yield term
    for part, path in _contractions(term, max_steps, only_last=False):
        for parent, index in reversed(path):
            part = _with_child(parent, index, part)
        yield part


def _contractions(term: Term, max_steps: int | None, only_last: bool) -> Iterator[tuple[Term, _Path]]:
    """Reduce in normal order, which finds a normal form if there is one. Yields each result with its place."""
    limit = MAX_STEPS + term.size if max_steps is None else max_steps
    steps = growth = 0
    path: _Path = []
    while path or not term.is_normal:
        if term.is_normal:
            term = _with_child(*path.pop(), term)
        elif type(term) is Application and isinstance(function := term.children[0], Lambda):
            result = substitute(function.body, {function.variable.name: term.children[1]})
            steps, growth, term = steps + 1, growth + result.size - term.size, result
            if steps > limit:
                raise LimitError(f"no normal form after {limit:,} reduction steps: the term may never normalise")
            if growth > MAX_GROWTH:
                raise LimitError(
                    f"the term grew by over {MAX_GROWTH:,} nodes in {steps:,} reduction steps: it may never normalise"
                )
            if not only_last:
                yield term, path
            if path and type(term) is Lambda:  # Its parent may be the next redex.
                term = _with_child(*path.pop(), term)
        else:
            index = int(term.children[0].is_normal)
            path.append((term, index))
            term = term.children[index]
    if only_last:
        yield term, path


def _with_child(parent: Term, index: int, child: Term) -> Term:
    return parent.with_children(*parent.children[:index], child, *parent.children[index + 1 :])
