"""Substitution, and beta reduction a step at a time."""

from collections.abc import Container, Iterator
from itertools import count

from amphibol.errors import LimitError
from amphibol.logic.terms import Application, Binder, Lambda, Term, Variable

MAX_STEPS = 10_000
"""Steps allowed by default, besides one for each node of the term."""
MAX_GROWTH = 200_000
"""Nodes that a term may gain while it is reduced."""


def fresh_variable(like: str, taken: Container[str], start: int = 1) -> Variable:
    """A variable whose name is not taken. It keeps the letter of `like`, which tells its type."""
    return Variable(next(name for number in count(start) if (name := f"{like[0]}{number}") not in taken))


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


def step_limit(term: Term, max_steps: int | None) -> int:
    return MAX_STEPS + term.size if max_steps is None else max_steps


def past_limit(steps: int, limit: int) -> LimitError:
    if steps > limit:
        return LimitError(f"no normal form after {limit:,} reduction steps: the term may never normalise")
    return LimitError(
        f"the term grew by over {MAX_GROWTH:,} nodes in {steps:,} reduction steps: it may never normalise"
    )


def trace(term: Term, max_steps: int | None = None) -> Iterator[Term]:
    """Reduce in normal order, which finds a normal form if there is one."""
    limit, largest = step_limit(term, max_steps), term.size + MAX_GROWTH
    yield term
    steps = 0
    while not term.is_normal:
        term, steps = _contracted(term), steps + 1
        if steps > limit or term.size > largest:
            raise past_limit(steps, limit)
        yield term


def _contracted(term: Term) -> Term:
    path = []
    while not (isinstance(term, Application) and isinstance(function := term.function, Lambda)):
        index = int(term.children[0].is_normal)
        path.append((term, index))
        term = term.children[index]
    term = substitute(function.body, {function.variable.name: term.argument})
    for parent, index in reversed(path):
        term = parent.with_children(*parent.children[:index], term, *parent.children[index + 1 :])
    return term
