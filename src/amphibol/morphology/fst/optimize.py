"""Determinization and minimization.

Both treat a read:written pair as one label. That always terminates, and for acceptors it gives the
textbook results. A transducer may keep several arcs that read the same symbol.
"""

from collections.abc import Iterable, Iterator

from amphibol.morphology.fst.transducer import Transducer, explore, reachable


def determinize(machine: Transducer) -> Transducer:
    """The subset construction: no empty arcs, and no two arcs from a state with the same label."""
    silent = [[to for read, written, to in arcs if not read and not written] for arcs in machine.arcs]

    def closure(states: Iterable[int]) -> frozenset[int]:
        return reachable(states, silent.__getitem__)

    def moves(states: frozenset[int]) -> Iterator[tuple[str, str, frozenset[int]]]:
        targets: dict[tuple[str, str], list[int]] = {}
        for state in states:
            for read, written, target in machine.arcs[state]:
                if read or written:
                    targets.setdefault((read, written), []).append(target)
        return ((*label, closure(targets[label])) for label in sorted(targets))

    return explore(closure([0]), moves, lambda states: not states.isdisjoint(machine.finals))


def minimize(machine: Transducer) -> Transducer:
    """The smallest deterministic machine, by Moore's refinement. Equivalent acceptors come out equal."""
    machine = determinize(machine.trim())
    blocks = [int(state in machine.finals) for state in range(len(machine.arcs))]
    while True:
        signatures = [
            (block, tuple((read, written, blocks[to]) for read, written, to in arcs))
            for block, arcs in zip(blocks, machine.arcs, strict=True)
        ]
        numbers = {signature: number for number, signature in enumerate(dict.fromkeys(signatures))}
        if len(numbers) == len(set(blocks)):
            break
        blocks = [numbers[signature] for signature in signatures]
    finals = {blocks[state] for state in machine.finals}
    return explore(blocks[0], dict(signatures).__getitem__, finals.__contains__)
