"""The inner loops of skip-gram with negative sampling."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from amphibol.compiled import float_kernel, inner_kernel
from amphibol.vectors.numbering import BREAK

Floats = NDArray[np.float32]
Numbers = NDArray[np.int32]

# Past this dot product the sigmoid is taken to be 0 or 1, as in word2vec.
_SATURATED, _STEPS_PER_UNIT = 6, 128
_MIDPOINTS = (np.arange(2 * _SATURATED * _STEPS_PER_UNIT) + 0.5) / _STEPS_PER_UNIT - _SATURATED
_SIGMOID = np.concatenate([[0], 1 / (1 + np.exp(-_MIDPOINTS)), [1]]).astype(np.float32)


class Noise(NamedTuple):
    """Walker's alias table: pick a word evenly, and keep it with its `share` or else take its `alias`."""

    share: Floats
    alias: Numbers


def noise_table(weights: NDArray[np.float64]) -> Noise:
    """A table that draws each word in proportion to its weight, in constant time."""
    share, alias = (weights * (len(weights) / weights.sum())).tolist(), list(range(len(weights)))
    light = [word for word in alias if share[word] < 1]
    heavy = [word for word in alias if share[word] >= 1]
    while light and heavy:
        word, donor = light.pop(), heavy[-1]
        alias[word] = donor
        share[donor] -= 1 - share[word]
        if share[donor] < 1:
            light.append(heavy.pop())
    return Noise(np.array(share, np.float32), np.array(alias, np.int32))


@inner_kernel
def random_bits(state: NDArray[np.uint64]) -> np.uint64:
    """SplitMix64. Each block has its own state, so threads share none."""
    state[0] += np.uint64(0x9E3779B97F4A7C15)
    bits = state[0]
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.uint64(bits ^ (bits >> np.uint64(31)))


@inner_kernel
def _fraction(bits: np.uint64) -> np.float32:
    """From 0 up to 1, by the low bits."""
    return np.float32(np.int32(bits & np.uint64(0xFFFFFF))) * np.float32(2.0**-24)


@inner_kernel
def _below(bits: np.uint64, limit: int) -> np.uint64:
    """From 0 up to `limit`, by the high bits."""
    return ((bits >> np.uint64(32)) * np.uint64(limit)) >> np.uint64(32)


@inner_kernel
def draw(noise: Noise, bits: np.uint64) -> np.int32:
    word = _below(bits, len(noise.share))
    alias = noise.alias[word]
    return np.int32(word) if _fraction(bits) < noise.share[word] else np.int32(alias)


@inner_kernel
def descend(vector: Floats, contexts: Floats, targets: Numbers, rate: np.float32, steps: Floats, old: Floats) -> None:
    """One step up the gradient of log σ(v·c) for the first target plus log σ(−v·c) for the others.

    All the dot products come first, so that their rows are fetched from memory together. `steps` and `old` are
    scratch space.
    """
    for place in range(len(targets)):
        context, dot = contexts[np.uint32(targets[place])], np.float32(0)
        for axis in range(len(vector)):
            dot += vector[axis] * context[axis]
        # Clamped as an integer, so that even a diverged model reads inside the table.
        slot = np.int64(dot * np.float32(_STEPS_PER_UNIT) + np.float32(_SATURATED * _STEPS_PER_UNIT + 1))
        predicted = _SIGMOID[np.uint64(min(max(int(slot), 0), len(_SIGMOID) - 1))]
        is_true_context = place and targets[place] == targets[0]
        steps[place] = np.float32(0) if is_true_context else (np.float32(place == 0) - predicted) * rate
    for axis in range(len(vector)):
        old[axis] = vector[axis]
    for place in range(len(targets)):
        context, step = contexts[np.uint32(targets[place])], steps[place]
        for axis in range(len(vector)):
            value = context[axis]
            vector[axis] += step * value
            context[axis] = value + step * old[axis]


class Workspace(NamedTuple):
    """What one call of `train_block` may write over. The kernel allocates nothing."""

    state: NDArray[np.uint64]
    kept: Numbers
    targets: Numbers
    steps: Floats
    old: Floats


@float_kernel
def train_block(
    block: Numbers,
    vectors: Floats,
    contexts: Floats,
    keep: Floats,
    noise: Noise,
    window: int,
    first_rate: float,
    last_rate: float,
    space: Workspace,
) -> int:
    """Learn from each pair of near words, with fresh negatives for each, and return how many pairs there were."""
    state, kept, targets, steps, old = space
    pairs = length = 0
    for position in range(len(block)):
        if block[position] != BREAK:
            kept[length] = block[position]
            length += int(_fraction(random_bits(state)) < keep[block[position]])
            continue
        for centre in range(length):
            rate = np.float32(first_rate + (last_rate - first_rate) * (position - length + centre) / len(block))
            reach = 1 + int(np.int64(_below(random_bits(state), window)))
            targets[0] = kept[centre]
            for other in range(max(0, centre - reach), min(length, centre + reach + 1)):
                if other != centre:
                    for place in range(1, len(targets)):
                        targets[place] = draw(noise, random_bits(state))
                    descend(vectors[kept[other]], contexts, targets, rate, steps, old)
                    pairs += 1
        length = 0
    return pairs
