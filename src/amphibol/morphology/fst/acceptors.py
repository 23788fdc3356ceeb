"""Set operations, which are defined for acceptors only: transducers are not closed under them."""

from collections.abc import Iterable, Iterator

from amphibol.errors import SettingError
from amphibol.morphology.fst.optimize import minimize
from amphibol.morphology.fst.transducer import Transducer, any_of, explore


class Recognizer:
    """The deterministic acceptor of what a machine reads. State -1 is the dead end."""

    def __init__(self, acceptor: Transducer) -> None:
        machine = minimize(acceptor.domain())
        self.finals = machine.finals
        self._next = {(state, read): to for state, arcs in enumerate(machine.arcs) for read, _, to in arcs}

    def after(self, state: int, symbol: str) -> int:
        return self._next.get((state, symbol), -1)


def intersection(first: Transducer, second: Transducer) -> Transducer:
    """Accept what both accept."""
    _check_acceptors("intersection", first, second)
    return first @ second


def difference(first: Transducer, second: Transducer) -> Transducer:
    """Accept what `first` accepts and `second` does not."""
    _check_acceptors("difference", first, second)
    unwanted = Recognizer(second)

    def moves(state: tuple[int, int]) -> Iterator[tuple[str, str, tuple[int, int]]]:
        for symbol, _, target in first.arcs[state[0]]:
            yield symbol, symbol, (target, unwanted.after(state[1], symbol) if symbol else state[1])

    return explore((0, 0), moves, lambda state: state[0] in first.finals and state[1] not in unwanted.finals).trim()


def complement(acceptor: Transducer, alphabet: Iterable[str]) -> Transducer:
    """Accept every other sequence over `alphabet`."""
    _check_acceptors("complement", acceptor)
    return difference(any_of(alphabet).star(), acceptor)


def _check_acceptors(operation: str, *machines: Transducer) -> None:
    for read, written, _ in (arc for machine in machines for arcs in machine.arcs for arc in arcs):
        if read != written:
            raise SettingError(
                f"{operation} needs acceptors, but an arc reads {read!r} and writes {written!r}. "
                "Take one side with domain() or range()."
            )
