"""Running a transducer on an input, and listing its paths."""

from collections import deque
from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from amphibol.errors import LimitError
from amphibol.morphology.fst.optimize import determinize
from amphibol.morphology.fst.transducer import Transducer, accept

Symbols = tuple[str, ...]


class EndlessOutputError(LimitError):
    """A transducer has infinitely many outputs for an input."""


def paths(machine: Transducer) -> Iterator[tuple[Symbols, Symbols]]:
    """What each path reads and writes, lazily and shortest first. There may be no last one."""
    machine = determinize(machine.trim())
    pending: deque[tuple[int, Symbols, Symbols]] = deque([(0, (), ())])
    while pending:
        state, inputs, outputs = pending.popleft()
        if state in machine.finals:
            yield inputs, outputs
        for read, written, target in machine.arcs[state]:
            pending.append((target, inputs + _symbols(read), outputs + _symbols(written)))


class Lookup:
    """A transducer indexed for running on many inputs. States are indexed as they are first reached.

    >>> from amphibol.morphology.fst import replace
    >>> Lookup(replace("a", "b").star())("aa")
    [('b', 'b')]
    """

    def __init__(self, machine: Transducer) -> None:
        self._machine = machine
        self._may_be_endless = _loops_without_reading(machine)
        self._steps: list[dict[str | None, list[tuple[int, Symbols]]] | None] = [None] * len(machine.arcs)

    def __call__(self, symbols: Sequence[str]) -> list[Symbols]:
        """Every output for `symbols`, sorted. Raises `EndlessOutputError` if there is no end to them."""
        if self._may_be_endless:
            return self._by_composition(symbols)
        steps = self._steps
        live: set[tuple[int, Symbols]] = {(0, ())}
        for symbol in (*symbols, None):  # None is the end of the input.
            live = {
                (target, output + written)
                for state, output in live
                for target, written in (steps[state] or self._index(state)).get(symbol, ())
            }
        return sorted(output for _, output in live)

    def _index(self, start: int) -> dict[str | None, list[tuple[int, Symbols]]]:
        """Where each next symbol leads from `start`, after any arcs that read nothing."""
        steps: dict[str | None, list[tuple[int, Symbols]]] = {None: []}
        pending: list[tuple[int, Symbols]] = [(start, ())]
        for state, output in pending:
            if state in self._machine.finals:
                steps[None].append((0, output))
            for read, written, target in self._machine.arcs[state]:
                step = (target, output + _symbols(written))
                if read:
                    steps.setdefault(read, []).append(step)
                elif step not in pending:
                    pending.append(step)
        self._steps[start] = steps
        return steps

    def _by_composition(self, symbols: Sequence[str]) -> list[Symbols]:
        # Composing drops the loops that this input cannot get through.
        narrowed = determinize(accept(symbols) @ self._machine)
        if _loops_without_reading(narrowed):
            raise EndlessOutputError(
                f"the transducer has endless outputs for {symbols!r}. "
                "List them lazily with paths(accept(symbols) @ transducer)."
            )
        return sorted({output for _, output in paths(narrowed)})


def _symbols(label: str) -> Symbols:
    return (label,) if label else ()


def _loops_without_reading(machine: Transducer) -> bool:
    graph = {state: [to for read, _, to in arcs if not read] for state, arcs in enumerate(machine.arcs)}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError:
        return True
    return False
