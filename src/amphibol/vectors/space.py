"""What any table of word vectors can answer, dense or sparse."""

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

# Named here, as a file of this kind must be recognised without SciPy.
SPARSE_KIND = "term-context matrix"

# How many cosines are held at once.
_BATCH_CELLS = 1 << 24
_SUGGESTED_FROM = 30_000
_BANDS = 256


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
    def _vectors(self, rows: Sequence[int]) -> Floats:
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
            return self.near_each([word], count)[0]
        vector = np.array(word, np.float32)
        if vector.shape != (self.dimensions,) or not np.isfinite(vector).all():
            raise SettingError(f"the vector must be {self.dimensions} finite numbers; its shape is {vector.shape}")
        return self._best(self._cosines(vector[None], len(self))[0], (), count)

    def near_each(self, words: Iterable[str], count: int = 10) -> list[list[Neighbour]]:
        """`near` for many words, several times faster than one at a time."""
        rows = [[self.row(word)] for word in words]
        cosines = self.cosines_to_sums(rows, [1], len(self))
        return [self._best(scores, own, count) for scores, own in zip(cosines, rows, strict=True)]

    def analogy(self, a: str, b: str, c: str, count: int = 10) -> list[Neighbour]:
        """`a` is to `b` as `c` is to what? The words nearest to b − a + c, of unit vectors, but for those three."""
        rows = [self.row(word) for word in (a, b, c)]
        return self._best(next(self.cosines_to_sums([rows], [-1, 1, 1], len(self))), rows, count)

    def cosines_to_sums(self, rows: Sequence[Sequence[int]], signs: Sequence[int], candidates: int) -> Iterator[Floats]:
        """For each signed sum of unit rows, its cosine to each of the first `candidates` words."""
        batch = max(1, _BATCH_CELLS // max(candidates, self.dimensions * len(signs)))
        for start in range(0, len(rows), batch):
            terms = [row for each in rows[start : start + batch] for row in each]
            units = self._vectors(terms) * self._scales[terms, None]
            sums = np.array(signs, np.float32) @ units.reshape(-1, len(signs), self.dimensions)
            yield from self._cosines(sums, candidates)

    def _cosines(self, queries: Floats, candidates: int) -> Floats:
        lengths = np.sqrt(np.einsum("ij,ij->i", queries, queries))
        cosines = self._dots(queries * reciprocals(lengths)[:, None], candidates)
        cosines *= self._scales[:candidates]
        return cosines

    def _best(self, scores: Floats, left_out: Sequence[int], count: int) -> list[Neighbour]:
        check_at_least(1, count=count)
        for row in left_out:
            scores[row] = -np.inf
        floor = -2.0
        if count < _BANDS <= len(scores):
            # `count` bands each hold a score this high, so nothing lower can be among the best. It saves a sort.
            peaks = scores[: len(scores) // _BANDS * _BANDS].reshape(-1, _BANDS).max(0)
            floor = max(floor, np.sort(peaks)[-count])
        rows = np.flatnonzero(scores >= floor)
        rows = rows[np.argsort(-scores[rows], kind="stable")[:count]]
        return [
            Neighbour(self.words[row], max(-1.0, min(1.0, score)))
            for row, score in zip(rows.tolist(), scores[rows].tolist(), strict=True)
        ]
