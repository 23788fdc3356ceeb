"""The recurrences over a trellis, as kernels on plain arrays. `trellis` is their typed wrapper.

Sequences lie end to end, and sequence `s` is steps `bounds[s]` to `bounds[s + 1] - 1`. The states' weights at
step `t` are row `rows[t]` of `table`: for an HMM a row is a symbol, and for a CRF a word in its context.
Indices are made unsigned, which spares the test for a negative one.
"""

import numpy as np
from numpy.typing import NDArray

from amphibol.compiled import kernel
from amphibol.sequence.products import Floats, Pointers, Unrolled, maximize, multiply, scratch

Indices = NDArray[np.int64]

# The product of two numbers above this is still a normal float.
FAINTEST = 1e-150
_RESCALE_AT = 1e-20


@kernel
def scaled_forward(
    start: Floats,
    transition: Floats,
    table: Floats,
    rows: Indices,
    bounds: Indices,
    alpha: Floats,
    scales: Floats,
    has_zeros: bool,
    unrolled: Unrolled,
) -> Floats:
    """Each sequence's log total, or NaN where scaling would lose a path that may matter.

    `alpha` and `scales` have a row for each step, or none if only the totals are wanted.
    """
    n = len(unrolled) or len(start)
    totals, incoming, current = np.zeros(len(bounds) - 1), scratch(n, unrolled), scratch(n, unrolled)
    for s in range(len(totals)):
        log_total, last = 0.0, bounds[s + 1] - 1
        for j in range(n):
            incoming[j] = start[j]
        for step in range(bounds[s], last + 1):
            t = np.uint64(step)
            row, total, scale, lost = np.uint64(rows[t]), 0.0, 1.0, False
            for j in range(n):
                current[j] = incoming[j] * table[row, j]
                total += current[j]
            # Where every state can follow every other, a faint state's paths are outweighed for good.
            if has_zeros:
                for j in range(n):
                    lost |= (current[j] < FAINTEST) & (incoming[j] > 0) & (table[row, j] > 0)
            if lost or total < FAINTEST:
                log_total = np.nan
                break
            if step == last or not _RESCALE_AT < total < 1 / _RESCALE_AT:
                log_total, scale = log_total + np.log(total), 1 / total
                for j in range(n):
                    current[j] *= scale
            if len(alpha):
                scales[t] = scale
                for j in range(n):
                    alpha[t, j] = current[j]
            multiply(current, transition, incoming, unrolled)
        totals[s] = log_total
    return totals


@kernel
def scaled_backward(
    transposed: Floats,
    table: Floats,
    rows: Indices,
    bounds: Indices,
    totals: Floats,
    alpha: Floats,
    scales: Floats,
    onward: Floats,
    counts: Floats,
    starts: Floats,
    unrolled: Unrolled,
) -> None:
    """Adds each step's posteriors to its row of `counts`, and a first step's to `starts`, where `totals` is known.

    `onward[t]` becomes the weight of all that follows step `t`, by the next state, so that the expected
    transitions are one matrix product with `alpha`.
    """
    n = len(unrolled) or len(transposed)
    beta, current = scratch(n, unrolled), scratch(n, unrolled)
    for s in range(len(totals)):
        first, last = bounds[s], bounds[s + 1] - 1
        if np.isnan(totals[s]):
            for step in range(first, last + 1):
                for j in range(n):
                    alpha[step, j] = onward[step, j] = 0.0
            continue
        for j in range(n):
            beta[j], current[j] = 1.0, 0.0
        for step in range(last, first - 1, -1):
            t = np.uint64(step)
            row, scale = np.uint64(rows[t]), scales[t]
            for j in range(n):
                counts[row, j] += alpha[t, j] * beta[j]
            for j in range(n):
                onward[t, j] = current[j]
                # The weight onward from a state that cannot be reached might overflow.
                current[j] = beta[j] * (table[row, j] * scale * (alpha[t, j] > 0))
            if step == first:
                for j in range(n):
                    starts[j] += alpha[t, j] * beta[j]
            multiply(current, transposed, beta, unrolled)


@kernel
def viterbi(
    start: Floats,
    transition: Floats,
    table: Floats,
    rows: Indices,
    bounds: Indices,
    pointers: Pointers,
    states: Indices,
    unrolled: Unrolled,
) -> Floats:
    """Fills `states` with the best paths, and gives their log weights. `pointers` has room for any one sequence."""
    n = len(unrolled) or len(start)
    scores, incoming, current = np.zeros(len(bounds) - 1), scratch(n, unrolled), scratch(n, unrolled)
    for s in range(len(scores)):
        first, length = bounds[s], bounds[s + 1] - bounds[s]
        for j in range(n):
            incoming[j], current[j] = start[j], 0.0
        for step in range(length):
            row = np.uint64(rows[np.uint64(first + step)])
            for j in range(n):
                current[j] = incoming[j] + table[row, j]
            maximize(current, transition, incoming, pointers, step, unrolled)
        state, best = np.uint64(0), current[0]
        for j in range(1, n):
            if current[j] > best:
                state, best = np.uint64(j), current[j]
        scores[s] = best
        for step in range(length - 1, -1, -1):
            states[np.uint64(first + step)] = state
            if step:
                state = np.uint64(pointers[np.uint64(step - 1), state])
    return scores


@kernel
def log_forward(start: Floats, transition: Floats, scores: Floats, best_only: bool) -> Floats:
    """`[t, j]` is the log weight of one sequence's paths that reach state `j` at step `t`, or of the best of them.

    `scores` has a row for each step. This is slow, but nothing can underflow.
    """
    chart, n = np.empty(scores.shape), len(start)
    for t in range(len(scores)):
        for j in range(n):
            best, total = -np.inf if t else start[j], 0.0
            for i in range(n if t else 0):
                best = max(best, chart[t - 1, i] + transition[i, j])
            for i in range(n if t and not best_only else 0):
                gap = chart[t - 1, i] + transition[i, j] - best
                if gap > -45:  # Fainter terms are lost in rounding. NaN means that nothing reaches `j`.
                    total += np.exp(gap)
            chart[t, j] = best + (np.log(total) if total > 1 else 0.0) + scores[t, j]
    return chart
