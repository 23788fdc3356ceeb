"""One step of a trellis, a vector times a matrix, for kernels to call.

The loops in `multiply` and `maximize` define them. With few states, a loop's overhead and its trips through memory
cost several times the arithmetic, so the same step is then written out as whole-row vector instructions.

`unrolled` says which: it is an empty tuple, or one with an item for each state. A tuple's length is part of its
type, so a kernel is compiled once for each small number of states, and once for all the larger ones.
"""

# Numba's types do not describe its extension API.
# mypy: disable-error-code="attr-defined, call-arg, no-untyped-call"

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import carray, types
from numba.core import cgutils, config
from numba.core.codegen import get_host_cpu_features
from numba.extending import intrinsic, overload
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Pointers = NDArray[np.uint16]
Unrolled = tuple[int, ...]


def _most_unrolled() -> int:
    """LLVM fits the rows to any processor, but once they overflow its registers the loops are quicker."""
    features = (get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES).split(",")
    return 64 if "+avx512f" in features else 48 if "+avx2" in features else 24


_MOST_UNROLLED = _most_unrolled()


def unrolled_for(states: int) -> Unrolled:
    return (0,) * states if states <= _MOST_UNROLLED else ()


def scratch(states: int, unrolled: Unrolled) -> Floats:
    """A number for each state. If unrolled it is on the stack, to be kept in registers, and must not be returned."""
    return np.empty(states)


def multiply(vector: Floats, matrix: Floats, out: Floats, unrolled: Unrolled) -> None:
    """`out[j]` becomes the sum over `i` of `vector[i] * matrix[i, j]`."""
    n = len(vector)
    for j in range(n):
        out[j] = 0.0
    for block in range(n // 4):  # Four rows at a time, to read and write `out` less often.
        i = 4 * block
        a, b, c, d = vector[i], vector[i + 1], vector[i + 2], vector[i + 3]
        for j in range(n):
            out[j] += (a * matrix[i, j] + b * matrix[i + 1, j]) + (c * matrix[i + 2, j] + d * matrix[i + 3, j])
    for i in range(n - n % 4, n):
        a = vector[i]
        for j in range(n):
            out[j] += a * matrix[i, j]


def maximize(vector: Floats, matrix: Floats, out: Floats, pointers: Pointers, step: int, unrolled: Unrolled) -> None:
    """`out[j]` becomes the greatest `vector[i] + matrix[i, j]`, and `pointers[step, j]` the first `i` to give it."""
    n = len(vector)
    for j in range(n):
        out[j], pointers[step, j] = -np.inf, 0
    for i in range(n):
        a = vector[i]
        if a > -np.inf:
            for j in range(n):
                score, best, pointer = a + matrix[i, j], out[j], pointers[step, j]
                out[j] = score if score > best else best
                pointers[step, j] = np.uint16(i) if score > best else pointer


class _Rows:
    """Writes the LLVM instructions that handle a C-ordered array's rows of `n` items as single values."""

    def __init__(self, context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        self.builder, self.n = builder, len(signature.args[-1])
        self.vector, self.matrix, self.out, *self.rest = (
            context.make_array(kind)(context, builder, value).data if isinstance(kind, types.Array) else value
            for kind, value in zip(signature.args, arguments, strict=True)
        )

    def row(self, data: Any, number: Any, item: Any) -> Any:
        first = self.builder.gep(data, [self.builder.mul(number, cgutils.intp_t(self.n))])
        return self.builder.bitcast(first, ir.VectorType(item, self.n).as_pointer())

    def terms(self, times: Callable[[Any, Any], Any]) -> list[Any]:
        """For each `i`, `vector[i]` combined with the whole of `matrix[i]`."""
        load, double, positions = self.builder.load, ir.DoubleType(), ir.VectorType(ir.IntType(32), self.n)
        vector = load(self.row(self.vector, cgutils.intp_t(0), double), align=8)
        return [
            times(
                self.builder.shuffle_vector(vector, vector, positions([i] * self.n)),
                load(self.row(self.matrix, cgutils.intp_t(i), double), align=8),
            )
            for i in range(self.n)
        ]

    def store_out(self, value: Any) -> None:
        self.builder.store(value, self.row(self.out, cgutils.intp_t(0), ir.DoubleType()), align=8)


def _in_pairs(combine: Callable[[Any, Any], Any], items: list[Any]) -> Any:
    """A balanced tree of operations, whose branches can run at the same time."""
    half = len(items) // 2
    return combine(_in_pairs(combine, items[:half]), _in_pairs(combine, items[half:])) if half else items[0]


@intrinsic
def _on_stack(_typing: Any, unrolled: Any) -> Any:
    def emit(_context: Any, builder: Any, *_: Any) -> Any:
        return cgutils.alloca_once(builder, ir.DoubleType(), size=len(unrolled))

    return types.CPointer(types.float64)(unrolled), emit


@intrinsic
def _multiply_rows(_typing: Any, vector: Any, matrix: Any, out: Any, unrolled: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        rows = _Rows(context, builder, signature, arguments)
        rows.store_out(_in_pairs(builder.fadd, rows.terms(builder.fmul)))

    return types.void(vector, matrix, out, unrolled), emit


@intrinsic
def _maximize_rows(_typing: Any, vector: Any, matrix: Any, out: Any, pointers: Any, step: Any, unrolled: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        def better(first: Any, second: Any) -> Any:
            wins = builder.fcmp_ordered(">", second[0], first[0])
            return [builder.select(wins, later, earlier) for earlier, later in zip(first, second, strict=True)]

        rows, short = _Rows(context, builder, signature, arguments), ir.IntType(16)
        numbers = [ir.VectorType(short, rows.n)([i] * rows.n) for i in range(rows.n)]
        best, chosen = _in_pairs(better, list(zip(rows.terms(builder.fadd), numbers, strict=True)))
        rows.store_out(best)
        builder.store(chosen, rows.row(rows.rest[0], rows.rest[1], short), align=2)

    return types.void(vector, matrix, out, pointers, step, unrolled), emit


@overload(scratch, inline="always", strict=False)
def _compiled_scratch(states: Any, unrolled: Any) -> Any:
    return (lambda states, unrolled: carray(_on_stack(unrolled), len(unrolled))) if len(unrolled) else scratch


@overload(multiply, inline="always", strict=False)
def _compiled_multiply(vector: Any, matrix: Any, out: Any, unrolled: Any) -> Any:
    if not len(unrolled):
        return multiply
    return lambda vector, matrix, out, unrolled: _multiply_rows(vector, matrix, out, unrolled)


@overload(maximize, inline="always", strict=False)
def _compiled_maximize(vector: Any, matrix: Any, out: Any, pointers: Any, step: Any, unrolled: Any) -> Any:
    if not len(unrolled):
        return maximize
    return lambda vector, matrix, out, pointers, step, unrolled: _maximize_rows(
        vector, matrix, out, pointers, step, unrolled
    )
