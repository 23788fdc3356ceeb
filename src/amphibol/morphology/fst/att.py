"""The AT&T text format, without weights: tab-separated arcs, and a final state alone on its line."""

from amphibol.errors import FormatError
from amphibol.morphology.fst.transducer import EPSILON, Arc, Transducer, explore

_EMPTY = "@0@"


def to_att(machine: Transducer) -> str:
    machine = machine.trim()
    arcs = [
        f"{state}\t{target}\t{read or _EMPTY}\t{written or _EMPTY}\n"
        for state, arcs in enumerate(machine.arcs)
        for read, written, target in arcs
    ]
    return "".join(arcs + [f"{state}\n" for state in sorted(machine.finals)])


def from_att(text: str) -> Transducer:
    """Read a transducer. The first line names the start state."""
    arcs: dict[int, list[Arc]] = {}
    finals = set()
    for number, line in enumerate(text.splitlines(), 1):
        match line.split("\t"):
            case [state, target, read, written] if state.isdecimal() and target.isdecimal():
                arc = (read.replace(_EMPTY, EPSILON), written.replace(_EMPTY, EPSILON), int(target))
                arcs.setdefault(int(state), []).append(arc)
            case [state] if state.isdecimal():
                arcs.setdefault(int(state), [])
                finals.add(int(state))
            case _:
                raise FormatError(f"line {number}: {line!r} is neither an arc nor a final state")
    return explore(next(iter(arcs), 0), lambda state: arcs.get(state, ()), finals.__contains__)
