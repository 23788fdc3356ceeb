"""Running a transducer on an input, and listing its paths."""

from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from heapq import heappop, heappush
from itertools import islice

from amphibol.errors import LimitError
from amphibol.morphology.fst.optimize import determinize
from amphibol.morphology.fst.transducer import Transducer, accept

Symbols = tuple[str, ...]
MOST_OUTPUTS = 100_000
_MOST_LIVE = 1000  # Beyond this many partial outputs, it pays to drop the dead ends first.
_LIST_LAZILY = "List them lazily with paths(accept(symbols) @ transducer)."


class EndlessOutputError(LimitError):
    """A transducer has infinitely many outputs for an input."""


def paths(machine: Transducer) -> Iterator[tuple[Symbols, Symbols]]:
    """What each path reads and writes, lazily and shortest first. There may be no last one."""
    machine = determinize(machine.trim())
    remaining = _distances_to_final(machine)
    # Of paths that can end equally soon the longest goes on, or the first would wait for all the others.
    pending: list[tuple[int, int, Symbols, Symbols, int]] = [(0, 0, (), (), 0)]
    while pending:
        _, minus_length, inputs, outputs, state = heappop(pending)
        if state in machine.finals:
            yield inputs, outputs
        length = 1 - minus_length
        for read, written, to in machine.arcs[state]:
            path = (inputs + _symbols(read), outputs + _symbols(written))
            heappush(pending, (length + remaining[to], -length, *path, to))


class Lookup:
    """A transducer indexed for running on many inputs. States are indexed as they are first reached.

    >>> from amphibol.morphology.fst import replace
    >>> Lookup(replace("a", "b").star())("aa")
    [('b', 'b')]
    """

    def __init__(self, machine: Transducer) -> None:
        self._machine = machine
        self._may_be_endless = _has_cycle(
            {state: [to for read, _, to in arcs if not read] for state, arcs in enumerate(machine.arcs)}
        )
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
            if len(live) > _MOST_LIVE:
                return self._by_composition(symbols)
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
        written = determinize((accept(symbols) @ self._machine).range())
        if _has_cycle({state: [to for _, _, to in arcs] for state, arcs in enumerate(written.arcs)}):
            raise EndlessOutputError(f"the transducer has endless outputs for {symbols!r}. {_LIST_LAZILY}")
        outputs = [output for _, output in islice(paths(written), MOST_OUTPUTS + 1)]
        if len(outputs) > MOST_OUTPUTS:
            raise LimitError(f"the transducer has over {MOST_OUTPUTS:,} outputs for {symbols!r}. {_LIST_LAZILY}")
        return sorted(outputs)


def _symbols(label: str) -> Symbols:
    return (label,) if label else ()


def _distances_to_final(machine: Transducer) -> dict[int, int]:
    sources = machine.sources()
    distances, pending = dict.fromkeys(machine.finals, 0), list(machine.finals)
    for state in pending:
        for source in sources[state]:
            if source not in distances:
                distances[source] = distances[state] + 1
                pending.append(source)
    return distances


def _has_cycle(graph: dict[int, list[int]]) -> bool:
    try:
        TopologicalSorter(graph).prepare()
    except CycleError:
        return True
    return False
