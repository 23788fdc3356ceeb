"""Sums, posteriors and best paths over chains of states. The HMM and the CRF differ only in their weights."""

from collections.abc import Iterable, Iterator, Sized
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple, Self, TypeVar

import numpy as np

from amphibol.sequence import recurrences
from amphibol.sequence.products import Floats, Unrolled, unrolled_for
from amphibol.sequence.recurrences import FAINTEST, Indices

Items = TypeVar("Items", list[str], Indices)

# Charts of this many cells stay in the processor's cache.
_BATCH_CELLS = 1 << 16


class Steps(NamedTuple):
    """Sequences end to end: a row of the table of weights for each step, and where each sequence starts and stops."""

    rows: Indices
    bounds: Indices

    @classmethod
    def in_order(cls, bounds: Indices) -> Self:
        """Steps that each have a row of their own."""
        return cls(np.arange(bounds[-1]), bounds)

    def batches(self, states: int) -> Iterator[tuple[slice, "Steps"]]:
        """Runs of whole sequences, each with its place among all the steps."""
        size, total = max(_BATCH_CELLS // states, 1000), len(self.rows)
        if total <= size or len(self.bounds) == 2:
            yield slice(0, total), self
            return
        cuts = {0, len(self.bounds) - 1, *np.searchsorted(self.bounds, np.arange(size, total - size, size)).tolist()}
        for low, high in pairwise(sorted(cuts)):
            place = slice(self.bounds[low], self.bounds[high])
            yield place, Steps(self.rows[place], self.bounds[low : high + 1] - place.start)

    def split(self, items: Items) -> list[Items]:
        """One item for each step, as one run for each sequence."""
        return [items[low:high] for low, high in pairwise(self.bounds.tolist())]


def bounds_of(sequences: Iterable[Sized]) -> Indices:
    return np.array([0, *accumulate(map(len, sequences))], np.int64)


def log(weights: Floats) -> Floats:
    """With minus infinity for zero, and no warning."""
    with np.errstate(divide="ignore"):
        return np.log(weights)


class Expectations(NamedTuple):
    """Each sequence's log total, and the expected uses of each start, transition, and state in each row."""

    totals: Floats
    starts: Floats
    transitions: Floats
    rows: Floats


@dataclass(frozen=True, eq=False)
class Trellis:
    """Weights for starting in a state and for moving between states, as probabilities and as their logs.

    Every table has a column for each state, and holds every row that its steps name: callers see to that.
    """

    start: Floats
    transition: Floats
    log_start: Floats
    log_transition: Floats

    @classmethod
    def from_weights(cls, start: Floats, transition: Floats) -> Self:
        start, transition = start.copy(), transition.copy()  # Writable and in C order, so kernels compile once.
        with np.errstate(divide="ignore"):
            return cls(start, transition, np.log(start), np.log(transition))

    @cached_property
    def _transposed(self) -> Floats:
        return self.transition.T.copy()

    @cached_property
    def _has_zeros(self) -> bool:
        return bool(self.transition.min() < FAINTEST**0.5)

    @cached_property
    def _can_scale(self) -> bool:
        return not (self._has_zeros and np.any((self.transition > 0) & (self.transition < FAINTEST)))

    @cached_property
    def _unrolled(self) -> Unrolled:
        return unrolled_for(len(self.start))

    def _scaled_forward(self, table: Floats, steps: Steps, kept: int) -> tuple[Floats, Floats, Floats]:
        alpha, scales = np.empty((kept, len(self.start))), np.empty(kept)
        if not self._can_scale:
            return np.full(len(steps.bounds) - 1, np.nan), alpha, scales
        totals = recurrences.scaled_forward(
            self.start, self.transition, table, *steps, alpha, scales, self._has_zeros, self._unrolled
        )
        return totals, alpha, scales

    def _unscalable(self, steps: Steps, totals: Floats) -> Iterator[tuple[int, Indices]]:
        """The sequences that need log space, by their numbers, with their rows."""
        for number in np.isnan(totals).nonzero()[0].tolist():
            rows = steps.rows[steps.bounds[number] : steps.bounds[number + 1]]
            totals[number] = 0.0
            if len(rows):
                yield number, rows

    def totals(self, table: Floats, steps: Steps) -> Floats:
        """The log of the summed weight of all paths through each sequence."""
        totals = self._scaled_forward(table, steps, 0)[0]
        for number, rows in self._unscalable(steps, totals):
            totals[number] = np.logaddexp.reduce(self.forward(log(table[rows]))[-1])
        return totals

    def forward(self, scores: Floats, *, best_only: bool = False) -> Floats:
        """Log alpha, from one sequence's log weights step by step; with `best_only`, Viterbi's delta."""
        return recurrences.log_forward(self.log_start, self.log_transition, scores, best_only)

    def backward(self, scores: Floats) -> Floats:
        """Log beta, which leaves out each step's own weight."""
        reverse = Trellis.from_weights(np.ones_like(self.start), self._transposed)
        beta, chart = np.zeros_like(scores), reverse.forward(scores[:0:-1].copy())[::-1]
        for state, onward in enumerate(self.log_transition):
            beta[:-1, state] = np.logaddexp.reduce(chart + onward, axis=1)
        return beta

    def best_paths(self, scores: Floats, steps: Steps) -> tuple[Indices, Floats]:
        """From a table of log weights, each step's state on its sequence's best path, and each path's log weight."""
        rows, bounds = steps
        longest = len(rows) if len(bounds) <= 2 else np.diff(bounds).max()
        states, pointers = np.empty(len(rows), np.int64), np.empty((longest, len(self.start)), np.uint16)
        best = recurrences.viterbi(
            self.log_start, self.log_transition, scores, rows, bounds, pointers, states, self._unrolled
        )
        return states, best

    def expectations(self, table: Floats, steps: Steps) -> Expectations:
        """Forward-backward. A sequence with no possible path has a total of minus infinity and adds no counts."""
        all_totals, counts = [], np.zeros(table.shape)
        starts, pairs = np.zeros(self.start.shape), np.zeros(self.transition.shape)
        for _, batch in steps.batches(len(self.start)):
            totals, alpha, scales = self._scaled_forward(table, batch, len(batch.rows))
            onward = np.empty(alpha.shape)
            recurrences.scaled_backward(
                self._transposed, table, *batch, totals, alpha, scales, onward, counts, starts, self._unrolled
            )
            pairs += self.transition * (alpha.T @ onward)
            for number, rows in self._unscalable(batch, totals):
                totals[number], posteriors = self._expect_in_log_space(log(table[rows]), pairs)
                np.add.at(counts, rows, posteriors)
                starts += posteriors[0]
            all_totals.append(totals)
        return Expectations(np.concatenate(all_totals), starts, pairs, counts)

    def posteriors(self, scores: Floats) -> Floats:
        """Each state's probability at each step of one sequence, from its log weights step by step."""
        weights = np.exp(scores - scores.max(1, keepdims=True))
        return self.expectations(weights, Steps.in_order(bounds_of([scores]))).rows

    def _expect_in_log_space(self, scores: Floats, pairs: Floats) -> tuple[float, Floats]:
        alpha = self.forward(scores)
        total = float(np.logaddexp.reduce(alpha[-1]))
        if total == -np.inf:
            return total, np.zeros_like(alpha)
        beta = self.backward(scores)
        onward = beta[1:] + scores[1:] - total
        for state, moves in enumerate(self.log_transition):
            pairs[state] += np.exp(alpha[:-1, state, None] + moves + onward).sum(0)
        posteriors = np.exp(alpha + beta - total)
        return total, posteriors / posteriors.sum(1, keepdims=True)
