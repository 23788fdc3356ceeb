"""Normal forms by Krivine's machine. It takes the steps that a trace shows, but builds only the last term.

An argument is not substituted. It waits, with the bindings that it was written under, until its variable is reached.
The loop reads terms' slots directly, as their properties would cost a third of its time.
"""

from typing import Any

from amphibol.logic.reduction import MAX_GROWTH, fresh_variable, past_limit, step_limit
from amphibol.logic.terms import Application, Lambda, Not, Term, Variable

_Bindings = dict[str, tuple[Term, "_Bindings"]]
_UNBOUND: _Bindings = {}
_APPLY = (Application, None)


def normal_form(term: Term, max_steps: int | None = None) -> Term:
    if term._is_normal:
        return term
    steps, limit, room = 0, step_limit(term, max_steps), term._size + MAX_GROWTH
    taken = set(term.free_names)  # With the result's binders that are open, so that no new one captures.
    numbers: dict[str, int] = {}  # The next for each letter.
    done: list[Term] = []
    # A term with its bindings; or the class of a node whose children will be done, with its variable if it has one.
    pending: list[tuple[Any, Any]] = [(term, _UNBOUND)]
    while pending:
        part, bindings = pending.pop()
        if type(part) is type:
            last = done.pop()
            if bindings is not None:
                taken.remove(bindings._name)
                done.append(part(bindings, last))
            else:
                done.append(Not(last) if part is Not else part(done.pop(), last))
            continue
        arguments = []
        while True:
            kind = type(part)
            if kind is Application:
                part, argument = part._children
                if type(argument) is Variable:  # Looked up now, so that no chain of variables builds up.
                    arguments.append(bindings.get(argument._name) or (argument, _UNBOUND))
                else:
                    arguments.append((argument, bindings))
            elif kind is Lambda and arguments:
                if (steps := steps + 1) > limit:
                    raise past_limit(steps, limit)
                bindings = {**bindings, part._variable._name: arguments.pop()}
                part = part._children[0]
            elif kind is Variable and part._name in bindings:
                part, bindings = bindings[part._name]
            else:
                break
        children = part._children
        if (room := room - 1 - len(arguments)) < 0:
            raise past_limit(steps, limit)
        if not children:
            while arguments and not arguments[-1][0]._children and arguments[-1][1] is _UNBOUND:
                part = Application(part, arguments.pop()[0])
        for argument in arguments:
            pending += _APPLY, argument
        if not children:
            done.append(part)
        elif len(children) == 2:
            pending += (kind, None), (children[1], bindings), (children[0], bindings)
        elif kind is Not:
            pending += (kind, None), (children[0], bindings)
        else:
            variable = part._variable
            name = variable._name
            if name in taken:
                variable = fresh_variable(name, taken, numbers.get(name[0], 1))
                numbers[name[0]] = int(variable._name[1:]) + 1
            if name in taken or name in bindings:
                bindings = {**bindings, name: (variable, _UNBOUND)}
            taken.add(variable._name)
            pending += (kind, variable), (children[0], bindings)
    return done[0]
