"""What any table of word vectors can answer, dense or sparse."""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from amphibol.errors import SettingError, UnknownWordError
from amphibol.storage import PathLike
from amphibol.vectors.numbering import check_at_least

Floats = NDArray[np.float32]
Rows = NDArray[np.intp]

ANALOGY_SIGNS = (-1, 1, 1)

# Named here, as a file of this kind must be recognised without SciPy.
SPARSE_KIND = "term-context matrix"

# The most queries, and the most cosines, that are held at once.
_BATCH_QUERIES, _BATCH_CELLS = 128, 1 << 25
_SUGGESTED_FROM = 30_000
_BANDS = 512


class Neighbour(NamedTuple):
    word: str
    similarity: float


def cosine(first: ArrayLike, second: ArrayLike) -> float:
    """1 for the same direction, 0 at right angles or if either vector is zero, and −1 for opposite directions.

    >>> cosine([3, 4], [6, 8]), cosine([3, 4], [-4, 3]), cosine([3, 4], [-3, -4])
    (1.0, 0.0, -1.0)
    """
    one, other = np.asarray(first, np.float64), np.asarray(second, np.float64)
    if one.ndim != 1 or one.shape != other.shape:
        raise SettingError(f"a cosine needs two vectors of one length, not the shapes {one.shape} and {other.shape}")
    lengths = np.sqrt((one @ one) * (other @ other))
    return float(np.clip(one @ other / lengths, -1, 1)) if lengths else 0.0


def lengths_of(rows: Floats) -> Floats:
    lengths: Floats = np.sqrt(np.einsum("ij,ij->i", rows, rows))
    return lengths


def reciprocals(lengths: Floats) -> Floats:
    """What scales each vector to length 1. A zero vector stays zero."""
    return np.divide(1, lengths, out=np.zeros_like(lengths), where=lengths > 0)


