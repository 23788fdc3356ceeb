"""Vectors at one byte a number. A scan is bound by memory, so this one finds the likely neighbours far sooner."""

import numpy as np
from numpy.typing import NDArray

from amphibol.compiled import float_kernel
from amphibol.vectors.space import Floats, reciprocals

_BLOCK_ROWS = 512
_ROUNDING = 1e-4  # Room for the error of 32-bit sums.


class Sketch:
    """No cosine that it gives is further than `error` from the true one."""

    def __init__(self, matrix: Floats, scales: Floats) -> None:
        self._size, starts, self.error = len(matrix), range(0, len(matrix), _BLOCK_ROWS), _ROUNDING
        self._codes = np.zeros((len(starts), matrix.shape[1], _BLOCK_ROWS), np.int8)
        self._steps = np.zeros((len(starts), _BLOCK_ROWS), np.float32)
        for block, start in enumerate(starts):
            units = (matrix[start : start + _BLOCK_ROWS] * scales[start : start + _BLOCK_ROWS, None]).T
            steps = np.abs(units).max(0) / 127
            codes = np.rint(units * reciprocals(steps))
            self._codes[block, :, : len(steps)], self._steps[block, : len(steps)] = codes, steps
            # By Cauchy-Schwarz, a cosine is off by at most the length of what rounding lost.
            self.error = max(self.error, _ROUNDING + float(np.linalg.norm(units - codes * steps, axis=0).max()))

    def cosines(self, unit: Floats) -> Floats:
        scores = np.zeros_like(self._steps)
        _add_dots(self._codes, unit, scores)
        scores *= self._steps
        return scores.reshape(-1)[: self._size]


@float_kernel
def _add_dots(codes: NDArray[np.int8], query: Floats, scores: Floats) -> None:
    for block in range(len(codes)):
        for axis in range(len(query)):
            weight = query[axis]
            for row in range(codes.shape[2]):
                scores[block, row] += weight * np.float32(codes[block, axis, row])
