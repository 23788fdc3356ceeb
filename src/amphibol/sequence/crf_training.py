"""The CRF's objective, minus the log likelihood plus `l2` times the squared weights, and its minimum."""

import numpy as np

from amphibol.errors import needs_extra
from amphibol.sequence.attributes import Numbers
from amphibol.sequence.crf_weights import Vectors, Weights, exchange
from amphibol.sequence.hmm import count_moves
from amphibol.sequence.products import Floats
from amphibol.sequence.recurrences import Indices
from amphibol.sequence.trellis import Steps
from amphibol.text.files import Progress

_PERIOD = 10
_MEMORY = 6


class Objective:
    """A function of all the weights in one array: the sparse ones, the dense ones, then the transitions."""

    def __init__(self, numbers: Numbers, vectors: Vectors, gold: Indices, bounds: Indices, l2: float) -> None:
        self._numbers, self._vectors, self._gold, self._l2 = numbers, vectors, gold, l2
        self._size = size = int(gold.max()) + 1
        features, self._seen = np.unique(numbers.astype(np.int64) * size + gold[:, None], return_counts=True)
        self._firsts = np.append(0, np.bincount(features // size).cumsum())
        self._tags = (features % size).astype(np.uint16)
        self._moves = count_moves(gold, bounds, size)[1]
        self._batches = [(place, Steps.in_order(batch.bounds)) for place, batch in Steps.in_order(bounds).batches(size)]
        self._cuts = np.cumsum([len(features), vectors.shape[1] * size])

    def weights(self, flat: Floats) -> Weights:
        sparse, dense, transition = np.split(flat, self._cuts)
        by_tag = -1, self._size
        return Weights(
            self._firsts, self._tags, sparse, dense.reshape(by_tag).astype(np.float32), transition.reshape(by_tag)
        )

    def curvature(self) -> Floats:
        """A guess at each weight's second derivative. It grows more slowly than use, as most words end up certain."""
        squares = np.einsum("td,td->d", self._vectors, self._vectors, dtype=np.float64)
        dense = np.outer(squares, np.bincount(self._gold) / len(self._gold))
        uses = np.concatenate([self._seen, dense.ravel(), self._moves.ravel()])
        guess: Floats = 2 * self._l2 + 0.3 * np.sqrt(uses + 1e-3)
        return guess

    def __call__(self, flat: Floats) -> tuple[float, Floats]:
        """The value and its gradient."""
        weights, gradient = self.weights(flat), 2 * self._l2 * flat
        sparse, dense, transition = np.split(gradient, self._cuts)
        loss = self._l2 * float(flat @ flat) - float(np.vdot(self._moves, weights.trellis.log_transition))
        transition -= self._moves.ravel()
        for place, steps in self._batches:
            numbers, vectors, gold = self._numbers[place], self._vectors[place], (steps.rows, self._gold[place])
            scores = weights.scores(numbers, vectors)
            scores -= scores.max(1, keepdims=True)
            loss -= float(scores[gold].sum())
            expected = weights.trellis.expectations(np.exp(scores, out=scores), steps)
            loss += float(expected.totals.sum())
            excess = expected.rows
            excess[gold] -= 1
            exchange(numbers, self._firsts, self._tags, sparse, excess, False)
            if dense.size:
                dense += (vectors.T @ excess.astype(np.float32)).ravel()
            transition += expected.transitions.ravel()
        return loss, gradient


def minimize(
    objective: Objective, iterations: int, tolerance: float, progress: Progress | None
) -> tuple[Weights, tuple[float, ...]]:
    """The weights that L-BFGS finds, and the objective after each step."""
    with needs_extra("learn", "Training a CRF"):
        from scipy import optimize

    # Common attributes curve the objective far more than rare ones. Evening that out saves steps.
    scale, history = objective.curvature() ** -0.5, []

    def scaled(point: Floats) -> tuple[float, Floats]:
        loss, gradient = objective(point * scale)
        return loss, gradient * scale

    def after_step(intermediate_result: optimize.OptimizeResult) -> None:
        history.append(loss := float(intermediate_result.fun))
        if progress:
            progress(len(history) / iterations)
        if len(history) > _PERIOD and history[-1 - _PERIOD] - loss < tolerance * loss:
            raise StopIteration

    options = {"maxiter": iterations, "maxcor": _MEMORY, "ftol": 0}
    found = optimize.minimize(
        scaled, np.zeros_like(scale), method="L-BFGS-B", jac=True, callback=after_step, options=options
    )
    return objective.weights(found.x * scale), tuple(history)
