"""Hidden Markov models over symbols numbered from 0."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from amphibol.errors import AmphibolError, FormatError, SettingError
from amphibol.sequence.chart import Chart
from amphibol.sequence.products import Floats
from amphibol.sequence.recurrences import Indices
from amphibol.sequence.trellis import Steps, Trellis, bounds_of, log
from amphibol.storage import PathLike, loading_model, save_model

_KIND, _VERSION = "hidden Markov model", 1
# Probabilities that were rounded by hand, or kept in single precision, are close enough.
_SLACK = 0.011


class ImpossibleSequenceError(AmphibolError, ValueError):
    """The model gives a sequence probability 0, so it has no best path and no posteriors."""


class HMM:
    """`start[i]`, `transition[i, j]` and `emission[i, k]` are probabilities, and each row sums to 1.

    A row of `emission` may sum to less, as when a worked example lists only the words that it needs.

    >>> hmm = HMM([0.6, 0.4], [[0.7, 0.3], [0.4, 0.6]], [[0.5, 0.4, 0.1], [0.1, 0.3, 0.6]])
    >>> hmm.viterbi([0, 1, 2])
    [0, 0, 1]
    """

    def __init__(self, start: ArrayLike, transition: ArrayLike, emission: ArrayLike) -> None:
        self.start = _probabilities(start, "start", 1)
        self.transition = _probabilities(transition, "transition", 2)
        self.emission = _probabilities(emission, "emission", 2, may_be_partial=True)
        states = len(self.start)
        if self.transition.shape != (states, states) or len(self.emission) != states:
            raise SettingError(
                f"{states} states need a transition table of {states} by {states} and {states} rows of emissions, "
                f"not shapes {self.transition.shape} and {self.emission.shape}"
            )
        self.trellis = Trellis.from_weights(self.start, self.transition)

    @classmethod
    def estimate(cls, sequences: Iterable[ArrayLike], paths: Iterable[ArrayLike], *, smoothing: float = 0.1) -> Self:
        """Count from symbols whose states are known, adding `smoothing` to each count. 0 is maximum likelihood."""
        symbols, states = as_steps(sequences), as_steps(paths, noun="state")
        if not np.array_equal(symbols.bounds, states.bounds):
            raise FormatError("each sequence needs a path with one state for each of its symbols")
        if not len(symbols.rows):
            raise FormatError("there are no symbols to train on")
        check_smoothing(smoothing)
        counts = count_paths(symbols, states.rows, int(states.rows.max()) + 1, int(symbols.rows.max()) + 1)
        return cls(*(normalized(each + smoothing) for each in counts))

    @cached_property
    def table(self) -> Floats:
        """The emissions, with a row for each symbol."""
        return self.emission.T.copy()

    @cached_property
    def log_table(self) -> Floats:
        return log(self.table)

    def _steps(self, sequences: Iterable[ArrayLike]) -> Steps:
        return as_steps(sequences, self.emission.shape[1])

    def log_likelihood(self, symbols: ArrayLike) -> float:
        """The natural log of the sequence's probability, which is minus infinity if it is impossible."""
        return float(self.log_likelihoods([symbols])[0])

    def log_likelihoods(self, sequences: Iterable[ArrayLike]) -> Floats:
        return self.trellis.totals(self.table, self._steps(sequences))

    def viterbi(self, symbols: ArrayLike) -> list[int]:
        """The most probable states."""
        (path,) = self.viterbi_many([symbols])
        # Python unpacks bytes more quickly than NumPy makes a list.
        return list(path.astype(np.uint8).tobytes() if len(self.start) <= 256 else path.tolist())

    def viterbi_many(self, sequences: Iterable[ArrayLike]) -> list[Indices]:
        """The most probable states of each sequence, as an array."""
        steps = self._steps(sequences)
        states, scores = self.trellis.best_paths(self.log_table, steps)
        self.require_possible(steps, scores)
        return steps.split(states)

    def posteriors(self, symbols: ArrayLike) -> Floats:
        """`[t, i]` is the probability of state `i` at step `t`, given the whole sequence."""
        steps = self._steps([symbols])
        found = self.trellis.expectations(self.table.take(steps.rows, 0), Steps.in_order(steps.bounds))
        self.require_possible(steps, found.totals)
        return found.rows

    def forward(self, symbols: ArrayLike) -> Floats:
        """`[t, i]` is the log probability of the symbols up to and including step `t`, and of state `i` there."""
        return self.trellis.forward(self.log_table[self._steps([symbols]).rows])

    def backward(self, symbols: ArrayLike) -> Floats:
        """`[t, i]` is the log probability of the symbols after step `t`, given state `i` there."""
        return self.trellis.backward(self.log_table[self._steps([symbols]).rows])

    def chart(
        self,
        symbols: ArrayLike,
        algorithm: str = "viterbi",
        *,
        state_names: Sequence[str] | None = None,
        symbol_names: Sequence[str] | None = None,
    ) -> Chart:
        """The trellis of "viterbi", "forward", "backward" or "posteriors", ready to print."""
        rows = self._steps([symbols]).rows
        states = _names(state_names, len(self.start), "state")
        steps = list(map(_names(symbol_names, self.emission.shape[1], "symbol").__getitem__, rows.tolist()))
        return Chart.of(self.trellis, self.log_table[rows], algorithm, states, steps)

    def sample(self, length: int, seed: int = 0) -> tuple[list[int], list[int]]:
        """Random symbols, and the states that gave them."""
        states, symbols = [], []
        moves, emissions, choices = self.transition.cumsum(1), self.emission.cumsum(1), self.start.cumsum()
        for first, second in np.random.default_rng(seed).random((length, 2)).tolist():
            states.append(state := int(choices.searchsorted(first * choices[-1], "right")))
            symbols.append(int(emissions[state].searchsorted(second * emissions[state, -1], "right")))
            choices = moves[state]
        return symbols, states

    def require_possible(self, steps: Steps, totals: Floats) -> None:
        """Raises if any of the sequences' log totals is minus infinity, naming the step where its paths end."""
        if totals.min(initial=0) == -np.inf:
            number = int(totals.argmin())
            symbols = steps.rows[steps.bounds[number] : steps.bounds[number + 1]]
            step = int(np.isinf(self.forward(symbols)).all(1).argmax())
            which = "the sequence" if len(totals) == 1 else f"the sequence at index {number}"
            raise ImpossibleSequenceError(
                f"{which} has probability 0: no state that can be reached emits symbol {symbols[step]} at index {step}"
            )

    def save(self, path: PathLike) -> None:
        arrays = {"start": self.start, "transition": self.transition, "emission": self.emission}
        save_model(path, _KIND, _VERSION, {}, arrays)

    @classmethod
    def load(cls, path: PathLike) -> Self:
        with loading_model(path, _KIND, _VERSION) as (_, arrays):
            return cls(arrays["start"], arrays["transition"], arrays["emission"])


