"""Skip-gram with negative sampling, with word2vec's objective, sampling and defaults."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from amphibol.errors import LimitError, SettingError
from amphibol.text.files import Progress
from amphibol.vectors.dense import WordVectors
from amphibol.vectors.descent import Floats, Workspace, noise_table, train_block
from amphibol.vectors.numbering import check_at_least, number_words

_LIMITS = {"dimensions": 10_000, "window": 10_000, "negatives": 1000, "threads": 1024}
_NOISE_POWER = 0.75
_LAST_RATE = 0.004  # Of the first.
_LINE_BYTES, _LINE_FLOATS = 64, 16


def train_skip_gram(
    sentences: Iterable[Sequence[str]],
    *,
    dimensions: int = 100,
    window: int = 5,
    negatives: int = 5,
    epochs: int = 5,
    min_count: int = 5,
    subsample: float = 1e-3,
    learning_rate: float = 0.025,
    threads: int = 1,
    seed: int = 0,
    progress: Progress | None = None,
) -> WordVectors:
    """Learn a vector for each word that occurs `min_count` times. `sentences` is read once, so it may be a stream.

    Words more frequent than `subsample` are skipped at random; 0 keeps all. Threads update the vectors without
    locks, so only one thread gives the same result each time.
    """
    _check_sizes(dimensions=dimensions, window=window, negatives=negatives, threads=threads)
    check_at_least(1, epochs=epochs)
    check_at_least(0, seed=seed)
    if not (0 < learning_rate <= 1 and 0 <= subsample < 1):
        raise SettingError("the learning rate must be over 0 and at most 1, and subsample from 0 to under 1")
    words, counts, blocks = number_words(sentences, min_count)
    vectors, contexts = _aligned_zeros(len(words), dimensions), _aligned_zeros(len(words), dimensions)
    rng = np.random.default_rng(seed)
    vectors[:, :dimensions] = (2 * rng.random((len(words), dimensions), np.float32) - 1) / dimensions
    rarity = (subsample or 1) * counts.sum() / counts
    keep, noise = (np.sqrt(rarity) + rarity).astype(np.float32), noise_table(np.power(counts, _NOISE_POWER))
    edges = np.cumsum([0, *map(len, blocks)])

    def learn(index: int, epoch: int, state: np.uint64) -> float:
        block, shares = blocks[index], (epoch + edges[index : index + 2] / edges[-1]) / epochs
        first_rate, last_rate = learning_rate * (1 - (1 - _LAST_RATE) * shares)
        targets, steps = np.empty(1 + negatives, np.int32), np.empty(1 + negatives, np.float32)
        space = Workspace(np.array([state]), np.empty_like(block), targets, steps, _aligned_zeros(1, dimensions)[0])
        train_block(block, vectors, contexts, keep, noise, window, first_rate, last_rate, space)
        return float(shares[1])

    pool = ThreadPoolExecutor(threads)
    try:
        for epoch in range(epochs):
            states = rng.integers(1 << 64, size=len(blocks), dtype=np.uint64)
            for share in pool.map(learn, range(len(blocks)), [epoch] * len(blocks), states):
                if progress:
                    progress(share)
    finally:
        pool.shutdown(cancel_futures=True)
    if not np.abs(vectors).max() < 1e6:
        raise SettingError(f"training diverged: lower the learning rate from {learning_rate}")
    return WordVectors(words, vectors[:, :dimensions])


def _check_sizes(**sizes: int) -> None:
    check_at_least(1, **sizes)
    for name, size in sizes.items():
        if size > _LIMITS[name]:
            raise LimitError(f"{name} is {size}, and the limit is {_LIMITS[name]:,}")


def _aligned_zeros(rows: int, columns: int) -> Floats:
    """Rows padded to whole cache lines, so the loops have no odd ends. The padding's gradient is always zero."""
    width = -(-columns // _LINE_FLOATS) * _LINE_FLOATS
    room = np.zeros(rows * width + _LINE_FLOATS, np.float32)
    start = -room.ctypes.data % _LINE_BYTES // room.itemsize
    return room[start : start + rows * width].reshape(rows, width)
