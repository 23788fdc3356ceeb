"""Training an HMM without states, by expectation-maximization."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from amphibol.compiled import kernel
from amphibol.errors import FormatError, SettingError
from amphibol.sequence.hmm import HMM, check_smoothing, count_paths, normalized, require_possible
from amphibol.sequence.products import Floats
from amphibol.sequence.symbols import Symbols, as_steps
from amphibol.sequence.trellis import Expectations, Steps, Trellis, log
from amphibol.text.files import Progress

# Soft EM shrinks a useless parameter for ever. Stopping it here keeps the sums out of log space, which is slower.
_LEAST_PROBABILITY = 1e-50


@dataclass(frozen=True, slots=True)
class Fit:
    """`history` is the log likelihood at the start and after each update; for hard EM, that of the best paths."""

    hmm: HMM
    history: tuple[float, ...]
    converged: bool

    @property
    def log_likelihood(self) -> float:
        return self.history[-1]


def random_hmm(states: int, symbols: int, *, bias: ArrayLike | None = None, seed: int | np.random.Generator = 0) -> HMM:
    """`bias[i, k]` multiplies the chance that state `i` emits symbol `k`. A zero stays zero through EM."""
    if states < 1 or symbols < 1:
        raise SettingError(f"an HMM needs at least one state and one symbol, not {states} and {symbols}")
    rng = np.random.default_rng(seed)
    shapes = (states,), (states, states), (states, symbols)
    if bias is None:
        return HMM(*(normalized(rng.exponential(size=shape)) for shape in shapes))
    weights = np.asarray(bias, np.float64)
    if weights.shape != shapes[2] or not (weights.min() >= 0 and np.isfinite(weights).all() and weights.any(1).all()):
        raise SettingError(f"bias must be {states} rows of {symbols} numbers from 0, with no row all zeros")
    # Mild noise, so that it does not drown what the bias knows.
    start, transition, emission = (rng.uniform(0.9, 1.1, shape) for shape in shapes)
    return HMM(normalized(start), normalized(transition), normalized(emission * weights))


def fit_hmm(
    sequences: Iterable[Symbols],
    states: int | HMM,
    *,
    symbols: int | None = None,
    hard: bool = False,
    restarts: int = 1,
    bias: ArrayLike | None = None,
    iterations: int = 100,
    tolerance: float = 1e-6,
    smoothing: float = 0.0,
    seed: int = 0,
    progress: Progress | None = None,
) -> Fit:
    """Baum-Welch or, with `hard`, Viterbi EM: the best fit from `restarts` random models with so many `states`.

    Give an `HMM` as `states` to go on from it. Training stops when an update changes the log likelihood by less than
    `tolerance` for each symbol. `smoothing` is added to the count of everything that the first model allows.
    """
    check_smoothing(smoothing)
    if restarts < 1 or iterations < 0:
        raise SettingError(f"restarts must be 1 or more and iterations 0 or more, not {restarts} and {iterations}")
    if isinstance(states, HMM):
        if restarts > 1 or bias is not None:
            raise SettingError("restarts and bias make random models: give a number of states, not an HMM")
        symbols = states.emission.shape[1]
    elif symbols is None and bias is not None:
        symbols = np.atleast_1d(bias).shape[-1]
    steps = as_steps(sequences, symbols)
    if not len(steps.rows):
        raise FormatError("there are no symbols to train on")
    size, rng, best = symbols or int(steps.rows.max()) + 1, np.random.default_rng(seed), None
    for restart in range(restarts):
        first = states if isinstance(states, HMM) else random_hmm(states, size, bias=bias, seed=rng)
        history: list[float] = []
        for trellis, table, score in _updates(first.trellis, first.table, steps, hard, float(smoothing), iterations):
            converged = bool(history) and abs(score - history[-1]) < tolerance * len(steps.rows)
            history.append(score)
            if progress:
                progress((restart + (1 if converged else len(history) / (iterations + 1))) / restarts)
            if converged or len(history) > iterations:
                fit = Fit(HMM(trellis.start, trellis.transition, table.T), tuple(history), converged)
                break
        best = fit if best is None or fit.log_likelihood > best.log_likelihood else best
    assert best is not None
    return best


def _updates(
    trellis: Trellis, table: Floats, steps: Steps, hard: bool, smoothing: float, iterations: int
) -> Iterator[tuple[Trellis, Floats, float]]:
    """The model and each of its updates, with their scores. Making an `HMM` of each would cost a round of checks."""
    for _ in range(iterations):
        totals, starts, moves, emissions = expected_counts(trellis, table, steps, hard=hard)
        yield trellis, table, float(totals.sum())
        _share_out(starts.reshape(-1, 1), trellis.start.reshape(-1, 1), smoothing)
        _share_out(moves := moves.T.copy(), trellis.transition.T.copy(), smoothing)
        _share_out(emissions, table, smoothing)
        trellis, table = Trellis.from_weights(starts, moves.T), emissions
    last = trellis.best_paths(log(table), steps)[1] if hard else trellis.totals(table, steps)
    require_possible(trellis, table, steps, last)
    yield trellis, table, float(last.sum())


@kernel
def _share_out(counts: Floats, old: Floats, smoothing: float) -> None:
    """Turns each column of counts into probabilities, after smoothing all that the old model allows."""
    totals = np.zeros(counts.shape[1])
    for row in range(len(counts)):
        for column in range(len(totals)):
            counts[row, column] += smoothing * (old[row, column] > 0)
            totals[column] += counts[row, column]
    for row in range(len(counts)):
        for column in range(len(totals)):
            # A state that the data has no use for keeps its old numbers, where dividing would give NaN.
            share = counts[row, column] / totals[column] if totals[column] > 0 else old[row, column]
            counts[row, column] = _LEAST_PROBABILITY if 0 < share < _LEAST_PROBABILITY else share


def expected_counts(trellis: Trellis, table: Floats, steps: Steps, *, hard: bool = False) -> Expectations:
    """Each sequence's score, and the starts, transitions and emissions over all paths, or over the best."""
    if hard:
        path, totals = trellis.best_paths(log(table), steps)
        starts, moves, emissions = count_paths(steps, path, table.shape[1], len(table))
        found = Expectations(totals, starts, moves, emissions.T.copy())
    else:
        found = trellis.expectations(table, steps)
    require_possible(trellis, table, steps, found.totals)
    return found
