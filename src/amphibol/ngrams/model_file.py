"""Our own file format, which keeps every digit and the counts, and loads far sooner than ARPA."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from amphibol.ngrams.backoff import BackoffTable
from amphibol.ngrams.smoothing import smoothing_named
from amphibol.ngrams.training import Training
from amphibol.ngrams.trie import WORD_BITS, WORD_MASK, Trie, word_keys
from amphibol.ngrams.vocabulary import MARKERS, Ints
from amphibol.storage import Arrays, PathLike, loading_model, save_model

_KIND, _VERSION = "n-gram model", 1


def is_saved_model(path: PathLike) -> bool:
    """Anything else is left to the ARPA reader, which also says why a file cannot be opened."""
    try:
        if not Path(path).is_file():  # Peeking into a pipe would use up its start.
            return False
        with Path(path).open("rb") as file:
            return file.read(2) == b"PK"
    except OSError:
        return False


def save_parts(path: PathLike, names: Sequence[str], table: BackoffTable, training: Training | None) -> None:
    trie = table.trie
    settings: dict[str, object] = {"names": names, "sizes": trie.sizes}
    arrays: Arrays = {
        "keys": trie.keys,
        "log_probabilities": table.log_probabilities,
        "log_weights": table.log_weights[: trie.levels[-1].start],
    }
    if training:
        settings |= {"order": training.order, "smoothing": training.smoothing, "k": training.k}
        arrays["counts"] = training.counts.astype(np.min_scalar_type(training.counts.max()))
    save_model(path, _KIND, _VERSION, settings, arrays)


def load_parts(path: PathLike) -> tuple[list[str], BackoffTable, Training | None]:
    with loading_model(path, _KIND, _VERSION) as (settings, arrays):
        names, sizes = list(map(str, settings["names"])), list(map(int, settings["sizes"]))
        keys = np.asarray(arrays["keys"], np.int64).reshape(sum(sizes))
        _check(names, sizes, keys)
        trie = Trie(keys, sizes)
        log_probabilities = np.asarray(arrays["log_probabilities"], float).reshape(len(keys))
        log_weights = np.append(np.asarray(arrays["log_weights"], float), np.zeros(sizes[-1])).reshape(len(keys))
        training = None
        if "counts" in arrays:
            counts = np.asarray(arrays["counts"], np.int64).reshape(len(keys))
            smoothing = smoothing_named(settings["smoothing"])
            training = Training(int(settings["order"]), smoothing, float(settings["k"]), trie, counts)
        return names, BackoffTable(trie, log_probabilities, log_weights), training


def _check(names: list[str], sizes: list[int], keys: Ints) -> None:
    """The kernels do not check bounds."""
    if tuple(names[: len(MARKERS)]) != MARKERS or not len(set(names)) == len(names) == sizes[0]:
        raise ValueError("its vocabulary does not fit its n-grams")
    contexts = keys[sizes[0] :] >> WORD_BITS
    if not (
        np.array_equal(keys[: sizes[0]], word_keys(sizes[0]))
        and (keys[1:] > keys[:-1]).all()
        and ((keys & WORD_MASK) < sizes[0]).all()
        and ((contexts >= 0) & (contexts < len(keys))).all()
    ):
        raise ValueError("its n-grams are out of order")
