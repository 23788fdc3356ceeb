"""Compiles rewrite rules, `change / left _ right`, into transducers."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from amphibol.morphology.fst.acceptors import Recognizer
from amphibol.morphology.fst.optimize import minimize
from amphibol.morphology.fst.transducer import EPSILON, Transducer, accept, any_of, explore

_ANYWHERE = accept("")
_COPYING, _JUST_INSERTED = -1, -2


class _Scan(NamedTuple):
    """A place in the input. What follows it is guessed, and the guesses are checked as it is read."""

    left: int = 0
    change: int = _COPYING  # Or the state of the change in progress.
    has_read: bool = False
    promised: frozenset[int] = frozenset()  # Right contexts of changes made, which must complete.
    denied: frozenset[int] = frozenset()  # Matches at places passed over, which must not.


def rewrite(
    change: Transducer,
    alphabet: Iterable[str],
    *,
    left: Transducer = _ANYWHERE,
    right: Transducer = _ANYWHERE,
) -> Transducer:
    """Apply `change` wherever it fits between `left` and `right`, and copy the rest of `alphabet`.

    The rule is obligatory, goes from left to right, and matches both contexts against its input.

    >>> from amphibol.morphology.fst import Lookup, replace
    >>> rule = rewrite(replace("n", "m"), "abimnpt", right=any_of("bp"))
    >>> ["".join(output) for output in Lookup(rule)("inpant")]
    ['impant']
    """
    symbols = sorted(set(alphabet))
    before = Recognizer(any_of(symbols).star() + left)
    behind = Recognizer(right)
    match = Recognizer(change + right)

    def passed_over(scan: _Scan) -> _Scan:
        could_start = scan.change == _COPYING and scan.left in before.finals
        return scan._replace(change=_COPYING, denied=scan.denied | {0} if could_start else scan.denied)

    def reading(scan: _Scan, read: str, written: str) -> Iterator[tuple[str, str, _Scan]]:
        promised = frozenset(behind.after(state, read) for state in scan.promised - behind.finals)
        if -1 not in promised and scan.denied.isdisjoint(match.finals):
            denied = frozenset(match.after(state, read) for state in scan.denied) - {-1}
            yield read, written, _Scan(before.after(scan.left, read), scan.change, True, promised, denied)

    def moves(scan: _Scan) -> Iterator[tuple[str, str, _Scan]]:
        if scan.change < 0:
            if scan.change == _COPYING and scan.left in before.finals:
                yield EPSILON, EPSILON, scan._replace(change=0, has_read=False)
            for symbol in symbols:
                yield from reading(passed_over(scan), symbol, symbol)
            return
        for read, written, target in change.arcs[scan.change]:
            if read:
                yield from reading(scan._replace(change=target), read, written)
            else:
                yield EPSILON, written, scan._replace(change=target)
        if scan.change in change.finals:
            # An insertion reads nothing, so a symbol must be copied before the rule applies again.
            mode = _COPYING if scan.has_read else _JUST_INSERTED
            yield EPSILON, EPSILON, scan._replace(change=mode, promised=scan.promised | {0})

    def is_final(scan: _Scan) -> bool:
        kept = scan.promised <= behind.finals and passed_over(scan).denied.isdisjoint(match.finals)
        return scan.change < 0 and kept

    return minimize(explore(_Scan(), moves, is_final))