class VectorSpace(ABC):
    """Words and their vectors. A word that is missing as written is looked up in any case, the earliest first."""

    def __init__(self, words: Iterable[str], shape: tuple[int, ...]) -> None:
        self.words = tuple(words)
        if len(shape) != 2 or shape[0] != len(self.words) or 0 in shape:
            raise SettingError(f"{len(self.words)} words need a row of numbers each, not a matrix of shape {shape}")
        self.dimensions = shape[1]
        self._rows = dict(zip(self.words, range(len(self.words)), strict=True))
        if len(self._rows) < len(self.words):
            raise SettingError(f"the word {Counter(self.words).most_common(1)[0][0]!r} has more than one row")

    @abstractmethod
    def save(self, path: PathLike, file_format: str | None = None) -> None:
        """Write the vectors where `load_vectors` can read them."""

    @abstractmethod
    def _vectors(self, rows: Sequence[int] | Rows) -> Floats:
        """A dense copy of some rows."""

    @abstractmethod
    def _dots(self, queries: Floats, candidates: int) -> Floats:
        """The dot product of each query with each of the first rows."""

    @abstractmethod
    def _lengths(self) -> Floats:
        """The length of each row."""

    @cached_property
    def _scales(self) -> Floats:
        return reciprocals(self._lengths())

    @cached_property
    def _caseless_rows(self) -> dict[str, list[int]]:
        rows: dict[str, list[int]] = {}
        for row, word in enumerate(self.words):
            rows.setdefault(word.lower(), []).append(row)
        return rows

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {len(self):,} words, {self.dimensions:,} dimensions>"

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __contains__(self, word: str) -> bool:
        return word in self._rows or bool(self.rows_in_any_case(word))

    def __getitem__(self, word: str) -> Floats:
        vector: Floats = self._vectors([self.row(word)])[0]
        return vector

    def rows_in_any_case(self, word: str) -> list[int]:
        return self._caseless_rows.get(word.lower(), [])

    def row(self, word: str) -> int:
        """The word's place in `words`."""
        if word in self._rows:
            return self._rows[word]
        if rows := self.rows_in_any_case(word):
            return rows[0]
        close = get_close_matches(word[:100], self.words[:_SUGGESTED_FROM], n=1, cutoff=0.8)
        raise UnknownWordError(f"no vector for {word!r}" + (f": did you mean {close[0]!r}?" if close else ""))

    def similarity(self, first: str, second: str) -> float:
        """The cosine of two words. It measures relatedness: antonyms score high too."""
        return cosine(self[first], self[second])

    def near(self, word: str | ArrayLike, count: int = 10) -> list[Neighbour]:
        """The words with the highest cosine to a word (itself left out) or to a vector."""
        if isinstance(word, str):
            row = self.row(word)
            return self._nearest(self._vectors([row])[0], [row], count)
        vector = np.array(word, np.float32)
        if vector.shape != (self.dimensions,) or not np.isfinite(vector).all():
            raise SettingError(f"the vector must be {self.dimensions} finite numbers; its shape is {vector.shape}")
        return self._nearest(vector, [], count)

    def near_each(self, words: Iterable[str], count: int = 10) -> list[list[Neighbour]]:
        """`near` for many words, in one pass over the vectors for each batch of them."""
        rows = [[self.row(word)] for word in words]
        found = []
        for cosines, own in zip(self.cosines_to_sums(rows, [1], len(self)), rows, strict=True):
            contenders = _contenders(cosines, own, count, 0)
            found.append(self._ranked(contenders, cosines[contenders], count))
        return found

    def analogy(self, a: str, b: str, c: str, count: int = 10) -> list[Neighbour]:
        """`a` is to `b` as `c` is to what? The words nearest to b − a + c, of unit vectors, but for those three."""
        rows = [self.row(word) for word in (a, b, c)]
        return self._nearest(self._sums([rows], ANALOGY_SIGNS)[0], rows, count)

    def cosines_to_sums(self, rows: Sequence[Sequence[int]], signs: Sequence[int], candidates: int) -> Iterator[Floats]:
        """For each signed sum of unit rows, its cosine to each of the first `candidates` words."""
        batch = max(1, min(_BATCH_QUERIES, _BATCH_CELLS // max(candidates, self.dimensions * len(signs))))
        for start in range(0, len(rows), batch):
            sums = self._sums(rows[start : start + batch], signs)
            for dots in self._dots(sums * reciprocals(lengths_of(sums))[:, None], candidates):
                yield dots * self._scales[:candidates]

    def _sums(self, rows: Sequence[Sequence[int]], signs: Sequence[int]) -> Floats:
        terms = [row for each in rows for row in each]
        units = self._vectors(terms) * self._scales[terms, None]
        return np.array(signs, np.float32) @ units.reshape(-1, len(signs), self.dimensions)

    def _rough_cosines(self, unit: Floats) -> tuple[Floats, float]:
        """Each word's cosine to a unit vector, and the most that any of them is wrong by."""
        return self._dots(unit[None], len(self))[0] * self._scales, 0

    def _nearest(self, vector: Floats, left_out: Sequence[int], count: int) -> list[Neighbour]:
        unit = vector / np.float32(math.sqrt(vector @ vector) or 1)
        cosines, error = self._rough_cosines(unit)
        rows = _contenders(cosines, left_out, count, error)
        return self._ranked(rows, self._vectors(rows) @ unit * self._scales[rows] if error else cosines[rows], count)

    def _ranked(self, rows: Rows, cosines: Floats, count: int) -> list[Neighbour]:
        order = (-cosines).argsort(kind="stable")[:count]
        words = map(self.words.__getitem__, rows[order].tolist())
        return list(map(Neighbour, words, np.minimum(np.maximum(cosines[order], -1), 1).tolist()))


def _contenders(cosines: Floats, left_out: Sequence[int], count: int, error: float) -> Rows:
    """A few rows that are sure to include the best `count`."""
    check_at_least(1, count=count)
    for row in left_out:
        cosines[row] = -np.inf
    peaks = cosines
    if 4 * count < _BANDS <= len(cosines):
        # The highest of each band are a fair sample of the top, and far quicker to sort than everything.
        peaks = cosines[: len(cosines) // _BANDS * _BANDS].reshape(-1, _BANDS).max(0)
    floor = max(-1.5, float(np.sort(peaks)[-min(count, len(peaks))]))
    return (cosines >= floor - 2 * error).nonzero()[0]