def _names(given: Sequence[str] | None, count: int, noun: str) -> Sequence[str]:
    if given is not None and len(given) != count:
        raise SettingError(f"there are {count} {noun}s and {len(given)} names for them")
    return list(map(str, range(count))) if given is None else given


def _probabilities(values: ArrayLike, name: str, dimensions: int, *, may_be_partial: bool = False) -> Floats:
    try:
        table = np.array(values, np.float64, order="C")
    except (TypeError, ValueError) as error:
        raise SettingError(f"{name} must be numbers in rows of equal length") from error
    if table.ndim != dimensions or not table.size:
        raise SettingError(f"{name} must be a {('list', 'table')[dimensions - 1]} of numbers, not shape {table.shape}")
    if not table.min() >= 0:
        raise SettingError(f"{name} holds {table.min()}: give probabilities, not their logs")
    sums = np.atleast_2d(table).sum(1)
    wrong = (sums > 1 + _SLACK) | (sums == 0 if may_be_partial else sums < 1 - _SLACK)
    if wrong.any():
        row = f"row {wrong.argmax()} of " * (dimensions == 2)
        raise SettingError(f"{row}{name} sums to {sums[wrong.argmax()]:.6g}, not 1")
    table.flags.writeable = False
    return table


def as_steps(sequences: Iterable[ArrayLike], limit: int | None = None, noun: str = "symbol") -> Steps:
    """Sequences of whole numbers from 0 to `limit` - 1, end to end. Each may be a column, as hmmlearn takes it."""
    wrong = f"each sequence must be a list of {noun}s, which are whole numbers from 0"
    try:
        arrays = [np.asarray(each) for each in sequences]
        bounds = bounds_of(arrays)
        filled = [each for each in arrays if len(each)] or [np.empty(0, np.int64)]
        rows = filled[0] if len(filled) == 1 else np.concatenate(filled)
    except (TypeError, ValueError) as error:
        raise FormatError(wrong) from error
    if rows.size != len(rows) or rows.dtype.kind not in "iub":
        raise FormatError(wrong)
    rows = rows.astype(np.int64, "C", copy=not rows.flags.writeable).reshape(-1)
    # As unsigned, a negative number is too large as well.
    if rows.size and rows.view(np.uint64).max() >= (limit or 1 << 63):
        found, known = rows[rows.view(np.uint64).argmax()], f"0 to {limit - 1}" if limit else "numbered from 0"
        raise FormatError(f"there is no {noun} {found}: the {noun}s are {known}")
    return Steps(rows, bounds)


def check_smoothing(smoothing: float) -> None:
    if not 0 <= smoothing < np.inf:
        raise SettingError(f"smoothing must be 0 or more, not {smoothing}")


def count_moves(path: Indices, bounds: Indices, states: int) -> tuple[Floats, Floats]:
    """How often each state starts a sequence, and how often each follows each."""
    before = np.roll(path, 1)
    before[bounds[:-1][np.diff(bounds) > 0]] = states
    counts = np.bincount(before * states + path, minlength=(states + 1) * states).reshape(-1, states).astype(float)
    return counts[-1], counts[:-1]


def count_paths(steps: Steps, path: Indices, states: int, symbols: int) -> tuple[Floats, Floats, Floats]:
    """The starts, transitions and emissions along known paths."""
    emissions = np.bincount(path * symbols + steps.rows, minlength=states * symbols).reshape(states, symbols)
    return *count_moves(path, steps.bounds, states), emissions.astype(float)


def normalized(counts: Floats, unused: Floats | None = None) -> Floats:
    """Rows that sum to 1. A row with no counts is taken from `unused`, or is uniform."""
    totals = counts.sum(-1, keepdims=True)
    shares = np.full(counts.shape, 1 / counts.shape[-1]) if unused is None else unused.copy()
    np.divide(counts, totals, out=shares, where=totals > 0)
    return shares
