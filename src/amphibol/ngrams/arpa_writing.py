"""Writes ARPA files."""

import gzip
import math
import re
from collections.abc import Iterator, Sequence
from contextlib import nullcontext

import numpy as np

from amphibol.errors import FormatError
from amphibol.ngrams.backoff import BackoffTable
from amphibol.ngrams.vocabulary import UNKNOWN_ID, Floats
from amphibol.storage import PathLike, replacing
from amphibol.text.files import Progress

_LOG_OF_ZERO = -99.0
_UNWRITABLE = re.compile("[\0\t-\r \ud800-\udfff]")
_LINES_AT_ONCE = 1 << 15


def write_arpa(path: PathLike, names: Sequence[str], table: BackoffTable, progress: Progress | None) -> None:
    for name in names:
        if not name or _UNWRITABLE.search(name):
            raise FormatError(f"{path}: ARPA cannot hold the word {name!r:.40}: save in our own format instead")
    packed = str(path).lower().endswith(".gz")
    with (
        replacing(path) as target,
        gzip.GzipFile("", "wb", 4, target, mtime=0) if packed else nullcontext(target) as file,
    ):
        for text in _pieces(names, table, progress):
            file.write(text.encode())


def _pieces(names: Sequence[str], table: BackoffTable, progress: Progress | None) -> Iterator[str]:
    trie = table.trie
    spellings = np.array(names, object)
    spellings[UNKNOWN_ID] = "<unk>"
    yield "\\data\\\n" + "".join(f"ngram {order}={size}\n" for order, size in enumerate(trie.sizes, 1))
    for order, level in enumerate(trie.levels, 1):
        yield f"\n\\{order}-grams:\n"
        has_weights = order < len(trie.sizes)
        line = "%.10g\t" + " ".join(["%s"] * order) + "\t%.10g" * has_weights + "\n"
        for start in range(level.start, level.stop, _LINES_AT_ONCE):
            nodes = np.arange(start, min(start + _LINES_AT_ONCE, level.stop))
            columns = [spellings[words].tolist() for words in trie.rows(nodes, order)][::-1]
            weights = [_in_base_ten(table.log_weights[nodes])] if has_weights else []
            logs = _in_base_ten(np.minimum(table.log_probabilities[nodes], 0))
            yield "".join(map(line.__mod__, zip(logs, *columns, *weights, strict=True)))
            if progress:
                progress((start + len(nodes)) / len(trie.keys))
    yield "\n\\end\\\n"


def _in_base_ten(logs: Floats) -> list[float]:
    return list(np.where(logs == -np.inf, _LOG_OF_ZERO, logs / math.log(10)).tolist())
