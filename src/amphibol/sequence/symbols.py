"""Sequences of symbols as callers give them, checked and laid out for the kernels, which check nothing."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from amphibol.errors import FormatError
from amphibol.sequence.recurrences import Indices
from amphibol.sequence.trellis import Steps, bounds_of

# A sequence may also be a column, as hmmlearn takes it.
Symbols = ArrayLike | Iterable[int]

_WRONG = "each sequence must be a list of {}s, which are whole numbers from 0"
_INDEX, _UNSIGNED = np.dtype(np.int64), np.dtype(np.uint64)


def as_steps(sequences: Iterable[Symbols], limit: int | None = None, noun: str = "symbol") -> Steps:
    """Sequences of whole numbers from 0 to `limit` - 1, end to end."""
    if not isinstance(sequences, Iterable):
        raise FormatError(f"expected a list of sequences, not {sequences!r:.40}")
    arrays = [_indices(each, noun) for each in sequences]
    rows = arrays[0] if len(arrays) == 1 else np.concatenate([np.empty(0, _INDEX), *arrays])
    return Steps(_in_range(rows, limit, noun), bounds_of(arrays))


def one_sequence(symbols: Symbols, limit: int) -> Steps:
    """`as_steps([symbols], limit)` in fewer calls, which on a short sequence cost more than its trellis."""
    rows = _in_range(_indices(symbols, "symbol"), limit, "symbol")
    return Steps(rows, np.array((0, len(rows)), _INDEX))


def _indices(symbols: Any, noun: str) -> Indices:
    try:
        found = np.asarray(symbols)
    except ValueError as error:
        raise FormatError(_WRONG.format(noun)) from error
    if found.ndim == 1 and found.dtype is _INDEX and found.flags.carray:
        return found
    if not found.ndim and isinstance(symbols, Iterable) and not isinstance(symbols, str | np.ndarray):
        return _indices(list(symbols), noun)
    if not found.ndim or found.size != len(found) or not _are_whole(found):
        raise FormatError(_WRONG.format(noun))
    return found.astype(_INDEX, "C", copy=not found.flags.behaved).reshape(-1)


def _are_whole(numbers: NDArray[Any]) -> bool:
    """Floats are what `np.loadtxt` and an empty list give."""
    if numbers.dtype.kind == "f":
        return bool(np.all((numbers == numbers.round()) & (abs(numbers) < np.float64(1 << 62))))
    return numbers.dtype.kind in "iub"


def _in_range(rows: Indices, limit: int | None, noun: str) -> Indices:
    # As unsigned, a negative number is too large as well.
    if len(rows) and not 0 <= (worst := rows.item(rows.view(_UNSIGNED).argmax())) < (limit or 1 << 63):
        known = f"0 to {limit - 1}" if limit else "numbered from 0"
        raise FormatError(f"there is no {noun} {worst}: the {noun}s are {known}")
    return rows
